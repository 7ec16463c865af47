import {
  type Binding,
  eachEntrySync,
  type Failures,
  type Link,
  lookingScan,
  type Outgoing,
  type Queue,
  type Receiver,
  type ReceiverOptions,
  type Scan,
  takingScan,
  WaybillError,
} from "waybill";
import type { Connection } from "../client/connection.ts";
import type { QueueHandle } from "../client/queue-handle.ts";
import type { SubscriptionHandle } from "../client/subscription-handle.ts";
import { getMqErrorOrRethrow, MqError } from "../errors/mq-error.ts";
import type { QueueManager } from "../queue-manager.ts";
import { isLongerThan } from "../queues/message.ts";
import { createPutOptionsMapper, toSelector, toTopicString } from "./codec.ts";
import { type MqAddress, mqQueueName, resolveAddress } from "./names.ts";
import { type DeliverySource, MqDelivery, MqReceiver } from "./receiver.ts";
import {
  getStoredBindings,
  getSubscriptionName,
  hasMatchingAdminSubscription,
  openInstanceQueue,
  provisionQueue,
} from "./topology.ts";

/** A queue that is deleted when its handle closes, with the non-durable subscriptions that deliver to it. */
interface InstanceQueue {
  readonly handle: QueueHandle;
  readonly subscriptions: Map<string, SubscriptionHandle>;
}

/** The connection of one endpoint instance. It reconnects on the first call after the connection breaks. */
export class MqLink implements Link {
  readonly #queueManager: QueueManager;
  readonly #instanceQueues = new Map<string, InstanceQueue>();
  /** The `wake` callback of each open receiver, called when the connection breaks. */
  readonly #wakeCallbacks = new Set<() => void>();
  #connection: Connection | undefined;
  #isClosed = false;

  constructor(queueManager: QueueManager) {
    this.#queueManager = queueManager;
    this.#ensureConnected();
  }

