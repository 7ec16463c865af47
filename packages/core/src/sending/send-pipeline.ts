import type { ClaimCheck } from "../claim-check/claim-check.ts";
import type { Clock } from "../common/clock.ts";
import { WaybillError } from "../common/errors.ts";
import { limits } from "../common/limits.ts";
import { WaitGroup } from "../common/synchronization.ts";
import { parseAddress, type Queue, validateAddress } from "../envelope/address.ts";
import type { Envelope } from "../envelope/envelope.ts";
import { type AcceptedRisks, assertRisksAccepted, findComplianceRisks } from "../messages/compliance.ts";
import { type DurabilitySettings, resolveDurability } from "../messages/durability.ts";
import { validateSchema } from "../messages/schema.ts";
import type { MessageTypeRegistry, RegisteredMessageType } from "../messages/type-registry.ts";
import { type Middleware, type OutgoingMessage, type OutgoingStep, runMiddleware } from "../pipeline/middleware.ts";
import type { AnyOutgoingOptions, MessageIntent } from "../pipeline/send-options.ts";
import type { Serializer } from "../serialization/serializer.ts";
import type { Traits, Transport } from "../transport/transport.ts";
import { TransportOperation } from "../transport/transport-operation.ts";
import { MessageIdGenerator } from "./message-id-generator.ts";
import { OutgoingEnvelope, type SendContext, type SendTarget } from "./outgoing-envelope.ts";
import { copyHeaders, getRequestedDelayMs, validateOutgoingOptions } from "./validate-options.ts";

export interface SendPipelineDependencies {
  readonly settings: DurabilitySettings & {
    readonly acceptedRisks: AcceptedRisks;
    readonly middleware: readonly Middleware[];
    readonly transport: Pick<Transport, "name" | "traits">;
  };
  readonly typeRegistry: MessageTypeRegistry;
  readonly serializer: Serializer;
  readonly claimCheck: ClaimCheck;
  readonly clock: Clock;
}

const noOptions: AnyOutgoingOptions = Object.freeze({});

/**
 * Converts an outgoing message to a `TransportOperation`. The steps, in order: durability and compliance rules,
 * routing, middleware, serialization, schema validation and the claim check.
 */
export class SendPipeline {
  /** Sends that are waiting for middleware, an asynchronous schema or the claim check. */
  readonly pendingSends: WaitGroup = new WaitGroup();
  readonly #dependencies: SendPipelineDependencies;
  readonly #steps: readonly OutgoingStep[];
  readonly #idGenerator = new MessageIdGenerator();
  /** The last validated `to` option. Consecutive sends usually have the same one. */
  #lastDestination: Queue | undefined;

  constructor(dependencies: SendPipelineDependencies) {
    this.#dependencies = dependencies;
    this.#steps = dependencies.settings.middleware.flatMap((middleware) => middleware.outgoing?.bind(middleware) ?? []);
  }

  /** Settles with the result of `target.addOperation`. Never throws synchronously. */
  execute(
    intent: MessageIntent,
    message: object,
    options: AnyOutgoingOptions | undefined,
    target: SendTarget,
  ): Promise<void> {
    try {
      if (options !== undefined) validateOutgoingOptions(options, intent);
      const context = this.#createContext(intent, message, options ?? noOptions, target);
      if (this.#steps.length === 0) return this.#serializeAndValidate(context);
      return this.pendingSends.track(this.#runMiddleware(context));
    } catch (error) {
      return Promise.reject(error);
    }
  }

  #createContext(intent: MessageIntent, message: object, options: AnyOutgoingOptions, target: SendTarget): SendContext {
    const { typeRegistry, settings } = this.#dependencies;
    const type = typeRegistry.getByInstance(message);
    const decision = options.durability
      ? resolveDurability(type, settings, options.durability)
      : type.durabilityDecision;
    if (type.compliance.length > 0) {
      assertRisksAccepted(findComplianceRisks(type, decision, settings.acceptedRisks));
      if ((options.ttlMs ?? type.ttlMs) !== undefined) {
        assertRisksAccepted(findComplianceRisks(type, "time-to-live", settings.acceptedRisks));
      }
    }
    return {
      intent,
      message,
      type,
      queue: intent === "publish" ? undefined : this.#resolveDestination(intent, type, options.to, target),
      id: options.messageId ?? this.#idGenerator.next(),
      durability: decision.durability,
      options,
      target,
      headers: options.headers,
      baggage: undefined,
    };
  }

  #resolveDestination(
    intent: MessageIntent,
    type: RegisteredMessageType,
    to: string | undefined,
    target: SendTarget,
  ): Queue {
    if (intent === "reply") {
      const replyTo = target.incomingMessage?.envelope.replyTo;
      if (replyTo !== undefined) return parseAddress(replyTo);
      const problem = "The incoming message has no reply address, because its sender is send-only or another system.";
      throw new WaybillError("no-such-destination", `${problem} Use send with the option to.`);
    }
    if (to !== undefined) {
      if (this.#lastDestination?.name !== to) {
        this.#lastDestination = validateAddress(to, "The option to", "invalid-message");
      }
      return this.#lastDestination;
    }
    if (type.route !== undefined) return type.route;
    const suggestion = `Call config.route(${type.class.name}, "endpoint"), or specify the option to.`;
    throw new WaybillError("no-such-destination", `${type.name} has no route. ${suggestion}`);
  }

