import { type Failures, noFailures, type Queue, WaybillError } from "waybill";
import { quoteString } from "#internal";
import type { Database, Integer, Statement } from "../common/database.ts";
import { hashToId } from "../common/text-encoding.ts";
import { decodeRows, type SqlDelivery } from "./codec.ts";
import type { EmptyClaimRow, MessageRow, Page, Position, QueueStatements, Receipt } from "./statements.ts";

export interface ClaimResult {
  readonly deliveries: SqlDelivery[];
  /** Set only if `deliveries` is empty: the server's time, and the due time of the next delayed message. */
  readonly nextDue?: { readonly nowMs: number; readonly dueMs: number | undefined };
}

/** The position before the first message of any queue. */
export const queueStart: Position = { dueMs: -1, id: 0 };

/** Bounds memory use when the messages are far larger than the endpoint assumed when it computed the prefetch count. */
const maxPageBytes = 4 * 1024 * 1024;

export function createQueueNotFoundError(queue: Queue): WaybillError {
  return new WaybillError(
    "no-such-destination",
    `The queue ${quoteString(queue.name)} does not exist. ` +
      "Check the name, and start its endpoint once or run the DDL from that endpoint's provisioningPlan().",
  );
}

/** The rows of the messages table that belong to one queue. */
export class QueueTable {
  readonly queueId: bigint;
  readonly lockMs: number;
  readonly #queue: Queue;
  readonly #database: Database;
  readonly #statements: QueueStatements;

  constructor(database: Database, statements: QueueStatements, queue: Queue, lockMs: number) {
    this.queueId = hashToId(queue.name);
    this.lockMs = lockMs;
    this.#queue = queue;
    this.#database = database;
    this.#statements = statements;
  }

  /** Rejects if the queue does not exist. */
  async getServerTimeMs(): Promise<number> {
    const [row] = await this.#database.query<{ now_ms: Integer }>(this.#statements.getServerTime(this.queueId));
    if (!row) throw createQueueNotFoundError(this.#queue);
    return Number(row.now_ms);
  }

  async claim(after: Position, untilMs: number, maxCount: number, signal?: AbortSignal): Promise<ClaimResult> {
    const statement = this.#statements.claim(this.#createPage(after, untilMs, maxCount), this.lockMs);
    const rows = await this.#database.query<MessageRow | EmptyClaimRow>(statement, signal);
    const messageRows = rows.filter((row) => row.id !== null);
    if (messageRows.length > 0) return { deliveries: decodeRows(this.#queue, messageRows) };
    const [emptyRow] = rows as EmptyClaimRow[];
    if (emptyRow === undefined) throw createQueueNotFoundError(this.#queue);
    const dueMs = emptyRow.due_ms === null ? undefined : Number(emptyRow.due_ms);
    return { deliveries: [], nextDue: { nowMs: Number(emptyRow.now_ms), dueMs } };
  }

  async browse(after: Position, untilMs: number, maxCount: number): Promise<SqlDelivery[]> {
    const statement = this.#statements.browse(this.#createPage(after, untilMs, maxCount));
    return decodeRows(this.#queue, await this.#database.query<MessageRow>(statement));
  }

  delete(batch: readonly Receipt[]): Promise<Failures> {
    return this.#updateClaimedRows(batch, this.#statements.delete(this.queueId, batch));
  }

  release(batch: readonly Receipt[]): Promise<Failures> {
    return this.#updateClaimedRows(batch, this.#statements.release(this.queueId, batch));
  }

  renewLocks(batch: readonly Receipt[]): Promise<Failures> {
    return this.#updateClaimedRows(batch, this.#statements.renewLocks(this.queueId, batch, this.lockMs));
  }

  #createPage(after: Position, untilMs: number, maxCount: number): Page {
    return { queueId: this.queueId, after, untilMs, maxCount, maxBytes: maxPageBytes };
  }

  /** Reports a `lock-lost` failure for each receipt whose row `statement` does not return. */
  async #updateClaimedRows(batch: readonly Receipt[], statement: Statement): Promise<Failures> {
    if (batch.length === 0) return noFailures;
    const rows = await this.#database.query<{ id: Integer; claims: Integer }>(statement);
    if (rows.length === batch.length) return noFailures;

    const claimCountsById = new Map(rows.map(({ id, claims }) => [Number(id), Number(claims)]));
    const lockLostError = new WaybillError(
      "lock-lost",
      `The lock on a message in the queue ${quoteString(this.#queue.name)} was lost: the message was claimed ` +
        `again after the lock expired, or was deleted. If this happens without an outage, increase lockMs (currently ${this.lockMs}).`,
    );
    const failures = new Map<number, Error>();
    for (const [index, { id, claimCount }] of batch.entries()) {
      if (claimCountsById.get(id) !== claimCount) failures.set(index, lockLostError);
    }
    return failures;
  }
}
