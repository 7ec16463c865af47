import type { Clock } from "waybill";
import { quoteString, systemClock } from "#internal";
import type { ChannelFailure, ChannelStatus } from "./channels/channel-state.ts";
import { findClusterInstances, getClusters } from "./channels/cluster.ts";
import { Connection, type ConnectOptions } from "./client/connection.ts";
import { type Persistence, parsePersistence } from "./client/put-options.ts";
import { MqError } from "./errors/mq-error.ts";
import { dumpConfiguration } from "./mqsc/dump.ts";
import { findObject } from "./mqsc/find-object.ts";
import { MqscError, runScript, type ScriptOptions, type ScriptResult } from "./mqsc/run-script.ts";
import {
  type Definition,
  isQueueType,
  type ObjectType,
  objectNamePattern,
  type Platform,
} from "./objects/definition.ts";
import type { SubscriptionStatus } from "./pubsub/subscription.ts";
import { findTopicSubtrees, type TopicSubtree } from "./pubsub/topic-subtrees.ts";
import { QueueManagerState } from "./queue-manager-state.ts";
import type { QueueStatus } from "./queues/local-queue.ts";
import type { Path } from "./routing/path.ts";
import type { PathStep } from "./routing/route.ts";
import type { Destination } from "./routing/trace-cache.ts";

export interface QueueManagerOptions {
  /** `zos` rejects `NPMCLASS`, and caps the backout count at 255. */
  readonly platform?: Platform;
  /** The time source for expiry and delivery delays. Defaults to the system clock. */
  readonly clock?: Clock;
  /**
   * This queue manager's `CONNAME`, such as `mq2(1414)`. Required only if several joined queue managers have a receiver
   * channel of the same name.
   */
  readonly connectionName?: string;
}

export interface TraceOptions {
  readonly persistence?: Persistence | undefined;
}

/** An in-memory emulator of an IBM MQ queue manager. A new instance is running. No state survives the process. */
export class QueueManager {
  readonly name: string;
  readonly platform: Platform;
  readonly #state: QueueManagerState;

  constructor(
    name: string,
    { platform = "multiplatform", clock = systemClock, connectionName }: QueueManagerOptions = {},
  ) {
    if (typeof name !== "string" || !objectNamePattern.test(name)) {
      const suggestion = "Use 1 to 48 characters from A-Z a-z 0-9 . _ / %.";
      throw new MqError(
        "MQRC_Q_MGR_NAME_ERROR",
        `Invalid queue manager name ${quoteString(String(name))}. ${suggestion}`,
      );
    }
    if (platform !== "multiplatform" && platform !== "zos") {
      throw new MqError(
        "MQRC_OPTIONS_ERROR",
        `Invalid platform ${quoteString(String(platform))}. Use "multiplatform" or "zos".`,
      );
    }
    this.name = name;
    this.platform = platform;
    this.#state = new QueueManagerState(name, platform, clock, connectionName);
  }

  get running(): boolean {
    return this.#state.running;
  }

  /** The queue manager's `MAXMSGL`. */
  get maxMessageBytes(): number {
    return this.#state.repository.maxMessageBytes;
  }

