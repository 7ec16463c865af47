import type { Channel, ConsumeMessage } from "amqplib";
import { type Failures, noFailures, PushBuffer, type Queue, type Receiver, WaybillError } from "waybill";
import { quoteString, withTimeout } from "#internal";
import { type RabbitMqDelivery, toDelivery } from "../codec/delivery.ts";
import { type Connection, closeChannel } from "../connection/connection.ts";
import { getBrokerMessage, toWaybillError } from "../errors.ts";
import { getQueueName } from "../topology/names.ts";
import { UnackedDeliveryTags } from "./acknowledgements.ts";

const cancelTimeoutMs = 1000;

interface Consumer {
  readonly tag: string;
  readonly prefetch: number;
}

/** Consumes one queue on a dedicated channel. */
export class RabbitMqReceiver implements Receiver<RabbitMqDelivery> {
  readonly #channel: Channel;
  readonly #queue: Queue;
  readonly #queueName: string;
  readonly #shouldConfirmAcks: boolean;
  readonly #buffer = new PushBuffer<RabbitMqDelivery>();
  readonly #unackedTags: UnackedDeliveryTags;
  #consumer: Consumer | undefined;
  #createdConsumerCount = 0;
  #requestedPrefetch = 0;
  /** Serializes prefetch changes. Never rejects. */
  #lastPrefetchChange: Promise<void> = Promise.resolve();
  /** True while consuming is paused until fewer than `#requestedPrefetch` deliveries are unacknowledged. */
  #isWaitingForCapacity = false;
  #isReplacingConsumer = false;
  #isClosed = false;

  /** With `shouldConfirmAcks`, `settle` resolves only after the queue has received the acknowledgements. */
  constructor(channel: Channel, connection: Connection, queue: Queue, shouldConfirmAcks: boolean) {
    this.#channel = channel;
    this.#queue = queue;
    this.#queueName = getQueueName(queue);
    this.#shouldConfirmAcks = shouldConfirmAcks;
    this.#unackedTags = new UnackedDeliveryTags(channel);
    channel.on("error", (error) => this.#onError(error));
    // amqplib closes the channels first, so `connection.closeReason` is not yet set during this event.
    channel.on("close", () => {
      queueMicrotask(() => this.#onError(connection.closeReason ?? new Error("the channel was closed")));
    });
  }

  receive(maxCount: number, signal: AbortSignal): Promise<readonly RabbitMqDelivery[]> {
    return this.#buffer.take(maxCount, signal);
  }

  async settle(batch: readonly RabbitMqDelivery[], outcome: "ack" | "release"): Promise<Failures> {
    if (this.#isReplacingConsumer) await this.#lastPrefetchChange;
    try {
      this.#unackedTags.settle(batch, outcome);
      // `basic.ack` has no response, but the queue responds to this passive declare only after processing the acks.
      if (this.#shouldConfirmAcks && outcome === "ack") await this.#channel.checkQueue(this.#queueName);
    } catch (error) {
      const problem = `RabbitMQ requeued the unacknowledged messages of queue ${quoteString(this.#queueName)}`;
      const message = `${problem}: ${getBrokerMessage(error)}. They will be redelivered.`;
      throw new WaybillError("lock-lost", message, { cause: error });
    }
    if (this.#isWaitingForCapacity && this.#unackedTags.size < this.#requestedPrefetch) {
      this.#isWaitingForCapacity = false;
      this.setPrefetch(this.#requestedPrefetch).catch(() => {});
    }
    return noFailures;
  }

  setPrefetch(prefetch: number): Promise<void> {
    this.#requestedPrefetch = this.#isClosed ? 0 : prefetch;
    const prefetchChange = this.#lastPrefetchChange.then(() => this.#applyPrefetch());
    this.#lastPrefetchChange = prefetchChange.catch((error) => this.#onError(error));
    return prefetchChange.catch((error) => Promise.reject(this.#translateError(error)));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await withTimeout(this.#stopConsuming(), cancelTimeoutMs, "Canceling the consumer").catch(() => {});
    await closeChannel(this.#channel);
  }

  /**
   * Replaces the consumer, because its prefetch is fixed and quorum queues reject a channel-wide prefetch.
   * Messages in flight to a canceled consumer are redelivered. To avoid that, the previous consumer is canceled last,
   * and `settle` waits so that the previous consumer gains no credit in the meantime.
   */
  async #applyPrefetch(): Promise<void> {
    const previousConsumer = this.#consumer;
    const prefetch = this.#requestedPrefetch;
    if (previousConsumer?.prefetch === prefetch) return;
    // RabbitMQ applies `prefetch` per consumer and ignores the unacknowledged deliveries of canceled consumers.
    // Without this check, each prefetch change would increase the unacknowledged total.
    const hasCapacity = this.#unackedTags.size < prefetch;
    this.#isReplacingConsumer = true;
    try {
      this.#consumer = hasCapacity ? await this.#startConsumer(prefetch) : undefined;
      this.#isWaitingForCapacity = !hasCapacity;
      if (previousConsumer) await this.#channel.cancel(previousConsumer.tag);
    } finally {
      this.#isReplacingConsumer = false;
    }
  }

  async #startConsumer(prefetch: number): Promise<Consumer> {
    await this.#channel.prefetch(prefetch);
    // A short tag saves bytes in every delivery. A broker-generated consumer tag has 31 characters.
    const consumerTag = String(++this.#createdConsumerCount);
    await this.#channel.consume(this.#queueName, (message) => this.#onMessage(message), { consumerTag });
    return { tag: consumerTag, prefetch };
  }

  async #stopConsuming(): Promise<void> {
    // Canceling flushes the acknowledgements that the broker's channel process has buffered for a quorum queue.
    await this.setPrefetch(0);
    if (this.#queue.role === "instance") await this.#channel.deleteQueue(this.#queueName);
  }

  #onMessage(message: ConsumeMessage | null): void {
    if (message === null) {
      this.#onError(new Error("the broker canceled the consumer, because the queue was deleted or its node is down"));
      return;
    }
    this.#unackedTags.add(message.fields.deliveryTag);
    this.#buffer.push(toDelivery(message, this.#queue));
  }

  #onError(error: unknown): void {
    this.#buffer.fail(this.#translateError(error));
  }

  #translateError(error: unknown): Error {
    return toWaybillError(error, `deliver from queue ${quoteString(this.#queueName)}`);
  }
}
