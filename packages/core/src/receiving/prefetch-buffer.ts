import { type Clock, startInterval } from "../common/clock.ts";
import { continueWith, type MaybePromise } from "../common/maybe-promise.ts";
import { WaitGroup } from "../common/synchronization.ts";
import type { Queue } from "../envelope/address.ts";
import {
  type ProcessingResult,
  type RetryResult,
  releasedResult,
  unsubscribedResult,
} from "../pipeline/processing-result.ts";
import type { Delivery } from "../transport/receiver.ts";
import type { ConcurrencyLimiter, WorkSource } from "./concurrency-limiter.ts";
import type { DeliveryTracker } from "./delivery-tracker.ts";
import { IncomingMessage, type MessageSource } from "./incoming-message.ts";
import { PrefetchController, type PrefetchLimits, prefetchWindowMs } from "./prefetch-controller.ts";
import type { MessageSettler, QueuePolicy, ResultCallback } from "./queue-policy.ts";
import type { ReadyQueue, WorkItem } from "./ready-queue.ts";

export interface PrefetchBufferOptions {
  readonly policy: QueuePolicy;
  readonly limits: PrefetchLimits;
  readonly limiter: ConcurrencyLimiter;
  readonly settler: MessageSettler;
  readonly clock: Clock;
  getQueue(): Queue;
  /** `prefetchCount` or `unsettledCount` has changed. If `isExact`, a push consumer's prefetch must match it exactly. */
  onCapacityChanged(isExact: boolean): void;
}

/** A saturated buffer retains the messages that it would start within this many prefetch windows. */
const retainedWindowCount = 4;

const rebalanceResult: RetryResult = { kind: "retry", reason: "rebalance" };

/**
 * The messages that this process has received from one queue and not yet settled. Passes each message to the queue's
 * processor, and each result to the settler.
 */
export class PrefetchBuffer implements WorkSource, MessageSource {
  /** Counts unsettled deliveries, and messages whose result has not been executed. */
  readonly pendingWork: WaitGroup = new WaitGroup();
  readonly #options: PrefetchBufferOptions;
  readonly #readyQueue: ReadyQueue;
  readonly #controller: PrefetchController;
  #unsettledCount = 0;
  #blockedCount = 0;
  #windowIndex = 0;
  #startedInWindowCount = 0;
  #settledInWindowCount = 0;
  #cancelWindowInterval: (() => void) | undefined;
  #isStopped = false;

  constructor(options: PrefetchBufferOptions) {
    this.#options = options;
    this.#readyQueue = options.policy.readyQueue;
    this.#controller = new PrefetchController(options.limits, options.clock);
    options.limiter.addSource(this, options.policy.isExclusive ?? false);
  }

  get queue(): Queue {
    return this.#options.getQueue();
  }

