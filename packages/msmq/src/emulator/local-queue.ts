import Denque from "denque";
import { type Clock, DelayHeap, type WaybillError } from "waybill";
import { isExpired, type MsmqMessage } from "./message.ts";

export interface MsmqQueueSettings {
  readonly transactional: boolean;
  /** The queue is deleted when its machine stops. Messages that arrive later are discarded, not dead-lettered. */
  readonly temporary: boolean;
}

/** The members of an open reader that `LocalQueue` uses. */
export interface RegisteredReader {
  readonly uncommittedCount: number;
  onMessageAvailable(): void;
  close(reason: WaybillError): void;
}

/** The messages and the open readers of one queue. */
export class LocalQueue {
  readonly settings: MsmqQueueSettings;
  readonly readers: Set<RegisteredReader> = new Set();
  readonly #clock: Clock;
  #readyMessages = new Denque<MsmqMessage>();
  readonly #delayedMessages = new DelayHeap<MsmqMessage>();
  #earliestExpiresAt = Number.POSITIVE_INFINITY;

  constructor(settings: MsmqQueueSettings, clock: Clock) {
    this.settings = settings;
    this.#clock = clock;
  }

  /** Includes delayed messages and uncommitted messages. */
  get depth(): number {
    this.#removeExpired();
    let depth = this.#readyMessages.length + this.#delayedMessages.size;
    for (const reader of this.readers) depth += reader.uncommittedCount;
    return depth;
  }

  get nextDueAt(): number | undefined {
    return this.#delayedMessages.nextDueAt;
  }

  add(message: MsmqMessage): void {
    if (message.dueAt === undefined) this.#readyMessages.push(message);
    else this.#delayedMessages.add(message, message.dueAt);
    this.#trackExpiry(message);
    this.#notifyReaders();
  }

  /** Inserts `messages` at the front of the queue in their original order, marked as redelivered. */
  requeue(messages: readonly MsmqMessage[]): void {
    for (const message of messages.toReversed()) {
      this.#readyMessages.unshift({ ...message, redelivered: true });
      this.#trackExpiry(message);
    }
    if (messages.length > 0) this.#notifyReaders();
  }

  dequeue(maxCount: number): MsmqMessage[] {
    const now = this.#clock.now();
    const messages: MsmqMessage[] = [];
    while (messages.length < maxCount) {
      const message = this.#delayedMessages.takeDue(now) ?? this.#readyMessages.shift();
      if (!message) break;
      if (!isExpired(message, now)) messages.push(message);
    }
    return messages;
  }

  peek(): MsmqMessage[] {
    this.#removeExpired();
    return this.#readyMessages.toArray().concat(this.#delayedMessages.toArray());
  }

  /** Closes every reader with `error`, and discards the express messages. */
  shutDown(error: WaybillError): void {
    for (const reader of this.readers) reader.close(error);
    this.#retainMessages((message) => message.recoverable);
  }

  #removeExpired(): void {
    const now = this.#clock.now();
    if (now < this.#earliestExpiresAt) return;
    this.#earliestExpiresAt = Number.POSITIVE_INFINITY;
    this.#retainMessages((message) => {
      if (isExpired(message, now)) return false;
      this.#trackExpiry(message);
      return true;
    });
  }

  #trackExpiry({ expiresAt }: MsmqMessage): void {
    if (expiresAt !== undefined && expiresAt < this.#earliestExpiresAt) this.#earliestExpiresAt = expiresAt;
  }

  #retainMessages(predicate: (message: MsmqMessage) => boolean): void {
    this.#readyMessages = new Denque(this.#readyMessages.toArray().filter(predicate));
    this.#delayedMessages.retain(predicate);
  }

  #notifyReaders(): void {
    for (const reader of this.readers) reader.onMessageAvailable();
  }
}
