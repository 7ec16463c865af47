import { WaybillError } from "../../common/errors.ts";
import { quoteString } from "../../common/text.ts";
import { maxDurationMs, validateOptionNames } from "../../common/validation.ts";
import { type Envelope, withDetails } from "../../envelope/envelope.ts";
import type { HashKey } from "../../persistence/store.ts";
import type { HandlerContext } from "../../pipeline/handler.ts";
import type { AnyOutgoingOptions, SendOptions } from "../../pipeline/send-options.ts";
import { PendingOperations } from "../../sending/pending-operations.ts";
import { noOperations, TransportOperation } from "../../transport/transport-operation.ts";
import type { FeatureContext } from "../feature.ts";
import type { SagaDefinition, SagaInstance } from "./saga.ts";
import type { SagaRecord } from "./saga-record.ts";
import { formatTimeoutHeader } from "./timeout-header.ts";

export type SagaInstanceDependencies = Pick<
  FeatureContext,
  "endpointName" | "replyTo" | "traits" | "typeRegistry" | "sendPipeline"
>;

/** A saga instance, and the message that one of its handlers is about to process. */
export interface SagaInvocation {
  readonly definition: SagaDefinition;
  readonly sagaId: HashKey;
  readonly record: SagaRecord;
  readonly isNew: boolean;
  readonly envelope: Envelope;
  readonly context: HandlerContext;
}

export interface SagaInvocationResult {
  /** `undefined` if the instance has completed. */
  readonly record: SagaRecord | undefined;
  readonly operations: readonly TransportOperation[];
}

/** The `SagaInstance` of one handler call. Its methods are fields, so that a handler can destructure them. */
export class ActiveSagaInstance implements SagaInstance<unknown> {
  readonly key: string;
  readonly isNew: boolean;
  readonly originator: string | undefined;
  state: unknown;
  readonly #invocation: SagaInvocation;
  readonly #dependencies: SagaInstanceDependencies;
  #timeouts: PendingOperations | undefined;
  #replies: PendingOperations | undefined;
  #isCompleted = false;
  #hasHandlerReturned = false;

  private constructor(invocation: SagaInvocation, dependencies: SagaInstanceDependencies) {
    this.key = invocation.record.key;
    this.isNew = invocation.isNew;
    this.originator = invocation.record.origin.replyTo;
    this.state = invocation.record.state;
    this.#invocation = invocation;
    this.#dependencies = dependencies;
  }

  /** Calls `handler` with a new instance, and resolves with its changes. */
  static async invoke(
    invocation: SagaInvocation,
    dependencies: SagaInstanceDependencies,
    handler: (saga: SagaInstance<unknown>) => unknown,
  ): Promise<SagaInvocationResult> {
    const saga = new ActiveSagaInstance(invocation, dependencies);
    try {
      await handler(saga);
    } finally {
      saga.#hasHandlerReturned = true;
    }
    const replies = saga.#replies === undefined ? noOperations : await saga.#replies.collect();
    const timeouts = saga.#timeouts === undefined ? noOperations : await saga.#timeouts.collect();
    if (saga.#isCompleted) return { record: undefined, operations: replies };
    return {
      record: { ...invocation.record, state: saga.state },
      operations: [...replies, ...timeouts.map((operation) => saga.#addTimeoutHeader(operation))],
    };
  }

  readonly timeout: SagaInstance<unknown>["timeout"] = (message, options) => {
    const { definition, envelope, context } = this.#invocation;
    const { endpointName, replyTo, typeRegistry, sendPipeline } = this.#dependencies;
    this.#assertHandlerIsRunning("timeout");
    validateOptionNames("timeout()", options, ["delayMs", "deliverAt", "headers"], "invalid-message");
    const { delayMs, deliverAt } = options as AnyOutgoingOptions;
    if ((delayMs ?? deliverAt) === undefined) {
      throw new WaybillError("invalid-message", "timeout() needs the option delayMs or deliverAt.");
    }
    const type = typeRegistry.getByInstance(message);
    if (!definition.steps.some((step) => step.kind === "timeout" && type.classHierarchy.includes(step.type))) {
      const problem = `The saga ${quoteString(definition.name)} scheduled the timeout ${type.name}, but has no handler for it.`;
      throw new WaybillError("invalid-message", `${problem} Add onTimeout(${type.class.name}, handler).`);
    }
    // Overrides the class's time to live, which the send pipeline would reject if it were shorter than the delay.
    const ttlMs = type.ttlMs === undefined ? undefined : maxDurationMs;
    const sendOptions: SendOptions = { ...options, to: endpointName, ttlMs, durability: "durable" };
    this.#timeouts ??= new PendingOperations(replyTo, envelope, context);
    void this.#timeouts.track(sendPipeline.execute("send", message, sendOptions, this.#timeouts));
  };

  readonly replyToOriginator: SagaInstance<unknown>["replyToOriginator"] = (message, options) => {
    const { definition, record, envelope, context } = this.#invocation;
    const { messageId, replyTo, correlationId, conversationId } = record.origin;
    this.#assertHandlerIsRunning("replyToOriginator");
    if (replyTo === undefined) {
      const problem = `The saga ${quoteString(definition.name)} was started by a send-only endpoint or another system.`;
      throw new WaybillError(
        "no-such-destination",
        `${problem} Check saga.originator, or use send with the option to.`,
      );
    }
    const startingEnvelope = { ...envelope, id: messageId, replyTo, details: { correlationId, conversationId } };
    this.#replies ??= new PendingOperations(this.#dependencies.replyTo, startingEnvelope, context);
    void this.#replies.track(this.#dependencies.sendPipeline.execute("reply", message, options, this.#replies));
  };

  readonly complete = (): void => {
    this.#assertHandlerIsRunning("complete");
    this.#isCompleted = true;
  };

  /** Addresses the timeout to this instance, and removes its expiry. */
  #addTimeoutHeader(operation: TransportOperation): TransportOperation {
    const { definition, sagaId, record } = this.#invocation;
    const { envelope } = operation;
    const header = formatTimeoutHeader(envelope.id, { sagaName: definition.name, sagaId, instanceId: record.instance });
    const timeout = withDetails(envelope, {
      baggage: { ...envelope.details?.baggage, ...header },
      expiresAt: undefined,
    });
    return new TransportOperation(timeout, operation, this.#dependencies.traits, envelope.sentAt);
  }

  #assertHandlerIsRunning(methodName: string): void {
    if (!this.#hasHandlerReturned) return;
    const sagaName = quoteString(this.#invocation.definition.name);
    const problem = `A handler of the saga ${sagaName} called ${methodName} after it had returned.`;
    throw new WaybillError("invalid-message", `${problem} Await every call that uses the saga.`);
  }
}
