import { randomUUID } from "node:crypto";
import { errors } from "./errors.ts";
import type { Journal } from "./journal.ts";
import type { StoredMessage } from "./stored-message.ts";

export interface Lock {
  readonly token: string;
  readonly message: StoredMessage;
  /** The connection that acquired the lock. */
  readonly owner: object;
  expiresAt: number;
}

export interface StoreSettings {
  readonly lockMs: number;
  /** Absent for a dead-letter queue, whose messages are removed only by completion. */
  readonly deadLetterSettings?: {
    readonly store: MessageStore;
    readonly maxDeliveryCount: number;
    readonly deadLetterOnExpiry: boolean;
  };
}

/** The messages of a queue, a subscription or a dead-letter queue, with their locks. */
export class MessageStore {
  readonly path: string;
  totalBytes = 0;
  readonly #settings: StoreSettings;
  readonly #journal: Journal;
  readonly #now: () => number;
  readonly #messages = new Map<number, StoredMessage>();
  readonly #scheduledMessages = new Set<StoredMessage>();
  /** Ordered by expiry time. */
  readonly #locks = new Map<string, Lock>();
  /** No message with a lower sequence number is available. */
  #cursor = 1;
  readonly #availableSequenceNumbers = new Set<number>();
  #lastSequenceNumber = 0;

  constructor(path: string, settings: StoreSettings, journal: Journal, now: () => number) {
    this.path = path;
    this.#settings = settings;
    this.#journal = journal;
    this.#now = now;
  }

  get messageCount(): number {
    return this.#messages.size;
  }

  get nextSequenceNumber(): number {
    return this.#lastSequenceNumber + 1;
  }

  add(message: StoredMessage): void {
    this.#journal.record({ op: "add", path: this.path, message });
    this.#messages.set(message.sequenceNumber, message);
    this.#lastSequenceNumber = Math.max(this.#lastSequenceNumber, message.sequenceNumber);
    this.totalBytes += message.encoded.length;
    if (message.dueAt === undefined) this.#makeAvailable(message);
    else this.#scheduledMessages.add(message);
  }

  remove(sequenceNumber: number): void {
    const message = this.#messages.get(sequenceNumber);
    if (!message) return;
    this.#journal.record({ op: "remove", path: this.path, sequenceNumber });
    this.#messages.delete(sequenceNumber);
    this.#availableSequenceNumbers.delete(sequenceNumber);
    this.#scheduledMessages.delete(message);
    this.totalBytes -= message.encoded.length;
  }

  /** Includes locked and scheduled messages. Does not increment delivery counts. */
  peek(fromSequenceNumber: number, maxCount: number): StoredMessage[] {
    const messages: StoredMessage[] = [];
    for (
      let sequenceNumber = fromSequenceNumber;
      sequenceNumber <= this.#lastSequenceNumber && messages.length < maxCount;
      sequenceNumber++
    ) {
      const message = this.#messages.get(sequenceNumber);
      if (message) messages.push(message);
    }
    return messages;
  }

  /** Locks the available message with the lowest sequence number. */
  lockNext(owner: object): Lock | undefined {
    for (; this.#availableSequenceNumbers.size > 0; this.#cursor++) {
      if (!this.#availableSequenceNumbers.delete(this.#cursor)) continue;
      const message = this.#messages.get(this.#cursor) as StoredMessage;
      const { deadLetterSettings, lockMs } = this.#settings;
      if (deadLetterSettings && (message.expiresAt ?? Infinity) <= this.#now()) {
        if (deadLetterSettings.deadLetterOnExpiry) this.#deadLetter(message, "TTLExpiredException");
        else this.remove(message.sequenceNumber);
        continue;
      }
      const lock = { token: randomUUID(), message, owner, expiresAt: this.#now() + lockMs };
      this.#locks.set(lock.token, lock);
      return lock;
    }
    return undefined;
  }

  renewLock(token: string): number {
    const lock = this.#removeLock(token);
    lock.expiresAt = this.#now() + this.#settings.lockMs;
    this.#locks.set(token, lock);
    return lock.expiresAt;
  }

  complete(token: string): void {
    this.remove(this.#removeLock(token).message.sequenceNumber);
  }

  abandon(token: string): void {
    this.#releaseLock(this.#removeLock(token));
  }

  deadLetter(token: string, reason: string): void {
    this.#deadLetter(this.#removeLock(token).message, reason);
  }

  /** Releases the locks of `owner`, or all locks if `owner` is omitted. */
  releaseLocks(owner?: object): void {
    for (const lock of this.#locks.values()) if (!owner || lock.owner === owner) this.#releaseLock(lock);
  }

  /** Releases expired locks, and enqueues due scheduled messages with a new sequence number. */
  processTimeouts(): void {
    const now = this.#now();
    for (const lock of this.#locks.values()) {
      if (lock.expiresAt > now) break;
      this.#releaseLock(lock);
    }
    for (const message of this.#scheduledMessages) {
      if ((message.dueAt ?? now) > now) continue;
      this.add({ ...message, sequenceNumber: this.nextSequenceNumber, enqueuedAt: now, dueAt: undefined });
      this.remove(message.sequenceNumber);
    }
  }

  #makeAvailable({ sequenceNumber }: StoredMessage): void {
    this.#cursor = this.#availableSequenceNumbers.size === 0 ? sequenceNumber : Math.min(this.#cursor, sequenceNumber);
    this.#availableSequenceNumbers.add(sequenceNumber);
  }

  #removeLock(token: string): Lock {
    const lock = this.#locks.get(token);
    if (!lock || lock.expiresAt <= this.#now()) throw errors.createLockLostError();
    this.#locks.delete(token);
    return lock;
  }

  #releaseLock({ token, message }: Lock): void {
    this.#locks.delete(token);
    message.deliveryCount++;
    const maxDeliveryCount = this.#settings.deadLetterSettings?.maxDeliveryCount ?? Infinity;
    if (message.deliveryCount >= maxDeliveryCount) this.#deadLetter(message, "MaxDeliveryCountExceeded");
    else this.#makeAvailable(message);
  }

  #deadLetter(message: StoredMessage, deadLetterReason: string): void {
    this.#settings.deadLetterSettings?.store.add({ ...message, deadLetterReason });
    this.remove(message.sequenceNumber);
  }
}
