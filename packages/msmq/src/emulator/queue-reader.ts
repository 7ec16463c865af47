import { type Clock, WaybillError } from "waybill";
import type { LocalQueue, RegisteredReader } from "./local-queue.ts";
import type { MsmqMessage } from "./message.ts";

/**
 * Receives messages, and locks each message until `commit` or `abort`. The reader closes if its queue is deleted or
 * its machine stops.
 */
export interface MsmqReader {
  take(maxCount: number): MsmqMessage[];
  /** Removes `message` permanently. Returns false if this reader has no lock on `message`. */
  commit(message: MsmqMessage): boolean;
  /** Requeues `message` for any reader. Returns false if this reader has no lock on `message`. */
  abort(message: MsmqMessage): boolean;
  /** Requeues all uncommitted messages. */
  close(): void;
}

export class QueueReader implements MsmqReader, RegisteredReader {
  readonly #queue: LocalQueue;
  readonly #clock: Clock;
  readonly #onChange: (() => void) | undefined;
  readonly #uncommittedMessages = new Set<MsmqMessage>();
  #isWaiting = false;
  #cancelTimer: (() => void) | undefined;
  #closeReason: WaybillError | undefined;

  constructor(queue: LocalQueue, clock: Clock, onChange: (() => void) | undefined) {
    this.#queue = queue;
    this.#clock = clock;
    this.#onChange = onChange;
    queue.readers.add(this);
  }

  get uncommittedCount(): number {
    return this.#uncommittedMessages.size;
  }

  take(maxCount: number): MsmqMessage[] {
    if (this.#closeReason) throw this.#closeReason;
    const messages = this.#queue.dequeue(maxCount);
    for (const message of messages) this.#uncommittedMessages.add(message);
    if (messages.length < maxCount && this.#onChange) this.#startWaiting();
    return messages;
  }

  commit(message: MsmqMessage): boolean {
    return this.#uncommittedMessages.delete(message);
  }

  abort(message: MsmqMessage): boolean {
    const wasLocked = this.#uncommittedMessages.delete(message);
    if (wasLocked) this.#queue.requeue([message]);
    return wasLocked;
  }

  close(reason?: WaybillError): void {
    if (this.#closeReason) return;
    this.#closeReason = reason ?? new WaybillError("stopped", "The MSMQ reader is closed. Call openReader() again.");
    this.#queue.readers.delete(this);
    this.#stopWaiting();
    this.#queue.requeue([...this.#uncommittedMessages]);
    this.#uncommittedMessages.clear();
    if (reason) this.#scheduleOnChange();
  }

  onMessageAvailable(): void {
    if (!this.#isWaiting) return;
    this.#stopWaiting();
    this.#scheduleOnChange();
  }

  /** The reader owns the timer, so that a delayed message without a reader does not keep the process alive. */
  #startWaiting(): void {
    this.#stopWaiting();
    this.#isWaiting = true;
    const dueAt = this.#queue.nextDueAt;
    if (dueAt === undefined) return;
    this.#cancelTimer = this.#clock.after(Math.max(0, dueAt - this.#clock.now()), () => this.onMessageAvailable());
  }

  #stopWaiting(): void {
    this.#isWaiting = false;
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
  }

  /** Uses a microtask, so that `onChange` never observes a machine in the middle of a state change. */
  #scheduleOnChange(): void {
    if (this.#onChange) void Promise.resolve().then(this.#onChange);
  }
}
