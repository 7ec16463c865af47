import { type Binding, isWaybillError, type Queue, WaybillError } from "waybill";
import { quoteString, withTimeout } from "#internal";
import { BrowseConsumer } from "../browsing/browse-consumer.ts";
import type { ChannelPool } from "../connection/channel-pool.ts";
import { toWaybillError } from "../errors.ts";
import type { QueueType } from "../options.ts";
import type { ConfirmChannelProvider } from "../sending/confirm-channel.ts";
import { type Declaration, formatDeclaration } from "./declaration.ts";
import { declareQueue } from "./declare-queue.ts";
import { getQueueName } from "./names.ts";
import { getLosslessArguments } from "./queue-topology.ts";

const formatVersion = 1;
const operationTimeoutMs = 5000;
/** After this timeout a reader counts the entries again, because a concurrent reader may have removed entries. */
const receiveTimeoutMs = 1000;
/** The maximum prefetch count in AMQP. */
const maxEntryCount = 65_535;

/**
 * AMQP cannot list bindings, so each binding of an input or express queue is also stored as a message in
 * `<endpoint>.subscriptions`. Routing never depends on these entries. Concurrent writers can at worst store a
 * duplicate entry, and `x-single-active-consumer` makes the broker deliver to one reader at a time.
 */
export class SubscriptionStore {
  readonly #channelPool: ChannelPool;
  readonly #publishChannel: ConfirmChannelProvider;
  readonly #queueType: QueueType;

  constructor(channelPool: ChannelPool, publishChannel: ConfirmChannelProvider, queueType: QueueType) {
    this.#channelPool = channelPool;
    this.#publishChannel = publishChannel;
    this.#queueType = queueType;
  }

  async list(queue: Queue): Promise<Binding[]> {
    const entries = new Set(await this.#readEntries(queue));
    return [...entries].flatMap((entry) => parseEntry(entry, queue) ?? []);
  }

  async add(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    const queueName = getSubscriptionQueueName(queue);
    await declareQueue(this.#channelPool, createStoreDeclaration(queue, this.#queueType), operationTimeoutMs);
    const storedEntries = new Set(await this.#readEntries(queue));
    const newEntries = bindings.map((binding) => toEntry(binding, queue)).filter((entry) => !storedEntries.has(entry));
    if (newEntries.length === 0) return;
    const options = { persistent: true, mandatory: true, contentType: "application/json" };
    const publications = newEntries.map((entry) => ({
      route: { exchange: "", routingKey: queueName },
      encode: () => ({ content: Buffer.from(entry), options }),
    }));
    const channel = this.#publishChannel.currentChannel ?? (await this.#publishChannel.openChannel());
    const results = await withTimeout(
      channel.publish(publications, new AbortController().signal),
      operationTimeoutMs,
      `Writing to queue ${quoteString(queueName)}`,
    );
    const failure = results.find((result) => result !== "confirmed");
    if (failure === undefined) return;
    if (failure instanceof Error) throw failure;
    const problem = `Could not write to queue ${quoteString(queueName)}: RabbitMQ ${failure} the message`;
    throw new WaybillError("unavailable", `${problem}. Check that the queue exists and that its node is running.`);
  }

  async remove(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    await this.#readEntries(queue, new Set(bindings.map((binding) => toEntry(binding, queue))));
  }

  /**
   * Returns all entries, including the removed `entriesToRemove`. Returns an empty array if the subscription queue
   * does not exist.
   */
  async #readEntries(queue: Queue, entriesToRemove: ReadonlySet<string> = new Set()): Promise<string[]> {
    const queueName = getSubscriptionQueueName(queue);
    try {
      const consumer = await BrowseConsumer.open(this.#channelPool, queueName, operationTimeoutMs);
      const entries = await consumer.readExclusively(operationTimeoutMs, (entryCount) =>
        receiveEntries(consumer, entryCount, entriesToRemove),
      );
      await consumer.close();
      return entries;
    } catch (cause) {
      const error = toWaybillError(cause, `read queue ${quoteString(queueName)}`);
      if (isWaybillError(error, "no-such-destination")) return [];
      throw error;
    }
  }
}

export function hasStoredBindings({ role }: Queue): boolean {
  return role === "input" || role === "express";
}

/** An endpoint's input queue and express queue share one subscription queue. */
export function getSubscriptionQueueName({ name, role }: Queue): string {
  return getQueueName({ name: `${role === "express" ? name.replace(/\.express$/, "") : name}.subscriptions`, role });
}

/** Returns the lines of the provisioning plan that are equivalent to `SubscriptionStore.add`. */
export function getSubscriptionStorePlan(queue: Queue, queueType: QueueType, bindings: readonly Binding[]): string[] {
  if (bindings.length === 0) return [];
  const name = JSON.stringify(getSubscriptionQueueName(queue));
  const lines = bindings.map((binding) => `send to queue ${name} the persistent message ${toEntry(binding, queue)}`);
  return queue.role === "input" ? [formatDeclaration(createStoreDeclaration(queue, queueType)), ...lines] : lines;
}

function createStoreDeclaration(queue: Queue, queueType: QueueType): Declaration {
  const queueArguments = { ...getLosslessArguments(queueType), "x-single-active-consumer": true };
  return { kind: "queue", name: getSubscriptionQueueName(queue), arguments: queueArguments };
}

/** Returns undefined if fewer than `entryCount` entries are delivered, which indicates a concurrent reader. */
async function receiveEntries(
  consumer: BrowseConsumer,
  entryCount: number,
  entriesToRemove: ReadonlySet<string>,
): Promise<string[] | undefined> {
  if (entryCount === 0) return [];
  await consumer.requestMessages(maxEntryCount);
  const messages = await consumer.takeMessages(entryCount, receiveTimeoutMs);
  if (messages.length < entryCount) return undefined;
  // An entry that was written after `entryCount` was read can be delivered before older, requeued entries, so the
  // remaining deliveries are included too.
  messages.push(...(await consumer.takeMessages(maxEntryCount, 0)));
  const messagesToRemove = messages.filter(({ content }) => entriesToRemove.has(content.toString()));
  if (messagesToRemove.length > 0) {
    await consumer.ack(messagesToRemove.map(({ fields }) => fields.deliveryTag));
    await consumer.flushAcks();
  }
  return messages.map(({ content }) => content.toString());
}

function toEntry({ type, pattern }: Binding, { role }: Queue): string {
  return JSON.stringify({ v: formatVersion, queue: role, type, pattern });
}

/** Returns undefined for an invalid entry, and for an entry that belongs to a queue with another role. */
function parseEntry(entry: string, { role }: Queue): Binding | undefined {
  try {
    const { v: version, queue: storedRole, type, pattern } = JSON.parse(entry);
    const isValid = version === formatVersion && typeof type === "string" && typeof pattern === "string";
    return isValid && storedRole === role ? { type, pattern } : undefined;
  } catch {
    return undefined;
  }
}
