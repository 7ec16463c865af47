import { configurationError } from "../common/errors.ts";
import { ObservedPromise } from "../common/observed-promise.ts";
import type { Durability } from "../envelope/envelope.ts";
import type { FailedMessage } from "../envelope/failed-message.ts";
import type { HandlerContext } from "./handler.ts";
import type { MessageIntent } from "./send-options.ts";

/** Runs the rest of the pipeline. Can be called at most once. */
export type NextStep = () => Promise<void>;

export type IncomingStep = (message: object, context: HandlerContext, next: NextStep) => unknown;

export type OutgoingStep = (outgoing: OutgoingMessage, next: NextStep) => unknown;

/** Middleware runs in the order of the `use` calls. Each step wraps the steps after it. */
export interface Middleware {
  /** Wraps each attempt at a deserialized, valid message. If the step does not call `next`, the message is handled. */
  incoming?: IncomingStep;
  /** Wraps each send, before validation. In a handler, `next` resolves once the message is queued for dispatch. */
  outgoing?: OutgoingStep;
  /** Called after a message has been moved to the error queue. An error from this hook is only logged. */
  parked?(message: FailedMessage): unknown;
}

/** A step may modify only the contents of `message`, `headers` and `baggage`. */
export interface OutgoingMessage {
  readonly intent: MessageIntent;
  readonly message: object;
  readonly type: string;
  readonly messageId: string;
  readonly to: string | undefined;
  readonly topic: string | undefined;
  readonly durability: Durability;
  readonly headers: Record<string, string>;
  /** Values for the receiver's middleware, transmitted separately from `headers`. */
  readonly baggage: Record<string, string>;
  /** The context of the handler that sends the message, if any. */
  readonly context: HandlerContext | undefined;
}

/**
 * Runs `steps` from `index`, and then `finalStep`. Settles only after every started step has settled, so a step that
 * does not await `next` cannot hide pending work or an error.
 */
export function runMiddleware<Step>(
  steps: readonly Step[],
  callStep: (step: Step, next: NextStep) => unknown,
  finalStep: () => Promise<void>,
  index = 0,
): Promise<void> {
  const step = steps[index];
  let downstream: Promise<void> | undefined;
  let observedDownstream: Promise<void> | undefined;
  let isObserved = false;
  let hasReturned = false;
  const next: NextStep = () => {
    if (downstream !== undefined || hasReturned) {
      return Promise.reject(configurationError("A middleware step called next twice, or after it had returned."));
    }
    downstream = runMiddleware(steps, callStep, finalStep, index + 1);
    observedDownstream = new ObservedPromise(downstream, () => {
      isObserved = true;
    });
    return observedDownstream;
  };
  let result: unknown;
  try {
    if (step === undefined) return finalStep();
    result = callStep(step, next);
  } catch (error) {
    result = Promise.reject(error);
  }
  // A step that ends with `return next()` needs no additional promise.
  if (downstream !== undefined && result === observedDownstream) return downstream;
  return Promise.resolve(result).then(
    () => {
      hasReturned = true;
      return isObserved ? undefined : downstream;
    },
    async (error) => {
      hasReturned = true;
      if (!isObserved) await downstream;
      throw error;
    },
  );
}