  /** The maximum number of unsettled deliveries. */
  get prefetchCount(): number {
    return Math.min(this.#options.limits.max, this.#controller.prefetchCount + this.#blockedCount);
  }

  get unsettledCount(): number {
    return this.#unsettledCount;
  }

  get hasWorkItem(): boolean {
    return this.#readyQueue.hasWorkItem;
  }

  addDeliveries(deliveries: readonly Delivery[], tracker: DeliveryTracker): void {
    const receivedAt = this.#options.clock.now();
    let totalBytes = 0;
    for (const delivery of deliveries) {
      const state = tracker.track(delivery, receivedAt);
      totalBytes += delivery.bytes;
      this.#unsettledCount++;
      this.pendingWork.add();
      for (const envelope of delivery.envelopes) {
        this.pendingWork.add();
        this.#preprocess(new IncomingMessage(envelope, state, tracker, this, this.#windowIndex));
      }
    }
    this.#controller.recordReceived(deliveries.length, totalBytes);
    this.#scheduleWork();
  }

  /** Called by the `DeliveryTracker` when a delivery has been settled or lost. */
  onDeliveryEnded(): void {
    this.#unsettledCount--;
    this.#settledInWindowCount++;
    this.#controller.recordSettled();
    this.pendingWork.remove();
    this.#options.onCapacityChanged(false);
  }

  adjustBlockedCount(change: 1 | -1): void {
    this.#blockedCount += change;
    this.#options.onCapacityChanged(change > 0 && this.#blockedCount <= this.#controller.prefetchCount);
  }

  startWorkItem(releaseSlot: () => void): void {
    const { processor, isExclusive, acknowledgesFirst } = this.#options.policy;
    const workItem = this.#readyQueue.takeWorkItem();
    this.#startedInWindowCount += workItem.length;
    let remainingCount = workItem.length;
    const onResult: ResultCallback = isExclusive
      ? async (message, result) => {
          // If the next message crashed the process before this settlement, the crash would count against this one.
          await this.#executeResult(message, result);
          await message.deliveryState.waitUntilSettled();
          if (--remainingCount === 0) releaseSlot();
        }
      : (message, result) => {
          if (--remainingCount === 0) releaseSlot();
          this.#executeResult(message, result);
        };
    if (acknowledgesFirst) void this.#acknowledgeAndProcess(workItem, onResult);
    else processor.process?.(workItem, onResult);
  }

  /**
   * Starts no more messages, and returns those that were waiting. Pass them to `returnUnstarted` only after the
   * receiver has stopped, or a push consumer would receive them again.
   */
  stop(): IncomingMessage[] {
    this.#isStopped = true;
    this.#stopWindowInterval();
    return this.#readyQueue.removeAll();
  }

  returnUnstarted(messages: readonly IncomingMessage[]): void {
    const canRequeue = this.#options.policy.retryStrategy !== undefined;
    for (const [state, group] of Map.groupBy(messages, (message) => message.deliveryState)) {
      for (const message of group) {
        // A release would repeat the completed messages of a pack, and would increase a nonzero redelivery count.
        const canRelease =
          group.length === state.delivery.envelopes.length && message.envelope.details?.suspicions === undefined;
        if (!canRequeue) this.#executeResult(message, unsubscribedResult);
        else this.#executeResult(message, canRelease ? releasedResult : rebalanceResult);
      }
    }
  }

  #preprocess(message: IncomingMessage): void {
    const result = this.#isStopped ? releasedResult : this.#options.policy.processor.preprocess(message);
    if (result === undefined) this.#readyQueue.add(message);
    else if (result instanceof Promise) void this.#finishPreprocessing(message, result);
    else this.#executeResult(message, result);
  }

  async #finishPreprocessing(
    message: IncomingMessage,
    pendingResult: Promise<ProcessingResult | undefined>,
  ): Promise<void> {
    this.adjustBlockedCount(1);
    const result = await pendingResult;
    this.adjustBlockedCount(-1);
    if (result !== undefined || this.#isStopped) return this.#executeResult(message, result ?? releasedResult);
    this.#readyQueue.add(message);
    this.#scheduleWork();
  }

  async #acknowledgeAndProcess(workItem: WorkItem, onResult: ResultCallback): Promise<void> {
    const { settler, policy } = this.#options;
    await Promise.all(workItem.map((message) => settler.acknowledgeBeforeProcessing(message)));
    policy.processor.process?.(workItem, onResult);
  }

  /** Called exactly once for every message. */
  #executeResult(message: IncomingMessage, result: MaybePromise<ProcessingResult>): MaybePromise<void> {
    const { settler, policy } = this.#options;
    const execution = continueWith(result, (finalResult) => settler.execute(message, finalResult, policy));
    return continueWith(execution, this.#onResultExecuted);
  }

  readonly #onResultExecuted = (): void => this.pendingWork.remove();

  #scheduleWork(): void {
    const { limiter, clock } = this.#options;
    limiter.startReadyWork();
    if (this.#readyQueue.messageCount === 0) return;
    this.#cancelWindowInterval ??= startInterval(clock, prefetchWindowMs, () => this.#endWindow());
  }

  #stopWindowInterval(): void {
    this.#cancelWindowInterval?.();
    this.#cancelWindowInterval = undefined;
  }

  #endWindow(): void {
    const { oldest } = this.#readyQueue;
    if (oldest === undefined) this.#stopWindowInterval();
    else if (oldest.windowIndex < this.#windowIndex) {
      this.#controller.recordSaturation(this.#settledInWindowCount);
      this.#options.onCapacityChanged(true);
      if (this.#options.policy.retryStrategy !== undefined) this.#rebalanceExcess();
    }
    this.#windowIndex++;
    this.#startedInWindowCount = 0;
    this.#settledInWindowCount = 0;
  }

  /** Re-enqueues the messages that will not start soon, so that an idle replica can process them. */
  #rebalanceExcess(): void {
    let excessCount = this.#unsettledCount - this.prefetchCount;
    while (this.#readyQueue.messageCount > this.#startedInWindowCount * retainedWindowCount) {
      const message = this.#readyQueue.newest as IncomingMessage;
      const isPacked = message.deliveryState.delivery.envelopes.length > 1;
      if (!isPacked && excessCount-- <= 0) return;
      this.#readyQueue.removeNewest();
      this.#executeResult(message, rebalanceResult);
    }
  }
}
