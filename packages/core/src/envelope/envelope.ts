/** `durable`: the message must survive a broker restart. `express`: the broker may lose it, in exchange for speed. */
export type Durability = "durable" | "express";

/** A serialized message: a JSON string when sending, and a string or raw bytes when received from a broker. */
export type MessageBody = string | Uint8Array;

/** The broker's own properties and headers of a message from an external queue. */
export type NativeProperties = Readonly<Record<string, unknown>>;

/** A serialized message with its metadata, as transports store and deliver it. Immutable. */
export interface Envelope {
  readonly id: string;
  /** The wire name of the message class. */
  readonly type: string;
  /** The durability that the sender requested, regardless of how the transport stores the message. */
  readonly durability: Durability;
  /** The send time, as Unix time in milliseconds. A transport may round it down to a second. */
  readonly sentAt: number;
  /** The address to which replies are sent. */
  readonly replyTo: string | undefined;
  /**
   * The optional metadata, or `undefined` if the message has no metadata. An adapter stores the object as JSON,
   * including unknown keys.
   */
  readonly details: EnvelopeMetadata | undefined;
  readonly body: MessageBody;
}

/**
 * The optional metadata of an envelope. The keys are part of the stored format. Times are Unix time in milliseconds.
 */
export interface EnvelopeMetadata {
  /** The wire names of the message's base classes, nearest first. */
  readonly ancestors?: readonly string[];
  /** True if the message was published, as opposed to sent to one queue. */
  readonly event?: boolean;
  /** The topic of a published event. */
  readonly topic?: string;
  /** The user's headers. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly correlationId?: string;
  readonly conversationId?: string;
  /** For a reply, the id of the request. */
  readonly inReplyTo?: string;
  /** Values propagated by middleware and by Waybill's features, such as the W3C trace context. */
  readonly baggage?: Readonly<Record<string, string>>;
  /** When the time to live elapses. */
  readonly expiresAt?: number;
  /** The delivery time of a delayed message, on a transport whose `traits.delays` is `"stepped"`. */
  readonly dueAt?: number;
  /** The number of failed attempts. */
  readonly attempts?: number;
  /** The number of delayed retries that have been scheduled. */
  readonly rounds?: number;
  /** The redelivery count: how many times a receiver crashed or disconnected with the message unacknowledged. */
  readonly suspicions?: number;
  /** The claim check key, if the body is in a `BodyStore`. */
  readonly claim?: string;
  /** Present for a message from an external queue: the queue's name, and the native properties serialized as a body. */
  readonly external?: { readonly queue: string; readonly properties: string };
  /** The decode error, if the received data is not a valid envelope. `body` then contains the original bytes. */
  readonly defect?: string;
  /** The error that caused the move to the error queue. */
  readonly failure?: FailureDetails;
  /**
   * Present if the outbox could not dispatch the message and moved it to the error queue. A replay sends it to the
   * address `to`, or publishes it if `to` is absent.
   */
  readonly unsent?: { readonly to?: string; readonly dueAt?: number };
  /** The id of the last replay that sent the message, so that one replay never sends it twice. */
  readonly replay?: string;
}

/** An error, as stored with a message in the error queue. Long strings are truncated. */
export interface FailureDetails {
  readonly name: string;
  readonly message: string;
  readonly code?: string;
  readonly stack?: string;
  /** The time of the failure, as Unix time in milliseconds. */
  readonly at: number;
}

export function bodyToString(body: MessageBody): string {
  return typeof body === "string" ? body : bodyToBuffer(body).toString();
}

/** Does not copy a body that is already a byte array. */
export function bodyToBuffer(body: MessageBody): Buffer {
  if (typeof body === "string") return Buffer.from(body);
  return Buffer.isBuffer(body) ? body : Buffer.from(body.buffer, body.byteOffset, body.byteLength);
}

/** Returns a copy of `envelope` with `changes` merged into its details. A value of `undefined` removes a detail. */
export function withDetails(envelope: Envelope, changes: EnvelopeMetadata): Envelope {
  return { ...envelope, details: { ...envelope.details, ...changes } };
}

/** Wraps a message from an external queue. `id` is the broker's message id, and defaults to an empty string. */
export function rawEnvelope(body: MessageBody, id = "", durability: Durability = "durable"): Envelope {
  return { id, type: "", durability, sentAt: 0, replyTo: undefined, details: undefined, body };
}

/**
 * Wraps data that is not a valid envelope. Core moves it to the error queue unchanged, with `decodeError` as the
 * reason.
 */
export function createInvalidEnvelope(body: MessageBody, decodeError: string): Envelope {
  return { ...rawEnvelope(body), details: { defect: decodeError } };
}
