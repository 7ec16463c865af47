import { configurationError } from "../common/errors.ts";
import { validateBoolean, validateFunction, validateOptionNames } from "../common/validation.ts";
import { anyTopic, normalizePattern, validateTopic } from "../envelope/topics.ts";
import type { MessageClass } from "../messages/message-metadata.ts";
import type { Handler } from "./handler.ts";

export interface NonDurableSubscribeOptions {
  /** A topic pattern: `/` separates levels, `+` matches one level and `#` matches zero or more. Defaults to `#`. */
  readonly topic?: string;
  /** Called after a non-durable subscription has reconnected, since it may have missed events in the meantime. */
  readonly onGap?: () => unknown;
}

export interface SubscribeOptions extends NonDurableSubscribeOptions {
  /** `false` limits the subscription to the lifetime of one running instance. */
  readonly durable?: boolean;
}

export interface HandlerRegistration {
  readonly type: MessageClass;
  readonly handler: Handler<object>;
  /** `undefined` for a handler registered with `handle`. */
  readonly subscription: SubscriptionSettings | undefined;
}

export interface SubscriptionSettings {
  readonly durable: boolean;
  readonly pattern: string;
  readonly onGap: (() => unknown) | undefined;
}

export function createRegistration<T extends object>(
  type: MessageClass<T>,
  handler: Handler<T>,
  subscription?: SubscriptionSettings,
): HandlerRegistration {
  validateFunction(type, "A message class");
  validateFunction(handler, `The handler of ${type.name}`);
  return { type, handler: handler as Handler<object>, subscription };
}

export function parseSubscribeOptions(options: SubscribeOptions, isDurableByDefault: boolean): SubscriptionSettings {
  validateOptionNames("subscribe()", options, ["durable", "topic", "onGap"]);
  const { durable = isDurableByDefault, topic = anyTopic, onGap } = options;
  validateBoolean(durable, "The option durable");
  if (onGap !== undefined) {
    validateFunction(onGap, "The option onGap");
    if (durable) {
      throw configurationError("A durable subscription has no gaps. Remove option onGap, or add durable: false.");
    }
  }
  return { durable, pattern: normalizePattern(validateTopic(topic, "invalid-configuration")), onGap };
}

export function isNonDurableSubscription({ subscription }: HandlerRegistration): boolean {
  return subscription?.durable === false;
}
