import { WaybillError } from "../common/errors.ts";
import { areHeadersWithinLimit, limits } from "../common/limits.ts";
import { formatValue, isRecord, validateDuration, validateName, validateOptionNames } from "../common/validation.ts";
import { validateTopic } from "../envelope/topics.ts";
import type { AnyOutgoingOptions, MessageIntent } from "../pipeline/send-options.ts";

const errorCode = "invalid-message";

const commonOptionNames = ["ttlMs", "durability", "headers", "messageId", "correlationId", "signal"];

const optionNamesByIntent: Readonly<Record<MessageIntent, readonly string[]>> = {
  send: ["to", "delayMs", "deliverAt", ...commonOptionNames, "transaction"],
  publish: ["topic", ...commonOptionNames, "transaction"],
  reply: commonOptionNames,
  request: ["to", "timeoutMs", ...commonOptionNames],
};

export function validateOutgoingOptions(options: AnyOutgoingOptions, intent: MessageIntent): void {
  validateOptionNames(`${intent}()`, options, optionNamesByIntent[intent], errorCode);
  const { durability, messageId, correlationId, topic, ttlMs, signal } = options;
  if (durability !== undefined && durability !== "durable" && durability !== "express") {
    const actual = formatValue(durability);
    throw new WaybillError(errorCode, `The option durability must be "durable" or "express", but is ${actual}.`);
  }
  if (messageId !== undefined) validateName(messageId, "The option messageId", errorCode);
  if (correlationId !== undefined) validateName(correlationId, "The option correlationId", errorCode);
  if (topic !== undefined) validateTopic(topic, errorCode);
  if (ttlMs !== undefined) validateDuration(ttlMs, "The option ttlMs", 1, errorCode);
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw new WaybillError(errorCode, `The option signal must be an AbortSignal, but is ${formatValue(signal)}.`);
  }
  if (signal?.aborted) {
    throw new WaybillError("aborted", `The ${intent} was aborted before it started.`, { cause: signal.reason });
  }
}

/** Returns 0 for a `deliverAt` in the past. */
export function getRequestedDelayMs({ delayMs, deliverAt }: AnyOutgoingOptions, now: number): number {
  if (deliverAt === undefined) {
    return delayMs === undefined ? 0 : validateDuration(delayMs, "The option delayMs", 0, errorCode);
  }
  if (delayMs !== undefined) throw new WaybillError(errorCode, "Specify either option delayMs or deliverAt, not both.");
  const dueAt = typeof deliverAt === "string" ? Number.NaN : Number(deliverAt);
  if (Number.isNaN(dueAt)) {
    throw new WaybillError(
      errorCode,
      `The option deliverAt must be a Date or Unix time in milliseconds, but is ${formatValue(deliverAt)}.`,
    );
  }
  return validateDuration(Math.max(0, dueAt - now), "The time until deliverAt", 0, errorCode);
}

/** Validates `headers`, and returns a copy that is unaffected by later changes, or `undefined` if `headers` is empty. */
export function copyHeaders(headers: unknown): Readonly<Record<string, string>> | undefined {
  if (!isRecord(headers) || Symbol.iterator in headers) {
    throw new WaybillError(errorCode, `Headers must be a plain object of strings, but are ${formatValue(headers)}.`);
  }
  const copy = { ...headers } as Record<string, string>;
  let isEmpty = true;
  for (const name in copy) {
    const value = copy[name];
    if (!name.isWellFormed()) {
      throw new WaybillError(errorCode, `The header name ${formatValue(name)} must be a well-formed string.`);
    }
    if (typeof value !== "string" || !value.isWellFormed()) {
      const problem = `must be a well-formed string, but is ${formatValue(value)}`;
      throw new WaybillError(errorCode, `The header ${formatValue(name)} ${problem}.`);
    }
    isEmpty = false;
  }
  if (!areHeadersWithinLimit(copy)) {
    const problem = `The headers exceed the limit of ${limits.headerBytes} bytes.`;
    throw new WaybillError("too-large", `${problem} Move the data into the message body.`);
  }
  return isEmpty ? undefined : copy;
}
