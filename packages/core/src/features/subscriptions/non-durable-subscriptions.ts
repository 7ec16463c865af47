import { Mutex } from "../../common/synchronization.ts";
import type { Binding, Queue } from "../../envelope/address.ts";
import type { MessageClass } from "../../messages/message-metadata.ts";
import type { HandlerRegistration } from "../../pipeline/handler-registration.ts";
import { createHandlerSet } from "../../processing/handler-registry.ts";
import type { InstanceQueue } from "../../receiving/instance-queue.ts";
import type { FeatureContext } from "../feature.ts";
import { getBindingKey, getBindings } from "./bindings.ts";
import { NonDurableProcessor, type NonDurableProcessorDependencies, type Subscriber } from "./non-durable-processor.ts";
import { SubscriberIndex } from "./subscriber-index.ts";

/** A non-durable subscription, created by `endpoint.subscribe`. */
export interface Subscription extends AsyncDisposable {
  /** Ends only this subscription. Its handler is not called again. */
  close(): Promise<void>;
}

export type NonDurableSubscriptionsDependencies = NonDurableProcessorDependencies &
  Pick<FeatureContext, "typeRegistry" | "topology" | "stopSignal" | "createInstanceQueue">;

/** The subscriptions of one instance. They share an instance queue, and therefore one copy of each event. */
export class NonDurableSubscriptions {
  readonly instanceQueue: InstanceQueue;
  readonly #dependencies: NonDurableSubscriptionsDependencies;
  readonly #subscriberIndex = new SubscriberIndex<Subscriber>();
  readonly #subscribers = new Set<Subscriber>();
  /** The keys of the bindings that the broker has for `#boundQueue`. */
  readonly #boundKeys = new Set<string>();
  /** The bindings that the next synchronization compares with the index, by key. */
  readonly #changedBindings = new Map<string, Binding>();
  readonly #syncMutex = new Mutex();
  #boundQueue: Queue | undefined;
  #nextSync: Promise<void> | undefined;
  #nextSequenceNumber = 0;

  constructor(dependencies: NonDurableSubscriptionsDependencies) {
    this.#dependencies = dependencies;
    this.instanceQueue = dependencies.createInstanceQueue({
      processor: new NonDurableProcessor(this.#subscriberIndex, dependencies),
      bindQueue: (queue) => this.#bindQueue(queue),
      onReopened: () => this.#notifyGap(),
    });
  }

  get registrations(): HandlerRegistration[] {
    return Array.from(this.#subscribers, ({ registration }) => registration);
  }

  /** Every matching event that is published after the promise resolves is delivered. */
  async add(registration: HandlerRegistration): Promise<Subscription> {
    const { typeRegistry } = this.#dependencies;
    const subscriber: Subscriber = {
      registration,
      type: typeRegistry.getByClass(registration.type),
      handlerSet: createHandlerSet([registration]),
      sequenceNumber: this.#nextSequenceNumber++,
      isClosed: false,
    };
    const bindings = getBindings(registration, typeRegistry);
    this.#subscribers.add(subscriber);
    for (const binding of bindings) this.#subscriberIndex.add(binding, subscriber);
    const close = (): Promise<void> => this.#removeSubscriber(subscriber);
    try {
      await this.instanceQueue.ensureOpen();
      await this.#syncBindings(bindings);
    } catch (error) {
      void close();
      throw error;
    }
    return { close, [Symbol.asyncDispose]: close };
  }

  async unsubscribe(typeOrName: MessageClass | string): Promise<void> {
    const subscribers = [...this.#subscribers].filter(
      ({ type }) => type.class === typeOrName || type.name === typeOrName,
    );
    await Promise.all(subscribers.map((subscriber) => this.#removeSubscriber(subscriber)));
  }

  async #removeSubscriber(subscriber: Subscriber): Promise<void> {
    if (!this.#subscribers.delete(subscriber)) return;
    const { typeRegistry, stopSignal, logger } = this.#dependencies;
    const bindings = getBindings(subscriber.registration, typeRegistry);
    subscriber.isClosed = true;
    for (const binding of bindings) this.#subscriberIndex.delete(binding, subscriber);
    if (stopSignal.aborted || !this.instanceQueue.isOpen) return;
    // A remaining binding is harmless: its events match no subscriber.
    await this.#syncBindings(bindings).catch((error) =>
      logger.debug({ err: error }, "Failed to unbind a closed subscription"),
    );
  }

  /** Binds or unbinds `bindings` to match the index. Calls made during one synchronization share the next one. */
  #syncBindings(bindings: readonly Binding[]): Promise<void> {
    for (const binding of bindings) this.#changedBindings.set(getBindingKey(binding), binding);
    this.#nextSync ??= this.#syncMutex.runExclusive(() => this.#applyChanges());
    return this.#nextSync;
  }

  async #applyChanges(): Promise<void> {
    const { topology } = this.#dependencies;
    const queue = this.#boundQueue as Queue;
    const bindingsToAdd: Binding[] = [];
    const bindingsToRemove: Binding[] = [];
    for (const [key, binding] of this.#changedBindings) {
      const isRequired = this.#subscriberIndex.has(binding);
      if (isRequired && !this.#boundKeys.has(key)) bindingsToAdd.push(binding);
      if (!isRequired && this.#boundKeys.delete(key)) bindingsToRemove.push(binding);
    }
    this.#changedBindings.clear();
    this.#nextSync = undefined;
    await topology.bind(queue, bindingsToAdd);
    if (queue === this.#boundQueue) for (const binding of bindingsToAdd) this.#boundKeys.add(getBindingKey(binding));
    await topology.unbind(queue, bindingsToRemove);
  }

  #bindQueue(queue: Queue): Promise<void> {
    this.#boundQueue = queue;
    this.#boundKeys.clear();
    return this.#syncBindings(this.#subscriberIndex.bindings);
  }

  #notifyGap(): void {
    for (const { registration } of this.#subscribers) {
      Promise.resolve()
        .then(registration.subscription?.onGap)
        .catch((error) => this.#dependencies.logger.error({ err: error }, "An onGap callback failed"));
    }
  }
}
