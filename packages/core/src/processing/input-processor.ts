import type { Clock } from "../common/clock.ts";
import { WaybillError } from "../common/errors.ts";
import type { MaybePromise } from "../common/maybe-promise.ts";
import { quoteString } from "../common/text.ts";
import type { Envelope } from "../envelope/envelope.ts";
import { findEnvelopeError, isExpired } from "../envelope/envelope-validation.ts";
import { expiredResult, type ProcessingResult } from "../pipeline/processing-result.ts";
import type { IncomingMessage } from "../receiving/incoming-message.ts";
import type { MessageProcessor, ResultCallback } from "../receiving/queue-policy.ts";
import type { WorkItem } from "../receiving/ready-queue.ts";
import type { FailureClassifier } from "../recoverability/failure-classifier.ts";
import type { PoisonMessageDetector } from "../recoverability/poison-message-detector.ts";
import { getRemainingDelayMs } from "../transport/transport-operation.ts";
import type { AttemptExecutor } from "./attempt-executor.ts";
import type { ProcessingExtensions } from "./extensions.ts";
import type { HandlerRegistry } from "./handler-registry.ts";

export interface InputProcessorDependencies {
  readonly endpointName: string;
  readonly handlerRegistry: HandlerRegistry;
  readonly attemptExecutor: AttemptExecutor;
  readonly failureClassifier: FailureClassifier;
  readonly poisonDetector: PoisonMessageDetector;
  readonly extensions: ProcessingExtensions;
  readonly clock: Clock;
}

/** Processes the messages of the endpoint's permanent queues: input, express, quarantine and external. */
export class InputProcessor implements MessageProcessor {
  readonly #dependencies: InputProcessorDependencies;

  constructor(dependencies: InputProcessorDependencies) {
    this.#dependencies = dependencies;
  }

  preprocess(message: IncomingMessage): MaybePromise<ProcessingResult | undefined> {
    const { handlerRegistry, poisonDetector, extensions, clock } = this.#dependencies;
    const { properties, redelivered } = message.deliveryState.delivery;
    if (properties !== undefined && message.source.queue.role === "external" && extensions.externalAdapter) {
      message.envelope = extensions.externalAdapter.wrap(message.envelope, message.source.queue, properties);
    }
    const { envelope } = message;
    const error = findEnvelopeError(envelope);
    if (error !== undefined) return { kind: "failed", error };
    const delayMs = getRemainingDelayMs(envelope.details?.dueAt, clock);
    if (delayMs > 0) return { kind: "retry", reason: "early", delayMs };
    if (redelivered) return poisonDetector.recordRedelivery(message);
    if (!envelope.details?.event) return undefined;
    return extensions.eventFilter?.filter(envelope, handlerRegistry.getHandlers(envelope));
  }

  process(workItem: WorkItem, onResult: ResultCallback): void {
    for (const message of workItem) {
      const { details } = message.envelope;
      const needsPreparation = details?.suspicions !== undefined || details?.external !== undefined;
      if (needsPreparation && !message.deliveryState.isAborted) void this.#prepareAndRunHandlers(message, onResult);
      else this.#runHandlers(message, onResult);
    }
  }

  async #prepareAndRunHandlers(message: IncomingMessage, onResult: ResultCallback): Promise<void> {
    const { poisonDetector, extensions } = this.#dependencies;
    const { details } = message.envelope;
    if (details?.suspicions !== undefined) await poisonDetector.waitForPendingRedeliveries();
    if (details?.external !== undefined && extensions.externalAdapter) {
      try {
        ({ envelope: message.envelope, body: message.body } = await extensions.externalAdapter.decode(
          message.envelope,
        ));
      } catch (error) {
        message.attemptCount++;
        return onResult(message, { kind: "failed", error });
      }
    }
    this.#runHandlers(message, onResult);
  }

  #runHandlers(message: IncomingMessage, onResult: ResultCallback): void {
    const { handlerRegistry, attemptExecutor, failureClassifier, extensions, clock } = this.#dependencies;
    const { envelope, deliveryState } = message;
    const type = handlerRegistry.findType(envelope);
    const handlerSet = handlerRegistry.getHandlers(envelope);
    if (deliveryState.isAborted) onResult(message, { kind: "failed", error: deliveryState.signal.reason });
    else if (isExpired(envelope, clock)) onResult(message, expiredResult);
    else if (type === undefined || handlerSet.handlers.length === 0) {
      message.attemptCount++;
      onResult(message, failureClassifier.classifyWithoutImmediateRetry(message, this.#createNoHandlerError(envelope)));
    } else attemptExecutor.execute({ message, type, handlerSet, extensions }, onResult);
  }

  #createNoHandlerError({ type, details }: Envelope): WaybillError {
    const topic = details?.topic === undefined ? "" : ` on the topic ${quoteString(details.topic)}`;
    const problem = `${this.#dependencies.endpointName} has no handler for ${quoteString(type)}${topic}.`;
    const suggestion = "Add a handler and replay the message, or delete the subscription with unsubscribe.";
    return new WaybillError("no-handler", `${problem} ${suggestion}`);
  }
}