  #runMiddleware(context: SendContext): Promise<void> {
    // Frozen, so that a step cannot bypass the durability and compliance rules.
    const outgoing: OutgoingMessage = Object.freeze({
      intent: context.intent,
      message: context.message,
      type: context.type.name,
      messageId: context.id,
      to: context.queue?.name,
      topic: context.options.topic,
      durability: context.durability,
      headers: { ...copyHeaders(context.headers ?? {}) },
      baggage: {},
      context: context.target.incomingMessage?.context,
    });
    const options = { ...context.options };
    const { headers, baggage } = outgoing;
    return runMiddleware(
      this.#steps,
      (step, next) => step(outgoing, next),
      () => this.#serializeAndValidate({ ...context, options, headers, baggage: copyHeaders(baggage) }),
    );
  }

  #serializeAndValidate(context: SendContext): Promise<void> {
    const { type, message } = context;
    // Serialized first, so that the body is unaffected by changes to the message during asynchronous validation.
    const body = this.#dependencies.serializer.write(message, type.name);
    if (type.schema === undefined) return this.#createOperation(context, body);
    const snapshot = context.options === noOptions ? context : copySendContext(context);
    const validation = validateSchema(type.schema, { ...message }, type.name);
    if (!(validation instanceof Promise)) return this.#createOperation(snapshot, body);
    return this.pendingSends.track(validation.then(() => this.#createOperation(snapshot, body)));
  }

  #createOperation(context: SendContext, body: string): Promise<void> {
    const { type, queue, options, target } = context;
    const { clock, claimCheck, settings } = this.#dependencies;
    const { traits } = settings.transport;
    const sentAt = clock.now();
    const delayMs = getRequestedDelayMs(options, sentAt);
    const ttlMs = options.ttlMs ?? type.ttlMs;
    if (ttlMs !== undefined && ttlMs <= delayMs) {
      const problem = `${type.name} would expire after ${ttlMs} ms, before its delay of ${delayMs} ms ends.`;
      throw new WaybillError("invalid-message", `${problem} The time to live starts at the send: increase ttlMs.`);
    }
    const expiresAt = ttlMs === undefined ? undefined : sentAt + Math.ceil(ttlMs);
    const envelope = new OutgoingEnvelope(context, body, sentAt, expiresAt);
    const operation = new TransportOperation(envelope, { queue, delayMs, packable: true }, traits, sentAt);
    const maxBytes = getMaxEnvelopeBytes(traits, queue);
    if (operation.bytes <= maxBytes) return target.addOperation(operation, options);
    if (!claimCheck.isConfigured || operation.bytes > limits.bodyBytes) {
      throw createTooLargeError(operation, maxBytes, settings.transport.name);
    }
    const addWithoutBody = (claimCheckEnvelope: Envelope): Promise<void> =>
      target.addOperation(new TransportOperation(claimCheckEnvelope, operation, traits, sentAt), options);
    return this.pendingSends.track(claimCheck.storeBody(envelope).then(addWithoutBody));
  }
}

/** Copies the caller's options and headers, which the caller may modify once the call has returned. */
function copySendContext(context: SendContext): SendContext {
  const { options, headers } = context;
  return { ...context, options: { ...options }, headers: headers === undefined ? undefined : copyHeaders(headers) };
}

/** A published event must also be within the queue limit, because its retries and its failure are sent to queues. */
function getMaxEnvelopeBytes({ maxMessageBytes }: Traits, queue: Queue | undefined): number {
  const destinationLimit = queue === undefined ? maxMessageBytes.topic : maxMessageBytes.queue;
  return Math.min(maxMessageBytes.queue - limits.failureBytes, destinationLimit, limits.bodyBytes);
}

function createTooLargeError(operation: TransportOperation, maxBytes: number, transportName: string): WaybillError {
  const { envelope, bytes } = operation;
  const limit =
    bytes > limits.bodyBytes
      ? `Waybill's limit of ${limits.bodyBytes}. Split the message`
      : `the limit of ${maxBytes} on ${transportName}. Reduce its size, or call config.useClaimCheck(store)`;
  return new WaybillError("too-large", `${envelope.type} is ${bytes} bytes, which exceeds ${limit}.`);
}
