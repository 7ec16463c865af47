import {
  type BatchLimits,
  type Binding,
  ClockLeases,
  type Failures,
  HidingScan,
  type Link,
  type LinkContext,
  type Outgoing,
  type Queue,
  type Receiver,
  type Scan,
} from "waybill";
import { getEndpointQueue, ignoreNotFound } from "#internal";
import { AwsClients } from "./clients.ts";
import { attributeName, decodeMessage, encodeMessage, isPollInterrupt } from "./codec.ts";
import type { SqsSettings } from "./options.ts";
import { SqsReceiver } from "./receiver.ts";
import { SubscriptionManager } from "./subscriptions/subscription-manager.ts";
import { TopicClient } from "./subscriptions/topic-client.ts";
import { TagLeaseStore } from "./topology/lease-store.ts";
import { ResourceNames } from "./topology/names.ts";
import { Provisioner } from "./topology/provisioner.ts";
import { QueueResolver } from "./topology/queue-resolver.ts";

export const settleLimits: BatchLimits = { count: 10, parallel: 16 };

const maxDelaySeconds = 900;
const maxVisibilityTimeoutSeconds = 43_200;

/** SQS allows about 120,000 in-flight messages. Above that, a long poll responds as if the queue were empty. */
const maxInFlightMessages = 110_000;

export class SqsLink implements Link {
  readonly leases: ClockLeases;
  readonly #clients: AwsClients;
  readonly #names: ResourceNames;
  readonly #queueResolver: QueueResolver;
  readonly #topicClient: TopicClient;
  readonly #provisioner: Provisioner;
  readonly #subscriptions: SubscriptionManager;
  readonly #settings: SqsSettings;

  private constructor(settings: SqsSettings, { provisioning }: LinkContext) {
    this.#clients = new AwsClients(settings);
    this.#names = new ResourceNames(settings.prefix);
    this.#queueResolver = new QueueResolver(this.#clients, this.#names);
    this.#topicClient = new TopicClient(this.#clients, this.#names, provisioning);
    this.#provisioner = new Provisioner(this.#queueResolver, this.#topicClient, this.#names, provisioning);
    this.#subscriptions = new SubscriptionManager(this.#queueResolver, this.#topicClient, this.#names);
    this.#settings = settings;
    this.leases = new ClockLeases(new TagLeaseStore(this.#queueResolver));
  }

  static async connect(settings: SqsSettings, context: LinkContext): Promise<SqsLink> {
    await using cleanup = new AsyncDisposableStack();
    const link = cleanup.adopt(new SqsLink(settings, context), (failedLink) => failedLink.close());
    // Verifies the address and the credentials. The queue need not exist yet.
    await link.#queueResolver.resolve(getEndpointQueue(context.endpoint, "input")).catch(ignoreNotFound);
    cleanup.move();
    return link;
  }

  async provision(queue: Queue): Promise<void> {
    await this.#provisioner.provision(queue);
    if (queue.role === "instance") this.#subscriptions.registerInstanceQueue(queue);
  }

  async remove(queue: Queue): Promise<void> {
    try {
      await this.#subscriptions.removeAll(queue);
      await (await this.#queueResolver.resolve(queue)).delete();
    } catch (error) {
      ignoreNotFound(error);
    }
    this.leases.forget(queue);
  }

  bind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    return this.#subscriptions.bind(queue, bindings);
  }

  unbind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    return this.#subscriptions.unbind(queue, bindings);
  }

  async bindings(queue: Queue): Promise<readonly Binding[]> {
    return (await this.#subscriptions.getBindings(queue).catch(ignoreNotFound)) ?? [];
  }

  async send(queue: Queue, batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures> {
    const entries = batch.map(({ envelope, delayMs }) => ({
      message: encodeMessage(envelope),
      delaySeconds: delayMs > 0 ? Math.min(Math.ceil(delayMs / 1000), maxDelaySeconds) : undefined,
    }));
    return (await this.#queueResolver.resolve(queue)).send(entries, signal);
  }

  async publish(batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures> {
    const entriesByTopic = Map.groupBy(batch.entries(), ([, { envelope }]) => this.#names.getEventTopic(envelope));
    const failures = new Map<number, Error>();
    const publishToTopic = async ([topic, entries]: [string, [number, Outgoing][]]): Promise<void> => {
      const indexes = entries.map(([index]) => index);
      const messages = entries.map(([, { envelope }]) => encodeMessage(envelope));
      try {
        const topicFailures = await this.#topicClient.publish(topic, messages, signal);
        for (const [topicIndex, error] of topicFailures) failures.set(indexes[topicIndex] as number, error);
      } catch (error) {
        for (const index of indexes) failures.set(index, error as Error);
      }
    };
    await Promise.all([...entriesByTopic].map(publishToTopic));
    return failures;
  }

  async open(queue: Queue): Promise<Receiver> {
    await this.#provisioner.verify(queue);
    return new SqsReceiver(await this.#queueResolver.resolve(queue), queue.role, this.#settings);
  }

  async scan(queue: Queue): Promise<Scan> {
    const queueClient = await this.#queueResolver.resolve(queue);
    return new HidingScan({
      depth: Number((await queueClient.getAttributes()).ApproximateNumberOfMessages),
      lockMs: this.#settings.lockMs,
      maxHidden: maxInFlightMessages,
      settleLimits,
      settle: (batch, outcome) => queueClient.settle(batch, outcome),
      async hide(visibilityTimeoutMs) {
        for (;;) {
          const messages = await queueClient.receive({
            MaxNumberOfMessages: 10,
            // Only a long poll queries all of the service's servers.
            WaitTimeSeconds: queueClient.isEventuallyConsistent ? 2 : 0,
            VisibilityTimeout: Math.min(Math.ceil(visibilityTimeoutMs / 1000), maxVisibilityTimeoutSeconds),
            MessageAttributeNames: [attributeName],
            MessageSystemAttributeNames: ["ApproximateReceiveCount", "SentTimestamp"],
          });
          const applicationMessages = messages.filter((message) => !isPollInterrupt(message));
          if (applicationMessages.length > 0 || messages.length === 0) return applicationMessages.map(decodeMessage);
        }
      },
    });
  }

  async close(): Promise<void> {
    this.#clients.close();
  }
}
