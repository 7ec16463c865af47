import type { Channel } from "amqplib";
import pMap from "p-map";
import {
  type Binding,
  type Failures,
  type Link,
  type LinkContext,
  type Outgoing,
  type Queue,
  type Receiver,
  type ReceiverOptions,
  type Scan,
  WaybillError,
} from "waybill";
import { getEndpointQueue, quoteString } from "#internal";
import { BrowseConsumer } from "./browsing/browse-consumer.ts";
import { QueueBrowser } from "./browsing/queue-browser.ts";
import { ChannelPool } from "./connection/channel-pool.ts";
import type { Connection } from "./connection/connection.ts";
import { ConnectionFactory } from "./connection/connection-factory.ts";
import { ReconnectingConnection } from "./connection/reconnecting-connection.ts";
import type { QueueType, RabbitMqSettings } from "./options.ts";
import { RabbitMqReceiver } from "./receiving/receiver.ts";
import { ConfirmChannelProvider } from "./sending/confirm-channel.ts";
import { Sender } from "./sending/sender.ts";
import { applyDeclarations } from "./topology/declaration.ts";
import { declareQueue } from "./topology/declare-queue.ts";
import { createDueBinding } from "./topology/delay-levels.ts";
import { eventExchange, getQueueName } from "./topology/names.ts";
import { createBindingDeclarations, createQueueDeclaration, getSubscriptionKey } from "./topology/queue-topology.ts";
import { SharedTopology } from "./topology/shared-topology.ts";
import { getSubscriptionQueueName, hasStoredBindings, SubscriptionStore } from "./topology/subscription-store.ts";

/** A command for a classic queue whose node is down blocks for a minute, which must not delay durable traffic. */
const expressCommandTimeoutMs = 5000;
/** Each binding costs one round trip, so bindings are declared in batches, each with its own channel and timeout. */
const bindingBatchSize = 25;
const bindingConcurrency = 8;

export class RabbitMqLink implements Link {
  readonly #context: LinkContext;
  readonly #queueType: QueueType;
  readonly #connectionFactory: ConnectionFactory;
  readonly #connections: Readonly<Record<"receiving" | "durable" | "express", ReconnectingConnection>>;
  readonly #channelPool: ChannelPool;
  readonly #sharedTopology: SharedTopology;
  readonly #sender: Sender;
  readonly #subscriptionStore: SubscriptionStore;

  static async connect(settings: RabbitMqSettings, context: LinkContext): Promise<RabbitMqLink> {
    const link = new RabbitMqLink(settings, context);
    await link.#connections.receiving.getConnection();
    return link;
  }

