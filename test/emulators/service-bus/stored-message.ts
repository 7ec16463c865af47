import rhea, { type Message } from "rhea";
import { errors } from "./errors.ts";
import { quotas } from "./quotas.ts";

/** A message as a client sent it. */
export interface IncomingMessage {
  readonly encoded: Buffer;
  readonly properties: Readonly<Record<string, unknown>>;
  readonly ttlMs: number | undefined;
  readonly dueAt: number | undefined;
}

export interface StoredMessage {
  readonly sequenceNumber: number;
  readonly encoded: Buffer;
  readonly enqueuedAt: number;
  readonly expiresAt?: number;
  readonly dueAt?: number;
  readonly deadLetterReason?: string;
  deliveryCount: number;
}

const batchFormat = 0x80013700;

/** rhea decodes a single message, but passes a batch as bytes whose data sections are the messages. */
export function parseTransfer(transfer: Message | Buffer, format: number): IncomingMessage[] {
  const encoded = Buffer.isBuffer(transfer) ? transfer : rhea.message.encode(transfer);
  if (encoded.length > quotas.messageBytes) {
    throw errors.createTooLargeError(
      `The transfer has ${encoded.length} bytes, and the limit is ${quotas.messageBytes}.`,
    );
  }
  if (format !== batchFormat) return [parseMessage(encoded)];
  const sections: Buffer[] = [rhea.message.decode(encoded).body.content].flat();
  if (sections.length > quotas.messagesInBatch) {
    throw errors.createQuotaError(
      `The batch has ${sections.length} messages, and the limit is ${quotas.messagesInBatch}.`,
    );
  }
  return sections.map(parseMessage);
}

function parseMessage(encoded: Buffer): IncomingMessage {
  const message = rhea.message.decode(encoded);
  if (String(message.message_id).length > quotas.messageIdLength) {
    throw errors.createArgumentError(`The message id exceeds ${quotas.messageIdLength} characters.`);
  }
  const properties = message.application_properties ?? {};
  let totalBytes = 0;
  for (const [name, value] of Object.entries(properties)) {
    const bytes = Buffer.byteLength(name + String(value));
    totalBytes += bytes;
    if (bytes > quotas.propertyBytes || totalBytes > quotas.allPropertiesBytes) {
      throw errors.createTooLargeError(
        `The property '${name}' exceeds ${quotas.propertyBytes} bytes, or all properties exceed ${quotas.allPropertiesBytes} bytes.`,
      );
    }
  }
  const dueAt = message.message_annotations?.["x-opt-scheduled-enqueue-time"]?.getTime();
  return { encoded, properties, ttlMs: message.ttl, dueAt };
}

/** Encodes a stored message with the annotations that the service adds on delivery. */
export function encodeForDelivery(storedMessage: StoredMessage, lockedUntil?: number): Buffer {
  const message = rhea.message.decode(storedMessage.encoded);
  message.delivery_count = storedMessage.deliveryCount;
  message.message_annotations = {
    ...message.message_annotations,
    "x-opt-sequence-number": rhea.types.wrap_long(storedMessage.sequenceNumber),
    "x-opt-enqueued-time": new Date(storedMessage.enqueuedAt),
    ...(storedMessage.dueAt !== undefined && { "x-opt-message-state": rhea.types.wrap_int(2) }),
    ...(lockedUntil !== undefined && { "x-opt-locked-until": new Date(lockedUntil) }),
  };
  if (storedMessage.deadLetterReason !== undefined) {
    message.application_properties = {
      ...message.application_properties,
      DeadLetterReason: storedMessage.deadLetterReason,
    };
  }
  return rhea.message.encode(message);
}
