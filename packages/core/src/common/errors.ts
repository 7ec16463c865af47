import { inspect } from "node:util";

/** The stable identifier of a `WaybillError`. Match on the code: error messages can change between releases. */
export type ErrorCode =
  /** The broker or a store is unreachable, or the connection was lost. Core retries the call. */
  | "unavailable"
  /** Backpressure: a resource alarm, a full queue, a rate limit or a full send buffer. Core retries a broker call. */
  | "throttled"
  /** The destination queue does not exist, or the message class has no route. */
  | "no-such-destination"
  /** A size, count or nesting limit of Waybill or of the broker is exceeded. */
  | "too-large"
  /** The broker rejected the message or operation, and would reject a retry. */
  | "refused"
  /** The broker rejected the credentials, or they lack a required permission. */
  | "access-denied"
  /** A queue or other broker object with the same name exists with different settings. */
  | "topology-mismatch"
  /** The receiver no longer owns the delivery, for example because its lock expired. The broker redelivers it. */
  | "lock-lost"
  /** The operation did not complete within its timeout. */
  | "timeout"
  /** The caller's `AbortSignal` was aborted. */
  | "aborted"
  /** The endpoint has stopped, or its connection was closed. */
  | "stopped"
  /** A setting, decorator or argument is invalid. */
  | "invalid-configuration"
  /** A message cannot be serialized or does not match its schema, or a send option is invalid. */
  | "invalid-message"
  /** A received message cannot be decoded or deserialized. It is moved to the error queue without retries. */
  | "unreadable-message"
  /** No handler is registered for a received message. */
  | "no-handler"
  /** No saga instance exists for a message that cannot start a new instance. */
  | "saga-not-found"
  /** A poison message: the process crashed or disconnected repeatedly while the message was unacknowledged. */
  | "kills-process"
  /** A setting or option could lose a `@Compliance` message, and `acceptRisk` does not allow it. */
  | "compliance"
  /**
   * A concurrency conflict or an exhausted resource. The handler runs again, and the attempt does not count against the
   * retry limit.
   */
  | "conflict";

export interface WaybillErrorOptions {
  readonly cause?: unknown;
  readonly outcomeUnknown?: boolean;
}

const brand: unique symbol = Symbol.for("waybill.error");

/** The class of every error that Waybill throws. `code` is stable; `message` describes the problem and the fix. */
export class WaybillError extends Error {
  override readonly name: string = "WaybillError";
  readonly code: ErrorCode;
  /** True if a send failed but the broker may have accepted the message, so that sending again may duplicate it. */
  readonly outcomeUnknown: boolean;

  constructor(code: ErrorCode, message: string, options: WaybillErrorOptions = {}) {
    super(message, options.cause === undefined ? undefined : { cause: options.cause });
    this.code = code;
    this.outcomeUnknown = options.outcomeUnknown ?? false;
    Object.defineProperty(this, brand, { value: true });
  }
}

/** Unlike `instanceof`, also matches an error from another copy of the package. With `code`, matches only that code. */
export function isWaybillError(error: unknown, code?: ErrorCode): error is WaybillError {
  if (typeof error !== "object" || error === null || !(brand in error)) return false;
  return code === undefined || (error as unknown as WaybillError).code === code;
}

/** Whether retrying the broker call could succeed. An error that is not a `WaybillError` counts as transient. */
export function isTransient(error: unknown): boolean {
  return (
    !isWaybillError(error) || error.code === "unavailable" || error.code === "throttled" || error.code === "timeout"
  );
}

export function toError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(getErrorMessage(thrown), { cause: thrown });
}

export function getErrorMessage(thrown: unknown): string {
  // Node reports a failed connection to a host with several addresses as an AggregateError with an empty message.
  if (thrown instanceof AggregateError && thrown.message === "") return thrown.errors.map(getErrorMessage).join("; ");
  if (thrown instanceof Error) return String(thrown.message);
  return typeof thrown === "string" ? thrown : inspect(thrown);
}

/** Creates an error with code `invalid-configuration`. */
export function configurationError(message: string): WaybillError {
  return new WaybillError("invalid-configuration", message);
}

/** A `catch` callback that returns `undefined` for a `no-such-destination` error and rethrows any other error. */
export function ignoreNotFound(error: unknown): undefined {
  if (isWaybillError(error, "no-such-destination")) return undefined;
  throw error;
}
