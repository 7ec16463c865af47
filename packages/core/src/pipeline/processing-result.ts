import type { TransportOperation } from "../transport/transport-operation.ts";

/** The outcome of processing one received message. `ResultExecutor` applies it, and settles the delivery. */
export type ProcessingResult = CompletedResult | RetryResult | SettlementResult;

/** The handlers succeeded. `operations` must be dispatched before the acknowledgement. */
export interface CompletedResult {
  readonly kind: "completed";
  readonly operations: readonly TransportOperation[];
}

/** The message must be processed again later. The queue's `RetryStrategy` decides how. */
export type RetryResult = { readonly kind: "retry" } & (
  | { readonly reason: "failure"; readonly delayMs: number; readonly error: unknown }
  /** The message had transaction conflicts for too long, and must release its concurrency slot. */
  | { readonly reason: "conflict"; readonly delayMs: number }
  /** The message arrived before its delivery time, on a transport with multi-hop delays. */
  | { readonly reason: "early"; readonly delayMs: number }
  /** The broker redelivered the message, possibly because it crashed the process. */
  | { readonly reason: "redelivered"; readonly redeliveryCount: number; readonly shouldQuarantine: boolean }
  /** This instance will not start the message soon, so any replica may process it. */
  | { readonly reason: "rebalance" }
);

/** The results that end in a settlement without running the message again in this process. */
export type SettlementResult =
  /** Acknowledge the message, which no handler has to process. */
  | { readonly kind: "discarded"; readonly reason: "expired" | "unsubscribed" }
  /** Acknowledge the message, for which nothing else remains to be done, as after a copy has been re-enqueued. */
  | { readonly kind: "consumed" }
  /** Move the message to the error queue. */
  | { readonly kind: "failed"; readonly error: unknown }
  /** Return the delivery to the broker, which will redeliver it. */
  | { readonly kind: "released" };

export const expiredResult: SettlementResult = { kind: "discarded", reason: "expired" };
export const unsubscribedResult: SettlementResult = { kind: "discarded", reason: "unsubscribed" };
export const consumedResult: SettlementResult = { kind: "consumed" };
export const releasedResult: SettlementResult = { kind: "released" };
