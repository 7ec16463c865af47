import { isTransient, isWaybillError } from "../common/errors.ts";
import type { Logger } from "../common/logger.ts";
import type { MaybePromise } from "../common/maybe-promise.ts";
import type { MessageCounters } from "../monitoring/counters.ts";
import { type ProcessingResult, type RetryResult, releasedResult } from "../pipeline/processing-result.ts";
import type { IncomingMessage } from "../receiving/incoming-message.ts";
import type { MessageSettler, QueuePolicy } from "../receiving/queue-policy.ts";
import type { TransportOperation } from "../transport/transport-operation.ts";
import type { ErrorQueueSender } from "./error-queue-sender.ts";
import type { FailureClassifier } from "./failure-classifier.ts";
import type { MessageForwarder } from "./message-forwarder.ts";

export interface ResultExecutorDependencies {
  readonly forwarder: Pick<MessageForwarder, "sendOperations" | "move">;
  readonly errorQueueSender: Pick<ErrorQueueSender, "queue" | "send">;
  readonly failureClassifier: Pick<FailureClassifier, "classifyWithoutImmediateRetry">;
  readonly logger: Logger;
  readonly counters: MessageCounters;
}

/**
 * Applies each `ProcessingResult`, and is the only class that acknowledges messages. It acknowledges a message only after
 * the broker has accepted everything that replaces it, so a crash can duplicate a message but cannot lose it.
 */
export class ResultExecutor implements MessageSettler {
  readonly #dependencies: ResultExecutorDependencies;
  /** Messages that were acknowledged before processing and have no result yet. No `DeliveryTracker` has them. */
  readonly #acknowledgedMessages = new Set<IncomingMessage>();

  constructor(dependencies: ResultExecutorDependencies) {
    this.#dependencies = dependencies;
  }

  execute(message: IncomingMessage, result: ProcessingResult, policy: QueuePolicy): MaybePromise<void> {
    const { counters } = this.#dependencies;
    if (policy.acknowledgesFirst) this.#acknowledgedMessages.delete(message);
    switch (result.kind) {
      case "completed":
        if (result.operations.length > 0) return this.#sendAndAcknowledge(message, result.operations, policy);
        counters.handled++;
        return this.#acknowledge(message);
      case "discarded":
        if (result.reason === "expired") counters.expired++;
        return this.#acknowledge(message);
      case "consumed":
        return this.#acknowledge(message);
      case "released":
        return this.#release(message);
      case "retry":
        return willBeRedelivered(message) ? this.#release(message) : this.#retry(message, result, policy);
      case "failed":
        return willBeRedelivered(message) ? this.#release(message) : this.#fail(message, result.error, policy);
    }
  }

  acknowledgeBeforeProcessing(message: IncomingMessage): Promise<void> {
    this.#acknowledgedMessages.add(message);
    message.tracker.settle(message.deliveryState, "ack");
    return message.deliveryState.waitUntilSettled();
  }

  /** Aborts the handlers of messages that were acknowledged before processing. Returns whether there were any. */
  abortAcknowledged(reason: Error): boolean {
    for (const { deliveryState } of this.#acknowledgedMessages) deliveryState.abort(reason);
    return this.#acknowledgedMessages.size > 0;
  }

  async #sendAndAcknowledge(
    message: IncomingMessage,
    operations: readonly TransportOperation[],
    policy: QueuePolicy,
  ): Promise<void> {
    const { forwarder, failureClassifier, counters } = this.#dependencies;
    try {
      await forwarder.sendOperations(message, operations);
    } catch (error) {
      if (isTransient(error) || isWaybillError(error, "stopped")) return this.#release(message);
      return this.execute(message, failureClassifier.classifyWithoutImmediateRetry(message, error), policy);
    }
    counters.handled++;
    this.#acknowledge(message);
  }

  async #retry(message: IncomingMessage, result: RetryResult, policy: QueuePolicy): Promise<void> {
    const { counters, logger } = this.#dependencies;
    if (result.reason === "failure") {
      const { id: messageId, type } = message.envelope;
      const fields = { err: result.error, messageId, type, attempt: message.attemptCount, delayMs: result.delayMs };
      counters.retried++;
      logger.warn(fields, "A message failed, and will be retried");
    }
    await this.execute(message, (await policy.retryStrategy?.retry(message, result)) ?? releasedResult, policy);
  }

  async #fail(message: IncomingMessage, error: unknown, policy: QueuePolicy): Promise<void> {
    const { forwarder, errorQueueSender } = this.#dependencies;
    const sendCopy = (): Promise<void> => errorQueueSender.send(message.envelope, error, message.attemptCount);
    await this.execute(
      message,
      await forwarder.move(message, { destination: errorQueueSender.queue, sendCopy }),
      policy,
    );
  }

  /** A pack is acknowledged when the last of its messages completes. */
  #acknowledge({ deliveryState, tracker }: IncomingMessage): void {
    if (--deliveryState.incompleteCount === 0) tracker.settle(deliveryState, "ack");
  }

  #release({ envelope, deliveryState, tracker }: IncomingMessage): void {
    tracker.settle(deliveryState, "release");
    if (deliveryState.status !== "acknowledged") return;
    const description = "A message was lost, because disableTransactions() acknowledged it before processing";
    this.#dependencies.logger.error({ messageId: envelope.id }, description);
  }
}

/** True if the delivery was lost or released, in which case a copy would duplicate the message. */
function willBeRedelivered({ deliveryState }: IncomingMessage): boolean {
  return deliveryState.isAborted && deliveryState.status !== "acknowledged";
}
