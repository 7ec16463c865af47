import { type Clock, startInterval } from "../common/clock.ts";
import { WaybillError } from "../common/errors.ts";
import { IndexedSet } from "../common/indexed-set.ts";
import type { Logger } from "../common/logger.ts";
import { quoteString } from "../common/text.ts";
import { closeTimeoutMs, withTimeout } from "../common/timeout.ts";
import type { Queue } from "../envelope/address.ts";
import { Batcher } from "../transport/batcher.ts";
import type { Delivery, Receiver } from "../transport/receiver.ts";
import type { BatchLimits } from "../transport/transport.ts";
import { DeliveryState, type Settlement } from "./delivery-state.ts";

export interface DeliveryTrackerOptions {
  readonly receiver: Receiver;
  readonly queue: Queue;
  /** The batch limits of settlements and lock renewals. */
  readonly limits: BatchLimits;
  /** How long an acknowledgement waits for others to form a batch. */
  readonly ackLingerMs: number | undefined;
  readonly brokerTimeoutMs: number;
  readonly clock: Clock;
  readonly logger: Logger;
  getPrefetchCount(): number;
  /** Called once for each delivery, when it has been settled or lost. */
  onDeliveryEnded(): void;
  /** Called when a lock expires or the receiver fails, either of which causes redeliveries. */
  onLockLost(): void;
}

/** Tracks the unsettled deliveries of one receiver: renews their locks, settles them in batches and closes it. */
export class DeliveryTracker {
  readonly #options: DeliveryTrackerOptions;
  readonly #deliveries = new IndexedSet<DeliveryState>();
  readonly #settlementBatchers: Record<Settlement, Batcher<DeliveryState>>;
  #stopLockRenewal: (() => void) | undefined;
  #hasReceiverFailed = false;
  #closePromise: Promise<void> | undefined;

  constructor(options: DeliveryTrackerOptions) {
    this.#options = options;
    this.#settlementBatchers = {
      ack: this.#createSettlementBatcher("ack", options.ackLingerMs),
      release: this.#createSettlementBatcher("release", undefined),
    };
    const { lock } = options.receiver;
    if (lock !== undefined) this.#stopLockRenewal = this.#startLockRenewal(lock);
  }

  get isClosed(): boolean {
    return this.#closePromise !== undefined;
  }

  track(delivery: Delivery, receivedAt: number): DeliveryState {
    const state = new DeliveryState(delivery, receivedAt);
    this.#deliveries.add(state);
    return state;
  }

  /** Only the first settlement of a delivery has an effect. */
  settle(state: DeliveryState, settlement: Settlement): void {
    if (state.status !== "unsettled") return;
    state.status = "settling";
    if (state.isRenewing) state.deferredSettlement = settlement;
    else this.#settlementBatchers[settlement].add(state);
  }

  /**
   * Closes the receiver, which loses its deliveries. Time-based locks survive a receive error, so a receiver that has
   * them is closed only after its last delivery is settled.
   */
  markReceiverFailed(cause: unknown): void {
    this.#hasReceiverFailed = true;
    this.#options.onLockLost();
    if (this.#options.receiver.lock === undefined || this.#deliveries.size === 0) void this.close(cause);
  }

  /** Aborts the handlers of all unsettled deliveries, and releases the deliveries. */
  async releaseAll(reason: Error): Promise<void> {
    const states = this.#deliveries.toArray();
    for (const state of states) {
      if (state.status === "unsettled") state.abort(reason);
      this.settle(state, "release");
    }
    await Promise.all(states.map((state) => state.waitUntilSettled()));
  }

  close(cause?: unknown): Promise<void> {
    if (this.#closePromise !== undefined) return this.#closePromise;
    const { receiver, queue, logger } = this.#options;
    this.#closePromise = withTimeout(receiver.close(), closeTimeoutMs, "Closing a receiver").catch((error) =>
      logger.debug({ err: error, queue: queue.name }, "Failed to close a receiver"),
    );
    const lockLostError = createLockLostError(cause);
    for (const state of this.#deliveries.toArray()) this.#markLost(state, lockLostError);
    for (const batcher of Object.values(this.#settlementBatchers)) batcher.close();
    this.#stopLockRenewal?.();
    return this.#closePromise;
  }

  #createSettlementBatcher(settlement: Settlement, lingerMs: number | undefined): Batcher<DeliveryState> {
    const { receiver, queue, limits, brokerTimeoutMs, clock, logger, getPrefetchCount } = this.#options;
    return new Batcher<DeliveryState>({
      operation: `A settlement on ${quoteString(queue.name)}`,
      limits,
      timeoutMs: Math.min(brokerTimeoutMs, receiver.lock?.ms ?? Number.POSITIVE_INFINITY),
      clock,
      linger: lingerMs ? { ms: lingerMs, isBatchFull: (ackCount) => ackCount * 4 >= getPrefetchCount() } : undefined,
      sendBatch: (states) => receiver.settle(states.map(getDelivery), settlement),
      onComplete: (state, error) => {
        if (error === undefined) return this.#untrack(state, settlement === "ack" ? "acknowledged" : "returned");
        if (!this.isClosed) {
          logger.debug({ err: error, queue: queue.name }, "Failed to settle a message; it will be redelivered");
        }
        this.#markLost(state, createLockLostError(error));
      },
    });
  }

  /** Returns a function that stops the renewal. */
  #startLockRenewal(lock: NonNullable<Receiver["lock"]>): () => void {
    const { queue, limits, clock } = this.#options;
    const batcher = new Batcher<DeliveryState>({
      operation: `A lock renewal on ${quoteString(queue.name)}`,
      limits,
      timeoutMs: lock.ms / 2,
      clock,
      sendBatch: (states) => lock.renew(states.map(getDelivery)),
      onComplete: (state, error) => this.#onRenewalComplete(state, error),
    });
    // A renewal starts by half of the lock duration at the latest, which leaves the other half for it to complete.
    const cancelInterval = startInterval(clock, lock.ms / 6, () => {
      const now = clock.now();
      for (const state of this.#deliveries.toArray()) {
        if (state.status !== "unsettled" || state.isRenewing || now - state.lockedAt < lock.ms / 3) continue;
        state.isRenewing = true;
        state.lockedAt = now;
        batcher.add(state);
      }
    });
    return () => {
      cancelInterval();
      batcher.close();
    };
  }

  #onRenewalComplete(state: DeliveryState, error: WaybillError | undefined): void {
    const { queue, logger } = this.#options;
    state.isRenewing = false;
    if (state.status === "returned") return;
    if (state.deferredSettlement !== undefined) this.#settlementBatchers[state.deferredSettlement].add(state);
    else if (error !== undefined) {
      logger.warn({ err: error, queue: queue.name }, "A message's lock was lost; it will be redelivered");
      this.#markLost(state, createLockLostError(error));
    }
  }

  #markLost(state: DeliveryState, reason: WaybillError): void {
    if (!this.#deliveries.has(state)) return;
    this.#options.onLockLost();
    state.abort(reason);
    this.#untrack(state, "returned");
  }

  #untrack(state: DeliveryState, status: "acknowledged" | "returned"): void {
    if (!this.#deliveries.delete(state)) return;
    state.markSettled(status);
    this.#options.onDeliveryEnded();
    if (this.#hasReceiverFailed && this.#deliveries.size === 0) void this.close();
  }
}

function getDelivery(state: DeliveryState): Delivery {
  return state.delivery;
}

function createLockLostError(cause: unknown): WaybillError {
  const message = "The message's lock or connection was lost, so the broker will redeliver it.";
  return new WaybillError("lock-lost", message, { cause });
}
