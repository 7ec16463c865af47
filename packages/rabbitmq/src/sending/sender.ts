import { LRUCache } from "lru-cache";
import { type Failures, noFailures, type Outgoing, type Queue, storedDurably, WaybillError } from "waybill";
import { quoteString, toError } from "#internal";
import { getDelayLevelName, getDelayRoute } from "../topology/delay-levels.ts";
import { eventExchange, getQueueName, isServerNamed } from "../topology/names.ts";
import { RoutingKeyFactory } from "../topology/routing-key.ts";
import type { SharedTopology } from "../topology/shared-topology.ts";
import type { ConfirmChannelProvider } from "./confirm-channel.ts";
import { createPublications, type Route } from "./packing.ts";

/** amqplib encodes a header table into a 64 KiB buffer, and each delay level adds dead-letter headers. */
const headerLimitBytes = 56 * 1024;
/** The maximum size of the basic properties other than headers, including the frame overhead. */
const maxPropertyBytes = 1400;
const missingExpressQueueTtlMs = 5000;

type Rejection = "returned" | "nacked";

/** The results of the entries that the broker did not confirm, by index in the batch. */
type UnconfirmedResults = Map<number, Rejection | Error>;

interface PublishRequest {
  readonly batch: readonly Outgoing[];
  /** The indexes of the entries of `batch` to publish. */
  readonly indexes: readonly number[];
  readonly provider: ConfirmChannelProvider;
  readonly getRoute: (entry: Outgoing) => Route;
  readonly persistent: boolean;
  readonly published: boolean;
}

export interface PublishChannels {
  readonly durable: ConfirmChannelProvider;
  /** Uses a separate connection, because a classic queue on an unresponsive node stalls the whole connection. */
  readonly express: ConfirmChannelProvider;
}

