import type { Message, Options } from "amqplib";
import { decodeEnvelope, type Envelope, encodeEnvelope } from "waybill";
import { bodyToBuffer, decodePack, encodePack, readEnvelope } from "#internal";
import { eventExchange } from "../topology/names.ts";
import {
  decodeHeaders,
  encodeHeaders,
  getEncodedTableBytes,
  isValidPropertyValue,
  type UnvalidatedDetails,
} from "./headers.ts";

const jsonContentType = "application/json";
const binaryContentType = "application/octet-stream";
const packContentType = "application/vnd.waybill.pack";
const envelopeContentType = "application/vnd.waybill.envelope";

/** The broker closes the channel if `expiration` exceeds this value. */
const maxTtlMs = 315_360_000_000;

export interface EncodedMessage {
  readonly content: Buffer;
  readonly options: Options.Publish;
}

export interface EncodeOptions {
  /** True if the message is published to the event exchange. */
  readonly published: boolean;
  /** Selects delivery mode 2. Also true for an express message for the error queue or the quarantine queue. */
  readonly persistent: boolean;
  /** The maximum size of a header table on the connection. */
  readonly maxHeaderBytes: number;
}

/**
 * Encodes a message that any AMQP client can read. If the envelope's fields exceed the limits of AMQP properties,
 * the whole envelope is encoded in the body instead.
 */
export function encodeMessage(envelope: Envelope, options: EncodeOptions, ttlMs: number | undefined): EncodedMessage {
  const { id, type, replyTo, details, sentAt } = envelope;
  const { persistent, published } = options;
  const correlationId =
    details?.correlationId && isValidPropertyValue(details.correlationId) ? details.correlationId : undefined;
  const isPersistentExpress = persistent && envelope.durability === "express";
  const headers =
    details || isPersistentExpress
      ? encodeHeaders(details, { published, isPersistentExpress, correlationId })
      : undefined;
  const hasValidProperties =
    isValidPropertyValue(id) && isValidPropertyValue(type) && (replyTo === undefined || isValidPropertyValue(replyTo));
  if (!hasValidProperties || (headers !== undefined && getEncodedTableBytes(headers) > options.maxHeaderBytes)) {
    return { content: encodeEnvelope(envelope), options: createWrapperOptions(envelopeContentType, persistent, ttlMs) };
  }
  return {
    content: bodyToBuffer(envelope.body),
    options: {
      mandatory: false,
      persistent,
      expiration: toExpiration(ttlMs),
      contentType: details?.defect === undefined ? jsonContentType : binaryContentType,
      messageId: id || undefined,
      type: type || undefined,
      timestamp: sentAt > 0 && sentAt <= Number.MAX_SAFE_INTEGER ? Math.floor(sentAt / 1000) : undefined,
      replyTo,
      correlationId,
      headers,
    },
  };
}

export function encodePackMessage(envelopes: readonly Envelope[], persistent: boolean, ttlMs: number): EncodedMessage {
  return { content: encodePack(envelopes), options: createWrapperOptions(packContentType, persistent, ttlMs) };
}

/** Never throws. A message that cannot be decoded is returned as an envelope with the error in `details.defect`. */
export function decodeMessage({ content, fields, properties }: Message): Envelope[] {
  const { contentType, headers, correlationId, timestamp } = properties;
  if (contentType === packContentType) return decodePack(content);
  if (contentType === envelopeContentType) return [decodeEnvelope(content)];

  const details: UnvalidatedDetails = {};
  if (fields.exchange === eventExchange) details.event = true;
  const isPersistentExpress = headers !== undefined && decodeHeaders(headers, details);
  if (correlationId) details.correlationId = correlationId;
  // Another client's message without a delivery mode is durable, so that a retry does not republish it as transient.
  const isExpress = properties.deliveryMode === 1 || isPersistentExpress;
  const envelopeHeader = {
    id: properties.messageId,
    type: properties.type,
    durability: isExpress ? "express" : "durable",
    sentAt: timestamp === undefined ? 0 : timestamp * 1000,
    replyTo: properties.replyTo,
    details: isEmpty(details) ? undefined : details,
  };
  return [readEnvelope(envelopeHeader, content)];
}

function isEmpty(details: UnvalidatedDetails): boolean {
  for (const _ in details) return false;
  return true;
}

/** Returns the publish options of a message whose body contains whole envelopes. */
function createWrapperOptions(contentType: string, persistent: boolean, ttlMs: number | undefined): Options.Publish {
  return { mandatory: false, persistent, expiration: toExpiration(ttlMs), contentType };
}

function toExpiration(ttlMs: number | undefined): string | undefined {
  return ttlMs === undefined || ttlMs > maxTtlMs ? undefined : String(Math.max(0, Math.ceil(ttlMs)));
}
