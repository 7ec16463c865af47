import type { Clock } from "waybill";
import { formatValue } from "#internal";
import { MqError } from "../errors/mq-error.ts";
import type { Reason } from "../errors/reason-codes.ts";
import type { ObjectRepository } from "../objects/object-repository.ts";
import type { IdGenerator } from "../queues/id-generator.ts";
import {
  isLongerThan,
  type MessageProperties,
  type MqBody,
  type QueueAddress,
  type StoredMessage,
} from "../queues/message.ts";
import type { Path } from "../routing/path.ts";
import type { PutDefaults } from "../routing/route.ts";

export const MQPER_NOT_PERSISTENT = 0;
export const MQPER_PERSISTENT = 1;
export const MQPER_PERSISTENCE_AS_Q_DEF = 2;
export const MQPER_PERSISTENCE_AS_TOPIC_DEF = 2;

/** A string, or one of the `MQPER_` constants. */
export type Persistence = "persistent" | "non-persistent" | "as-queue-default" | "as-topic-default" | 0 | 1 | 2;

export interface PutOptions {
  /**
   * For a put, defaults to the `DEFPSIST` of the first definition that name resolution uses. For a publication, defaults
   * to the `DEFPSIST` that the topic tree resolves for the topic.
   */
  readonly persistence?: Persistence | undefined;
  /**
   * The priority, from 0 to 9. Higher priorities are delivered first, and a value above 9 is queued as 9. The default,
   * -1, uses the `DEFPRTY` of the first definition that name resolution uses, or of the topic.
   */
  readonly priority?: number | undefined;
  /** The time from the put until expiry, in tenths of a second. -1, the default, disables expiry. */
  readonly expiryTenths?: number | undefined;
  /** The message is unavailable to gets for this duration, like the delivery delay of JMS 2. */
  readonly delayMs?: number | undefined;
  readonly messageId?: string | undefined;
  readonly correlationId?: string | undefined;
  /** The reply queue. Its `queueManager` defaults to the local queue manager. */
  readonly replyTo?: string | QueueAddress | undefined;
  readonly properties?: MessageProperties | undefined;
  /** The message is unavailable until the connection commits. */
  readonly syncpoint?: boolean | undefined;
  /** A channel that cannot deliver the message discards it, like `MQRO_DISCARD_MSG`. */
  readonly discardIfUndeliverable?: boolean | undefined;
  /**
   * Fails a publication unless every durable subscriber's destination queue accepts its copy, regardless of the topic's
   * `PMSGDLV`, `NPMSGDLV` and `USEDLQ`.
   */
  readonly strict?: boolean | undefined;
  /** Sets `PutResult.trace` to the definitions and channels that the message is routed through. */
  readonly trace?: boolean | undefined;
}

export interface PutResult {
  readonly messageId: string;
  readonly persistent: boolean;
  /** 2049 (`MQRC_PRIORITY_EXCEEDS_MAXIMUM`) if `priority` exceeded 9, which is queued as priority 9. Otherwise 0. */
  readonly reasonCode: number;
  /** Set only with the `trace` option. */
  readonly trace: Path | undefined;
}

export interface PutDependencies {
  readonly repository: ObjectRepository;
  readonly idGenerator: IdGenerator;
  readonly clock: Clock;
}

const noProperties: MessageProperties = Object.freeze({});

function createInvalidValueError(reason: Reason, parameter: string, value: unknown, expected: string): MqError {
  return new MqError(reason, `${parameter} must be ${expected}, but is ${formatValue(value)}.`);
}

/** Returns true for persistent, false for non-persistent, and `undefined` if the queue's or topic's default applies. */
export function parsePersistence(persistence: Persistence | undefined): boolean | undefined {
  switch (persistence) {
    case "persistent":
    case MQPER_PERSISTENT:
      return true;
    case "non-persistent":
    case MQPER_NOT_PERSISTENT:
      return false;
    case undefined:
    case "as-queue-default":
    case "as-topic-default":
    case MQPER_PERSISTENCE_AS_Q_DEF:
      return undefined;
    default:
      throw createInvalidValueError(
        "MQRC_PERSISTENCE_ERROR",
        "Option persistence",
        persistence,
        '"persistent", "non-persistent", "as-queue-default", "as-topic-default" or an MQPER_ constant',
      );
  }
}

