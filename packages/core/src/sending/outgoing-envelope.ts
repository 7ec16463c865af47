import type { Queue } from "../envelope/address.ts";
import type { Durability, Envelope, EnvelopeMetadata } from "../envelope/envelope.ts";
import type { RegisteredMessageType } from "../messages/type-registry.ts";
import type { HandlerContext } from "../pipeline/handler.ts";
import type { AnyOutgoingOptions, MessageIntent } from "../pipeline/send-options.ts";
import type { TransportOperation } from "../transport/transport-operation.ts";
import { copyHeaders } from "./validate-options.ts";

/** The sender's side of the send pipeline: an endpoint, a handler, a saga or a request. */
export interface SendTarget {
  readonly replyTo: string | undefined;
  /** The message whose handler is sending. Determines the correlation ids, and the destination of a reply. */
  readonly incomingMessage?: { readonly envelope: Envelope; readonly context: HandlerContext };
  /** Receives the pipeline's output, to dispatch it immediately or after a commit. */
  addOperation(operation: TransportOperation, options: AnyOutgoingOptions): Promise<void>;
}

/** An outgoing message whose durability and destination are resolved, before serialization. */
export interface SendContext {
  readonly intent: MessageIntent;
  readonly message: object;
  readonly type: RegisteredMessageType;
  readonly id: string;
  /** `undefined` for a publication. */
  readonly queue: Queue | undefined;
  readonly durability: Durability;
  readonly options: AnyOutgoingOptions;
  readonly target: SendTarget;
  readonly headers: unknown;
  readonly baggage: Readonly<Record<string, string>> | undefined;
}

/**
 * A class, because V8 pretenures long-lived object literals: each would keep its message body in the old space until
 * a full garbage collection.
 */
export class OutgoingEnvelope implements Envelope {
  readonly id: string;
  readonly type: string;
  readonly durability: Durability;
  readonly sentAt: number;
  readonly replyTo: string | undefined;
  readonly details: EnvelopeMetadata | undefined;
  readonly body: string;

  constructor(context: SendContext, body: string, sentAt: number, expiresAt: number | undefined) {
    this.id = context.id;
    this.type = context.type.name;
    this.durability = context.durability;
    this.sentAt = sentAt;
    this.replyTo = context.target.replyTo;
    this.details = createMetadata(context, expiresAt);
    this.body = body;
  }
}

function createMetadata(context: SendContext, expiresAt: number | undefined): EnvelopeMetadata | undefined {
  const { intent, type, options, baggage } = context;
  const incoming = context.target.incomingMessage?.envelope;
  const headers = context.headers === undefined ? undefined : copyHeaders(context.headers);
  const isPlainSend = intent !== "publish" && type.ancestors.length === 0 && expiresAt === undefined;
  if (isPlainSend && (incoming ?? headers ?? baggage ?? options.correlationId) === undefined) return undefined;
  const metadata: { -readonly [Key in keyof EnvelopeMetadata]: EnvelopeMetadata[Key] } = {};
  if (type.ancestors.length > 0) metadata.ancestors = type.ancestors;
  if (intent === "publish") metadata.event = true;
  if (options.topic !== undefined) metadata.topic = options.topic;
  if (headers !== undefined) metadata.headers = headers;
  if (baggage !== undefined) metadata.baggage = baggage;
  if (expiresAt !== undefined) metadata.expiresAt = expiresAt;
  if (incoming !== undefined) {
    metadata.correlationId = incoming.details?.correlationId ?? incoming.id;
    metadata.conversationId = incoming.details?.conversationId ?? incoming.id;
    if (intent === "reply") metadata.inReplyTo = incoming.id;
  }
  if (options.correlationId !== undefined) metadata.correlationId = options.correlationId;
  return metadata;
}
