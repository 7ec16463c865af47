import { quoteString } from "#internal";
import { MqError } from "../errors/mq-error.ts";
import { reasonCodes } from "../errors/reason-codes.ts";
import { nonDurableModelName } from "../objects/system-objects.ts";
import type { Publisher } from "../pubsub/publisher.ts";
import { type TopicTree, validateTopicString } from "../pubsub/topic-tree.ts";
import type { LocalQueue } from "../queues/local-queue.ts";
import { getMessageId, type MqBody, type MqMessage, type QueueAddress, type StoredMessage } from "../queues/message.ts";
import type { QueueRegistry } from "../queues/queue-registry.ts";
import type { Path } from "../routing/path.ts";
import type { TraceCache } from "../routing/trace-cache.ts";
import { browseMessages, type GetOptions, getMessage } from "./get.ts";
import {
  type PutDependencies,
  type PutOptions,
  type PutResult,
  parsePersistence,
  ValidatedMessage,
} from "./put-options.ts";
import { type OpenOptions, QueueHandle } from "./queue-handle.ts";
import type { Session } from "./session.ts";
import {
  createOrResumeSubscription,
  createSubscriptionInUseError,
  type SubscribeDependencies,
  type SubscribeOptions,
} from "./subscribe.ts";
import { SubscriptionHandle, type SubscriptionHandleDependencies } from "./subscription-handle.ts";

export interface ConnectOptions {
  /** Called in a microtask after a stop, a crash or `break()` has ended the connection. */
  readonly onBroken?: () => void;
}

export interface ConnectionDependencies extends PutDependencies, SubscribeDependencies, SubscriptionHandleDependencies {
  readonly queues: QueueRegistry;
  readonly topics: TopicTree;
  readonly publisher: Publisher;
  readonly traces: TraceCache;
}

/** An application's connection. Every call takes effect synchronously, or throws an `MqError` and changes nothing. */
export class Connection {
  readonly #session: Session;
  readonly #dependencies: ConnectionDependencies;

  constructor(session: Session, dependencies: ConnectionDependencies) {
    this.#session = session;
    this.#dependencies = dependencies;
  }

  /** False after the connection is disconnected or broken. There is no automatic reconnection. */
  get connected(): boolean {
    return this.#session.isOpen;
  }