  async provision(queue: Queue): Promise<void> {
    const connection = this.#ensureConnected();
    const name = mqQueueName(queue);
    if (queue.role === "external" || this.#instanceQueues.has(name)) return;
    if (queue.role !== "instance") return provisionQueue(this.#queueManager, name);
    const handle = openInstanceQueue(this.#queueManager, connection, name);
    this.#instanceQueues.set(name, { handle, subscriptions: new Map() });
  }

  async remove(queue: Queue): Promise<void> {
    this.#ensureConnected();
    const name = mqQueueName(queue);
    if (this.#closeInstanceQueue(name)) return;
    this.#queueManager.deleteQueue(name);
    await this.unbind(queue, getStoredBindings(this.#queueManager, name));
  }

  async bind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    const connection = this.#ensureConnected();
    const destination = mqQueueName(queue);
    const instanceQueue = this.#instanceQueues.get(destination);
    for (const binding of bindings) {
      const name = getSubscriptionName(destination, binding);
      if (this.#queueManager.definition("SUB", name)) continue;
      const options = { name, destination, selector: toSelector(binding), userData: binding.type, grouped: true };
      const subscription = connection.subscribe(binding.pattern, { ...options, durable: queue.role !== "instance" });
      if (instanceQueue) instanceQueue.subscriptions.set(name, subscription);
      else if (subscription.durable) subscription.close();
    }
  }

  async unbind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    const connection = this.#ensureConnected();
    const destination = mqQueueName(queue);
    const subscriptions = this.#instanceQueues.get(destination)?.subscriptions;
    for (const binding of bindings) {
      const name = getSubscriptionName(destination, binding);
      subscriptions?.get(name)?.close();
      subscriptions?.delete(name);
      if (this.#queueManager.definition("SUB", name)) connection.unsubscribe(name);
    }
  }

  async bindings(queue: Queue): Promise<readonly Binding[]> {
    this.#ensureConnected();
    return getStoredBindings(this.#queueManager, mqQueueName(queue));
  }

  mayFeed(queue: Queue, binding: Binding): boolean {
    return hasMatchingAdminSubscription(this.#queueManager, mqQueueName(queue), binding);
  }

  async send(queue: Queue, batch: readonly Outgoing[]): Promise<Failures> {
    const connection = this.#ensureConnected();
    const address = resolveAddress(this.#queueManager, queue);
    const destination = address.queueManager === "" ? address.queue : address;
    const getPutOptions = createPutOptionsMapper(this.#queueManager, queue);
    return eachEntrySync(
      batch,
      this.#addPathValidation(address, queue, (outgoing) => {
        connection.put(destination, outgoing.envelope.body, getPutOptions(outgoing));
      }),
    );
  }

  async publish(batch: readonly Outgoing[]): Promise<Failures> {
    const connection = this.#ensureConnected();
    const getPutOptions = createPutOptionsMapper(this.#queueManager, undefined);
    return eachEntrySync(batch, (outgoing) => {
      const { envelope } = outgoing;
      connection.publish(toTopicString(envelope), envelope.body, getPutOptions(outgoing));
    });
  }

  async open(queue: Queue, options: ReceiverOptions): Promise<Receiver> {
    const name = mqQueueName(queue);
    const wake = (): void => options.wake();
    const handle = this.#ensureConnected().open(name, { onMessage: wake });
    const instanceQueue = this.#instanceQueues.get(name);
    this.#wakeCallbacks.add(wake);
    return new MqReceiver(handle, this.#getDeliverySource(queue), () => {
      this.#wakeCallbacks.delete(wake);
      if (this.#instanceQueues.get(name) === instanceQueue) this.#closeInstanceQueue(name);
    });
  }

  async scan(queue: Queue, purpose: "look" | "take"): Promise<Scan> {
    const connection = this.#ensureConnected();
    const name = mqQueueName(queue);
    const source = this.#getDeliverySource(queue);
    if (purpose === "look")
      return lookingScan(connection.browse(name), (message) => new MqDelivery({ message }, source));
    const receiver = new MqReceiver(connection.open(name), source, () => {});
    return takingScan(receiver, this.#queueManager.queueStatus(name).ready);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#connection?.disconnect();
  }

  #ensureConnected(): Connection {
    if (this.#connection?.connected) return this.#connection;
    if (this.#isClosed)
      throw new WaybillError(
        "stopped",
        `The link to queue manager ${this.#queueManager.name} is closed. Connect again.`,
      );
    this.#instanceQueues.clear();
    this.#connection = this.#queueManager.connect({
      onBroken: () => {
        for (const wake of this.#wakeCallbacks) wake();
      },
    });
    return this.#connection;
  }

  /**
   * Wraps `put` so that it throws for a message that a remote queue manager is known to reject. MQ itself would accept
   * the put, and dead-letter the message later.
   */
  #addPathValidation(
    address: MqAddress,
    queue: Queue,
    put: (outgoing: Outgoing) => void,
  ): (outgoing: Outgoing) => void {
    try {
      const { problem, maxMessageBytes, steps } = this.#queueManager.trace(address, { persistence: "non-persistent" });
      if (problem) throw problem;
      if (steps.length === 1) return put;
      return (outgoing) => {
        if (!isLongerThan(outgoing.envelope.body, maxMessageBytes)) return put(outgoing);
        const problem = `The message exceeds MAXMSGL(${maxMessageBytes}), the lowest limit on the path to ${address.queue}.`;
        throw new MqError("MQRC_MSG_TOO_BIG_FOR_Q", `${problem} Reduce its size, or increase MAXMSGL.`);
      };
    } catch (caughtError) {
      const error = getMqErrorOrRethrow(caughtError);
      // Core discards a reply whose instance queue no longer exists. A missing route is a configuration error, so it
      // gets a code that core reports.
      const hasNoReplyRoute = queue.role === "instance" && error.reason === "MQRC_UNKNOWN_REMOTE_Q_MGR";
      const failure = hasNoReplyRoute ? new WaybillError("refused", error.message, { cause: error }) : error;
      return () => {
        throw failure;
      };
    }
  }

  #getDeliverySource(queue: Queue): DeliverySource {
    return { queueManager: this.#queueManager.name, external: queue.role === "external" };
  }

  #closeInstanceQueue(name: string): boolean {
    const instanceQueue = this.#instanceQueues.get(name);
    for (const subscription of instanceQueue?.subscriptions.values() ?? []) subscription.close();
    instanceQueue?.handle.close();
    return this.#instanceQueues.delete(name);
  }
}
