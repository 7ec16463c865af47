import {
  type Binding,
  type Envelope,
  type EnvelopeMetadata,
  type NativeProperties,
  type Outgoing,
  type Queue,
  storedDurably,
} from "waybill";
import { anyTopic, parseAddress, readEnvelope } from "#internal";
import type { PutOptions } from "../client/put-options.ts";
import type { QueueManager } from "../queue-manager.ts";
import type { MqMessage, PropertyValue, QueueAddress } from "../queues/message.ts";
import { parseSelector } from "../selectors/parse-selector.ts";
import { resolveAddress } from "./names.ts";

/**
 * Returns the name of the message property that marks `type` as a base class of an event. The name is a valid selector
 * identifier.
 */
function toAncestorProperty(type: string): string {
  return `extends_${type.replace(/[^A-Za-z0-9_]/g, (character) => `$${character.charCodeAt(0).toString(16)}$`)}`;
}

/** Returns false only if `selector` explicitly requires other message types. */
export function canSelectType(selector: string, type: string): boolean {
  const isMatch = ([property, value]: readonly [string, PropertyValue]): boolean =>
    property === "type" ? value === type : property === toAncestorProperty(type) || !property.startsWith("extends_");
  return parseSelector(selector)?.indexKeys?.some(isMatch) ?? true;
}

/** Returns a selector that accepts the event types of a binding. The subscription's topic string filters by pattern. */
export function toSelector({ type, pattern }: Binding): string {
  const typeCondition = `type = '${type.replaceAll("'", "''")}' OR ${toAncestorProperty(type)} = TRUE`;
  return pattern === anyTopic ? typeCondition : `(${typeCondition}) AND topicless IS NULL`;
}

export function toTopicString({ type, details }: Pick<Envelope, "type" | "details">): string {
  return details?.topic ?? `waybill/${type}`;
}

/** True if a receiver can reconstruct `details` from the publication's topic string. */
function isImpliedByTopic(details: EnvelopeMetadata): boolean {
  for (const key in details) {
    if (key !== "event" && key !== "topic" && details[key as keyof EnvelopeMetadata] !== undefined) return false;
  }
  return details.event === true;
}

/** Waybill's name for a reply queue, and its address in the message descriptor. */
interface ReplyAddress {
  readonly name: string;
  readonly address: QueueAddress;
}

/**
 * Returns a function that maps each message of one batch to its put options. `queue` is `undefined` for publications.
 */
export function createPutOptionsMapper(
  queueManager: QueueManager,
  queue: Queue | undefined,
): (outgoing: Outgoing) => PutOptions {
  let replyTo: string | undefined;
  let reply: ReplyAddress | undefined;
  return (outgoing) => {
    if (outgoing.envelope.replyTo !== replyTo) {
      replyTo = outgoing.envelope.replyTo;
      reply = replyTo === undefined ? undefined : toReplyAddress(queueManager, replyTo);
    }
    return toPutOptions(outgoing, queue, reply);
  };
}

function toReplyAddress(localQueueManager: QueueManager, replyTo: string): ReplyAddress {
  const { name, queue, queueManager } = resolveAddress(localQueueManager, parseAddress(replyTo));
  return { name, address: Object.freeze({ queue, queueManager: queueManager || localQueueManager.name }) };
}

function toPutOptions(outgoing: Outgoing, queue: Queue | undefined, reply: ReplyAddress | undefined): PutOptions {
  const { id, type, durability, sentAt, details } = outgoing.envelope;
  const properties: Record<string, PropertyValue> = { id, type, sentAt };
  const persistent = storedDurably(durability, queue);
  if (persistent && durability === "express") properties.durability = durability;
  if (details !== undefined && (queue || !isImpliedByTopic(details))) properties.details = JSON.stringify(details);
  if (!queue) {
    if (details?.topic === undefined) properties.topicless = true;
    for (const ancestor of details?.ancestors ?? []) properties[toAncestorProperty(ancestor)] = true;
  }
  if (reply && reply.name !== reply.address.queue) properties.replyTo = reply.name;
  const { ttlMs } = outgoing;
  return {
    persistence: persistent ? "persistent" : "non-persistent",
    properties,
    messageId: id === "" ? undefined : id,
    replyTo: reply?.address,
    correlationId: details?.inReplyTo,
    delayMs: outgoing.delayMs,
    expiryTenths: ttlMs === undefined || queue?.role === "error" ? -1 : Math.max(1, Math.ceil(ttlMs / 100)),
    discardIfUndeliverable: queue?.role === "instance",
    strict: true,
  };
}

/** A reply address on a queue manager other than `localQueueManagerName` gets the suffix `@<queue manager>`. */
export function toEnvelope(message: MqMessage, localQueueManagerName: string): Envelope {
  const { properties, topic, replyTo } = message;
  const replyName = properties.replyTo ?? replyTo?.queue;
  const publicationDetails =
    topic === undefined ? undefined : properties.topicless ? { event: true } : { event: true, topic };
  const fields = {
    id: properties.id,
    type: properties.type,
    durability: properties.durability ?? (message.persistent ? "durable" : "express"),
    sentAt: properties.sentAt ?? message.putAt,
    replyTo:
      replyTo && replyTo.queueManager !== localQueueManagerName ? `${replyName}@${replyTo.queueManager}` : replyName,
    details: properties.details ?? publicationDetails,
  };
  return readEnvelope(fields, message.body);
}

/**
 * The properties that an external queue's `decode` receives: the descriptor, with the message properties in
 * `properties`.
 */
export function toNativeProperties({ body: _body, ...descriptor }: MqMessage): NativeProperties {
  return descriptor;
}
