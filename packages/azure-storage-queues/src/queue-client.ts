import type { QueueClient, QueueServiceClient } from "@azure/storage-queue";
import { eachEntry, type Failures, type Outgoing, type Queue, type Receipt, WaybillError } from "waybill";
import type { HttpRequestExecutor } from "#http";
import { ignoreNotFound, quoteString } from "#internal";
import { decodeExternalMessage, decodeMessage, type StorageDelivery } from "./codec.ts";
import { getErrorName } from "./errors.ts";
import { maxVisibilityTimeoutSeconds } from "./options.ts";
import { getQueueName } from "./topology/names.ts";

const infiniteTtl = -1;
const maxTtlSeconds = 2 ** 31 - 1;

/**
 * Added to every TTL, so that a handler that started before the expiry can finish: the service deletes an expired
 * message even while it is locked, and rejects a renewal beyond the expiry. Core discards expired messages on receipt.
 */
const ttlGraceSeconds = 3600;

/** Rounds up, and caps at the service's maximum. Core re-enqueues a message whose delay is longer. */
export function toVisibilityTimeoutSeconds(timeoutMs: number): number {
  return Math.min(Math.ceil(timeoutMs / 1000), maxVisibilityTimeoutSeconds);
}

/** The Storage Queues operations on one queue. */
export class StorageQueueClient {
  readonly #client: QueueClient;
  readonly #executor: HttpRequestExecutor;
  readonly #decodeMessage: typeof decodeMessage;
  readonly #description: string;

  constructor(service: QueueServiceClient, executor: HttpRequestExecutor, queue: Queue, prefix: string) {
    const name = getQueueName(queue, prefix);
    this.#client = service.getQueueClient(name);
    this.#executor = executor;
    this.#decodeMessage = queue.role === "external" ? decodeExternalMessage : decodeMessage;
    this.#description = `the storage queue ${quoteString(name)}${name === queue.name ? "" : ` of ${quoteString(queue.name)}`}`;
  }

  async create(): Promise<void> {
    await this.#executor.executeWithRetry(`create ${this.#description}`, (abortSignal) =>
      this.#client.createIfNotExists({ abortSignal }).catch((error) => {
        if (getErrorName(error) !== "QueueBeingDeleted") throw error;
        const suggestion = "Retry after the deletion completes, which can take a minute.";
        throw new WaybillError(
          "unavailable",
          `Could not create ${this.#description}: the queue is being deleted. ${suggestion}`,
        );
      }),
    );
  }

  async delete(): Promise<void> {
    await this.#executor
      .executeWithRetry(`delete ${this.#description}`, (abortSignal) => this.#client.delete({ abortSignal }))
      .catch(ignoreNotFound);
  }

  /** Includes invisible messages. Rejects with `no-such-destination` if the queue does not exist. */
  async getDepth(): Promise<number> {
    const operation = `find ${this.#description}`;
    const properties = await this.#executor.executeWithRetry(operation, (abortSignal) =>
      this.#client.getProperties({ abortSignal }),
    );
    return properties.approximateMessagesCount ?? 0;
  }

  async send(messageText: string, { delayMs, ttlMs }: Outgoing, signal: AbortSignal): Promise<void> {
    const visibilityTimeout = toVisibilityTimeoutSeconds(delayMs) || undefined;
    // Always set, because the service's default TTL is 7 days.
    const ttlSeconds = Math.ceil((ttlMs ?? Number.POSITIVE_INFINITY) / 1000) + ttlGraceSeconds;
    const messageTimeToLive = ttlSeconds > maxTtlSeconds ? infiniteTtl : ttlSeconds;
    await this.#executor.execute(
      `send to ${this.#description}`,
      (abortSignal) => this.#client.sendMessage(messageText, { abortSignal, visibilityTimeout, messageTimeToLive }),
      signal,
    );
  }

  async receive(numberOfMessages: number, visibilityTimeoutMs: number): Promise<StorageDelivery[]> {
    const { receivedMessageItems } = await this.#executor.execute(`receive from ${this.#description}`, (abortSignal) =>
      this.#client.receiveMessages({
        abortSignal,
        numberOfMessages,
        visibilityTimeout: toVisibilityTimeoutSeconds(visibilityTimeoutMs),
      }),
    );
    return receivedMessageItems.map(this.#decodeMessage);
  }

  settle(batch: readonly Receipt[], outcome: "ack" | "release"): Promise<Failures> {
    return eachEntry(batch, (receipt) =>
      outcome === "ack" ? this.#deleteMessage(receipt) : this.setVisibilityTimeout(receipt, 0),
    );
  }

  /** Returns the new pop receipt, which invalidates the previous one. */
  async setVisibilityTimeout({ messageId, receipt }: Receipt, timeoutMs: number): Promise<string> {
    const { popReceipt } = await this.#executor.executeWithRetry(
      `set the visibility timeout of a message in ${this.#description}`,
      (abortSignal) =>
        this.#client.updateMessage(messageId, receipt, undefined, toVisibilityTimeoutSeconds(timeoutMs), {
          abortSignal,
        }),
    );
    return popReceipt as string;
  }

  #deleteMessage({ messageId, receipt }: Receipt): Promise<unknown> {
    return this.#executor.executeWithRetry(`delete a message of ${this.#description}`, (abortSignal) =>
      this.#client.deleteMessage(messageId, receipt, { abortSignal }),
    );
  }
}
