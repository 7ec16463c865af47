import type { Clock } from "../common/clock.ts";
import { getErrorMessage, WaybillError } from "../common/errors.ts";
import { areHeadersWithinLimit, isTopicWithinLimits, limits } from "../common/limits.ts";
import { isRecord } from "../common/validation.ts";
import { type Envelope, type EnvelopeMetadata, type MessageBody, rawEnvelope } from "./envelope.ts";

/** The version of the stored envelope format. */
export const envelopeVersion = 1;

/** Maximum length of a message id or type. Other systems are unlikely to exceed 255, the limit of an AMQP short string. */
const maxNameLength = 255;
const maxDetailsLength = 4 * limits.headerBytes;
const maxDetailsDepth = 16;

/** Returns an `unreadable-message` error if `envelope` is invalid and must not be passed to a handler. */
export function findEnvelopeError(envelope: Envelope): WaybillError | undefined {
  const problem = envelope.details?.defect ?? findValidationProblem(envelope);
  return problem === undefined
    ? undefined
    : new WaybillError("unreadable-message", `The message cannot be read. ${problem}`);
}

function findValidationProblem({ id, type, details }: Envelope): string | undefined {
  if (id === "") return `The envelope has no valid message id: expected a string of 1 to ${maxNameLength} characters.`;
  if (type === "" && details?.external === undefined) {
    return `The envelope has no valid type: expected a string of 1 to ${maxNameLength} characters.`;
  }
  if (details?.headers !== undefined && !areHeadersWithinLimit(details.headers)) {
    return `The headers exceed the limit of ${limits.headerBytes} bytes.`;
  }
  if (details?.topic !== undefined && !isTopicWithinLimits(details.topic)) {
    return `The topic exceeds the limit of ${limits.topicBytes} bytes or ${limits.topicLevels} levels.`;
  }
  return undefined;
}

/** Whether the message's time to live has elapsed. Reads `clock` only if `details.expiresAt` is set. */
export function isExpired({ details }: Envelope, clock: Pick<Clock, "now">): boolean {
  return details?.expiresAt !== undefined && details.expiresAt <= clock.now();
}

/** The unvalidated fields of an envelope, as received from the broker. */
export interface StoredFields {
  readonly id?: unknown;
  readonly type?: unknown;
  readonly durability?: unknown;
  readonly sentAt?: unknown;
  readonly replyTo?: unknown;
  /** A JSON string, or its parsed value. */
  readonly details?: unknown;
}

type Validator = (value: unknown) => boolean;

const isString: Validator = (value) => typeof value === "string";
const isNonNegativeNumber: Validator = (value) => typeof value === "number" && value >= 0 && Number.isFinite(value);
const isStringRecord: Validator = (value) => isRecord(value) && Object.values(value).every(isString);

const detailValidators: ReadonlyMap<string, Validator> = new Map(
  Object.entries({
    ancestors: (value) => Array.isArray(value) && value.every(isString),
    event: (value) => typeof value === "boolean",
    topic: isString,
    headers: isStringRecord,
    correlationId: isString,
    conversationId: isString,
    inReplyTo: isString,
    baggage: isStringRecord,
    expiresAt: isNonNegativeNumber,
    dueAt: isNonNegativeNumber,
    attempts: isNonNegativeNumber,
    rounds: isNonNegativeNumber,
    suspicions: isNonNegativeNumber,
    claim: (value) => typeof value === "string" && /^[A-Za-z0-9-]+$/.test(value),
    external: (value) => isRecord(value) && isString(value.queue) && isString(value.properties),
    defect: isString,
    failure: (value) =>
      isRecord(value) && isString(value.name) && isString(value.message) && isNonNegativeNumber(value.at),
    unsent: (value) => isRecord(value) && isString(value.to ?? "") && isNonNegativeNumber(value.dueAt ?? 0),
    replay: isString,
  } satisfies Record<keyof EnvelopeMetadata, Validator>),
);

/** V8 pretenures object literals, but not copies. A pretenured message retains its body until a full collection. */
const envelopeTemplate = rawEnvelope("");

/** Creates an envelope from stored fields. Never throws: a decode error is recorded in `details.defect`. */
export function readEnvelope(fields: StoredFields, body: MessageBody): Envelope {
  const { sentAt, replyTo } = fields;
  return {
    ...envelopeTemplate,
    id: readName(fields.id),
    type: readName(fields.type),
    durability: fields.durability === "express" ? "express" : "durable",
    sentAt: isNonNegativeNumber(sentAt) ? (sentAt as number) : 0,
    replyTo: typeof replyTo === "string" && replyTo !== "" ? replyTo : undefined,
    details: fields.details === undefined || fields.details === null ? undefined : readDetails(fields.details),
    body,
  };
}

function readName(value: unknown): string {
  return typeof value === "string" && value.length <= maxNameLength ? value : "";
}

function readDetails(stored: unknown): EnvelopeMetadata {
  let details = stored;
  if (typeof stored === "string") {
    if (stored.length > maxDetailsLength) {
      return { defect: `The envelope details exceed the limit of ${maxDetailsLength} characters.` };
    }
    try {
      details = JSON.parse(stored);
    } catch (error) {
      return { defect: `The envelope details are not valid JSON: ${getErrorMessage(error)}` };
    }
  }
  if (!isRecord(details)) return { defect: "The envelope details are not a JSON object." };
  for (const key in details) {
    const value = details[key];
    if (value !== undefined && detailValidators.get(key)?.(value) === false) {
      return { defect: `The envelope detail "${key}" has an invalid value.` };
    }
    if (!isWithinDepth(value, maxDetailsDepth)) {
      return { defect: `The envelope details are nested deeper than ${maxDetailsDepth} levels.` };
    }
  }
  return details;
}

/**
 * Whether `value` is nested at most `maxDepth` levels deep. Details with unknown keys, written by a later release, have
 * no validator. Excessive nesting would make `JSON.stringify` throw when the message is moved to the error queue.
 */
function isWithinDepth(value: unknown, maxDepth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return maxDepth > 0 && Object.values(value).every((item) => isWithinDepth(item, maxDepth - 1));
}
