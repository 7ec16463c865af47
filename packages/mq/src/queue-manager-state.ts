import type { Clock } from "waybill";
import { ChannelAgent } from "./channels/channel-agent.ts";
import { ChannelManager } from "./channels/channel-manager.ts";
import { Network } from "./channels/network.ts";
import { Session } from "./client/session.ts";
import { MqError } from "./errors/mq-error.ts";
import { ObjectInstaller } from "./object-installer.ts";
import { getAttribute, type Platform } from "./objects/definition.ts";
import { ObjectRepository } from "./objects/object-repository.ts";
import { createSystemObjects } from "./objects/system-objects.ts";
import { Publisher } from "./pubsub/publisher.ts";
import { SubscriptionMatcher } from "./pubsub/subscription-matcher.ts";
import { SubscriptionRegistry } from "./pubsub/subscription-registry.ts";
import { TopicTree } from "./pubsub/topic-tree.ts";
import { IdGenerator } from "./queues/id-generator.ts";
import { QueueRegistry } from "./queues/queue-registry.ts";
import { DeadLetterQueue } from "./routing/dead-letter-queue.ts";
import { Router } from "./routing/router.ts";
import { TraceCache } from "./routing/trace-cache.ts";

/**
 * Creates and connects the components of one queue manager, and starts and stops them. No component imports this class:
 * each component declares its own dependencies, and a `...Host` interface with the properties that it reads from joined
 * queue managers.
 */
export class QueueManagerState {
  readonly name: string;
  readonly platform: Platform;
  readonly clock: Clock;
  readonly connectionName: string | undefined;
  readonly idGenerator: IdGenerator;
  readonly repository: ObjectRepository;
  readonly network: Network<QueueManagerState>;
  readonly queues: QueueRegistry;
  readonly channels: ChannelManager<QueueManagerState>;
  readonly router: Router;
  readonly deadLetterQueue: DeadLetterQueue;
  readonly topics: TopicTree;
  readonly subscriptions: SubscriptionRegistry;
  readonly matcher: SubscriptionMatcher;
  readonly publisher: Publisher;
  readonly channelAgent: ChannelAgent;
  readonly traces: TraceCache;
  readonly installer: ObjectInstaller;
  readonly #sessions = new Set<Session>();
  #running = true;

  constructor(name: string, platform: Platform, clock: Clock, connectionName: string | undefined) {
    this.name = name;
    this.platform = platform;
    this.clock = clock;
    this.connectionName = connectionName;
    const idGenerator = new IdGenerator(name);
    const repository = new ObjectRepository(name);
    const network = new Network<QueueManagerState>(this);
    const queues = new QueueRegistry({
      repository,
      idGenerator,
      network,
      queueContext: {
        clock,
        maxBackoutCount: platform === "zos" ? 255 : Number.MAX_SAFE_INTEGER,
        onTransmissionReady: (queue) => network.addPendingQueue(queue),
      },
      onQueueDeleted: (queueName) => this.subscriptions.removeNonDurable(queueName),
    });
    const channels = new ChannelManager(repository, network);
    const router = new Router({ repository, queues, network, channels });
    const deadLetterQueue = new DeadLetterQueue(repository, router);
    const topics = new TopicTree(repository, network);
    const subscriptions = new SubscriptionRegistry({ repository, queues, topics, router, clock });
    const matcher = new SubscriptionMatcher({ repository, topics, subscriptions, network });
    this.idGenerator = idGenerator;
    this.repository = repository;
    this.network = network;
    this.queues = queues;
    this.channels = channels;
    this.router = router;
    this.deadLetterQueue = deadLetterQueue;
    this.topics = topics;
    this.subscriptions = subscriptions;
    this.matcher = matcher;
    this.publisher = new Publisher({ topics, matcher, router, deadLetterQueue });
    this.channelAgent = new ChannelAgent(channels, deadLetterQueue, clock);
    this.traces = new TraceCache(this);
    this.installer = new ObjectInstaller({ repository, queues, topics, channels, subscriptions, network });
    for (const definition of createSystemObjects(name)) this.installer.install(definition);
  }

  get running(): boolean {
    return this.#running;
  }

  assertRunning(): void {
    if (this.#running) return;
    throw new MqError("MQRC_Q_MGR_NOT_AVAILABLE", `Queue manager ${this.name} is not running. Call start().`);
  }

  openSession(onBroken: (() => void) | undefined): Session {
    this.assertRunning();
    return new Session(this.repository, this.#sessions, onBroken);
  }

  breakConnections(): void {
    for (const session of this.#sessions) session.end("broken");
  }

  stop(mode: "normal" | "abnormal"): void {
    if (!this.#running) return;
    this.#running = false;
    this.breakConnections();
    for (const queue of this.queues.values()) {
      const retainsNonPersistent = mode === "normal" && getAttribute(queue.definition, "NPMCLASS") === "HIGH";
      if (!retainsNonPersistent) queue.retain((message) => message.persistent);
    }
  }

  start(): void {
    if (this.#running) return;
    this.#running = true;
    this.channels.restartFailedChannels();
    this.network.runChannels();
  }
}