  /** Before this method returns, running channels have forwarded the message as far as possible. */
  put(destination: string | QueueAddress, body: MqBody, options: PutOptions = {}): PutResult {
    this.#session.assertOpen();
    const { router, traces, publisher, network } = this.#dependencies;
    const route =
      typeof destination === "string"
        ? router.selectRoute(destination, "", "put")
        : router.selectRoute(String(destination?.queue), destination?.queueManager ?? "", "put");
    if (route.transmission) traces.assertNoLoop(route);
    const message = new ValidatedMessage(this.#dependencies, body, options, route.defaults, undefined);
    publisher.deliver(route, message, this.#session.getUnitOfWork(options.syncpoint), options.strict);
    const trace = options.trace ? traces.traceRoute(route, parsePersistence(options.persistence)) : undefined;
    network.runChannels();
    return toPutResult(message, trace);
  }

  /** Succeeds even if there is no subscriber. Wildcard characters in `topic` are literal. */
  publish(topic: string, body: MqBody, options: PutOptions = {}): PutResult {
    this.#session.assertOpen();
    const { topics, traces, publisher, network } = this.#dependencies;
    const message = new ValidatedMessage(
      this.#dependencies,
      body,
      options,
      topics.getSettings(validateTopicString(topic)),
      topic,
    );
    const unitOfWork = this.#session.getUnitOfWork(options.syncpoint);
    publisher.publish(message, { unitOfWork, strict: options.strict, forwardToCluster: true });
    network.runChannels();
    const trace = options.trace ? traces.traceNextPut({ topic }, parsePersistence(options.persistence)) : undefined;
    return toPutResult(message, trace);
  }

  /**
   * Returns the next message, or `undefined` if no message is available (`MQRC_NO_MSG_AVAILABLE` in IBM MQ). Does not
   * leave the queue open.
   */
  get(queue: string, options: GetOptions = {}): MqMessage | undefined {
    this.#session.assertOpen();
    const inputQueue = this.#dependencies.router.resolveInputQueue(queue, "get");
    inputQueue.assertCanOpen(false);
    return getMessage(this.#dependencies, this.#session, inputQueue, options);
  }

  /** Returns the available messages in delivery order, with their descriptors, without removing them. */
  browse(queue: string): MqMessage[] {
    this.#session.assertOpen();
    const { router, clock } = this.#dependencies;
    return browseMessages(router.resolveInputQueue(queue, "get"), clock.now());
  }

  /**
   * Opens a queue for input. Opening a model queue creates a dynamic queue named `dynamicName`, in which a trailing `*`
   * is replaced by a unique suffix.
   */
  open(queue: string, options: OpenOptions & { readonly dynamicName?: string } = {}): QueueHandle {
    this.#session.assertOpen();
    const { repository, queues } = this.#dependencies;
    if (repository.find("QUEUE", queue)?.type !== "QMODEL")
      return new QueueHandle(this.#session, this.#dependencies, queue, options);
    return this.#openDynamicQueue(queues.createDynamicQueue(queue, options.dynamicName ?? "AMQ.*"), options);
  }

  /**
   * Creates and opens a managed queue, as used by a non-durable subscription. The queue is deleted when its handle
   * closes. Unlike a temporary dynamic queue, it accepts persistent messages.
   */
  openManaged(name: string, options: OpenOptions = {}): QueueHandle {
    this.#session.assertOpen();
    const queue = this.#dependencies.queues.createDynamicQueue(nonDurableModelName, name, "managed");
    return this.#openDynamicQueue(queue, options);
  }

  /** In `topic`, `+` matches one level and `#` matches zero or more. The subscription is non-durable by default. */
  subscribe(topic: string, options: SubscribeOptions = {}): SubscriptionHandle {
    this.#session.assertOpen();
    const subscription = createOrResumeSubscription(this.#dependencies, topic, options);
    return new SubscriptionHandle(this.#session, this.#dependencies, subscription, options.onMessage);
  }

  /** Removes a durable subscription. Throws if a subscriber has it open. */
  unsubscribe(name: string): void {
    this.#session.assertOpen();
    const { subscriptions } = this.#dependencies;
    const subscription = subscriptions.find(name);
    if (!subscription) {
      throw new MqError("MQRC_NO_SUBSCRIPTION", `Subscription ${quoteString(name)} does not exist. Check the name.`);
    }
    if (subscription.state.inUse) throw createSubscriptionInUseError(name);
    subscriptions.remove(subscription);
  }

  /** Commits the puts and gets that used `syncpoint`. */
  commit(): void {
    this.#session.assertOpen();
    this.#session.unitOfWork.commit();
    this.#dependencies.network.runChannels();
  }

  /** Backs out the operations that used `syncpoint`: discards the put messages, and restores the retrieved messages. */
  backout(): void {
    this.#session.assertOpen();
    this.#session.unitOfWork.backout();
    this.#dependencies.network.runChannels();
  }

  /** Commits the unit of work, like `MQDISC`, and closes every handle. Idempotent. */
  disconnect(): void {
    this.#session.end("closed");
    this.#dependencies.network.runChannels();
  }

  /** Ends the connection like an application crash or a network failure: the unit of work is backed out. */
  break(): void {
    this.#session.end("broken");
    this.#dependencies.network.runChannels();
  }

  #openDynamicQueue(queue: LocalQueue, options: OpenOptions): QueueHandle {
    const { name } = queue.definition;
    return new QueueHandle(this.#session, this.#dependencies, name, options, () => {
      if (queue.lifetime !== "permanent" && !queue.deleted) this.#dependencies.queues.delete(name);
    });
  }
}

function toPutResult(message: StoredMessage, trace: Path | undefined): PutResult {
  const { persistent, priority } = message;
  return {
    messageId: getMessageId(message),
    persistent,
    reasonCode: priority > 9 ? reasonCodes.MQRC_PRIORITY_EXCEEDS_MAXIMUM : 0,
    trace,
  };
}
