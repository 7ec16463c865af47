import { configurationError } from "../common/errors.ts";
import type { Logger } from "../common/logger.ts";
import { validateDuration } from "../common/validation.ts";
import type { ProcessingResult } from "../pipeline/processing-result.ts";
import type { IncomingMessage } from "../receiving/incoming-message.ts";
import { getScheduledAction, isUnrecoverable, type Recoverability, type RecoverabilityAction } from "./policy.ts";

export interface FailureClassifierDependencies {
  readonly settings: { readonly recoverability: Recoverability; readonly transactions: boolean };
  readonly logger: Logger;
}

/** Decides what follows the failure of a message's latest attempt, from the retry settings and the user's policy. */
export class FailureClassifier {
  readonly #dependencies: FailureClassifierDependencies;

  constructor(dependencies: FailureClassifierDependencies) {
    this.#dependencies = dependencies;
  }

  /** Returns `undefined` for an immediate retry. `payload` is the message, if it has been deserialized. */
  classify(
    message: IncomingMessage,
    error: unknown,
    immediateRetryCount: number,
    payload?: object,
  ): ProcessingResult | undefined {
    const action = this.#getAction(message, error, immediateRetryCount, payload);
    if (action.action === "retry") return undefined;
    if (action.action === "park") return { kind: "failed", error };
    return { kind: "retry", reason: "failure", delayMs: action.delayMs, error };
  }

  /** For an error that an immediate retry would repeat. If the user's policy requests a retry, the retry is delayed. */
  classifyWithoutImmediateRetry(message: IncomingMessage, error: unknown): ProcessingResult {
    const { delayMs } = this.#dependencies.settings.recoverability;
    return (
      this.classify(message, error, Number.POSITIVE_INFINITY) ?? { kind: "retry", reason: "failure", delayMs, error }
    );
  }

  #getAction(
    { envelope, attemptCount }: IncomingMessage,
    error: unknown,
    immediateRetryCount: number,
    payload: object | undefined,
  ): RecoverabilityAction {
    const { settings, logger } = this.#dependencies;
    const { recoverability } = settings;
    if (!settings.transactions) return { action: "park" };
    const round = (envelope.details?.rounds ?? 0) + 1;
    const suggested: RecoverabilityAction = isUnrecoverable(error)
      ? { action: "park" }
      : getScheduledAction(recoverability, round, immediateRetryCount);
    try {
      const failure = { error, message: payload, type: envelope.type, attempt: attemptCount, round, suggested };
      return validateAction(recoverability.policy?.(failure) ?? suggested);
    } catch (policyError) {
      logger.error({ err: policyError, messageId: envelope.id }, "The failure policy failed; using the retry settings");
      return suggested;
    }
  }
}

function validateAction(action: RecoverabilityAction): RecoverabilityAction {
  if (action.action === "retry" || action.action === "park") return action;
  if (action.action !== "delay") throw configurationError('A policy must return action "retry", "delay" or "park".');
  return {
    action: "delay",
    delayMs: validateDuration(action.delayMs, "A policy's delayMs", 0, "invalid-configuration"),
  };
}
