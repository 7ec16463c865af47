import { type Clock, DelayHeap } from "waybill";
import { MqError } from "../errors/mq-error.ts";
import { type Definition, formatLabel, getAttribute } from "../objects/definition.ts";
import { type Consumer, ConsumerRegistry } from "./consumer-registry.ts";
import { isLongerThan, type StoredMessage } from "./message.ts";
import { PriorityQueue, QueueEntry } from "./priority-queue.ts";

export interface QueueStatus {
  /** The sum of `ready`, `delayed` and `uncommitted`: IBM MQ's `CURDEPTH`. */
  readonly depth: number;
  /**
   * The number of messages that are available to a get. An expired message is counted until a get or a browse discards
   * it.
   */
  readonly ready: number;
  /** The number of messages whose delivery delay has not elapsed. */
  readonly delayed: number;
  /** The time at which the next delayed message is due. */
  readonly nextDueAt: number | undefined;
  /** The number of uncommitted puts. */
  readonly uncommitted: number;
  /** The number of uncommitted gets. */
  readonly held: number;
  /** The number of handles that are open for input. */
  readonly readers: number;
}

export interface QueueContext {
  readonly clock: Clock;
  readonly maxBackoutCount: number;
  /** Called when a message becomes available on a transmission queue. */
  onTransmissionReady(queue: LocalQueue): void;
}

/**
 * `temporary` and `managed` queues are deleted with the handle or subscription that created them. Only `temporary`
 * queues reject persistent messages.
 */
export type QueueLifetime = "permanent" | "temporary" | "managed";

function parseSettings(definition: Definition) {
  return {
    maxDepth: Number(getAttribute(definition, "MAXDEPTH")),
    maxBytes: Number(getAttribute(definition, "MAXMSGL")),
    fixedPriority:
      getAttribute(definition, "MSGDLVSQ") === "FIFO" ? Number(getAttribute(definition, "DEFPRTY")) : undefined,
    isTransmissionQueue: getAttribute(definition, "USAGE") === "XMITQ",
  };
}

/** The messages of one local queue. */
export class LocalQueue {
  readonly lifetime: QueueLifetime;
  readonly consumers: ConsumerRegistry;
  deleted = false;
  readonly #context: QueueContext;
  readonly #defaultList = new PriorityQueue();
  /**
   * The cluster transmission queue has one list per destination member, so that a stopped channel does not slow the
   * other channels.
   */
  readonly #listsByMember = new Map<string | undefined, PriorityQueue>([[undefined, this.#defaultList]]);
  readonly #delayed = new DelayHeap<QueueEntry>();
  #definition: Definition;
  #settings: ReturnType<typeof parseSettings>;
  #depth = 0;
  #uncommittedPutCount = 0;
  #uncommittedGetCount = 0;
  #sequence = 0;

  constructor(definition: Definition, lifetime: QueueLifetime, context: QueueContext) {
    this.#definition = definition;
    this.#settings = parseSettings(definition);
    this.lifetime = lifetime;
    this.#context = context;
    this.consumers = new ConsumerRegistry(context.clock);
  }

  get definition(): Definition {
    return this.#definition;
  }

  redefine(definition: Definition): void {
    this.#definition = definition;
    this.#settings = parseSettings(definition);
  }

  getStatus(): QueueStatus {
    this.#promoteDueMessages();
    const { size: delayed, nextDueAt } = this.#delayed;
    const depth = this.#depth;
    const uncommitted = this.#uncommittedPutCount;
    const ready = depth - delayed - uncommitted;
    return {
      depth,
      ready,
      delayed,
      nextDueAt,
      uncommitted,
      held: this.#uncommittedGetCount,
      readers: this.consumers.count,
    };
  }

  /** Reserves capacity for `message`, or throws if the queue rejects it. `commitPut` or `backoutPut` must follow. */
  reservePut(message: StoredMessage): void {
    const { maxDepth, maxBytes } = this.#settings;
    if (message.persistent && this.lifetime === "temporary") {
      const suggestion = "Put the message as non-persistent, or use a model queue with DEFTYPE(PERMDYN).";
      const problem = `${formatLabel(this.#definition)} is a temporary queue, which rejects persistent messages.`;
      throw new MqError("MQRC_PERSISTENT_NOT_ALLOWED", `${problem} ${suggestion}`);
    }
    if (isLongerThan(message.body, maxBytes)) {
      const problem = `The message exceeds MAXMSGL(${maxBytes}) of ${formatLabel(this.#definition)}.`;
      throw new MqError("MQRC_MSG_TOO_BIG_FOR_Q", `${problem} Reduce its size, or increase MAXMSGL.`);
    }
    if (this.#depth >= maxDepth) {
      const problem = `${formatLabel(this.#definition)} is full at MAXDEPTH(${maxDepth}).`;
      throw new MqError("MQRC_Q_FULL", `${problem} Consume its messages, or increase MAXDEPTH.`);
    }
    this.#depth++;
    this.#uncommittedPutCount++;
  }

  backoutPut(): void {
    this.#depth--;
    this.#uncommittedPutCount--;
  }

