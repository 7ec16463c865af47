import type { Binding } from "../../envelope/address.ts";
import type { MessageClass } from "../../messages/message-metadata.ts";
import type { MessageTypeRegistry } from "../../messages/type-registry.ts";
import type { HealthProblem } from "../../monitoring/health.ts";
import { type HandlerRegistration, isNonDurableSubscription } from "../../pipeline/handler-registration.ts";
import type { ProcessingExtensions } from "../../processing/extensions.ts";
import { startExpiredQueueCleanup } from "../../receiving/instance-queue.ts";
import { getInputQueues } from "../../transport/topology.ts";
import type { QueueTopology, Transport } from "../../transport/transport.ts";
import type { Feature, FeatureContext } from "../feature.ts";
import { getDurableBindings } from "./bindings.ts";
import { DurableSubscriptions } from "./durable-subscriptions.ts";
import { NonDurableSubscriptions, type Subscription } from "./non-durable-subscriptions.ts";

export interface SubscriptionsSettings {
  readonly name: string;
  readonly transport: Pick<Transport, "traits">;
  readonly handlers: readonly HandlerRegistration[];
  readonly sendOnly: boolean;
  readonly provisioning: boolean;
}

/** The subscriptions of a running endpoint, for the durability report. */
export interface SubscriptionState {
  readonly nonDurableRegistrations: readonly HandlerRegistration[];
  /** The classes whose durable subscriptions `unsubscribe` has deleted. */
  readonly unsubscribedClasses: ReadonlySet<MessageClass>;
  /** `undefined` if the transport cannot list bindings. */
  readonly storedBindings: readonly Binding[] | undefined;
}

/** Implements durable and non-durable subscriptions. */
export class SubscriptionsFeature implements Feature {
  readonly #settings: SubscriptionsSettings;
  readonly #durableBindings: readonly Binding[];
  #context!: FeatureContext;
  #durable!: DurableSubscriptions;
  /** Created, with its instance queue, for the first non-durable subscription. */
  #nonDurable: NonDurableSubscriptions | undefined;

  constructor(settings: SubscriptionsSettings, typeRegistry: MessageTypeRegistry) {
    this.#settings = settings;
    this.#durableBindings = getDurableBindings(settings.handlers, typeRegistry);
  }

  getTopology(): readonly QueueTopology[] {
    const { name, transport, sendOnly } = this.#settings;
    if (sendOnly) return [];
    return getInputQueues(name, transport.traits).map((queue) => ({ queue, bindings: this.#durableBindings }));
  }

  start(context: FeatureContext): ProcessingExtensions {
    const durable = new DurableSubscriptions(this.#durableBindings, context);
    this.#context = context;
    this.#durable = durable;
    return {
      getInputBindings: () => durable.bindings,
      eventFilter: context.traits.filtering === "exact" ? undefined : durable,
    };
  }

  async afterQueuesOpened(): Promise<void> {
    const { handlers, sendOnly, provisioning } = this.#settings;
    if (!sendOnly) await this.#durable.verifyStoredBindings(provisioning);
    const registrations = handlers.filter(isNonDurableSubscription);
    await Promise.all(registrations.map((registration) => this.subscribe(registration)));
    if (!sendOnly || registrations.length > 0) startExpiredQueueCleanup(this.#context);
  }

  /** Adds a non-durable subscription. */
  subscribe(registration: HandlerRegistration): Promise<Subscription> {
    this.#nonDurable ??= new NonDurableSubscriptions(this.#context);
    return this.#nonDurable.add(registration);
  }

  /** Deletes the durable and non-durable subscriptions to a class or wire name. */
  async unsubscribe(type: MessageClass | string): Promise<void> {
    if (!this.#settings.sendOnly) await this.#durable.unsubscribe(type);
    await this.#nonDurable?.unsubscribe(type);
  }

  getState(): SubscriptionState {
    const { unsubscribedClasses, storedBindings } = this.#durable;
    return { nonDurableRegistrations: this.#nonDurable?.registrations ?? [], unsubscribedClasses, storedBindings };
  }

  getProblems(): readonly HealthProblem[] {
    return this.#nonDurable?.instanceQueue.pump.getProblems() ?? [];
  }

  getUnsettledCount(): number {
    return this.#nonDurable?.instanceQueue.pump.unsettledCount ?? 0;
  }

  async drain(): Promise<void> {
    await this.#nonDurable?.instanceQueue.pump.drain();
  }

  async stop(reason: Error): Promise<void> {
    await this.#nonDurable?.instanceQueue.close(reason);
  }
}
