import { configurationError } from "../common/errors.ts";
import { closeTimeoutMs } from "../common/timeout.ts";
import type { FeatureContext } from "../features/feature.ts";
import type { Subscription } from "../features/subscriptions/non-durable-subscriptions.ts";
import type { FailedMessages } from "../management/failed-messages.ts";
import type { MessageClass } from "../messages/message-metadata.ts";
import { createHealth, type Health } from "../monitoring/health.ts";
import { type Handler, isHandlerClass } from "../pipeline/handler.ts";
import {
  createRegistration,
  isNonDurableSubscription,
  type NonDurableSubscribeOptions,
  parseSubscribeOptions,
} from "../pipeline/handler-registration.ts";
import type { PublishOptions, RequestOptions, SendOptions } from "../pipeline/send-options.ts";
import type { ProcessingExtensions } from "../processing/extensions.ts";
import { HandlerRegistry } from "../processing/handler-registry.ts";
import type { SendTarget } from "../sending/outgoing-envelope.ts";
import {
  type ConnectionComponents,
  createConnectionComponents,
  createProcessingComponents,
  createStoppedError,
  type ProcessingComponents,
} from "./create-components.ts";
import { createDurabilityReport, type DurabilityReport } from "./durability-report.ts";
import { createEndpointDefinition, type EndpointDefinition, getEndpointTopology } from "./endpoint-definition.ts";
import { EndpointLifecycle, type StopOptions } from "./lifecycle.ts";
import { ReceiveComponent } from "./receive-component.ts";
import type { SettingsProvider } from "./settings.ts";
import { validateForStart, validateRuntimeSubscription } from "./validate-settings.ts";

/** A running instance of a service. */
export class Endpoint implements AsyncDisposable {
  readonly name: string;
  readonly failedMessages: FailedMessages;
  readonly #definition: EndpointDefinition;
  readonly #components: ConnectionComponents & ProcessingComponents;
  readonly #receiveComponent: ReceiveComponent;
  readonly #lifecycle: EndpointLifecycle;
  readonly #sendTarget: SendTarget;

  /**
   * Validates an `EndpointConfiguration`, creates the endpoint's queues and tables, and starts receiving. If it
   * rejects, no connection remains open.
   */
  static async start(configuration: SettingsProvider): Promise<Endpoint> {
    const definition = createEndpointDefinition(configuration);
    const { settings, typeRegistry } = definition;
    const durableRegistrations = settings.handlers.filter((registration) => !isNonDurableSubscription(registration));
    const handlerRegistry = new HandlerRegistry(durableRegistrations, typeRegistry);
    validateForStart(definition);
    const endpoint = new Endpoint(definition, await createConnectionComponents(settings, typeRegistry));
    try {
      await endpoint.#startReceiving(handlerRegistry);
    } catch (error) {
      await endpoint.stop({ timeoutMs: closeTimeoutMs });
      throw error;
    }
    endpoint.#components.markStarted();
    return endpoint;
  }

