import type { Clock } from "../common/clock.ts";
import { WaitGroup } from "../common/synchronization.ts";
import { withTimeout } from "../common/timeout.ts";
import type { Delivery, Receiver } from "../transport/receiver.ts";
import type { ReceiveTraits } from "../transport/transport.ts";
import type { PrefetchBuffer } from "./prefetch-buffer.ts";

export interface ReceiveLoopOptions {
  readonly receiver: Receiver;
  readonly traits: ReceiveTraits;
  readonly buffer: Pick<PrefetchBuffer, "prefetchCount" | "unsettledCount" | "hasWorkItem">;
  /** The prefetch count with which `receiver` was opened. */
  readonly initialPrefetchCount: number;
  readonly brokerTimeoutMs: number;
  readonly clock: Clock;
  onDeliveries(deliveries: readonly Delivery[]): void;
}

/** Calls `receive` on one receiver while the buffer has capacity: in parallel under load, and with backoff if idle. */
export class ReceiveLoop {
  readonly #options: ReceiveLoopOptions;
  /** A push receiver is controlled by its prefetch count, and a pull receiver by the `max` of each call. */
  readonly #isPushReceiver: boolean;
  readonly #abortController = new AbortController();
  readonly #completion = Promise.withResolvers<void>();
  readonly #pendingReceives = new WaitGroup();
  #parallelReceiveCount = 1;
  #requestedCount = 0;
  #appliedPrefetchCount: number;
  #prefetchUpdate: Promise<void> | undefined;
  #pollDelayMs = 0;
  #isWaitingToPoll = false;
  #wakeCount = 0;
  #cancelPoll: (() => void) | undefined;
  #scheduledWake: { readonly dueAt: number; cancel(): void } | undefined;

  constructor(options: ReceiveLoopOptions) {
    this.#options = options;
    this.#isPushReceiver = options.receiver.setPrefetch !== undefined;
    this.#appliedPrefetchCount = options.initialPrefetchCount;
  }

  /** Resolves after `stop`, or rejects with the error that ended the loop. */
  get completion(): Promise<void> {
    return this.#completion.promise;
  }

