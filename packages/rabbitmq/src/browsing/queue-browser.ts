import { type Failures, noFailures, type Queue, type Scan } from "waybill";
import { quoteString } from "#internal";
import { type RabbitMqDelivery, toDelivery } from "../codec/delivery.ts";
import { toWaybillError } from "../errors.ts";
import type { BrowseConsumer } from "./browse-consumer.ts";

const initialPageSize = 16;
const maxPageSize = 512;
const targetPageBytes = 4 * 1024 * 1024;
/** If no message arrives within this timeout, the browser checks whether another client has emptied the queue. */
const receiveTimeoutMs = 250;
const exclusiveAccessTimeoutMs = 20_000;

/**
 * AMQP cannot browse a queue, so each message stays unacknowledged until the browser closes. Browsing ends after the
 * number of messages that were ready at the start. That count excludes the unacknowledged messages of other consumers,
 * so the browser counts again if a consumer disconnects. An error queue has no consumers other than browsers, so a
 * browser waits for exclusive access to an error queue.
 */
export class QueueBrowser implements Scan<RabbitMqDelivery> {
  readonly #queue: Queue;
  readonly #consumer: BrowseConsumer;
  readonly #isExclusive: boolean;
  #remainingCount: number | undefined;
  /** The number of other consumers when `#remainingCount` was read from the broker. */
  #otherConsumerCount = 0;
  #pageSize = initialPageSize;
  #removableTags = new Set<number>();

  constructor(queue: Queue, consumer: BrowseConsumer) {
    this.#queue = queue;
    this.#consumer = consumer;
    this.#isExclusive = queue.role === "error";
  }

  async next(): Promise<readonly RabbitMqDelivery[]> {
    const page = await this.#readNextPage().catch((error) => this.#throwReadError(error));
    this.#removableTags = new Set(page.map(({ tag }) => tag));
    const maxMessageBytes = page.reduce((max, { bytes }) => Math.max(max, bytes), 1);
    this.#pageSize = Math.min(this.#pageSize * 4, maxPageSize, Math.ceil(targetPageBytes / maxMessageBytes));
    return page;
  }

  async remove(batch: readonly RabbitMqDelivery[]): Promise<Failures> {
    const tags = batch.map(({ tag }) => tag).filter((tag) => this.#removableTags.delete(tag));
    await this.#consumer.ack(tags).catch((error) => this.#throwReadError(error));
    return noFailures;
  }

  close(): Promise<void> {
    return this.#consumer.closeAndWaitForRequeue();
  }

  async #readNextPage(): Promise<RabbitMqDelivery[]> {
    this.#remainingCount ??= await (this.#isExclusive ? this.#waitForExclusiveAccess() : this.#countReadyMessages());
    if (this.#remainingCount === 0) {
      const { otherConsumerCount } = await this.#consumer.getQueueCounts();
      if (otherConsumerCount < this.#otherConsumerCount) this.#remainingCount = await this.#countReadyMessages();
    }
    if (this.#remainingCount === 0) return [];
    const page = await this.#receivePage(Math.min(this.#pageSize, this.#remainingCount));
    this.#remainingCount = page.length === 0 ? 0 : this.#remainingCount - page.length;
    return page;
  }

  async #countReadyMessages(): Promise<number> {
    const { readyCount, otherConsumerCount } = await this.#consumer.getQueueCounts();
    this.#otherConsumerCount = otherConsumerCount;
    return readyCount;
  }

  /** Resolves with the number of messages in the queue, once this browser is its only consumer. */
  #waitForExclusiveAccess(): Promise<number> {
    return this.#consumer.readExclusively(exclusiveAccessTimeoutMs, async (readyCount) => {
      if (readyCount === 0) return 0;
      // Consuming before the second check ensures that at least one of two concurrent browsers detects the other.
      await this.#consumer.requestMessages(Math.min(readyCount, initialPageSize));
      return (await this.#consumer.getQueueCounts()).otherConsumerCount === 0 ? readyCount : undefined;
    });
  }

  /**
   * Returns an empty page only after the queue is reported empty twice in a row, because deliveries can still be in
   * flight at the first report.
   */
  async #receivePage(maxCount: number): Promise<RabbitMqDelivery[]> {
    await this.#consumer.requestMessages(maxCount);
    for (let emptyResultCount = 0; ;) {
      const messages = await this.#consumer.takeMessages(maxCount, receiveTimeoutMs);
      if (messages.length > 0) return messages.map((message) => toDelivery(message, this.#queue));
      if (emptyResultCount === 2) return [];
      const { readyCount, otherConsumerCount } = await this.#consumer.getQueueCounts();
      const isEmpty = readyCount === 0 && (otherConsumerCount === 0 || !this.#isExclusive);
      emptyResultCount = isEmpty ? emptyResultCount + 1 : 0;
    }
  }

  #throwReadError(error: unknown): never {
    throw toWaybillError(error, `read queue ${quoteString(this.#consumer.queueName)}`);
  }
}
