import type { Message } from "@aws-sdk/client-sqs";
import {
  type Delivery,
  decodeEnvelope,
  decodeHead,
  type Envelope,
  encodeEnvelope,
  encodeHead,
  type InvisibleDelivery,
  rawEnvelope,
} from "waybill";

/** The only message attribute, regardless of the header count: SQS allows 10, and SNS drops a message with more. */
export const attributeName = "waybill";

/** Attribute value that replaces the envelope header when the body is the whole envelope in Base64. */
const base64Marker = "base64";

/** Attribute value of a message whose only purpose is to end a long poll. */
const pollInterruptMarker = "wake-up";

/** Characters that SQS rejects, and those above U+FFFF, which some SQS emulators reject. */
const unsafeCharacter = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD]/;

export interface EncodedMessage {
  readonly messageBody: string;
  readonly attributes: Record<string, { DataType: string; StringValue: string }>;
}

/** The body is part of the wire format: `isPollInterrupt` compares it. */
export const pollInterruptMessage: EncodedMessage = createEncodedMessage(
  pollInterruptMarker,
  "Ends the long poll of an endpoint that is stopping.",
);

/** The maximum envelope size whose Base64 form is within `limitBytes`, with a margin for attributes and padding. */
export function getMaxPayloadBytes(limitBytes: number): number {
  return ((limitBytes - 256) / 4) * 3;
}

export function encodeMessage(envelope: Envelope): EncodedMessage {
  const { body } = envelope;
  if (typeof body === "string" && body !== "" && !unsafeCharacter.test(body)) {
    const header = encodeHead(envelope);
    if (!unsafeCharacter.test(header)) return createEncodedMessage(header, body);
  }
  return createEncodedMessage(base64Marker, encodeEnvelope(envelope).toString("base64"));
}

export function isPollInterrupt(message: Message): boolean {
  return findAttribute(message) === pollInterruptMarker && message.Body === pollInterruptMessage.messageBody;
}

export function decodeMessage(message: Message): InvisibleDelivery {
  const messageBody = message.Body ?? "";
  const attribute = findAttribute(message);
  const bytes = attribute === base64Marker ? Buffer.from(messageBody, "base64") : undefined;
  // `Buffer.from` skips invalid Base64 characters, and an unreadable message must reach the error queue unchanged.
  const envelope =
    bytes?.toString("base64") === messageBody ? decodeEnvelope(bytes) : decodeHead(attribute, messageBody);
  return toDelivery(message, envelope, undefined);
}

/**
 * Decodes another system's message. `properties` has the system attributes, and the message attributes as `headers`.
 */
export function decodeExternalMessage(message: Message): InvisibleDelivery {
  const attributes = Object.entries(message.MessageAttributes ?? {}).map(([name, { StringValue, BinaryValue }]) => [
    name,
    StringValue ?? Buffer.from(BinaryValue ?? []).toString("base64"),
  ]);
  const properties = { ...message.Attributes, MessageId: message.MessageId, headers: Object.fromEntries(attributes) };
  return toDelivery(message, rawEnvelope(message.Body ?? "", message.MessageId), properties);
}

function toDelivery(message: Message, envelope: Envelope, properties: Delivery["properties"]): InvisibleDelivery {
  return {
    envelopes: [envelope],
    redelivered: Number(message.Attributes?.ApproximateReceiveCount) > 1,
    bytes: (message.Body?.length ?? 0) + (findAttribute(message)?.length ?? 0),
    properties,
    messageId: message.MessageId as string,
    receipt: message.ReceiptHandle as string,
    storedAt: Number(message.Attributes?.SentTimestamp),
  };
}

function findAttribute(message: Message): string | undefined {
  return message.MessageAttributes?.[attributeName]?.StringValue;
}

function createEncodedMessage(attribute: string, messageBody: string): EncodedMessage {
  return { messageBody, attributes: { [attributeName]: { DataType: "String", StringValue: attribute } } };
}
