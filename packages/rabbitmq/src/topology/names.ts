import type { Queue } from "waybill";
import { hashName } from "#internal";

/** The prefix of the queues and exchanges that all endpoints share. Includes the topology version. */
export const sharedPrefix = "waybill.v1.";

export const eventExchange: string = `${sharedPrefix}events`;

/** The limit of AMQP's `shortstr` type, which is used for names, routing keys and basic properties. */
const maxShortStringBytes = 255;

/** The broker reserves the prefix `amq.` and strips line breaks from names. Waybill reserves `sharedPrefix`. */
const invalidNamePattern = /^amq\.|^waybill\.v1\.|[\r\n]/;

/** Reply addresses that the broker generates for other clients. */
const serverNamedPattern = /^amq\.(gen-|rabbitmq\.reply-to\.)/;

export function isShortString(value: string): boolean {
  return value.length * 3 <= maxShortStringBytes || Buffer.byteLength(value) <= maxShortStringBytes;
}

export function isServerNamed(name: string): boolean {
  return serverNamedPattern.test(name);
}

/**
 * Returns the queue's name on the broker. A valid name is unchanged, so that other clients can use it as a destination
 * or a reply address. An invalid name is mapped to a name that starts with `sharedPrefix`, as no valid name does.
 */
export function getQueueName({ name, role }: Queue): string {
  if (role === "external") return name;
  if (isShortString(name) && (!invalidNamePattern.test(name) || isServerNamed(name))) return name;
  return `${sharedPrefix}queue.${name.replace(/[^\w.-]/g, "_").slice(0, 64)}.${hashName(name)}`;
}
