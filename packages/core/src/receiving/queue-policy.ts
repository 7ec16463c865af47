import type { MaybePromise } from "../common/maybe-promise.ts";
import type { ProcessingResult, RetryResult, SettlementResult } from "../pipeline/processing-result.ts";
import type { IncomingMessage } from "./incoming-message.ts";
import type { ReadyQueue, WorkItem } from "./ready-queue.ts";

/** How the messages of one queue are scheduled, processed and retried. */
export interface QueuePolicy {
  readonly processor: MessageProcessor;
  readonly readyQueue: ReadyQueue;
  /** Absent for an instance queue, whose messages no other replica can process. */
  readonly retryStrategy?: RetryStrategy;
  /** Prefetches one message, and processes and settles it while no other handler runs. */
  readonly isExclusive?: boolean;
  /** The endpoint starts, and is only degraded, while the queue is unavailable. */
  readonly isOptional?: boolean;
  /** Acknowledges each delivery before its handlers run, for at-most-once delivery. */
  readonly acknowledgesFirst?: boolean;
  /** Replaces the adaptive prefetch count, for a processor that runs no handlers. */
  readonly fixedPrefetchCount?: number;
}

/** Releases the message's share of the concurrency slot. The result itself may still be pending. */
export type ResultCallback<Result = MaybePromise<ProcessingResult>> = (
  message: IncomingMessage,
  result: Result,
) => void;

/** Determines the `ProcessingResult` of each message. Never settles a message, never throws and never rejects. */
export interface MessageProcessor {
  /** Called on receipt. Returns the result of a message that needs no concurrency slot, and otherwise `undefined`. */
  preprocess(message: IncomingMessage): MaybePromise<ProcessingResult | undefined>;
  /** Calls `onResult` once for each message. Optional if `preprocess` always returns a result. */
  process?(workItem: WorkItem, onResult: ResultCallback): void;
}

export interface RetryStrategy {
  /** Arranges for `message` to be processed again, and resolves with the result for its current delivery. */
  retry(message: IncomingMessage, result: RetryResult): Promise<SettlementResult>;
}

/** The interface of `ResultExecutor` in the recoverability layer, which is the only caller of `DeliveryTracker.settle`. */
export interface MessageSettler {
  /** Applies `result`, and starts the settlement. Returns a promise only if it must wait first. Never rejects. */
  execute(message: IncomingMessage, result: ProcessingResult, policy: QueuePolicy): MaybePromise<void>;
  /** For `QueuePolicy.acknowledgesFirst`. Resolves once the delivery is acknowledged or lost. */
  acknowledgeBeforeProcessing(message: IncomingMessage): Promise<void>;
}
