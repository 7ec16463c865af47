import { type Delivery, type Envelope, type Outgoing, type Queue, rawEnvelope } from "waybill";
import { readEnvelope } from "#internal";
import { qualifyAddress } from "../emulator/address.ts";
import type { MsmqMessage, MsmqSendOptions } from "../emulator/message.ts";

export interface MsmqDelivery extends Delivery {
  readonly message: MsmqMessage;
}

export function toSendOptions(entry: Outgoing, recoverable: boolean, transactional: boolean): MsmqSendOptions {
  const { id, type, durability, sentAt, replyTo, details } = entry.envelope;
  const properties = { id, type, durability, sentAt, replyTo, details: details && JSON.stringify(details) };
  return { recoverable, transactional, properties, delayMs: entry.delayMs || undefined, ttlMs: entry.ttlMs };
}

export function toDelivery(message: MsmqMessage, queue: Queue, localMachineName: string): MsmqDelivery {
  const { id, body, properties, redelivered } = message;
  const bytes = body.length;
  if (queue.role === "external") return { envelopes: [rawEnvelope(body, id)], redelivered, bytes, properties, message };
  return { envelopes: [toEnvelope(message, localMachineName)], redelivered, bytes, message };
}

function toEnvelope({ properties, body, sourceMachine }: MsmqMessage, localMachineName: string): Envelope {
  const envelope = readEnvelope(properties, body);
  if (sourceMachine === localMachineName || envelope.replyTo === undefined) return envelope;
  return { ...envelope, replyTo: qualifyAddress(envelope.replyTo, sourceMachine) };
}