/** A validated message with all defaults resolved. It shares no mutable state with the caller. */
export class ValidatedMessage implements StoredMessage {
  readonly body: MqBody;
  readonly persistent: boolean;
  readonly priority: number;
  readonly idPrefix: string;
  readonly idSerial: number | undefined;
  readonly correlationId: string | undefined;
  readonly replyTo: QueueAddress | undefined;
  readonly properties: MessageProperties;
  readonly putAt: number;
  readonly topic: string | undefined;
  readonly transmission: undefined;
  readonly deadLetter: undefined;
  readonly expiresAt: number | undefined;
  readonly dueAt: number | undefined;
  readonly discardIfUndeliverable: boolean;
  readonly visitedDestinations: undefined;

  constructor(
    { repository, idGenerator, clock }: PutDependencies,
    body: MqBody,
    options: PutOptions,
    defaults: PutDefaults,
    topic: string | undefined,
  ) {
    validatePut(repository, body, options);
    const { priority = -1, expiryTenths = -1, delayMs = 0, replyTo, properties } = options;
    const now = clock.now();
    const lifetimeTenths = Math.min(expiryTenths === -1 ? Infinity : expiryTenths, defaults.maxExpiryTenths);
    this.body = typeof body === "string" ? body : Buffer.from(body);
    this.persistent = parsePersistence(options.persistence) ?? defaults.persistent;
    this.priority = priority === -1 ? defaults.priority : priority;
    this.idPrefix = options.messageId ?? idGenerator.prefix;
    this.idSerial = options.messageId === undefined ? idGenerator.allocateSerial() : undefined;
    this.correlationId = options.correlationId;
    this.replyTo = replyTo === undefined ? undefined : toReplyAddress(replyTo, repository.queueManagerName);
    this.properties = properties === undefined ? noProperties : copyProperties(properties);
    this.putAt = now;
    this.topic = topic;
    this.expiresAt = lifetimeTenths === Infinity ? undefined : now + lifetimeTenths * 100;
    this.dueAt = delayMs === 0 ? undefined : now + delayMs;
    this.discardIfUndeliverable = options.discardIfUndeliverable === true;
  }
}

function validatePut({ queueManagerName, maxMessageBytes }: ObjectRepository, body: MqBody, options: PutOptions): void {
  const { priority = -1, expiryTenths = -1, delayMs = 0 } = options;
  if (typeof body !== "string" && !(body instanceof Uint8Array)) {
    throw createInvalidValueError("MQRC_BUFFER_ERROR", "The message body", body, "a string or a Uint8Array");
  }
  if (isLongerThan(body, maxMessageBytes)) {
    const problem = `The message exceeds MAXMSGL(${maxMessageBytes}) of ${queueManagerName}.`;
    throw new MqError("MQRC_MSG_TOO_BIG_FOR_Q_MGR", `${problem} Reduce its size, or increase MAXMSGL with ALTER QMGR.`);
  }
  if (!Number.isInteger(priority) || priority < -1) {
    const expected = "a non-negative integer (above 9 is queued as 9), or -1 for the default priority";
    throw createInvalidValueError("MQRC_PRIORITY_ERROR", "Option priority", priority, expected);
  }
  if (!Number.isInteger(expiryTenths) || expiryTenths < -1 || expiryTenths === 0) {
    const expected = "a positive integer, or -1 for no expiry";
    throw createInvalidValueError("MQRC_EXPIRY_ERROR", "Option expiryTenths", expiryTenths, expected);
  }
  if (!Number.isFinite(delayMs) || delayMs < 0) {
    throw createInvalidValueError("MQRC_OPTIONS_ERROR", "Option delayMs", delayMs, "a finite, non-negative number");
  }
  if ("persistent" in options) {
    throw new MqError(
      "MQRC_PERSISTENCE_ERROR",
      'Unknown option "persistent". Set option persistence to "persistent" or "non-persistent".',
    );
  }
}

function toReplyAddress(replyTo: string | QueueAddress, localQueueManagerName: string): QueueAddress {
  if (typeof replyTo !== "string" && replyTo.queueManager && Object.isFrozen(replyTo)) return replyTo;
  const { queue, queueManager } = typeof replyTo === "string" ? { queue: replyTo, queueManager: "" } : replyTo;
  return Object.freeze({ queue, queueManager: queueManager || localQueueManagerName });
}

function copyProperties(properties: MessageProperties): MessageProperties {
  const copy = { ...properties };
  for (const name in copy) {
    const valueType = typeof copy[name];
    if (valueType !== "string" && valueType !== "number" && valueType !== "boolean") {
      throw createInvalidValueError(
        "MQRC_PROPERTY_TYPE_ERROR",
        `Message property ${formatValue(name)}`,
        copy[name],
        "a string, a number or a boolean",
      );
    }
  }
  return Object.freeze(copy);
}