/** Routes sent and published messages, and translates returns and nacks into errors. */
export class Sender {
  readonly #channels: PublishChannels;
  readonly #sharedTopology: SharedTopology;
  readonly #packing: boolean;
  readonly #routingKeyFactory = new RoutingKeyFactory();
  /** With `ttlResolution: 0`, the cache reads the time on each hit instead of starting a timer. */
  readonly #destinationsWithoutExpressQueue = new LRUCache<string, true>({
    max: 1024,
    ttl: missingExpressQueueTtlMs,
    ttlResolution: 0,
  });

  constructor(channels: PublishChannels, sharedTopology: SharedTopology, packing: boolean) {
    this.#channels = channels;
    this.#sharedTopology = sharedTopology;
    this.#packing = packing;
  }

  async send(queue: Queue, batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures> {
    const immediateIndexes: number[] = [];
    const delayedIndexes: number[] = [];
    for (let index = 0; index < batch.length; index++) {
      (batch[index]?.delayMs ? delayedIndexes : immediateIndexes).push(index);
    }
    if (delayedIndexes.length === 0) return this.#sendImmediate(queue, batch, immediateIndexes, signal);
    const [immediateFailures, delayedFailures] = await Promise.all([
      this.#sendImmediate(queue, batch, immediateIndexes, signal).catch((error) => failAll(immediateIndexes, error)),
      this.#sendDelayed(queue, batch, delayedIndexes, signal).catch((error) => failAll(delayedIndexes, error)),
    ]);
    return new Map([...immediateFailures, ...delayedFailures]);
  }

  async publish(batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures> {
    const persistent = isPersistent(batch);
    const provider = persistent ? this.#channels.durable : this.#channels.express;
    if (!this.#sharedTopology.isEventExchangeVerified || !provider.currentChannel) {
      await this.#sharedTopology.ensureEventExchange();
    }
    const getRoute = ({ envelope: { durability, type, details } }: Outgoing): Route => ({
      exchange: eventExchange,
      routingKey: this.#routingKeyFactory.createRoutingKey(durability, type, details?.topic),
      bccKeys: details?.ancestors?.map((baseType) =>
        this.#routingKeyFactory.createRoutingKey(durability, baseType, details.topic),
      ),
      mandatory: false,
    });
    const indexes = batch.map((_, index) => index);
    const request = { batch, indexes, provider, getRoute, persistent, published: true };
    const unconfirmedResults = await this.#publishEntries(request, signal);
    // A deleted exchange closes the channel. Other traffic may reopen the channel before the retry, so the
    // cached verification of the exchange is invalidated here.
    if (unconfirmedResults.size > 0) this.#sharedTopology.invalidate();
    return toFailures(unconfirmedResults, () => {
      const problem = "A subscriber's queue rejected the event, because the queue is full or its node is down";
      // Each retry duplicates the event for the other subscribers, which is acceptable only for a durable event.
      const code = persistent ? "throttled" : "refused";
      return new WaybillError(code, `${problem}. The other subscribers received the event.`, { outcomeUnknown: true });
    });
  }

  async #sendImmediate(
    queue: Queue,
    batch: readonly Outgoing[],
    indexes: number[],
    signal: AbortSignal,
  ): Promise<Failures> {
    const queueName = getQueueName(queue);
    const persistent = isPersistent(batch, queue);
    const provider = persistent ? this.#channels.durable : this.#channels.express;
    const sendToQueue = (routingKey: string, entryIndexes: number[]): Promise<UnconfirmedResults> => {
      // A direct reply-to address is not a queue, and some broker versions return a message that they delivered to it.
      const route = { exchange: "", routingKey, mandatory: !routingKey.startsWith("amq.rabbitmq.") };
      const request = { batch, indexes: entryIndexes, provider, getRoute: () => route, persistent, published: false };
      return this.#publishEntries(request, signal);
    };
    const createError = (rejection: Rejection) => createSendError(rejection, queueName, persistent);
    if (persistent || !this.#canHaveExpressQueue(queue)) {
      return toFailures(await sendToQueue(queueName, indexes), createError);
    }

    // The receiver's `queueType` is unknown here, so try the express queue first and fall back to the input queue.
    const unconfirmedResults = await sendToQueue(
      getQueueName({ name: `${queue.name}.express`, role: "express" }),
      indexes,
    );
    const returnedIndexes = [...unconfirmedResults.keys()].filter(
      (index) => unconfirmedResults.get(index) === "returned",
    );
    if (returnedIndexes.length > 0) {
      const fallbackResults = await sendToQueue(queueName, returnedIndexes).catch((error) =>
        failAll(returnedIndexes, error),
      );
      for (const index of returnedIndexes) unconfirmedResults.delete(index);
      for (const [index, result] of fallbackResults) unconfirmedResults.set(index, result);
      if (fallbackResults.size === 0) this.#destinationsWithoutExpressQueue.set(queue.name, true);
    }
    return toFailures(unconfirmedResults, createError);
  }

  /**
   * Delayed express messages are also delivered to the input queue. Dead-lettering them to a classic queue whose node
   * is down would block the delay level.
   */
  async #sendDelayed(
    queue: Queue,
    batch: readonly Outgoing[],
    indexes: number[],
    signal: AbortSignal,
  ): Promise<Failures> {
    const queueName = getQueueName(queue);
    const provider = this.#channels.durable;
    const maxDelayMs = batch.reduce((max, { delayMs }) => Math.max(max, delayMs), 0);
    if (!provider.currentChannel) this.#sharedTopology.invalidate();
    await this.#sharedTopology.prepareDelayedSend(queueName, getDelayRoute(maxDelayMs, queueName).level);
    const getRoute = ({ delayMs }: Outgoing): Route => {
      const { level, routingKey } = getDelayRoute(delayMs, queueName);
      return { exchange: getDelayLevelName(level), routingKey, mandatory: true };
    };
    const request = { batch, indexes, provider, getRoute, persistent: isPersistent(batch, queue), published: false };
    const unconfirmedResults = await this.#publishEntries(request, signal);
    if (unconfirmedResults.size > 0) this.#sharedTopology.invalidate();
    return toFailures(unconfirmedResults, (rejection) => {
      const problem = rejection === "returned" ? "is missing" : "is full or has no leader";
      const suggestion = `Check queue ${getDelayLevelName(0)} and the higher levels`;
      return new WaybillError("throttled", `A RabbitMQ delay queue ${problem}. ${suggestion}.`);
    });
  }

  async #publishEntries(request: PublishRequest, signal: AbortSignal): Promise<UnconfirmedResults> {
    const { batch, indexes, provider, getRoute, persistent, published } = request;
    const unconfirmedResults: UnconfirmedResults = new Map();
    if (indexes.length === 0) return unconfirmedResults;
    const channel = provider.currentChannel ?? (await provider.openChannel());
    if (signal.aborted) {
      throw new WaybillError("unavailable", "The send timed out while connecting to RabbitMQ. Check the network.");
    }
    const maxHeaderBytes = Math.min(headerLimitBytes, channel.connection.maxFrameBytes - maxPropertyBytes);
    const options = { published, persistent, maxHeaderBytes };
    const publications = createPublications(batch, indexes, getRoute, options, this.#packing);
    const results = await channel.publish(publications, signal);
    results.forEach((result, publicationIndex) => {
      if (result === "confirmed") return;
      for (const index of publications[publicationIndex]?.indexes ?? []) unconfirmedResults.set(index, result);
    });
    return unconfirmedResults;
  }

  #canHaveExpressQueue({ name, role }: Queue): boolean {
    return role === "input" && !isServerNamed(name) && !this.#destinationsWithoutExpressQueue.has(name);
  }
}

/** All entries of a batch have the same durability. */
function isPersistent(batch: readonly Outgoing[], queue?: Queue): boolean {
  return storedDurably(batch[0]?.envelope.durability ?? "durable", queue);
}

function createSendError(rejection: Rejection, queueName: string, persistent: boolean): Error {
  const queueLabel = `queue ${quoteString(queueName)}`;
  if (rejection === "returned") {
    const suggestion = "Check the name, and start its endpoint once to create its queues";
    return new WaybillError("no-such-destination", `RabbitMQ has no ${queueLabel}. ${suggestion}.`);
  }
  // An express queue is unavailable until its node restarts, and retrying would block the handlers that send to it.
  const code = persistent ? "throttled" : "refused";
  const problem = `RabbitMQ rejected the message, because ${queueLabel} is full or its node is down`;
  return new WaybillError(code, `${problem}. Check the queue's length limit and the cluster status.`);
}

function toFailures(unconfirmedResults: UnconfirmedResults, createError: (rejection: Rejection) => Error): Failures {
  if (unconfirmedResults.size === 0) return noFailures;
  return new Map(
    [...unconfirmedResults].map(([index, result]) => [
      index,
      typeof result === "string" ? createError(result) : result,
    ]),
  );
}

function failAll(indexes: readonly number[], error: unknown): Failures {
  return new Map(indexes.map((index) => [index, toError(error)]));
}
