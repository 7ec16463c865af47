import { LRUCache } from "lru-cache";
import pMap from "p-map";
import {
  type BatchLimits,
  type Binding,
  ClockLeases,
  eachEntry,
  type Failures,
  HidingScan,
  type Link,
  type LinkContext,
  type Outgoing,
  type Queue,
  type Receiver,
  type ReceiverOptions,
  type Scan,
  WaybillError,
} from "waybill";
import { HttpAgents, HttpRequestExecutor } from "#http";
import { canCreateQueue, getEndpointQueue, ignoreNotFound } from "#internal";
import { encodeMessage } from "./codec.ts";
import { toWaybillError } from "./errors.ts";
import type { AzureStorageClients, StorageSettings } from "./options.ts";
import { StorageQueueClient, toVisibilityTimeoutSeconds } from "./queue-client.ts";
import { StorageReceiver } from "./receiver.ts";
import { JsonTableClient } from "./table-client.ts";
import { TableLeaseStore } from "./topology/lease-store.ts";
import { SubscriptionStore } from "./topology/subscription-store.ts";

export const settleLimits: BatchLimits = { count: 8, parallel: 16 };

export const maxMessagesPerReceive = 32;

/** Maximum concurrent sends per event, so that a fan-out to many subscribers cannot exhaust the sockets. */
const fanOutConcurrency = 4;

/** Longer than the service's own timeout of 30 s for queue and table requests. */
const requestTimeoutMs = 35_000;

export class StorageLink implements Link {
  readonly leases: ClockLeases;
  readonly #leaseStore: TableLeaseStore;
  readonly #settings: StorageSettings;
  readonly #context: LinkContext;
  readonly #executor = new HttpRequestExecutor({ name: "Azure Storage", requestTimeoutMs, toWaybillError });
  readonly #agents = new HttpAgents();
  readonly #clients: AzureStorageClients;
  readonly #subscriptions: SubscriptionStore;
  readonly #queueClients = new LRUCache<string, StorageQueueClient>({ max: 1000 });
  /** This link's receivers by queue name. A send to one of these queues triggers a poll as soon as it is due. */
  readonly #receivers = new Map<string, ReceiverOptions>();
  /** For each partially published event, the names of the queues that have already received it. */
  readonly #deliveredQueuesByEvent = new WeakMap<Outgoing, Set<string>>();

