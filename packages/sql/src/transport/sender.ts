import {
  type Binding,
  type Envelope,
  type Failures,
  isWaybillError,
  noFailures,
  type Outgoing,
  type Queue,
  WaybillError,
} from "waybill";
import { getTypeHierarchy, isTopicMatch, toError } from "#internal";
import type { Database } from "../common/database.ts";
import { hashToId } from "../common/text-encoding.ts";
import { encodeBatch } from "./codec.ts";
import type { QueueNotifications } from "./notifications.ts";
import { createQueueNotFoundError } from "./queue-table.ts";
import type { BindingRow, InsertBatch, QueueStatements } from "./statements.ts";
import { decodeBinding } from "./topology.ts";

interface Subscriber extends Binding {
  readonly queueId: string;
}

/** SQL Server escalates a statement's row locks to a table lock at about 5,000 rows. */
const maxRowsPerStatement = 4000;
const maxBytesPerStatement = 32 * 1024 * 1024;

/** Inserts all copies of a message in one statement, so that delivery of an event to its subscribers is atomic. */
export class SqlSender {
  readonly #database: Database;
  readonly #statements: QueueStatements;
  readonly #notifications: QueueNotifications;
  /** Caches the hash of the most recent destination's name. */
  #lastDestination: { readonly name: string; readonly queueIds: readonly string[] } | undefined;

  constructor(database: Database, statements: QueueStatements, notifications: QueueNotifications) {
    this.#database = database;
    this.#statements = statements;
    this.#notifications = notifications;
  }

  send(queue: Queue, batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures> {
    if (this.#lastDestination?.name !== queue.name) {
      this.#lastDestination = { name: queue.name, queueIds: [String(hashToId(queue.name))] };
    }
    const { queueIds } = this.#lastDestination;
    return insertWithBisection(batch, async (messages) => {
      const insertBatch = encodeBatch(messages, () => queueIds);
      if ((await this.#insertRows(insertBatch, signal)) === 0) throw createQueueNotFoundError(queue);
    });
  }

  async publish(batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures> {
    const subscribersByType = await this.#loadSubscribersByType(batch, signal);
    if (subscribersByType.size === 0) return noFailures;
    const queueIdsByEnvelope = new Map(
      batch.map(({ envelope }) => [envelope, findMatchingQueues(subscribersByType, envelope)]),
    );
    const getSubscriberQueues = (envelope: Envelope): Set<string> => queueIdsByEnvelope.get(envelope) as Set<string>;
    return insertWithBisection(batch, async (messages) => {
      if (messages.length > 1) validateFanOut(messages, getSubscriberQueues);
      const insertBatch = encodeBatch(messages, getSubscriberQueues);
      if (insertBatch.rows.length > 0) await this.#insertRows(insertBatch, signal);
    });
  }

  /** Queries the bindings for every batch, because a cache could miss a subscription that has just been created. */
  async #loadSubscribersByType(batch: readonly Outgoing[], signal: AbortSignal): Promise<Map<string, Subscriber[]>> {
    const types = new Set(batch.flatMap(({ envelope }) => getTypeHierarchy(envelope)));
    const statement = this.#statements.listSubscribers([...types].map(hashToId));
    const rows = await this.#database.query<BindingRow>(statement, signal).catch((error) => {
      // Clears `outcomeUnknown`: no message has been inserted yet, regardless of this query's outcome.
      throw isWaybillError(error) ? new WaybillError(error.code, error.message, { cause: error.cause }) : error;
    });
    const subscribers = rows.map((row) => ({ ...decodeBinding(row), queueId: row.queue_id }));
    return Map.groupBy(subscribers, ({ type }) => type);
  }

  /** Returns the number of destination queues that exist. */
  async #insertRows(batch: InsertBatch, signal: AbortSignal): Promise<number> {
    const rows = await this.#database.query<{ queue_id: string }>(this.#statements.insert(batch), signal);
    const existingQueueIds = new Set(rows.map((row) => row.queue_id));
    for (const queueId of existingQueueIds) this.#notifications.notify(queueId, batch.minDelayMs);
    return existingQueueIds.size;
  }
}

function findMatchingQueues(
  subscribersByType: ReadonlyMap<string, readonly Subscriber[]>,
  envelope: Envelope,
): Set<string> {
  const queueIds = new Set<string>();
  for (const type of getTypeHierarchy(envelope)) {
    for (const { queueId, pattern } of subscribersByType.get(type) ?? []) {
      if (!queueIds.has(queueId) && isTopicMatch(pattern, envelope.details?.topic)) queueIds.add(queueId);
    }
  }
  return queueIds;
}

/** The endpoint limits the size of a batch but not its fan-out, so an insert could exceed the statement timeout. */
function validateFanOut(
  batch: readonly Outgoing[],
  getSubscriberQueues: (envelope: Envelope) => ReadonlySet<string>,
): void {
  let rowCount = 0;
  let totalBytes = 0;
  for (const { envelope, bytes } of batch) {
    const copyCount = getSubscriberQueues(envelope).size;
    rowCount += copyCount;
    totalBytes += copyCount * bytes;
  }
  if (rowCount <= maxRowsPerStatement && totalBytes <= maxBytesPerStatement) return;
  throw new WaybillError(
    "too-large",
    `The batch has ${rowCount} rows and ${totalBytes} bytes, which exceeds the limit of ${maxRowsPerStatement} rows ` +
      `or ${maxBytesPerStatement} bytes for one statement.`,
  );
}

/** A statement fails atomically, so a batch that is too large or contains a rejected row is bisected recursively. */
async function insertWithBisection(
  batch: readonly Outgoing[],
  insertMessages: (messages: readonly Outgoing[]) => Promise<void>,
): Promise<Failures> {
  const failures = new Map<number, Error>();
  const insertRange = async (startIndex: number, endIndex: number): Promise<void> => {
    try {
      await insertMessages(batch.slice(startIndex, endIndex));
    } catch (error) {
      if (endIndex - startIndex > 1 && (isWaybillError(error, "refused") || isWaybillError(error, "too-large"))) {
        const middleIndex = (startIndex + endIndex) >> 1;
        await insertRange(startIndex, middleIndex);
        await insertRange(middleIndex, endIndex);
      } else for (let index = startIndex; index < endIndex; index++) failures.set(index, toError(error));
    }
  };
  if (batch.length > 0) await insertRange(0, batch.length);
  return failures;
}
