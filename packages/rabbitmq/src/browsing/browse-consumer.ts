import { setTimeout as sleep } from "node:timers/promises";
import type { Channel, Message } from "amqplib";
import { WaybillError } from "waybill";
import { Backoff, quoteString, retry, withTimeout } from "#internal";
import type { ChannelPool } from "../connection/channel-pool.ts";
import { closeChannel } from "../connection/connection.ts";

/** Timeout of each step of closing: flushing acknowledgements, counting consumers and waiting for the requeue. */
const closeStepTimeoutMs = 5000;

export interface QueueCounts {
  /** Excludes unacknowledged messages. */
  readonly readyCount: number;
  /** A consumer whose channel has closed is counted until its unacknowledged messages are requeued. */
  readonly otherConsumerCount: number;
}

/**
 * Reads a queue without removing its messages: receives them on a dedicated channel and leaves them unacknowledged,
 * which needs no client memory. The broker requeues them when the channel closes. The AMQP consumers stay registered
 * until then, so other clients can detect the reader.
 */
export class BrowseConsumer {
  readonly queueName: string;
  readonly #channelPool: ChannelPool;
  readonly #openTimeoutMs: number | undefined;
  readonly #closeController = new AbortController();
  #channel: Channel;
  #receivedMessages: Message[] = [];
  #consumerTags: string[] = [];
  #hasUnflushedAcks = false;
  /** The number of additional messages that the broker may deliver. */
  #credit = 0;
  #onMessage: (() => void) | undefined;

  /** Rejects with code `no-such-destination` if the queue does not exist. */
  static async open(channelPool: ChannelPool, queueName: string, timeoutMs?: number): Promise<BrowseConsumer> {
    return new BrowseConsumer(channelPool, queueName, timeoutMs, await openChannel(channelPool, queueName, timeoutMs));
  }

  private constructor(channelPool: ChannelPool, queueName: string, timeoutMs: number | undefined, channel: Channel) {
    this.queueName = queueName;
    this.#channelPool = channelPool;
    this.#openTimeoutMs = timeoutMs;
    this.#channel = channel;
  }

  async getQueueCounts(): Promise<QueueCounts> {
    const { messageCount, consumerCount } = await this.#channel.checkQueue(this.queueName);
    return { readyCount: messageCount, otherConsumerCount: Math.max(0, consumerCount - this.#consumerTags.length) };
  }

  /**
   * Calls `read` once the queue has no other consumer, because only then does `readyCount` include every message.
   * Another reader can start at the same time. If `read` detects another reader, `read` must return undefined. The
   * received messages are then requeued, and `read` is called again after a backoff. Rejects with code `unavailable`
   * if the queue is still in use after `timeoutMs`. Closes this consumer on any rejection.
   */
  async readExclusively<T>(timeoutMs: number, read: (readyCount: number) => Promise<T | undefined>): Promise<T> {
    const deadline = performance.now() + timeoutMs;
    const queueLabel = `queue ${quoteString(this.queueName)}`;
    const suggestion = "Wait until the other client has finished, or cancel its consumer";
    const inUseError = new WaybillError("unavailable", `Another client is reading ${queueLabel}. ${suggestion}.`);
    const readIfUnused = async (): Promise<T | undefined> => {
      const { readyCount, otherConsumerCount } = await this.getQueueCounts();
      return otherConsumerCount === 0 ? read(readyCount) : undefined;
    };
    const attemptRead = async (): Promise<T> => {
      const result = await withTimeout(readIfUnused(), timeoutMs, `The request to RabbitMQ to read ${queueLabel}`);
      if (result !== undefined) return result;
      if (this.#consumerTags.length > 0) await this.#reopenChannel();
      throw inUseError;
    };
    try {
      return await retry(attemptRead, {
        shouldRetry: (error) => error === inUseError && performance.now() < deadline,
        backoff: new Backoff(300, 3),
        signal: this.#closeController.signal,
      });
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  /**
   * Grants enough credit for `takeMessages(maxCount)`. A consumer's prefetch is fixed, so each grant adds a
   * consumer.
   */
  async requestMessages(maxCount: number): Promise<void> {
    const missingCredit = maxCount - this.#receivedMessages.length - this.#credit;
    if (missingCredit <= 0) return;
    this.#credit += missingCredit;
    await this.#channel.prefetch(missingCredit);
    const { consumerTag } = await this.#channel.consume(this.queueName, (message) => {
      if (!message) return;
      this.#receivedMessages.push(message);
      this.#credit--;
      this.#onMessage?.();
    });
    this.#consumerTags.push(consumerTag);
  }

  /** Resolves with `maxCount` messages as soon as they are received, or with fewer after `timeoutMs`. */
  async takeMessages(maxCount: number, timeoutMs: number): Promise<Message[]> {
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, timeoutMs);
      this.#onMessage = () => {
        if (this.#receivedMessages.length >= maxCount) resolve(clearTimeout(timer));
      };
      this.#onMessage();
    });
    return this.#receivedMessages.splice(0, maxCount);
  }

