import type { BodyStore } from "../claim-check/body-store.ts";
import type { Clock } from "../common/clock.ts";
import { configurationError } from "../common/errors.ts";
import type { Logger } from "../common/logger.ts";
import { quoteString } from "../common/text.ts";
import {
  validateFunction,
  validateIntegerRange,
  validateMethods,
  validateName,
  validateOptionNames,
  validateTimeout,
} from "../common/validation.ts";
import type { ExternalMessageDecoder } from "../features/external-queues/external-queues-feature.ts";
import { createOutboxSettings, type OutboxOptions } from "../features/outbox/options.ts";
import type { Saga } from "../features/sagas/saga.ts";
import { createSagaRegistrations } from "../features/sagas/saga-feature.ts";
import type { ExpressConvention } from "../messages/durability.ts";
import type { MessageClass } from "../messages/message-metadata.ts";
import type { Store } from "../persistence/store.ts";
import type { Handler } from "../pipeline/handler.ts";
import { createRegistration, parseSubscribeOptions, type SubscribeOptions } from "../pipeline/handler-registration.ts";
import type { Middleware } from "../pipeline/middleware.ts";
import { mergeRecoverability, type Recoverability } from "../recoverability/policy.ts";
import type { Codec } from "../serialization/codecs.ts";
import type { Transport } from "../transport/transport.ts";
import type { Resolver } from "./resolver.ts";
import { createDefaultSettings, type Settings, type Timeouts } from "./settings.ts";

export interface Conventions {
  /** Classes for which `isExpress` returns true are express, unless they are `@Durable`. Conventions are cumulative. */
  definingExpressMessagesAs(isExpress: ExpressConvention): Conventions;
}

/** Configures an endpoint. Each method validates its arguments, and `Endpoint.start` validates their combination. */
export class EndpointConfiguration {
  #settings: Settings;

  constructor(name: string) {
    this.#settings = createDefaultSettings(name);
  }

  /** An immutable snapshot of the current settings. */
  get settings(): Settings {
    return this.#settings;
  }

