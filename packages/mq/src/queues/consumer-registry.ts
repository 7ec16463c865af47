import type { Clock } from "waybill";

export interface Consumer {
  /** The name that was opened: the name of the local queue, or of an alias queue. */
  readonly name: string;
  readonly exclusive: boolean;
  readonly onMessage: (() => void) | undefined;
}

/**
 * The handles that have a queue open for input. The timer for delayed messages is set only while a consumer has an
 * `onMessage` listener, so that the timer does not otherwise keep the process alive.
 */
export class ConsumerRegistry {
  readonly #clock: Clock;
  readonly #consumers = new Set<Consumer>();
  #listenerCount = 0;
  #isNotificationPending = false;
  #timer: { readonly dueAt: number; readonly cancel: () => void } | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get count(): number {
    return this.#consumers.size;
  }

  get hasExclusiveConsumer(): boolean {
    return this.#consumers.size === 1 && [...this.#consumers].some((consumer) => consumer.exclusive);
  }

  hasOpened(name: string): boolean {
    return [...this.#consumers].some((consumer) => consumer.name === name);
  }

  add(consumer: Consumer): void {
    this.#consumers.add(consumer);
    if (consumer.onMessage) this.#listenerCount++;
  }

  delete(consumer: Consumer): void {
    if (this.#consumers.delete(consumer) && consumer.onMessage) this.#listenerCount--;
    if (this.#listenerCount === 0) this.setTimer(undefined);
  }

  /** Calls the listeners in a microtask, after the current queue manager call. Repeated calls are coalesced. */
  notify(): void {
    if (this.#isNotificationPending || this.#listenerCount === 0) return;
    this.#isNotificationPending = true;
    queueMicrotask(() => {
      this.#isNotificationPending = false;
      for (const consumer of this.#consumers) consumer.onMessage?.();
    });
  }

  /** Calls `onTimer` at `dueAt`, replacing any earlier timer. `undefined` cancels the timer. */
  setTimer(dueAt: number | undefined, onTimer?: () => void): void {
    if (dueAt === this.#timer?.dueAt) return;
    this.#timer?.cancel();
    this.#timer = undefined;
    if (dueAt === undefined || this.#listenerCount === 0) return;
    const cancel = this.#clock.after(Math.max(0, dueAt - this.#clock.now()), () => {
      this.#timer = undefined;
      onTimer?.();
    });
    this.#timer = { dueAt, cancel };
  }
}
