import { brokerName, type Queue } from "waybill";
import { hashName } from "#internal";

const validQueueName = /^(?=.{3})[a-z0-9]+(-[a-z0-9]+)*$/;

export function getQueueName({ name, role }: Queue, prefix: string): string {
  if (role === "external") return name;
  return prefix + brokerName(name, { maxLength: 63 - prefix.length, valid: validQueueName, separator: "-" });
}

/** Hashes `value` for use in a table key. Systems with different prefixes have different keys. */
export function hashKey(prefix: string, value: string): string {
  return hashName(`${prefix}/${value}`);
}