  commitPut(message: StoredMessage): void {
    this.#uncommittedPutCount--;
    const priority = this.#settings.fixedPriority ?? Math.min(message.priority, 9);
    const entry = new QueueEntry(message, priority, this.#sequence++);
    // A delivery delay applies on the destination queue, not on a transmission queue.
    if (message.dueAt === undefined || message.transmission) {
      this.#insert(entry);
    } else {
      this.#delayed.add(entry, message.dueAt);
      this.#promoteDueMessages();
    }
  }

  /** Dequeues the next message that satisfies `predicate`. `commitGet` or `backoutGet` must follow. */
  dequeue(now: number, predicate?: (message: StoredMessage) => boolean): QueueEntry | undefined {
    this.#promoteDueMessages();
    if (!predicate && this.#listsByMember.size === 1) return this.dequeueForMember(undefined, now);
    for (const entry of this.browse(now)) {
      if (!predicate || predicate(entry.message)) return this.dequeueEntry(entry);
    }
    return undefined;
  }

  /** Like `dequeue`, for the cluster channel to `member`, or for a sender channel if `member` is `undefined`. */
  dequeueForMember(member: string | undefined, now: number): QueueEntry | undefined {
    const entry = this.peekForMember(member, now);
    return entry && this.dequeueEntry(entry);
  }

  peekForMember(member: string | undefined, now: number): QueueEntry | undefined {
    const list = member === undefined ? this.#defaultList : this.#listsByMember.get(member);
    let entry = list?.peek();
    while (entry && this.#removeIfExpired(entry, now)) entry = list?.peek();
    return entry;
  }

  /** Returns the cluster members that have pending messages. `undefined` represents all non-cluster messages. */
  getPendingMembers(): (string | undefined)[] {
    return [...this.#listsByMember].filter(([, list]) => list.size > 0).map(([member]) => member);
  }

  commitGet(): void {
    this.#uncommittedGetCount--;
  }

  backoutGet(entry: QueueEntry): void {
    this.#uncommittedGetCount--;
    this.#depth++;
    entry.backoutCount = Math.min(entry.backoutCount + 1, this.#context.maxBackoutCount);
    this.#insert(entry);
  }

  *browse(now: number): Generator<QueueEntry> {
    this.#promoteDueMessages();
    for (const list of this.#listsByMember.values()) {
      for (const entry of list) if (!this.#removeIfExpired(entry, now)) yield entry;
    }
  }

  /** Discards the ready and delayed messages that do not satisfy `predicate`. */
  retain(predicate: (message: StoredMessage) => boolean): void {
    for (const list of this.#listsByMember.values()) {
      for (const entry of list) if (!predicate(entry.message)) this.#remove(entry);
    }
    this.#depth -= this.#delayed.size;
    this.#delayed.retain((entry) => predicate(entry.message));
    this.#depth += this.#delayed.size;
    this.#updateTimer();
  }

  /** Throws if exclusive access, existing or requested, prevents another consumer from opening the queue. */
  assertCanOpen(exclusive: boolean): void {
    const requiresExclusive = exclusive || getAttribute(this.#definition, "SHARE") === "NO";
    if (this.consumers.hasExclusiveConsumer || (requiresExclusive && this.consumers.count > 0)) {
      const problem = `${formatLabel(this.#definition)} is already open for input, and the existing or the requested access is exclusive.`;
      throw new MqError(
        "MQRC_OBJECT_IN_USE",
        `${problem} Close the other handles, or open a SHARE queue without option exclusive.`,
      );
    }
  }

  open(consumer: Consumer): void {
    this.assertCanOpen(consumer.exclusive);
    this.consumers.add(consumer);
    if (this.getStatus().ready > 0) this.consumers.notify();
  }

  /** `entry` must be ready on this queue, such as the result of `peekForMember`. */
  dequeueEntry(entry: QueueEntry): QueueEntry {
    this.#remove(entry);
    this.#uncommittedGetCount++;
    return entry;
  }

  #removeIfExpired(entry: QueueEntry, now: number): boolean {
    const { expiresAt } = entry.message;
    if (expiresAt === undefined || expiresAt > now) return false;
    this.#remove(entry);
    return true;
  }

  #getList(entry: QueueEntry): PriorityQueue {
    const member = entry.message.transmission?.member;
    if (member === undefined) return this.#defaultList;
    return this.#listsByMember.getOrInsertComputed(member, () => new PriorityQueue());
  }

  #insert(entry: QueueEntry): void {
    this.#getList(entry).insert(entry);
    this.consumers.notify();
    if (this.#settings.isTransmissionQueue) this.#context.onTransmissionReady(this);
  }

  #remove(entry: QueueEntry): void {
    this.#getList(entry).remove(entry);
    this.#depth--;
  }

  #promoteDueMessages(): void {
    if (this.#delayed.size === 0) return;
    const now = this.#context.clock.now();
    for (let entry = this.#delayed.takeDue(now); entry; entry = this.#delayed.takeDue(now)) {
      entry.sequence = this.#sequence++;
      this.#insert(entry);
    }
    this.#updateTimer();
  }

  #updateTimer(): void {
    this.consumers.setTimer(this.#delayed.nextDueAt, () => this.#promoteDueMessages());
  }
}