  private constructor(settings: StorageSettings, context: LinkContext) {
    this.#clients = settings.getClients(this.#agents);
    const table = new JsonTableClient(this.#clients.table, this.#executor, context.provisioning);
    this.#settings = settings;
    this.#context = context;
    this.#subscriptions = new SubscriptionStore(table, settings.prefix);
    this.#leaseStore = new TableLeaseStore(table, settings.prefix);
    this.leases = new ClockLeases(this.#leaseStore);
  }

  static async connect(settings: StorageSettings, context: LinkContext): Promise<StorageLink> {
    await using cleanup = new AsyncDisposableStack();
    const link = cleanup.adopt(new StorageLink(settings, context), (failedLink) => failedLink.close());
    // Verifies the address and the credentials. The queue need not exist yet.
    await link.#getQueueClient(getEndpointQueue(context.endpoint, "input")).getDepth().catch(ignoreNotFound);
    cleanup.move();
    return link;
  }

  /** A storage queue has no settings to validate. */
  async provision(queue: Queue): Promise<void> {
    if (queue.role === "instance") await this.#leaseStore.add(queue);
    const queueClient = this.#getQueueClient(queue);
    await (canCreateQueue(queue, this.#context.provisioning) ? queueClient.create() : queueClient.getDepth());
  }

  async remove(queue: Queue): Promise<void> {
    await this.unbind(queue, await this.bindings(queue));
    await this.#getQueueClient(queue).delete();
    if (queue.role === "instance") await this.#leaseStore.delete(queue);
    this.leases.forget(queue);
  }

  bind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    return this.#subscriptions.add(queue, bindings);
  }

  unbind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    return this.#subscriptions.delete(queue, bindings);
  }

  bindings(queue: Queue): Promise<readonly Binding[]> {
    return this.#subscriptions.getBindings(queue);
  }

  send(queue: Queue, batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures> {
    return eachEntry(batch, (message) => this.#sendMessage(queue, encodeMessage(message.envelope), message, signal));
  }

  publish(batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures> {
    const findSubscribers = this.#subscriptions.createSubscriberLookup(signal);
    return eachEntry(batch, async (message) => this.#fanOut(await findSubscribers(message.envelope), message, signal));
  }

  async open(queue: Queue, options: ReceiverOptions): Promise<Receiver> {
    await this.#getQueueClient(queue).getDepth();
    this.#receivers.set(queue.name, options);
    return new StorageReceiver(this.#getQueueClient(queue), this.#settings.lockMs, () => {
      if (this.#receivers.get(queue.name) === options) this.#receivers.delete(queue.name);
    });
  }

  /** Receives instead of peeking, because the service can peek at only the first 32 messages. */
  async scan(queue: Queue): Promise<Scan> {
    const queueClient = this.#getQueueClient(queue);
    return new HidingScan({
      depth: await queueClient.getDepth(),
      lockMs: this.#settings.lockMs,
      maxHidden: Number.POSITIVE_INFINITY,
      settleLimits,
      hide: (visibilityTimeoutMs) => queueClient.receive(maxMessagesPerReceive, visibilityTimeoutMs),
      settle: (batch, outcome) => queueClient.settle(batch, outcome),
    });
  }

  async close(): Promise<void> {
    this.#executor.close();
    this.#agents.close();
  }

  async #sendMessage(queue: Queue, messageText: string, message: Outgoing, signal: AbortSignal): Promise<void> {
    await this.#getQueueClient(queue).send(messageText, message, signal);
    this.#receivers.get(queue.name)?.wake(toVisibilityTimeoutSeconds(message.delayMs) * 1000 || undefined);
  }

  /** Sends to every queue, even if some fail. A retry skips the queues that have already received the event. */
  async #fanOut(queues: readonly Queue[], message: Outgoing, signal: AbortSignal): Promise<void> {
    if (queues.length === 0) return;
    const messageText = encodeMessage(message.envelope);
    const deliveredQueues = this.#deliveredQueuesByEvent.getOrInsert(message, new Set());
    const sendCopy = async (queue: Queue): Promise<void> => {
      await this.#sendMessage(queue, messageText, message, signal).catch((error) =>
        this.#ignoreDeletedQueue(queue, error),
      );
      deliveredQueues.add(queue.name);
    };
    const remainingQueues = queues.filter(({ name }) => !deliveredQueues.has(name));
    const errors: WaybillError[] = [];
    await pMap(remainingQueues, (queue) => sendCopy(queue).catch((error) => errors.push(error)), {
      concurrency: fanOutConcurrency,
    });
    const [error] = errors;
    if (error === undefined) {
      this.#deliveredQueuesByEvent.delete(message);
      return;
    }
    // The other subscribers may have received the event.
    throw queues.length === 1 ? error : new WaybillError(error.code, error.message, { outcomeUnknown: true });
  }

  /** A deleted subscriber queue must not fail the publisher or prevent delivery to the other subscribers. */
  #ignoreDeletedQueue(queue: Queue, error: unknown): void {
    ignoreNotFound(error);
    if (queue.role === "instance") return;
    this.#context.logger.warn({ queue: queue.name }, "An event was not sent to a subscriber whose queue was deleted");
  }

  #getQueueClient(queue: Queue): StorageQueueClient {
    const key = `${queue.role}/${queue.name}`;
    let queueClient = this.#queueClients.get(key);
    if (queueClient === undefined) {
      queueClient = new StorageQueueClient(this.#clients.queues, this.#executor, queue, this.#settings.prefix);
      this.#queueClients.set(key, queueClient);
    }
    return queueClient;
  }
}
