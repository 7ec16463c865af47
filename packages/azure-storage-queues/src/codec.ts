import type { DequeuedMessageItem } from "@azure/storage-queue";
import {
  decodeEnvelope,
  decodeHead,
  type Envelope,
  encodeEnvelope,
  type InvisibleDelivery,
  type NativeProperties,
  rawEnvelope,
} from "waybill";

/** The maximum size whose Base64 form is within the service's limit of 64 KiB. */
export const maxEnvelopeBytes: number = 48 * 1024;

/** The prefix of every encoded envelope: the Base64 of `{"v":` and the high bits of a digit. */
const envelopePrefix = "eyJ2Ijo";

export interface StorageDelivery extends InvisibleDelivery {
  /** The pop receipt, which changes at each renewal. */
  receipt: string;
}

/** Uses Base64 because a message has no headers and is sent as XML text, which drops CR and cannot contain NUL. */
export function encodeMessage(envelope: Envelope): string {
  return encodeEnvelope(envelope).toString("base64");
}

export function decodeMessage(item: DequeuedMessageItem): StorageDelivery {
  const text = item.messageText ?? "";
  // `Buffer.from` skips invalid Base64 characters, and an unreadable message must reach the error queue unchanged.
  const isEnvelope = text.startsWith(envelopePrefix) && !/[^A-Za-z0-9+/=]/.test(text);
  return toDelivery(
    item,
    isEnvelope ? decodeEnvelope(Buffer.from(text, "base64")) : decodeHead(undefined, text),
    undefined,
  );
}

/** Decodes another system's message. The body is the stored text, without Base64 decoding. */
export function decodeExternalMessage(item: DequeuedMessageItem): StorageDelivery {
  const { messageId, messageText = "", insertedOn, expiresOn, dequeueCount } = item;
  const timestamps = { insertedOn: insertedOn.toISOString(), expiresOn: expiresOn.toISOString() };
  return toDelivery(item, rawEnvelope(messageText, messageId), { messageId, dequeueCount, ...timestamps });
}

function toDelivery(item: DequeuedMessageItem, envelope: Envelope, properties?: NativeProperties): StorageDelivery {
  return {
    envelopes: [envelope],
    redelivered: item.dequeueCount > 1,
    bytes: item.messageText?.length ?? 0,
    properties,
    messageId: item.messageId,
    receipt: item.popReceipt,
    storedAt: item.insertedOn.getTime(),
  };
}