  /** Returns an independent copy, for example to replace the transport in a test. */
  clone(): EndpointConfiguration {
    return new EndpointConfiguration(this.#settings.name).#update(this.#settings);
  }

  /** Selects the broker. Required. */
  useTransport(transport: Transport): this {
    validateMethods(
      transport,
      ["connect", "storage"],
      "useTransport()",
      "a transport, such as new RabbitMqTransport({ url })",
    );
    return this.#update({ transport });
  }

  conventions(): Conventions {
    const conventions: Conventions = {
      definingExpressMessagesAs: (isExpress) => {
        validateFunction(isExpress, "A convention");
        this.#update({ conventions: [...this.#settings.conventions, isExpress] });
        return conventions;
      },
    };
    return conventions;
  }

  /** Makes all messages that this endpoint sends express, except `@Durable` classes. */
  disableDurableMessages(): this {
    return this.#update({ durableMessages: false });
  }

  /** Reverts `disableDurableMessages`. */
  enableDurableMessages(): this {
    return this.#update({ durableMessages: true });
  }

  /** Acknowledges each message before its handlers run: at most once, without retries. Failures use the error queue. */
  disableTransactions(): this {
    return this.#update({ transactions: false });
  }

  /** Creates no permanent queue, table or subscription, for a service that lacks the permissions. */
  disableProvisioning(): this {
    return this.#update({ provisioning: false });
  }

  /** Creates no input queue. The endpoint can still send, publish, request and subscribe non-durably. */
  sendOnly(): this {
    return this.#update({ sendOnly: true });
  }

  /** Sets the default destination of `send` for `type` and its subclasses. */
  route(type: MessageClass, endpoint: string): this {
    validateFunction(type, "The class passed to route()");
    const existingRoute = this.#settings.routes.get(type) ?? endpoint;
    if (existingRoute !== endpoint) {
      const problem = `${type.name} is routed to both ${quoteString(String(existingRoute))} and ${quoteString(String(endpoint))}.`;
      throw configurationError(`${problem} Remove one route, or publish the message.`);
    }
    return this.#update({ routes: new Map(this.#settings.routes).set(type, endpoint) });
  }

  /** Optional. Includes these classes in startup validation and in the durability report. */
  publishes(...types: MessageClass[]): this {
    return this.#update({ published: [...new Set([...this.#settings.published, ...types])] });
  }

  /** Handles `type` and its subclasses. All matching handlers run sequentially, and are retried together. */
  handle<T extends object>(type: MessageClass<T>, handler: Handler<NoInfer<T>>): this {
    return this.#update({ handlers: [...this.#settings.handlers, createRegistration(type, handler)] });
  }

  /** As `handle`, and also subscribes to the class's events. The subscription is durable by default. */
  subscribe<T extends object>(
    type: MessageClass<T>,
    handler: Handler<NoInfer<T>>,
    options: SubscribeOptions = {},
  ): this {
    const registration = createRegistration(type, handler, parseSubscribeOptions(options, true));
    return this.#update({ handlers: [...this.#settings.handlers, registration] });
  }

  /** Also receives from another system's queue. `decode` converts each message to an instance of a handled class. */
  readExternal(queue: string, decode: ExternalMessageDecoder): this {
    validateName(queue, "The name of an external queue", "invalid-configuration");
    validateFunction(decode, `The decode function of ${quoteString(queue)}`);
    return this.#update({ externals: new Map(this.#settings.externals).set(queue, decode) });
  }

  /** Sets the maximum number of messages that are handled concurrently. Defaults to 16. */
  concurrency(count: number): this {
    return this.#update({ concurrency: validateIntegerRange("concurrency()", "count", count, 1) });
  }

  /** Changes the retry settings. The defaults are 5 immediate retries, and 3 delayed retries after 10, 20 and 30 s. */
  recoverability(changes: Partial<Recoverability>): this {
    return this.#update({ recoverability: mergeRecoverability(this.#settings.recoverability, changes) });
  }

  /** Changes the specified timeouts, and retains the others. */
  timeouts(changes: Partial<Timeouts>): this {
    const timeouts = { ...this.#settings.timeouts };
    const keys = Object.keys(timeouts) as (keyof Timeouts)[];
    validateOptionNames("timeouts()", changes, keys);
    for (const key of keys) timeouts[key] = validateTimeout(changes[key] ?? timeouts[key], `The timeout ${key}`, 1);
    return this.#update({ timeouts });
  }

  /** Allows a `@Compliance` class to be lost. The reason appears in every report. */
  acceptRisk(type: MessageClass, reason: string): this {
    validateFunction(type, "The class passed to acceptRisk()");
    if (typeof reason !== "string" || reason.trim() === "") {
      throw configurationError(`acceptRisk(${type.name}, reason) needs a reason, which the audit displays.`);
    }
    return this.#update({ acceptedRisks: new Map(this.#settings.acceptedRisks).set(type, reason) });
  }

  /** Serializes instances of `type` inside messages. Both the sender and the receiver need the codec. */
  codec<T extends object, Encoded>(type: MessageClass<T>, codec: Codec<T, Encoded>): this {
    validateFunction(type, "The class passed to codec()");
    validateMethods(codec, ["encode", "decode"], "codec()", "{ encode, decode }");
    return this.#update({ codecs: new Map(this.#settings.codecs).set(type, codec as Codec) });
  }

  /** Adds middleware. Steps run in the order of these calls, and each wraps the steps after it. */
  use(middleware: Middleware): this {
    const steps = (["incoming", "outgoing", "parked"] as const).filter((step) => middleware?.[step] !== undefined);
    validateMethods(
      middleware,
      steps.length > 0 ? steps : ["incoming"],
      "use()",
      "{ incoming, outgoing, parked }, with at least one",
    );
    return this.#update({ middleware: [...this.#settings.middleware, middleware] });
  }

  /** Sets the dependency injection container that instantiates handler classes. */
  useContainer(resolver: Resolver): this {
    validateMethods(resolver, ["createScope"], "useContainer()", "a resolver, such as inversifyResolver(container)");
    return this.#update({ resolver });
  }

  /** Stores bodies that exceed the transport's size limit in `bodyStore`. Handlers receive them unchanged. */
  useClaimCheck(bodyStore: BodyStore): this {
    validateMethods(bodyStore, ["put", "get"], "useClaimCheck()", "a store, such as new FolderBodyStore(path)");
    return this.#update({ bodyStore });
  }

  /** Commits each handler's writes, outgoing messages and inbox record in one transaction of `store`. */
  useOutbox(store: Store, options: OutboxOptions = {}): this {
    return this.#update({ outbox: createOutboxSettings(store, options) });
  }

  /** Handles and subscribes to the saga's classes. Requires `useOutbox`, whose store persists the state. */
  saga<State>(saga: Saga<State>): this {
    const { handlers, sagas } = this.#settings;
    const registrations = createSagaRegistrations(saga, sagas);
    return this.#update({ handlers: [...handlers, ...registrations], sagas: [...sagas, saga.definition.name] });
  }

  /** Accepts a pino logger directly. By default, warnings and errors are written to standard error. */
  useLogger(logger: Logger): this {
    validateMethods(
      logger,
      ["debug", "info", "warn", "error"],
      "useLogger()",
      "a logger with debug, info, warn and error",
    );
    return this.#update({ logger });
  }

  /** Replaces the clock of delays, expiry and request timeouts, for tests. */
  useClock(clock: Clock): this {
    validateMethods(clock, ["now", "after"], "useClock()", "{ now, after }");
    return this.#update({ clock });
  }

  #update(changes: Partial<Settings>): this {
    this.#settings = { ...this.#settings, ...changes };
    return this;
  }
}
