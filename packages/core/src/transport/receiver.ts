import type { Envelope, NativeProperties } from "../envelope/envelope.ts";
import type { Failures } from "./failures.ts";

/** One message as the broker delivered it. An adapter extends this type with the receipt that it needs to settle it. */
export interface Delivery {
  /**
   * One envelope, or several for a pack. Data that cannot be decoded must not cause an exception: it is delivered as
   * an envelope with `details.defect`, which `decodeEnvelope` and `decodeHead` return for it.
   */
  readonly envelopes: readonly Envelope[];
  /** True if the broker has delivered this message before. Core uses this flag to detect poison messages. */
  readonly redelivered: boolean;
  /** The approximate size in memory. */
  readonly bytes: number;
  /** The broker's own properties and headers. Set only for an external queue, whose envelope is a `rawEnvelope`. */
  readonly properties?: NativeProperties;
}

export interface ReceiverOptions {
  /** The initial limit on unsettled deliveries, for a broker that pushes messages. */
  readonly prefetch: number;
  /** Notifies core's polling loop that a message is available now, or will be after `delayMs`. */
  wake(delayMs?: number): void;
}

/** A consumer of one queue. */
export interface Receiver<D extends Delivery = Delivery> {
  /**
   * Resolves with up to `maxCount` deliveries, or with an empty array. Stops waiting as soon as `signal` aborts.
   * Rejects if the queue has been deleted. After any rejection core opens a new receiver and, unless the failed
   * receiver has `lock`, treats its unsettled deliveries as lost.
   */
  receive(maxCount: number, signal: AbortSignal): Promise<readonly D[]>;
  /**
   * `ack` deletes the messages. `release` makes them immediately available to any receiver. A delivery that this
   * receiver no longer owns fails with `lock-lost`.
   */
  settle(batch: readonly D[], outcome: "ack" | "release"): Promise<Failures>;
  /**
   * Required if deliveries are locked for a limited time. `ms` is the lock duration, and `renew` restarts it. Core
   * never renews and settles the same delivery concurrently.
   */
  readonly lock?: { readonly ms: number; renew(batch: readonly D[]): Promise<Failures> };
  /**
   * Required if the broker pushes messages. Sets the limit on unsettled deliveries; 0 pauses delivery. Core then
   * receives everything that has arrived, and applies backpressure only through this method.
   */
  setPrefetch?(count: number): Promise<void>;
  /** Returns unsettled messages to the queue, either immediately or when their locks expire. */
  close(): Promise<void>;
}
