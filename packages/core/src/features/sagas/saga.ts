import { configurationError } from "../../common/errors.ts";
import { quoteString } from "../../common/text.ts";
import { validateBoolean, validateFunction, validateName, validateOptionNames } from "../../common/validation.ts";
import type { MessageClass } from "../../messages/message-metadata.ts";
import type { HandlerContext } from "../../pipeline/handler.ts";
import type { OutgoingOptions } from "../../pipeline/send-options.ts";

/** Keys are compared as case-sensitive strings, so `7`, `7n` and `"7"` are the same key. */
export type SagaKey = string | number | bigint;

export type SagaHandler<T, State> = (message: T, saga: SagaInstance<State>, context: HandlerContext) => unknown;

export type TimeoutOptions = ({ readonly delayMs: number } | { readonly deliverAt: Date | number }) &
  Pick<OutgoingOptions, "headers">;

/** One saga instance, as passed to a handler. Its changes commit atomically with the handler's messages. */
export interface SagaInstance<State> {
  readonly key: string;
  /** Can be modified or replaced. Supports the same values as a message body. */
  state: State;
  /** True if the current message started the instance. */
  readonly isNew: boolean;
  /** The address of the endpoint that sent the starting message, or `undefined` if that endpoint is send-only. */
  readonly originator: string | undefined;
  /** Schedules `message` for this instance's `onTimeout` handler. Always durable. Discarded if the instance completes. */
  readonly timeout: (message: object, options: TimeoutOptions) => void;
  /** Replies to the starting message, including one that was sent with `endpoint.request`. */
  readonly replyToOriginator: (message: object, options?: Omit<OutgoingOptions, "transaction">) => void;
  /** Deletes the instance if the handler succeeds. A later message can start a new instance with the same key. */
  readonly complete: () => void;
}

export interface SagaSubscriptionOptions {
  /** The topic pattern of the handler's subscription. Defaults to `#`. */
  readonly topic?: string;
  /** `false` creates no subscription, for a class that is sent and never published. */
  readonly subscribe?: boolean;
}

export interface SagaHandlerOptions<T> extends SagaSubscriptionOptions {
  /**
   * Runs if no instance has the message's key. By default the message fails: it is retried, because the instance may
   * start later, and then moved to the error queue.
   */
  readonly notFound?: (message: T, context: HandlerContext) => unknown;
}

/** A handler registered with `startedBy` (`canStart`) or `handles`. */
export interface KeyedStep extends SagaHandlerOptions<object> {
  readonly kind: "keyed";
  readonly canStart: boolean;
  readonly type: MessageClass;
  readonly getKey: (message: object) => unknown;
  readonly handler: SagaHandler<object, unknown>;
}

/** A handler registered with `onTimeout`. */
export interface TimeoutStep extends Pick<KeyedStep, "type" | "handler"> {
  readonly kind: "timeout";
}

export type SagaStep = KeyedStep | TimeoutStep;

/** A `Saga` without its type parameters. */
export interface SagaDefinition {
  readonly name: string;
  readonly createInitialState: (key: string) => unknown;
  readonly steps: readonly SagaStep[];
}

/** Defines a long-running process: its initial state, and a handler for each message class. */
export class Saga<State> {
  #definition: SagaDefinition;

  /**
   * `name` is stored with each instance, so it must not change. `initialState` is called for every message, to provide
   * the fields that were added after the instance was stored.
   */
  constructor(name: string, initialState: (key: string) => State) {
    validateName(name, "The name of a saga", "invalid-configuration");
    validateFunction(initialState, `The initial state of the saga ${quoteString(name)}`);
    this.#definition = { name, createInitialState: initialState, steps: [] };
  }

  /** An immutable snapshot of the saga's name and handlers. */
  get definition(): SagaDefinition {
    return this.#definition;
  }

  /** Delivers messages of `type` to the instance with their key, and starts that instance if it does not exist. */
  startedBy<T extends object>(
    type: MessageClass<T>,
    getKey: (message: NoInfer<T>) => SagaKey,
    handler: SagaHandler<NoInfer<T>, State>,
    options: SagaSubscriptionOptions = {},
  ): this {
    validateOptionNames("startedBy()", options, ["topic", "subscribe"]);
    return this.#addKeyedStep({
      ...options,
      kind: "keyed",
      canStart: true,
      type,
      getKey,
      handler,
    } as unknown as KeyedStep);
  }

  /** Delivers messages of `type` to the existing instance with their key. */
  handles<T extends object>(
    type: MessageClass<T>,
    getKey: (message: NoInfer<T>) => SagaKey,
    handler: SagaHandler<NoInfer<T>, State>,
    options: SagaHandlerOptions<NoInfer<T>> = {},
  ): this {
    validateOptionNames("handles()", options, ["topic", "subscribe", "notFound"]);
    if (options.notFound !== undefined) validateFunction(options.notFound, "The option notFound");
    return this.#addKeyedStep({
      ...options,
      kind: "keyed",
      canStart: false,
      type,
      getKey,
      handler,
    } as unknown as KeyedStep);
  }

  /** Handles the messages of `type` that an instance scheduled with `saga.timeout`. They need no key. */
  onTimeout<T extends object>(type: MessageClass<T>, handler: SagaHandler<NoInfer<T>, State>): this {
    return this.#addStep({ kind: "timeout", type, handler } as unknown as TimeoutStep);
  }

  #addKeyedStep(step: KeyedStep): this {
    const { getKey, subscribe = true, topic } = step;
    validateFunction(getKey, `The key of a message in the saga ${quoteString(this.#definition.name)}`);
    if (!validateBoolean(subscribe, "The option subscribe") && topic !== undefined) {
      throw configurationError("A topic needs a subscription. Remove option topic or subscribe: false.");
    }
    return this.#addStep(step);
  }

  #addStep(step: SagaStep): this {
    const { name, steps } = this.#definition;
    validateFunction(step.type, `A message class of the saga ${quoteString(name)}`);
    validateFunction(step.handler, `The handler of ${step.type.name} in the saga ${quoteString(name)}`);
    if (steps.some(({ type }) => type === step.type)) {
      throw configurationError(`The saga ${quoteString(name)} has two handlers of ${step.type.name}. Merge them.`);
    }
    this.#definition = { ...this.#definition, steps: [...steps, step] };
    return this;
  }
}
