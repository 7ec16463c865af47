import { type ErrorCode, WaybillError } from "../common/errors.ts";
import { quoteString } from "../common/text.ts";
import { validateName } from "../common/validation.ts";
import type { Durability } from "./envelope.ts";

/**
 * The purpose of a queue.
 *
 * - `input`: `<endpoint>`. Receives sent messages and the events of durable subscriptions.
 * - `express`: `<endpoint>.express`. Exists only with `traits.expressQueue`. Senders still address the input queue.
 * - `error`: `<endpoint>.error`, the dead-letter queue. Its messages must never expire or be dropped, regardless of
 *   their envelope's durability.
 * - `suspect`: `<endpoint>.suspect`, the quarantine queue for possible poison messages. It is processed one message at
 *   a time, and has the same storage guarantees as the error queue.
 * - `instance`: `<endpoint>.instance.<id>`. Exists as long as the receiver of one running instance. Its name is never
 *   reused.
 * - `external`: another system's queue, under its name on the broker. Waybill reads it, and never creates it.
 */
export type QueueRole = "input" | "express" | "error" | "suspect" | "instance" | "external";

export interface Queue {
  /** Any well-formed string. An adapter calls `brokerName` to map it to a name that its broker allows. */
  readonly name: string;
  readonly role: QueueRole;
}

/** A subscription of a queue to events. */
export interface Binding {
  /** Matches an event whose class, or one of whose base classes, has this wire name. */
  readonly type: string;
  /** The topic pattern. `/` separates levels, `+` matches one level and `#` matches zero or more. */
  readonly pattern: string;
}

/** An address may end in `@location` on transports that span several queue managers or machines. */
const instanceQueuePattern = /\.instance\.[0-9a-f]{16}(@[^@]+)?$/;

/** The suffixes of an endpoint's internal queues. */
const reservedSuffixPattern = /\.(error|express|suspect|subscriptions|delay|(delay|instance)\.[^.]*)$/i;

export function getEndpointQueue(endpoint: string, role: "input" | "express" | "error" | "suspect"): Queue {
  return { name: role === "input" ? endpoint : `${endpoint}.${role}`, role };
}

/** Returns the queue that a destination or a reply address refers to. */
export function parseAddress(address: string): Queue {
  return { name: address, role: instanceQueuePattern.test(address) ? "instance" : "input" };
}

/** Validates the name of this endpoint or of a destination. `parameter` is the subject of the error message. */
export function validateAddress(address: unknown, parameter: string, code: ErrorCode): Queue {
  const name = validateName(address, parameter, code);
  const suffix = reservedSuffixPattern.exec(name)?.[0];
  if (suffix !== undefined) {
    const problem = `${parameter}, ${quoteString(name)}, ends in ${quoteString(suffix)}`;
    throw new WaybillError(code, `${problem}, which is reserved for internal queues. Use a different suffix.`);
  }
  return parseAddress(name);
}

/** Whether a link may create the queue. An instance queue has a unique name, so it cannot be provisioned in advance. */
export function canCreateQueue({ role }: Queue, provisioning: boolean): boolean {
  return role === "instance" || (provisioning && role !== "external");
}

/** Whether a message must survive a broker restart. Always true for the error queue and the quarantine queue. */
export function storedDurably(durability: Durability, queue?: Queue): boolean {
  return durability === "durable" || queue?.role === "error" || queue?.role === "suspect";
}
