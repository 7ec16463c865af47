import { fromCallback } from "../../common/maybe-promise.ts";
import { findEnvelopeError, isExpired } from "../../envelope/envelope-validation.ts";
import type { RegisteredMessageType } from "../../messages/type-registry.ts";
import type { HandlerRegistration } from "../../pipeline/handler-registration.ts";
import { consumedResult, expiredResult, type ProcessingResult } from "../../pipeline/processing-result.ts";
import type { HandlerSet } from "../../processing/handler-registry.ts";
import type { IncomingMessage } from "../../receiving/incoming-message.ts";
import type { MessageProcessor, ResultCallback } from "../../receiving/queue-policy.ts";
import type { WorkItem } from "../../receiving/ready-queue.ts";
import type { FeatureContext } from "../feature.ts";
import type { SubscriberIndex } from "./subscriber-index.ts";

export type NonDurableProcessorDependencies = Pick<
  FeatureContext,
  "attemptExecutor" | "forwarder" | "clock" | "logger" | "counters"
>;

export interface Subscriber {
  readonly registration: HandlerRegistration;
  readonly type: RegisteredMessageType;
  readonly handlerSet: HandlerSet;
  /** Subscribers receive an event in the order of their creation. */
  readonly sequenceNumber: number;
  isClosed: boolean;
}

/**
 * Delivers an event to each matching non-durable subscriber independently. A subscriber that fails gets only immediate
 * retries. After those, its failure is logged and counted, and the event is not moved to the error queue.
 */
export class NonDurableProcessor implements MessageProcessor {
  readonly #subscriberIndex: SubscriberIndex<Subscriber>;
  readonly #dependencies: NonDurableProcessorDependencies;

  constructor(subscriberIndex: SubscriberIndex<Subscriber>, dependencies: NonDurableProcessorDependencies) {
    this.#subscriberIndex = subscriberIndex;
    this.#dependencies = dependencies;
  }

  preprocess(message: IncomingMessage): ProcessingResult | undefined {
    const error = findEnvelopeError(message.envelope);
    if (error === undefined) return undefined;
    this.#reportFailure(message, error);
    return consumedResult;
  }

  process(workItem: WorkItem, onResult: ResultCallback): void {
    for (const message of workItem) {
      if (isExpired(message.envelope, this.#dependencies.clock)) onResult(message, expiredResult);
      else void this.#deliverToSubscribers(message, onResult);
    }
  }

  async #deliverToSubscribers(message: IncomingMessage, onResult: ResultCallback): Promise<void> {
    const { attemptExecutor, forwarder, counters } = this.#dependencies;
    const subscribers = [...this.#subscriberIndex.findSubscribers(message.envelope)];
    const sends: Promise<void>[] = [];
    for (const subscriber of subscribers.sort((left, right) => left.sequenceNumber - right.sequenceNumber)) {
      const { type, handlerSet, isClosed } = subscriber;
      if (isClosed || message.deliveryState.isAborted) continue;
      const pendingResult = fromCallback<ProcessingResult>((resolve) =>
        attemptExecutor.execute({ message, type, handlerSet, subscriber }, (_, result) => resolve(result)),
      );
      const result = pendingResult instanceof Promise ? await pendingResult : pendingResult;
      if (result.kind === "completed") {
        counters.handled++;
        if (result.operations.length === 0) continue;
        const sendPromise = forwarder.sendOperations(message, result.operations);
        sends.push(sendPromise.catch((error) => this.#reportFailure(message, error)));
      } else if ("error" in result) this.#reportFailure(message, result.error);
      else if (result.kind === "retry") counters.nonDurableFailed++;
      else if (result === expiredResult) counters.expired++;
    }
    onResult(message, sends.length === 0 ? consumedResult : Promise.all(sends).then(() => consumedResult));
  }

  #reportFailure({ envelope }: IncomingMessage, error: unknown): void {
    const { counters, logger } = this.#dependencies;
    counters.nonDurableFailed++;
    const fields = { err: error, messageId: envelope.id, type: envelope.type };
    logger.error(fields, "A non-durable subscription dropped an event");
  }
}
