import { randomUUID } from "node:crypto";
import type { ServiceBusMessage, ServiceBusReceivedMessage } from "@azure/service-bus";
import {
  type Delivery,
  decodeEnvelope,
  decodeHead,
  type Envelope,
  encodeEnvelope,
  encodeHead,
  type MessageBody,
  type Outgoing,
  type QueueRole,
  rawEnvelope,
} from "waybill";
import { bodyToBuffer } from "#internal";

const headerProperty = "waybill";
const envelopeContentType = "application/vnd.waybill.envelope";

/** Within the 32 KB limit of a property in both UTF-8 and UTF-16. A larger header is sent in the body. */
const maxHeaderBytes = 16_000;

/** The SDK truncates a longer TTL to this value, which would expire the message early. */
const maxTtlMs = 2 ** 32 - 1;

export function encodeMessage({ envelope, delayMs, ttlMs }: Outgoing, routingProperties?: object): ServiceBusMessage {
  const header = encodeHead(envelope);
  const isHeaderInBody = Buffer.byteLength(header) > maxHeaderBytes;
  return {
    // Not the envelope id, which a retry keeps: a queue with duplicate detection would drop the retry.
    messageId: randomUUID(),
    subject: envelope.type,
    contentType: isHeaderInBody ? envelopeContentType : "application/json",
    applicationProperties: isHeaderInBody
      ? { ...routingProperties }
      : { [headerProperty]: header, ...routingProperties },
    body: isHeaderInBody ? encodeEnvelope(envelope) : bodyToBuffer(envelope.body),
    timeToLive: ttlMs !== undefined && ttlMs <= maxTtlMs ? ttlMs : undefined,
    scheduledEnqueueTimeUtc: delayMs > 0 ? new Date(Date.now() + delayMs) : undefined,
  };
}

export function decodeMessage(message: ServiceBusReceivedMessage, role: QueueRole): Delivery {
  const body = readBody(message);
  const redelivered = (message.deliveryCount ?? 0) > 0;
  if (role === "external") {
    const { messageId, correlationId, contentType, subject, replyTo, to, applicationProperties: headers } = message;
    const nativeProperties = { messageId, correlationId, contentType, subject, replyTo, to, headers };
    const properties = Object.fromEntries(Object.entries(nativeProperties).filter(([, value]) => value !== undefined));
    const id = Buffer.isBuffer(messageId) ? messageId.toString("hex") : messageId?.toString();
    return { envelopes: [rawEnvelope(body, id)], redelivered, bytes: body.length, properties };
  }
  const header = message.applicationProperties?.[headerProperty];
  const envelope =
    message.contentType === envelopeContentType ? decodeEnvelope(bodyToBuffer(body)) : decodeHead(header, body);
  return { envelopes: [envelope], redelivered, bytes: body.length + (typeof header === "string" ? header.length : 0) };
}

/** Adds failure details to a message that the broker dead-lettered, unless the envelope already has them. */
export function toFailedEnvelope(envelope: Envelope, message: ServiceBusReceivedMessage, path: string): Envelope {
  const reason = [message.deadLetterReason, message.deadLetterErrorDescription].filter(Boolean).join(": ");
  const failure = envelope.details?.failure ?? {
    name: "DeadLettered",
    message: `Service Bus moved the message to ${path}. ${reason}`.trimEnd(),
    at: message.enqueuedTimeUtc?.getTime() ?? 0,
  };
  return { ...envelope, details: { ...envelope.details, failure } };
}

/** Other AMQP clients may send several data sections, or an AMQP value instead of bytes. */
function readBody({ body, _rawAmqpMessage: amqpMessage }: ServiceBusReceivedMessage): MessageBody {
  if (body instanceof Uint8Array || typeof body === "string") return body;
  if (body === undefined || body === null) return "";
  return amqpMessage.bodyType === "data" && Array.isArray(body) ? Buffer.concat(body) : JSON.stringify(body);
}
