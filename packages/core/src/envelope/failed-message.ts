import { getErrorMessage, isWaybillError } from "../common/errors.ts";
import { bodyToBuffer, bodyToString, type Durability, type Envelope, type FailureDetails } from "./envelope.ts";

/** A message that is waiting in a queue. */
export interface StoredMessage {
  readonly id: string;
  readonly type: string;
  /** The durability that the sender requested. The copy in the error queue is always stored durably. */
  readonly durability: Durability;
  readonly headers: Readonly<Record<string, string>>;
  readonly topic: string | undefined;
  readonly sentAt: Date;
  /** The number of failed attempts. */
  readonly attempts: number;
  /** The body as a string. It is JSON, unless an invalid body is the reason for the failure. */
  readonly body: string;
  /** The body exactly as it was received. */
  readonly bytes: Uint8Array;
  /** The claim check key, if the actual body is in a `BodyStore`. */
  readonly claim: string | undefined;
}

/** A message in the error queue. */
export interface FailedMessage extends StoredMessage {
  readonly error: { readonly name: string; readonly message: string; readonly code?: string; readonly stack?: string };
  readonly failedAt: Date;
  /** Present if the outbox could not dispatch the message. `to` is its destination, and is absent for an event. */
  readonly unsent?: { readonly to?: string };
}

export function toStoredMessage({ id, type, durability, sentAt, details, body }: Envelope): StoredMessage {
  return {
    id,
    type,
    durability,
    headers: { ...details?.headers },
    topic: details?.topic,
    sentAt: new Date(sentAt),
    attempts: details?.attempts ?? 0,
    body: bodyToString(body),
    bytes: bodyToBuffer(body),
    claim: details?.claim,
  };
}

export function toFailedMessage(envelope: Envelope): FailedMessage {
  const { failure, defect, unsent } = envelope.details ?? {};
  const defaultFailure = {
    name: "Error",
    message: defect ?? "The message is in the error queue without failure details.",
    at: envelope.sentAt,
  };
  const { at: failedAt, ...error } = failure ?? defaultFailure;
  return {
    ...toStoredMessage(envelope),
    error,
    failedAt: new Date(failedAt),
    ...(unsent && { unsent: { to: unsent.to } }),
  };
}

/**
 * Truncates the details until their JSON is at most `maxBytes` long, or until the message is truncated to 16
 * characters.
 */
export function createFailureDetails(error: unknown, failedAt: number, maxBytes: number): FailureDetails {
  const errorObject = error instanceof Error ? error : undefined;
  const code: unknown = (errorObject as NodeJS.ErrnoException | undefined)?.code;
  const message =
    getErrorMessage(error) +
    (errorObject?.cause === undefined || isWaybillError(error)
      ? ""
      : ` (cause: ${getErrorMessage(errorObject.cause)})`);
  // The stack begins with a copy of the message, which is removed so that truncation preserves the frames.
  const frames =
    typeof errorObject?.stack === "string"
      ? errorObject.stack.slice(Math.max(0, errorObject.stack.indexOf("\n    at ") + 1))
      : undefined;
  for (let maxLength = 2048; ; maxLength >>= 1) {
    const failure: FailureDetails = {
      name: truncate(String(errorObject?.name ?? "Error"), Math.min(maxLength, 80)),
      message: truncate(message, maxLength),
      code: typeof code === "string" ? truncate(code, Math.min(maxLength, 80)) : undefined,
      stack: frames === undefined ? undefined : truncate(frames, maxLength >> 1),
      at: failedAt,
    };
    if (maxLength <= 16 || Buffer.byteLength(JSON.stringify(failure)) <= maxBytes) return failure;
  }
}

function truncate(text: string, maxLength: number): string {
  // Truncation can split a surrogate pair, which databases reject.
  return (text.length > maxLength ? `${text.slice(0, maxLength)}…` : text).toWellFormed();
}