  /** Starts as many `receive` calls as the buffer's capacity and the transport's limits allow. */
  startReceives(): void {
    if (this.#abortController.signal.aborted) return;
    if (this.#isPushReceiver) {
      if (this.#pendingReceives.count === 0) void this.#receive(Number.MAX_SAFE_INTEGER);
      this.updatePrefetch(false);
      return;
    }
    const { buffer, traits } = this.#options;
    while (!this.#isWaitingToPoll && this.#pendingReceives.count < this.#parallelReceiveCount) {
      const { prefetchCount } = buffer;
      const capacity = prefetchCount - buffer.unsettledCount - this.#requestedCount;
      // A call has a fixed cost, so a small batch is requested only if handlers would otherwise be idle.
      const isLargeBatch = capacity >= Math.min(traits.count, prefetchCount / 2);
      const isStarved = !buffer.hasWorkItem && this.#pendingReceives.count === 0;
      if (capacity <= 0 || !(isLargeBatch || isStarved)) return;
      void this.#receive(Math.min(capacity, traits.count));
    }
  }

  /** Applies the buffer's prefetch count to a push receiver. Unless `isExact`, skips a small change, to save a call. */
  updatePrefetch(isExact: boolean): void {
    const { receiver, buffer, brokerTimeoutMs } = this.#options;
    const targetCount = buffer.prefetchCount;
    const appliedCount = this.#appliedPrefetchCount;
    const needsUpdate = isExact
      ? targetCount !== appliedCount
      : targetCount >= appliedCount * 1.5 || targetCount * 2 <= appliedCount;
    if (!needsUpdate || this.#prefetchUpdate !== undefined || this.#abortController.signal.aborted) return;
    const update = receiver.setPrefetch?.(targetCount);
    if (update === undefined) return;
    this.#appliedPrefetchCount = targetCount;
    this.#prefetchUpdate = withTimeout(update, brokerTimeoutMs, "Changing the prefetch count").then(
      () => {
        this.#prefetchUpdate = undefined;
        this.updatePrefetch(isExact);
      },
      (error) => this.fail(error),
    );
  }

  /** Ends the polling delay, immediately or after `delayMs`, because a message is or will be available. */
  wake(delayMs = 0): void {
    if (this.#abortController.signal.aborted) return;
    if (delayMs > 0) {
      this.#scheduleWake(delayMs);
      return;
    }
    this.#wakeCount++;
    this.#pollDelayMs = 0;
    if (!this.#isWaitingToPoll) return;
    this.#isWaitingToPoll = false;
    this.#cancelPoll?.();
    // Deferred, because an in-memory broker calls `wake` in the middle of a send.
    queueMicrotask(() => this.startReceives());
  }

  fail(error: unknown): void {
    this.#abort();
    this.#completion.reject(error);
  }

  /** Resolves once no more deliveries can arrive. */
  async stop(): Promise<void> {
    this.#abort();
    this.#completion.resolve();
    await this.#prefetchUpdate;
    await Promise.allSettled([this.#pendingReceives.waitUntilIdle(), this.#options.receiver.setPrefetch?.(0)]);
  }

  #abort(): void {
    this.#abortController.abort();
    this.#cancelPoll?.();
    this.#scheduledWake?.cancel();
  }

  async #receive(maxCount: number): Promise<void> {
    const { receiver, traits, brokerTimeoutMs, onDeliveries } = this.#options;
    const { signal } = this.#abortController;
    const initialWakeCount = this.#wakeCount;
    const reservedCount = this.#isPushReceiver ? 0 : maxCount;
    this.#pendingReceives.add();
    this.#requestedCount += reservedCount;
    try {
      const receivePromise = receiver.receive(maxCount, signal);
      const deliveries = await (Number.isFinite(traits.waitMs)
        ? withTimeout(receivePromise, traits.waitMs + brokerTimeoutMs, "A receive call")
        : receivePromise);
      if (deliveries.length > 0) {
        this.#pollDelayMs = 0;
        if (deliveries.length * 2 > maxCount) {
          this.#parallelReceiveCount = Math.min(traits.parallel, this.#parallelReceiveCount * 2);
        }
        onDeliveries(deliveries);
      } else {
        this.#parallelReceiveCount = 1;
        if (traits.poll === undefined) await new Promise(setImmediate);
        else if (initialWakeCount === this.#wakeCount) this.#delayNextPoll(traits.poll);
      }
    } catch (error) {
      if (!signal.aborted) this.fail(error ?? new Error("The receiver rejected without an error value."));
    }
    this.#requestedCount -= reservedCount;
    this.#pendingReceives.remove();
    this.startReceives();
  }

  #delayNextPoll({ minMs, maxMs }: NonNullable<ReceiveTraits["poll"]>): void {
    if (this.#isWaitingToPoll || this.#abortController.signal.aborted) return;
    this.#isWaitingToPoll = true;
    this.#pollDelayMs = Math.min(maxMs, Math.max(minMs, this.#pollDelayMs * 2));
    if (!Number.isFinite(this.#pollDelayMs)) return;
    this.#cancelPoll = this.#options.clock.after(this.#pollDelayMs, () => {
      this.#isWaitingToPoll = false;
      this.startReceives();
    });
  }

  /** Only the earliest scheduled wake-up is retained. */
  #scheduleWake(delayMs: number): void {
    const { clock } = this.#options;
    const dueAt = clock.now() + delayMs;
    if (this.#scheduledWake !== undefined && this.#scheduledWake.dueAt <= dueAt) return;
    this.#scheduledWake?.cancel();
    const cancel = clock.after(delayMs, () => {
      this.#scheduledWake = undefined;
      this.wake();
    });
    this.#scheduledWake = { dueAt, cancel };
  }
}
