import { MqError } from "../errors/mq-error.ts";
import { formatLabel } from "../objects/definition.ts";
import type { Consumer } from "../queues/consumer-registry.ts";
import type { LocalQueue } from "../queues/local-queue.ts";
import { type MqMessage, toMqMessage } from "../queues/message.ts";
import { PriorityQueue, type QueueEntry } from "../queues/priority-queue.ts";
import type { Router } from "../routing/router.ts";
import { browseMessages, type GetDependencies, type GetOptions, getMessage } from "./get.ts";
import type { Session } from "./session.ts";

export interface OpenOptions {
  /**
   * Called in a microtask after messages become available, and after the queue is altered or deleted. One call can
   * cover several messages.
   */
  readonly onMessage?: (() => void) | undefined;
  /** Opens the queue for exclusive input. */
  readonly exclusive?: boolean;
}

/** A message that was retrieved under syncpoint, in a separate unit of work. */
export interface UncommittedMessage {
  readonly message: MqMessage;
}

/** References its queue entry, so that a commit or backout needs no lookup. */
class UncommittedGet implements UncommittedMessage {
  readonly message: MqMessage;
  readonly #entry: QueueEntry;
  #list: PriorityQueue | undefined;

  constructor(entry: QueueEntry, list: PriorityQueue, now: number) {
    this.message = toMqMessage(entry.message, entry.backoutCount, now);
    this.#entry = entry;
    this.#list = list;
    list.insert(entry);
  }

  /** Returns the removed entry, or `undefined` if `uncommitted` is not in `list`. */
  static removeFrom(list: PriorityQueue, uncommitted: UncommittedMessage): QueueEntry | undefined {
    if (!(uncommitted instanceof UncommittedGet) || uncommitted.#list !== list) return undefined;
    uncommitted.#list = undefined;
    list.remove(uncommitted.#entry);
    return uncommitted.#entry;
  }
}

export interface QueueHandleDependencies extends GetDependencies {
  readonly router: Router;
}

/** A queue that is open for input. */
export class QueueHandle {
  /** The name that was opened. For a model queue, the name of the new dynamic queue. */
  readonly name: string;
  readonly #session: Session;
  readonly #dependencies: QueueHandleDependencies;
  readonly #queue: LocalQueue;
  readonly #consumer: Consumer;
  readonly #uncommittedEntries = new PriorityQueue();
  readonly #onClose: (() => void) | undefined;
  #isOpen = true;

  constructor(
    session: Session,
    dependencies: QueueHandleDependencies,
    name: string,
    options: OpenOptions,
    onClose?: () => void,
  ) {
    this.name = name;
    this.#session = session;
    this.#dependencies = dependencies;
    this.#queue = dependencies.router.resolveInputQueue(name, "inquire");
    this.#consumer = { name, exclusive: options.exclusive === true, onMessage: options.onMessage };
    this.#onClose = onClose;
    this.#queue.open(this.#consumer);
    session.releaseCallbacks.add(this.#release);
  }

  /** Returns the next message, or `undefined` if no message is available (`MQRC_NO_MSG_AVAILABLE` in IBM MQ). */
  get(options: GetOptions = {}): MqMessage | undefined {
    return getMessage(this.#dependencies, this.#session, this.#getReadableQueue(), options);
  }

  browse(): MqMessage[] {
    return browseMessages(this.#getReadableQueue(), this.#dependencies.clock.now());
  }

  /**
   * Gets up to `maxCount` messages under syncpoint. Each message is committed or backed out individually, in any order.
   * Closing the handle backs out the messages that are still uncommitted.
   */
  hold(maxCount: number): UncommittedMessage[] {
    const queue = this.#getReadableQueue();
    const { clock, network } = this.#dependencies;
    const now = clock.now();
    const batch: UncommittedMessage[] = [];
    while (batch.length < maxCount) {
      const entry = queue.dequeue(now);
      if (!entry) break;
      batch.push(new UncommittedGet(entry, this.#uncommittedEntries, now));
    }
    network.runChannels();
    return batch;
  }

  /** Permanently removes a message that `hold` returned. */
  commit(message: UncommittedMessage): void {
    this.#removeUncommitted(message);
    this.#queue.commitGet();
  }

  /** Restores a message that `hold` returned to its original position, and increments its backout count. */
  backout(message: UncommittedMessage): void {
    this.#queue.backoutGet(this.#removeUncommitted(message));
    this.#dependencies.network.runChannels();
  }

  /** Idempotent. Deletes the queue if this handle created it as a temporary queue. */
  close(): void {
    this.#release();
    this.#dependencies.network.runChannels();
  }

  readonly #release = (): void => {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#session.releaseCallbacks.delete(this.#release);
    this.#queue.consumers.delete(this.#consumer);
    for (const entry of this.#uncommittedEntries) {
      this.#uncommittedEntries.remove(entry);
      this.#queue.backoutGet(entry);
    }
    this.#onClose?.();
  };

  #removeUncommitted(message: UncommittedMessage): QueueEntry {
    const entry = this.#isOpen ? UncommittedGet.removeFrom(this.#uncommittedEntries, message) : undefined;
    if (entry) return entry;
    this.#assertOpen();
    const problem = `The message is not an uncommitted get of this handle for ${this.name}.`;
    throw new MqError("MQRC_NO_MSG_AVAILABLE", `${problem} Commit or back out each message only once.`);
  }

  #assertOpen(): void {
    this.#session.assertOpen();
    if (this.#isOpen) return;
    throw new MqError("MQRC_HOBJ_ERROR", `The handle for queue ${this.name} is closed. Open the queue again.`);
  }

  #getReadableQueue(): LocalQueue {
    this.#assertOpen();
    const queue = this.#queue;
    if (queue.deleted) {
      throw new MqError("MQRC_Q_DELETED", `${formatLabel(queue.definition)} was deleted. Open another queue.`);
    }
    if (this.#dependencies.router.resolveInputQueue(this.name, "get") === queue) return queue;
    throw new MqError("MQRC_OBJECT_CHANGED", `${this.name} now resolves to a different queue. Open it again.`);
  }
}
