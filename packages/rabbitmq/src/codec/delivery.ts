import type { Message } from "amqplib";
import { type Delivery, type NativeProperties, type Queue, rawEnvelope } from "waybill";
import { decodeMessage } from "./message-codec.ts";

/** Estimated memory use of a delivery, excluding its body. */
const overheadBytes = 512;
const maxHeaderDepth = 16;

export interface RabbitMqDelivery extends Delivery {
  /** The AMQP delivery tag, which is valid only on the channel that received the message. */
  readonly tag: number;
}

export function toDelivery(message: Message, queue: Queue): RabbitMqDelivery {
  const { content, fields, properties } = message;
  const { deliveryTag: tag, redelivered } = fields;
  const bytes = content.length + overheadBytes;
  if (queue.role !== "external") return { envelopes: decodeMessage(message), redelivered, bytes, tag };
  const envelope = rawEnvelope(content, properties.messageId, properties.deliveryMode === 1 ? "express" : "durable");
  return { envelopes: [envelope], redelivered, bytes, tag, properties: toNativeProperties(message) };
}

/** Converts the properties to JSON values, so that a handler sees the same values after a retry or a replay. */
function toNativeProperties({ fields, properties }: Message): NativeProperties {
  const { exchange, routingKey } = fields;
  return toJsonValue({ ...properties, headers: properties.headers ?? {}, exchange, routingKey }, 0) as NativeProperties;
}

function toJsonValue(value: unknown, depth: number): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Buffer.isBuffer(value)) return value.toString("base64");
  if (depth > maxHeaderDepth) return null;
  if (Array.isArray(value)) return value.map((item) => toJsonValue(item, depth + 1));
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(entries.map(([name, item]) => [name, toJsonValue(item, depth + 1)]));
}
