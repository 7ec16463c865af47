import { type Binding, type Queue, WaybillError } from "waybill";
import { runRequests } from "#http";
import { getBindingKey, ignoreNotFound, Mutex } from "#internal";
import type { ResourceNames } from "../topology/names.ts";
import { createDeliveryPolicy, isTopicAllowed } from "../topology/queue-policy.ts";
import type { QueueResolver } from "../topology/queue-resolver.ts";
import { BindingStore } from "./binding-store.ts";
import { getTopicArn, type TopicClient } from "./topic-client.ts";

/** Only its owner binds or reads an instance queue, so this state is not persisted. */
interface InstanceQueueState {
  readonly bindings: Map<string, Binding>;
  /** Subscription ARNs by topic name. */
  readonly subscriptions: Map<string, string>;
}

/** SNS allows 100 Subscribe requests per second per account. */
const subscribeConcurrency = 4;

/** Synchronizes a queue's SNS subscriptions with its bindings. */
export class SubscriptionManager {
  readonly #queueResolver: QueueResolver;
  readonly #topicClient: TopicClient;
  readonly #names: ResourceNames;
  readonly #bindingStore: BindingStore;
  readonly #instances = new Map<string, InstanceQueueState>();
  /** Serializes changes, so that `unbind` cannot delete a subscription that a concurrent `bind` relies on. */
  readonly #mutex = new Mutex();

  constructor(queueResolver: QueueResolver, topicClient: TopicClient, names: ResourceNames) {
    this.#queueResolver = queueResolver;
    this.#topicClient = topicClient;
    this.#names = names;
    this.#bindingStore = new BindingStore(queueResolver);
  }

  /** Records that this link created the instance queue. */
  registerInstanceQueue({ name }: Queue): void {
    if (!this.#instances.has(name)) this.#instances.set(name, { bindings: new Map(), subscriptions: new Map() });
  }

  async getBindings(queue: Queue): Promise<readonly Binding[]> {
    const instance = this.#instances.get(queue.name);
    return instance ? [...instance.bindings.values()] : this.#bindingStore.read(queue);
  }

  bind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      if (bindings.length === 0) return;
      const instance = this.#instances.get(queue.name);
      const topics = this.#getTopics(bindings).filter((topic) => !instance?.subscriptions.has(topic));
      const queueArn = topics.length > 0 ? await this.#getValidatedQueueArn(queue, topics) : "";
      // Store the bindings first. Otherwise an older replica would discard the events of the new subscription.
      if (instance) for (const binding of bindings) instance.bindings.set(getBindingKey(binding), binding);
      else await this.#bindingStore.add(queue, bindings);
      await runRequests(topics, subscribeConcurrency, (topic) => this.#subscribe(topic, queueArn, instance));
    });
  }

  unbind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      const instance = this.#instances.get(queue.name);
      if (instance === undefined) return this.#unbindDurable(queue, bindings).catch(ignoreNotFound);
      for (const binding of bindings) instance.bindings.delete(getBindingKey(binding));
      await this.#deleteUnusedSubscriptions(instance);
    });
  }

  /** Deletes the queue's subscriptions and overflow queues. Call before deleting the queue. */
  removeAll(queue: Queue): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      const instance = this.#instances.get(queue.name);
      if (instance) {
        // Delete the entry first, so that after a failure the next call lists the remaining subscriptions from SNS.
        this.#instances.delete(queue.name);
        instance.bindings.clear();
        await this.#deleteUnusedSubscriptions(instance);
      } else {
        await this.#topicClient.unsubscribeQueue(await this.#getQueueArn(queue));
        if (queue.role !== "instance") await this.#bindingStore.deleteOverflowQueues(queue);
      }
    });
  }

  /** Never unsubscribes from `derivedTypesTopic`, which another replica may be binding a type to concurrently. */
  async #unbindDurable(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    await this.#bindingStore.delete(queue, bindings);
    const requiredTopics = this.#getTopics(await this.#bindingStore.read(queue));
    const unusedTopics = this.#getTopics(bindings).filter(
      (topic) => topic !== this.#names.derivedTypesTopic && !requiredTopics.includes(topic),
    );
    if (unusedTopics.length === 0) return;
    const queueArn = await this.#getQueueArn(queue);
    for (const topic of unusedTopics) await this.#topicClient.unsubscribeQueue(queueArn, topic);
    // Another replica may have bound the same type in the meantime, and relied on the deleted subscription.
    for (const topic of this.#getTopics(await this.#bindingStore.read(queue))) {
      if (unusedTopics.includes(topic)) await this.#topicClient.subscribe(topic, queueArn);
    }
  }

  async #subscribe(topic: string, queueArn: string, instance: InstanceQueueState | undefined): Promise<void> {
    const subscriptionArn = await this.#topicClient.subscribe(topic, queueArn);
    instance?.subscriptions.set(topic, subscriptionArn);
  }

  async #deleteUnusedSubscriptions({ bindings, subscriptions }: InstanceQueueState): Promise<void> {
    const requiredTopics = this.#getTopics([...bindings.values()]);
    for (const [topic, subscriptionArn] of subscriptions) {
      if (requiredTopics.includes(topic)) continue;
      // Delete the entry first, so that the next `bind` subscribes again if this request's outcome is unknown.
      subscriptions.delete(topic);
      await this.#topicClient.unsubscribe(subscriptionArn);
    }
  }

  /** Includes `derivedTypesTopic`, because any type may have a subtype that this endpoint does not know. */
  #getTopics(bindings: readonly Binding[]): string[] {
    return [
      ...new Set(bindings.flatMap(({ type }) => [this.#names.derivedTypesTopic, this.#names.getTypeTopic(type)])),
    ];
  }

  /**
   * Returns the queue's ARN. Throws if the queue policy does not allow one of `topics`, because SNS would accept the
   * subscription and then drop every event.
   */
  async #getValidatedQueueArn(queue: Queue, topics: readonly string[]): Promise<string> {
    const queueClient = await this.#queueResolver.resolve(queue);
    const { QueueArn = "", Policy } = await queueClient.getAttributes();
    const deniedTopic = topics.find((topic) => !isTopicAllowed(Policy, getTopicArn(QueueArn, topic)));
    if (deniedTopic === undefined) return QueueArn;
    const requiredPolicy = createDeliveryPolicy(QueueArn, getTopicArn(QueueArn, this.#names.topicPrefix));
    const problem = `The Policy of ${queueClient.description} does not allow the SNS topic "${deniedTopic}" to send messages.`;
    throw new WaybillError("topology-mismatch", `${problem} Add the statement from this policy: ${requiredPolicy}`);
  }

  async #getQueueArn(queue: Queue): Promise<string> {
    return (await (await this.#queueResolver.resolve(queue)).getAttributes()).QueueArn as string;
  }
}