  private constructor(settings: RabbitMqSettings, context: LinkContext) {
    this.#context = context;
    this.#queueType = settings.queueType;
    this.#connectionFactory = new ConnectionFactory(settings, context.endpoint);
    this.#connections = {
      receiving: new ReconnectingConnection(this.#connectionFactory, "receiving"),
      durable: new ReconnectingConnection(this.#connectionFactory, "durable sends"),
      express: new ReconnectingConnection(this.#connectionFactory, "express sends"),
    };
    const publishChannels = {
      durable: new ConfirmChannelProvider(this.#connections.durable),
      express: new ConfirmChannelProvider(this.#connections.express),
    };
    this.#channelPool = new ChannelPool(this.#connections.receiving);
    this.#sharedTopology = new SharedTopology(this.#channelPool, context.provisioning);
    this.#sender = new Sender(publishChannels, this.#sharedTopology, settings.packing);
    this.#subscriptionStore = new SubscriptionStore(this.#channelPool, publishChannels.durable, settings.queueType);
  }

  get blocked(): string | undefined {
    return this.#connections.durable.blockedReason ?? this.#connections.express.blockedReason;
  }

  async provision(queue: Queue): Promise<void> {
    if (queue.role === "external") return;
    if (queue.role === "input") await this.#sharedTopology.provision();
    await declareQueue(this.#channelPool, createQueueDeclaration(queue, this.#queueType), getCommandTimeoutMs(queue));
    if (queue.role !== "input") return;
    const dueBinding = createDueBinding(getQueueName(queue));
    await this.#runCommand("bind", queue, (channel) => applyDeclarations(channel, [dueBinding]));
    if (this.#queueType === "classic") await this.#assertNoExpressQueue(queue);
  }

  async remove(queue: Queue): Promise<void> {
    await this.#runCommand("delete", queue, async (channel) => {
      await channel.deleteQueue(getQueueName(queue));
      if (queue.role === "input") await channel.deleteQueue(getSubscriptionQueueName(queue));
    });
  }

  async bind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    if (bindings.length === 0) return;
    await this.#sharedTopology.ensureEventExchange();
    const declarations = createBindingDeclarations(queue, this.#queueType, bindings);
    const batches = Map.groupBy(declarations, (_, index) => Math.floor(index / bindingBatchSize)).values();
    await pMap(batches, (batch) => this.#runCommand("bind", queue, (channel) => applyDeclarations(channel, batch)), {
      concurrency: bindingConcurrency,
    });
    if (!hasStoredBindings(queue) || !this.#context.provisioning) return;
    // A resource alarm blocks this write, and a consumer must be able to start during an alarm to clear the backlog.
    await this.#subscriptionStore.add(queue, bindings).catch((error: unknown) => {
      const consequence =
        "Events are routed, but durabilityReport and unsubscribe may omit the subscriptions until the next start";
      this.#context.logger.warn({ err: error, queue: queue.name }, `Could not store the subscriptions. ${consequence}`);
    });
  }

  async unbind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    await this.#runCommand("unbind", queue, async (channel) => {
      for (const binding of bindings) {
        const bindingKey = getSubscriptionKey(queue, this.#queueType, binding);
        await channel.unbindQueue(getQueueName(queue), eventExchange, bindingKey);
      }
    });
    if (hasStoredBindings(queue)) await this.#subscriptionStore.remove(queue, bindings);
  }

  async bindings(queue: Queue): Promise<readonly Binding[]> {
    return hasStoredBindings(queue) ? this.#subscriptionStore.list(queue) : [];
  }

  send(queue: Queue, batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures> {
    return this.#sender.send(queue, batch, signal);
  }

  publish(batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures> {
    return this.#sender.publish(batch, signal);
  }

  open(queue: Queue, { prefetch }: ReceiverOptions): Promise<Receiver> {
    const startReceiver = async (channel: Channel, connection: Connection): Promise<Receiver> => {
      const receiver = new RabbitMqReceiver(channel, connection, queue, !this.#context.transactions);
      await receiver.setPrefetch(prefetch);
      return receiver;
    };
    const operation = `consume queue ${quoteString(getQueueName(queue))}`;
    return this.#channelPool.acquireChannel(operation, startReceiver, getCommandTimeoutMs(queue));
  }

  async scan(queue: Queue): Promise<Scan> {
    const consumer = await BrowseConsumer.open(this.#channelPool, getQueueName(queue), getCommandTimeoutMs(queue));
    return new QueueBrowser(queue, consumer);
  }

  async close(): Promise<void> {
    this.#connectionFactory.close();
    await Promise.all(Object.values(this.#connections).map((connection) => connection.close()));
  }

  #runCommand(verb: string, queue: Queue, command: (channel: Channel) => Promise<void>): Promise<void> {
    const operation = `${verb} queue ${quoteString(getQueueName(queue))}`;
    return this.#channelPool.withChannel(operation, command, getCommandTimeoutMs(queue));
  }

  /** Senders use the express queue if it exists, but an endpoint with `queueType: "classic"` never consumes it. */
  async #assertNoExpressQueue(inputQueue: Queue): Promise<void> {
    const expressQueueName = getQueueName(getEndpointQueue(inputQueue.name, "express"));
    if (!(await this.#channelPool.hasQueue(expressQueueName))) return;
    const quotedName = quoteString(expressQueueName);
    const problem = `RabbitMQ has a queue ${quotedName}, which is not consumed when queueType is "classic"`;
    throw new WaybillError("topology-mismatch", `${problem}. Drain and delete that queue.`);
  }
}

function getCommandTimeoutMs({ role }: Queue): number | undefined {
  return role === "express" ? expressCommandTimeoutMs : undefined;
}
