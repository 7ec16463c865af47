import { sleepUnlessAborted } from "../../common/backoff.ts";
import { WaybillError } from "../../common/errors.ts";
import type { MaybePromise } from "../../common/maybe-promise.ts";
import { quoteString } from "../../common/text.ts";
import { validateName } from "../../common/validation.ts";
import { type Binding, getEndpointQueue, type Queue } from "../../envelope/address.ts";
import type { Envelope } from "../../envelope/envelope.ts";
import { anyTopic, bindingMatches } from "../../envelope/topics.ts";
import { getWireNames, type MessageClass } from "../../messages/message-metadata.ts";
import { type ProcessingResult, releasedResult, unsubscribedResult } from "../../pipeline/processing-result.ts";
import type { EventFilter } from "../../processing/extensions.ts";
import type { HandlerSet } from "../../processing/handler-registry.ts";
import { getInputQueues } from "../../transport/topology.ts";
import type { FeatureContext } from "../feature.ts";
import { getBindingKey, getDistinctBindings } from "./bindings.ts";

export type DurableSubscriptionsDependencies = Pick<
  FeatureContext,
  "endpointName" | "traits" | "link" | "topology" | "typeRegistry" | "monotonicClock" | "logger" | "stopSignal"
>;

/** Brokers rate-limit the listing of subscriptions. SQS allows 30 calls per second for a whole account. */
const minRefreshIntervalMs = 1000;

/** The subscriptions that are stored on the broker, and shared by all instances of the endpoint. */
export class DurableSubscriptions implements EventFilter {
  readonly #dependencies: DurableSubscriptionsDependencies;
  readonly #inputQueue: Queue;
  readonly #unsubscribedClasses = new Set<MessageClass>();
  #bindings: readonly Binding[];
  #storedBindings: readonly Binding[] | undefined;
  #nextRefresh: Promise<readonly Binding[] | undefined> | undefined;
  #lastRefreshAt = Number.NEGATIVE_INFINITY;

  constructor(bindings: readonly Binding[], dependencies: DurableSubscriptionsDependencies) {
    this.#dependencies = dependencies;
    this.#inputQueue = getEndpointQueue(dependencies.endpointName, "input");
    this.#bindings = bindings;
  }

  /** The bindings of this instance's handlers, except those that `unsubscribe` has deleted. */
  get bindings(): readonly Binding[] {
    return this.#bindings;
  }

  /** The bindings that the broker last reported, or `undefined` if the transport cannot list them. */
  get storedBindings(): readonly Binding[] | undefined {
    return this.#storedBindings;
  }

  get unsubscribedClasses(): ReadonlySet<MessageClass> {
    return this.#unsubscribedClasses;
  }

  /** Reads the stored bindings. Without provisioning, throws if one is missing, because its events would be lost. */
  async verifyStoredBindings(isProvisioningEnabled: boolean): Promise<void> {
    const { endpointName, logger, link } = this.#dependencies;
    await this.#loadStoredBindings().catch((error) => {
      const level = isProvisioningEnabled || this.#bindings.length === 0 ? "debug" : "warn";
      logger[level]({ err: error }, "Failed to verify the subscriptions; a missing subscription receives no events");
    });
    if (isProvisioningEnabled || this.#storedBindings === undefined) return;
    const storedKeys = new Set(this.#storedBindings.map(getBindingKey));
    const missingBinding = this.#bindings.find(
      (binding) => !storedKeys.has(getBindingKey(binding)) && !link.mayFeed?.(this.#inputQueue, binding),
    );
    if (missingBinding === undefined) return;
    const { type, pattern } = missingBinding;
    const problem = `${endpointName} has no subscription to ${quoteString(type)} on ${quoteString(pattern)}.`;
    const alternative = link.mayFeed
      ? " If a script's subscription matches only some of these events, use handle()."
      : "";
    const suggestion = `Run "waybill provision", or remove disableProvisioning().${alternative}`;
    throw new WaybillError("topology-mismatch", `${problem} ${suggestion}`);
  }

  /** Deletes every durable subscription to a class or wire name, regardless of its topic pattern. */
  async unsubscribe(typeOrName: MessageClass | string): Promise<void> {
    const { endpointName, traits, typeRegistry, topology } = this.#dependencies;
    const type =
      typeof typeOrName === "string"
        ? typeRegistry.types.find(({ name }) => name === typeOrName)
        : typeRegistry.getByClass(typeOrName);
    const names = type ? getWireNames(type) : [validateName(typeOrName, "A wire name", "invalid-configuration")];
    const isRetained = (binding: Binding): boolean => !names.includes(binding.type);
    const storedBindings =
      (await this.#loadStoredBindings()) ?? names.map((name) => ({ type: name, pattern: anyTopic }));
    const bindingsToRemove = getDistinctBindings([...storedBindings, ...this.#bindings]).filter(
      (binding) => !isRetained(binding),
    );
    // Updated before unbinding, so that a receiver that reopens concurrently does not recreate the bindings.
    this.#bindings = this.#bindings.filter(isRetained);
    if (bindingsToRemove.length === 0) return;
    for (const queue of getInputQueues(endpointName, traits)) await topology.unbind(queue, bindingsToRemove);
    if (type !== undefined) this.#unsubscribedClasses.add(type.class);
    this.#storedBindings = this.#storedBindings?.filter(isRetained);
  }

  /** Discards an event that matches neither a subscription of this instance nor a binding stored on the broker. */
  filter(envelope: Envelope, { registrations }: HandlerSet): MaybePromise<ProcessingResult | undefined> {
    if (registrations.some(({ type, subscription }) => subscription && !this.#unsubscribedClasses.has(type))) {
      return undefined;
    }
    // The listing must start after the event was received, because another replica may have just subscribed.
    this.#nextRefresh ??= this.#refreshStoredBindings();
    return this.#nextRefresh.then((storedBindings) => {
      if (storedBindings === undefined) return releasedResult;
      return storedBindings.some((binding) => bindingMatches(binding, envelope)) ? undefined : unsubscribedResult;
    });
  }

  /** Retries until it succeeds. Resolves with `undefined` if the endpoint stops. */
  async #refreshStoredBindings(): Promise<readonly Binding[] | undefined> {
    const { stopSignal, logger, monotonicClock } = this.#dependencies;
    await sleepUnlessAborted(
      Math.max(0, this.#lastRefreshAt + minRefreshIntervalMs - monotonicClock.now()),
      stopSignal,
    );
    this.#nextRefresh = undefined;
    if (stopSignal.aborted) return undefined;
    this.#lastRefreshAt = monotonicClock.now();
    try {
      return await this.#loadStoredBindings();
    } catch (error) {
      logger.warn({ err: error }, "Failed to list the stored subscriptions; retrying");
      this.#nextRefresh ??= this.#refreshStoredBindings();
      return this.#nextRefresh;
    }
  }

  async #loadStoredBindings(): Promise<readonly Binding[] | undefined> {
    this.#storedBindings = await this.#dependencies.topology.listBindings(this.#inputQueue);
    return this.#storedBindings;
  }
}