  private constructor(definition: EndpointDefinition, connectionComponents: ConnectionComponents) {
    const components = { ...connectionComponents, ...createProcessingComponents(connectionComponents, this) };
    const { replyTo, dispatcher, resultExecutor } = components;
    const receiveComponent = new ReceiveComponent(components);
    this.name = components.endpointName;
    this.failedMessages = components.failedMessages;
    this.#definition = definition;
    this.#components = components;
    this.#receiveComponent = receiveComponent;
    this.#lifecycle = new EndpointLifecycle({ ...definition, components, receiveComponent, resultExecutor });
    this.#sendTarget = {
      replyTo,
      addOperation: (operation, { transaction, signal }) => {
        if (transaction === undefined) return dispatcher.send(operation, signal);
        if (definition.outbox !== undefined) return definition.outbox.enlist(operation, transaction);
        throw configurationError("The option transaction needs an outbox. Call useOutbox.");
      },
    };
  }

  /** Resolves once the broker has accepted the message. */
  send(message: object, options?: SendOptions): Promise<void> {
    return this.#components.sendPipeline.execute("send", message, options, this.#sendTarget);
  }

  /** Resolves once the broker has accepted the event, even if it has no subscribers. */
  publish(message: object, options?: PublishOptions): Promise<void> {
    return this.#components.sendPipeline.execute("publish", message, options, this.#sendTarget);
  }

  /** Sends a message, and resolves with the message that its handler passes to `context.reply`. */
  request<Reply extends object>(
    message: object,
    replyType: MessageClass<Reply>,
    options?: RequestOptions,
  ): Promise<Reply> {
    if (this.#lifecycle.state === "stopped") return Promise.reject(createStoppedError(this.name));
    return this.#definition.requests.request(message, replyType, options) as Promise<Reply>;
  }

  /** Creates a non-durable subscription for this instance. It receives the events published after the promise resolves. */
  async subscribe<T extends object>(
    type: MessageClass<T>,
    handler: Handler<NoInfer<T>>,
    options: NonDurableSubscribeOptions & { readonly durable?: false } = {},
  ): Promise<Subscription> {
    const { settings, subscriptions } = this.#definition;
    this.#assertRunning();
    const registration = createRegistration(type, handler, parseSubscribeOptions(options, false));
    validateRuntimeSubscription(registration, this.#definition);
    if (isHandlerClass(registration.handler)) {
      await settings.resolver?.check?.([registration.handler], this);
      this.#assertRunning();
    }
    return subscriptions.subscribe(registration);
  }

  /** Deletes the durable subscriptions to a class or wire name for all replicas, and this instance's non-durable ones. */
  async unsubscribe(type: MessageClass | string): Promise<void> {
    this.#assertRunning();
    await this.#definition.subscriptions.unsubscribe(type);
  }

  /** Returns the current state, for liveness and readiness probes. Makes no call to the broker. */
  health(): Health {
    const { limiter, dispatcher, sendPipeline, counters } = this.#components;
    const sources = [this.#receiveComponent, ...this.#definition.features];
    const problems = [...sources.flatMap((source) => source.getProblems?.() ?? []), ...dispatcher.getProblems()];
    const activity = {
      running: limiter.runningCount,
      held: sources.reduce((sum, source) => sum + (source.getUnsettledCount?.() ?? 0), 0),
      sending: dispatcher.pendingSends.count + sendPipeline.pendingSends.count,
    };
    return createHealth(this.#lifecycle.state, problems, activity, counters);
  }

  /** Returns which messages this endpoint could lose, and on which failure. Makes no call to the broker. */
  durabilityReport(): DurabilityReport {
    return createDurabilityReport(this.#definition, this.#definition.subscriptions.getState());
  }

  /**
   * Stops receiving, and waits for running handlers and pending sends. After the timeout, aborts the handlers and
   * releases their messages. If called several times, the earliest timeout applies.
   */
  stop(options: StopOptions = {}): Promise<void> {
    return this.#lifecycle.stop(options);
  }

  /** Stops on SIGTERM or SIGINT. Resolves once the endpoint has stopped for any reason. A second signal exits. */
  stopOnSignal(options: StopOptions = {}): Promise<void> {
    return this.#lifecycle.stopOnSignal(options);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop();
  }

  async #startReceiving(handlerRegistry: HandlerRegistry): Promise<void> {
    const { settings, features } = this.#definition;
    const context: FeatureContext = {
      ...this.#components,
      createInstanceQueue: (options) => this.#receiveComponent.createInstanceQueue(options),
    };
    const extensions: ProcessingExtensions = {};
    for (const feature of features) Object.assign(extensions, await feature.start(context));
    // After the features, because the container may create singletons that use the endpoint.
    const handlerClasses = new Set(settings.handlers.map(({ handler }) => handler).filter(isHandlerClass));
    await settings.resolver?.check?.([...handlerClasses], this);
    const queues = getEndpointTopology(this.#definition).map(({ queue }) => queue);
    await this.#receiveComponent.start(queues, handlerRegistry, extensions);
    for (const feature of features) await feature.afterQueuesOpened?.();
  }

  #assertRunning(): void {
    if (this.#lifecycle.state !== "running") throw createStoppedError(this.name);
  }
}