  connect({ onBroken }: ConnectOptions = {}): Connection {
    return new Connection(this.#state.openSession(onBroken), this.#state);
  }

  /**
   * Runs an MQSC script and returns its output. If a command fails, runs the remaining commands and then throws an
   * `MqscError`.
   */
  mqsc(script: string, options: ScriptOptions = {}): string {
    const result = this.runScript(script, options);
    const error = result.failures[0]?.error;
    if (error) throw new MqscError(result, error);
    return result.output;
  }

  /** Like `mqsc`, but returns the result of each command and never throws. */
  runScript(script: string, options: ScriptOptions = {}): ScriptResult {
    return runScript(this.#state, script, options);
  }

  /** Returns a script that recreates the permanent objects on a new queue manager, like `dmpmqcfg`. */
  dump(): string {
    return dumpConfiguration(this.#state);
  }

  /** Returns the `CURDEPTH` of a local queue, or of an alias's base queue. */
  depth(queue: string): number {
    return this.queueStatus(queue).depth;
  }

  queueStatus(queue: string): QueueStatus {
    return this.#state.router.resolveInputQueue(queue, "inquire").getStatus();
  }

  /**
   * Deletes a local queue and its messages. Unlike `DELETE QLOCAL`, succeeds while the queue is open: subsequent gets
   * on its handles fail with `MQRC_Q_DELETED`.
   */
  deleteQueue(name: string): void {
    this.#state.assertRunning();
    this.#state.queues.delete(name);
  }

  /** Stops normally and starts again. Non-persistent messages are lost, except on `NPMCLASS(HIGH)` queues. */
  async restart(): Promise<void> {
    this.#state.stop("normal");
    this.#state.start();
  }

  /** Stops abnormally and starts again. Every non-persistent message is lost. */
  async crash(): Promise<void> {
    this.#state.stop("abnormal");
    this.#state.start();
  }

  /** Stops as `restart` does. All connections break, and `connect` throws until `start` is called. */
  async stop(): Promise<void> {
    this.#state.stop("normal");
  }

  /** Stops as `crash` does, without starting again. */
  async kill(): Promise<void> {
    this.#state.stop("abnormal");
  }

  async start(): Promise<void> {
    this.#state.start();
  }

  /** Breaks every connection, like a network failure. Only messages on temporary queues are lost. */
  breakConnections(): void {
    this.#state.breakConnections();
    this.#state.network.runChannels();
  }

  /** Merges the networks of this queue manager and `queueManagers`, so that channels can connect any two members. */
  join(...queueManagers: QueueManager[]): this {
    for (const queueManager of queueManagers) this.#state.network.merge(queueManager.#state.network);
    this.#state.network.runChannels();
    return this;
  }

  /**
   * Injects a failure into a sending channel. After failing, the channel does not run until `START CHANNEL` or a
   * restart of the queue manager.
   */
  failChannel(name: string, failure: ChannelFailure = {}): void {
    this.#state.channels.scheduleFailure(name, failure);
  }

  channelStatus(name: string): ChannelStatus {
    return this.#state.channels.getStatus(name);
  }

  /**
   * Returns the definitions and channels that the next put would be routed through, without putting a message. Throws
   * the put's error if `destination` does not resolve.
   */
  trace(destination: Destination, { persistence }: TraceOptions = {}): Path {
    return this.#state.traces.traceNextPut(destination, parsePersistence(persistence));
  }

  /**
   * Returns every possible `Path` of a put: one per cluster queue instance and one per subscription, ignoring
   * selectors.
   */
  paths(destination: Destination, { persistence }: TraceOptions = {}): Path[] {
    return this.#state.traces.traceAllPaths(destination, parsePersistence(persistence));
  }

  /**
   * Returns the subtrees of the topic tree that a subscription's `pattern` matches. Each can have different attributes.
   */
  topicBranches(pattern: string): TopicSubtree[] {
    return findTopicSubtrees(this.#state.topics, this.#state.network, pattern);
  }

  /** The type `QUEUE` matches all four queue types. */
  definition(type: ObjectType | "QUEUE", name: string): Definition | undefined {
    const definition = findObject(this.#state, type === "QUEUE" ? "QLOCAL" : type, name);
    return type === "QUEUE" || definition?.type === type ? definition : undefined;
  }

  /** Returns every object, or every object of `type`, including system objects. */
  definitions(type?: ObjectType | "QUEUE"): Definition[] {
    this.#state.subscriptions.removeExpired();
    const definitions = this.#state.repository.list();
    return definitions.filter(
      (definition) =>
        type === undefined || definition.type === type || (type === "QUEUE" && isQueueType(definition.type)),
    );
  }

  /** Returns every subscription, or only the subscriptions whose `DEST` is `destination`. */
  subscriptions(destination?: string): SubscriptionStatus[] {
    const { subscriptions } = this.#state;
    return subscriptions.list(destination).map((subscription) => subscriptions.getStatus(subscription));
  }

  /** Returns the clusters that a queue, topic or channel belongs to, according to its `CLUSTER` or `CLUSNL`. */
  clustersOf(definition: Definition): string[] {
    return getClusters(this.#state.repository, definition);
  }

  /** Returns the instances of a cluster queue that are visible to this queue manager, with the local instance first. */
  clusterInstances(queue: string): PathStep[] {
    const { repository, network } = this.#state;
    const instances = findClusterInstances(repository, queue, network.getMembers());
    return instances.map(({ host, definition }) => ({ queueManager: host.name, role: "cluster queue", definition }));
  }
}
