import type { ServiceBusMessage } from "@azure/service-bus";
import {
  type Binding,
  type Failures,
  isWaybillError,
  type Link,
  type LinkContext,
  type Logger,
  noFailures,
  type Outgoing,
  type Queue,
  type Receiver,
  type ReceiverOptions,
  type Scan,
  WaybillError,
} from "waybill";
import { ignoreNotFound, quoteString } from "#internal";
import { peekMessages } from "./browsing/peek.ts";
import { openQueueBrowser } from "./browsing/queue-browser.ts";
import { encodeMessage } from "./codec.ts";
import { Connection } from "./connection.ts";
import type { ServiceBusSettings } from "./options.ts";
import { QueueReceiver } from "./receiving/receiver.ts";
import { SenderPool } from "./sender-pool.ts";
import { AdministrationClient } from "./topology/administration-client.ts";
import { getQueuePath, getSubscriptionPath, isTopicPath } from "./topology/names.ts";
import { Provisioner } from "./topology/provisioner.ts";
import { getRoutingProperties } from "./topology/subscription-rules.ts";

interface OpenConnection {
  readonly connection: Connection;
  readonly senderPool: SenderPool;
}

export class ServiceBusLink implements Link {
  readonly #settings: ServiceBusSettings;
  readonly #logger: Logger;
  readonly #admin: AdministrationClient;
  readonly #provisioner: Provisioner;
  /** The open receivers, and the queue that each reads. */
  readonly #receivers = new Map<QueueReceiver, Queue>();
  #openConnection: OpenConnection | undefined;
  #isClosed = false;

  constructor(settings: ServiceBusSettings, context: LinkContext) {
    this.#settings = settings;
    this.#logger = context.logger;
    this.#admin = new AdministrationClient(settings.connectionOptions);
    this.#provisioner = new Provisioner(this.#admin, settings, context.provisioning);
  }

  /**
   * Verifies the address and the credentials by opening a sender link to the topic. Succeeds even if the topic does not
   * exist or the identity lacks the Send right.
   */
  async verifyConnection(): Promise<void> {
    try {
      await this.#getConnection().senderPool.send(this.#settings.topic, [], "be reached").catch(ignoreNotFound);
    } catch (error) {
      if (!isWaybillError(error, "access-denied") || !error.message.includes("claim(s) are required")) throw error;
    }
  }

  provision(queue: Queue): Promise<void> {
    return this.#provisioner.provision(queue);
  }

  remove(queue: Queue): Promise<void> {
    return this.#provisioner.remove(queue);
  }

  async bind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    await this.#provisioner.bind(queue, bindings);
    if (queue.role !== "instance" || bindings.length === 0) return;
    for (const [receiver, { name }] of this.#receivers) {
      if (name === queue.name) receiver.addEntity(getSubscriptionPath(this.#settings.topic, queue));
    }
  }

  unbind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    return this.#provisioner.unbind(queue, bindings);
  }

  bindings(queue: Queue): Promise<readonly Binding[]> {
    return this.#provisioner.getBindings(queue);
  }

  send(queue: Queue, batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures> {
    const path = getQueuePath(queue);
    // The service would accept the message and then drop it, because no rule matches.
    if (isTopicPath(path, this.#settings.topic)) {
      const problem = `The destination ${quoteString(path)} is the Service Bus event topic, not an endpoint. Check the name, or use publish.`;
      return Promise.reject(new WaybillError("no-such-destination", problem));
    }
    const messages = batch.map((message) => encodeMessage(message));
    return this.#sendMessages(path, messages, signal);
  }

  /** The first subscriber creates the topic, so publishing to a missing topic succeeds and delivers nothing. */
  async publish(batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures> {
    const messages = batch.map((message) => encodeMessage(message, getRoutingProperties(message.envelope)));
    const failures =
      (await this.#sendMessages(this.#settings.topic, messages, signal).catch(ignoreNotFound)) ?? noFailures;
    return new Map([...failures].filter(([, error]) => !isWaybillError(error, "no-such-destination")));
  }

  async open(queue: Queue, { prefetch }: ReceiverOptions): Promise<Receiver> {
    const path = getQueuePath(queue);
    await this.#provisioner.verify(queue);
    const lockMs = await this.#provisioner.findLockMs(queue);
    // If the queue's settings cannot be read, a peek verifies that the queue exists and is readable.
    if (lockMs === undefined) await peekMessages(this.#getConnection().connection, path, 0n, 1);
    const receiver: QueueReceiver = new QueueReceiver(this.#getConnection().connection, {
      role: queue.role,
      lockMs: lockMs ?? this.#settings.assumedLockMs,
      prefetch,
      onClose: () => this.#receivers.delete(receiver),
    });
    // Registered before `isSubscribed` is called, so that a concurrent `bind` is not missed.
    this.#receivers.set(receiver, queue);
    try {
      const isSubscribed = queue.role === "instance" && (await this.#provisioner.isSubscribed(queue));
      if (isSubscribed) receiver.addEntity(getSubscriptionPath(this.#settings.topic, queue));
      receiver.addEntity(path);
      return receiver;
    } catch (error) {
      await receiver.close();
      throw error;
    }
  }

  async scan(queue: Queue, purpose: "look" | "take"): Promise<Scan> {
    return openQueueBrowser(queue, purpose, {
      connection: this.#getConnection().connection,
      topic: this.#settings.topic,
      logger: this.#logger,
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#admin.close();
    await Promise.all([...this.#receivers.keys()].map((receiver) => receiver.close()));
    await this.#openConnection?.connection.close();
  }

  async #sendMessages(path: string, messages: readonly ServiceBusMessage[], signal: AbortSignal): Promise<Failures> {
    signal.throwIfAborted();
    const { connection, senderPool } = this.#getConnection();
    const destroyConnection = (): void => connection.destroy(new Error("The connection is unresponsive"));
    // An aborted send has timed out, so the connection is destroyed and the next operation opens a new one.
    signal.addEventListener("abort", destroyConnection);
    try {
      return await senderPool.send(path, messages, `send to ${quoteString(path)}`);
    } finally {
      signal.removeEventListener("abort", destroyConnection);
    }
  }

  #getConnection(): OpenConnection {
    if (this.#isClosed) throw new WaybillError("stopped", "The link to Service Bus is closed. Connect again.");
    if (!this.#openConnection || this.#openConnection.connection.closeSignal.aborted) {
      const connection = new Connection(this.#settings.connectionOptions);
      this.#openConnection = { connection, senderPool: new SenderPool(connection) };
    }
    return this.#openConnection;
  }
}