  async ack(deliveryTags: readonly number[]): Promise<void> {
    this.#credit += deliveryTags.length;
    this.#hasUnflushedAcks = true;
    for (const deliveryTag of deliveryTags) this.#channel.ack({ fields: { deliveryTag } } as Message);
    // `basic.ack` has no response, but the queue responds to this passive declare only after processing the acks.
    await this.getQueueCounts();
  }

  /**
   * Call only before `close()`. The broker's channel process buffers acknowledgements for a busy quorum queue, and
   * discards them on close. Canceling a consumer flushes its buffer. A placeholder consumer is registered first, so
   * that other clients see a reader until the remaining messages are requeued.
   */
  async flushAcks(): Promise<void> {
    if (!this.#hasUnflushedAcks || this.#consumerTags.length === 0) return;
    this.#hasUnflushedAcks = false;
    await this.#channel.prefetch(1);
    const placeholder = await this.#channel.consume(this.queueName, () => {});
    for (const consumerTag of this.#consumerTags.splice(0, Number.POSITIVE_INFINITY, placeholder.consumerTag)) {
      await this.#channel.cancel(consumerTag);
    }
  }

  /** A quorum queue requeues the unacknowledged messages asynchronously, possibly after this method resolves. */
  close(): Promise<void> {
    this.#closeController.abort();
    this.#consumerTags = [];
    return closeChannel(this.#channel);
  }

  /** Flushes acknowledgements, closes, and waits until the unacknowledged messages are requeued. Never rejects. */
  async closeAndWaitForRequeue(): Promise<void> {
    this.#closeController.abort();
    // A failure means that the channel is closed. Acknowledged messages may then be delivered again.
    await withTimeout(this.flushAcks(), closeStepTimeoutMs, "Flushing acknowledgements").catch(() => {});
    const initialConsumerCount = this.#consumerTags.length === 0 ? 0 : await this.#countConsumers();
    await this.close();
    for (let delayMs = 1; initialConsumerCount > 0 && delayMs < closeStepTimeoutMs; delayMs *= 2) {
      if ((await this.#countConsumers()) < initialConsumerCount) return;
      await sleep(delayMs);
    }
  }

  async #reopenChannel(): Promise<void> {
    await closeChannel(this.#channel);
    this.#receivedMessages = [];
    this.#consumerTags = [];
    this.#credit = 0;
    this.#channel = await openChannel(this.#channelPool, this.queueName, this.#openTimeoutMs);
  }

  /** Returns 0 if the request fails. */
  #countConsumers(): Promise<number> {
    const getConsumerCount = async (channel: Channel) => (await channel.checkQueue(this.queueName)).consumerCount;
    return this.#channelPool.withChannel("count consumers", getConsumerCount, closeStepTimeoutMs).catch(() => 0);
  }
}

function openChannel(channelPool: ChannelPool, queueName: string, timeoutMs: number | undefined): Promise<Channel> {
  const assertQueueExists = (channel: Channel) => channel.checkQueue(queueName).then(() => channel);
  return channelPool.acquireChannel(`read queue ${quoteString(queueName)}`, assertQueueExists, timeoutMs);
}
