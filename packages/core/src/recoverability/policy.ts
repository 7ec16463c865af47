import { configurationError } from "../common/errors.ts";
import {
  formatValue,
  validateDuration,
  validateFunction,
  validateIntegerRange,
  validateOptionNames,
} from "../common/validation.ts";

export interface Recoverability {
  /** The number of immediate retries after each delivery's first attempt. */
  readonly immediate: number;
  /** The number of delayed retries. Each is followed by its own immediate retries. */
  readonly delayed: number;
  /** The delay before the first delayed retry. */
  readonly delayMs: number;
  /** The backoff strategy: `linear` waits 1, 2, 3 times `delayMs`, and `exponential` waits 1, 2, 4 times. */
  readonly growth: "linear" | "exponential";
  readonly maxDelayMs: number;
  /** From 0 to 1: the maximum fraction that is randomly subtracted from each delay, to spread retries over time. */
  readonly jitter: number;
  /** Chooses the action for each failure. Returning `undefined` selects `failure.suggested`. */
  readonly policy: FailurePolicy | undefined;
}

export type RecoverabilityAction =
  { readonly action: "retry" } | { readonly action: "delay"; readonly delayMs: number } | { readonly action: "park" };

export interface AttemptFailure {
  readonly error: unknown;
  /** The deserialized message, or `undefined` if the failure occurred outside its handlers. */
  readonly message: object | undefined;
  readonly type: string;
  /** The attempt number, starting at 1 and counting both immediate and delayed retries. */
  readonly attempt: number;
  /** 1 plus the number of delayed retries so far. */
  readonly round: number;
  /** The action that the retry settings would select. */
  readonly suggested: RecoverabilityAction;
}

export type FailurePolicy = (failure: AttemptFailure) => RecoverabilityAction | undefined;

const brand: unique symbol = Symbol.for("waybill.unrecoverable");

/** Thrown by a handler to move its message to the error queue without retries. */
export class UnrecoverableError extends Error {
  override readonly name: string = "UnrecoverableError";

  constructor(message: string, options?: ErrorOptions) {
    super(message, options);
    Object.defineProperty(this, brand, { value: true });
  }
}

export const defaultRecoverability: Recoverability = {
  immediate: 5,
  delayed: 3,
  delayMs: 10_000,
  growth: "linear",
  maxDelayMs: 365 * 24 * 3600 * 1000,
  jitter: 0,
  policy: undefined,
};

/** Validates `changes`, and returns `current` with them applied. */
export function mergeRecoverability(current: Recoverability, changes: Partial<Recoverability>): Recoverability {
  const apiName = "recoverability()";
  validateOptionNames(apiName, changes, Object.keys(current));
  const { growth = current.growth, jitter = current.jitter, policy = current.policy } = changes;
  if (growth !== "linear" && growth !== "exponential") {
    throw configurationError(`The option growth must be "linear" or "exponential", but is ${formatValue(growth)}.`);
  }
  if (!(typeof jitter === "number" && jitter >= 0 && jitter <= 1)) {
    throw configurationError(`The option jitter must be from 0 to 1, but is ${formatValue(jitter)}.`);
  }
  if (policy !== undefined) validateFunction(policy, `The option policy of ${apiName}`);
  const getValidatedCount = (name: "immediate" | "delayed"): number =>
    validateIntegerRange(apiName, `option ${name}`, changes[name] ?? current[name], 0);
  const getValidatedDuration = (name: "delayMs" | "maxDelayMs"): number =>
    validateDuration(changes[name] ?? current[name], `The option ${name} of ${apiName}`, 0, "invalid-configuration");
  return {
    immediate: getValidatedCount("immediate"),
    delayed: getValidatedCount("delayed"),
    delayMs: getValidatedDuration("delayMs"),
    maxDelayMs: getValidatedDuration("maxDelayMs"),
    growth,
    jitter,
    policy,
  };
}

/**
 * Returns the action that `settings` select for a failed attempt. `round` is 1 plus the number of delayed retries so
 * far, and `immediateRetryCount` is the number of immediate retries of the current delivery.
 */
export function getScheduledAction(
  settings: Recoverability,
  round: number,
  immediateRetryCount: number,
): RecoverabilityAction {
  if (immediateRetryCount < settings.immediate) return { action: "retry" };
  if (round > settings.delayed) return { action: "park" };
  const factor = settings.growth === "linear" ? round : 2 ** Math.min(round - 1, 64);
  const delayMs = Math.min(settings.maxDelayMs, settings.delayMs * factor);
  return { action: "delay", delayMs: Math.ceil(delayMs * (1 - settings.jitter * Math.random())) };
}

/** Also true for an `UnrecoverableError` from another copy of the package. */
export function isUnrecoverable(error: unknown): boolean {
  return typeof error === "object" && error !== null && brand in error;
}
