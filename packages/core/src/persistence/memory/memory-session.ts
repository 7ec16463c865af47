import { isWaybillError, WaybillError } from "../../common/errors.ts";
import type { ClaimedRow, HashKey, OutboxRow, RowKey, StoreContext, StoreSession, StoreTransaction } from "../store.ts";
import type { TransactionRegistry } from "../transaction-registry.ts";
import { MemoryTransaction } from "./memory-transaction.ts";

/** Named exclusive locks, granted in request order. */
export class LockTable {
  readonly #waiters = new Map<string, (() => void)[]>();

  isHeld(name: string): boolean {
    return this.#waiters.has(name);
  }

  async acquire(name: string): Promise<void> {
    const waiters = this.#waiters.get(name);
    if (waiters === undefined) this.#waiters.set(name, []);
    else await new Promise<void>((resolve) => waiters.push(resolve));
  }

  release(name: string): void {
    const nextWaiter = this.#waiters.get(name)?.shift();
    if (nextWaiter === undefined) this.#waiters.delete(name);
    else nextWaiter();
  }
}

export interface MemoryRow extends OutboxRow {
  failures: number;
  dueAt: number;
}

/** The state that all sessions of one endpoint share. */
export interface MemoryTables {
  /** The expiry time of each inbox record. */
  readonly inbox: Map<HashKey, number>;
  readonly outbox: Map<bigint, MemoryRow>;
  readonly sagas: Map<HashKey, string>;
  readonly locks: LockTable;
}

export class MemorySession implements StoreSession {
  readonly #tables: MemoryTables;
  readonly #context: StoreContext;
  readonly #transactionRegistry: TransactionRegistry<MemoryTransaction>;
  /** Each open transaction, with the locks that it holds. */
  readonly #openTransactions = new Map<MemoryTransaction, string[]>();
  #isClosed = false;

  constructor(
    tables: MemoryTables,
    context: StoreContext,
    transactionRegistry: TransactionRegistry<MemoryTransaction>,
  ) {
    this.#tables = tables;
    this.#context = context;
    this.#transactionRegistry = transactionRegistry;
  }

  async begin(inboxKey: HashKey | undefined): Promise<StoreTransaction | undefined> {
    const { inbox, sagas, locks } = this.#tables;
    const handle = new MemoryTransaction();
    this.#transactionRegistry.add(handle);
    if (!this.#isClosed) this.#openTransactions.set(handle, []);
    if (inboxKey !== undefined) await this.#acquireLock(handle, `inbox ${inboxKey}`);
    if (inboxKey !== undefined && inbox.has(inboxKey)) return void this.#endTransaction(handle);
    let hasSagaLock = false;
    return {
      handle,
      lockSaga: async (id) => {
        // A deadlock requires a transaction that holds one saga's lock while it waits for another.
        if (hasSagaLock && locks.isHeld(id))
          throw new WaybillError("conflict", `Saga ${id} is locked by another transaction.`);
        await this.#acquireLock(handle, id);
        hasSagaLock = true;
        return sagas.get(id);
      },
      commit: async (rows, changes) => {
        if (!this.#openTransactions.has(handle)) throw createStoppedError();
        const { clock, leaseMs, inboxRetentionMs } = this.#context;
        if (inboxKey !== undefined) inbox.set(inboxKey, clock.now() + inboxRetentionMs);
        for (const row of rows) this.#insertRow(row, clock.now() + leaseMs);
        for (const { action, id, data } of changes) action === "delete" ? sagas.delete(id) : sagas.set(id, data);
        for (const effect of this.#endTransaction(handle)) effect();
      },
      rollback: async (failure) => {
        this.#endTransaction(handle);
        return isWaybillError(failure, "conflict") ? "conflict" : "failed";
      },
    };
  }

  async enlist(transaction: unknown, row: OutboxRow): Promise<void> {
    if (!(transaction instanceof MemoryTransaction)) {
      throw new WaybillError(
        "invalid-message",
        "The option transaction must be a transaction from MemoryStore.transaction().",
      );
    }
    transaction.onCommit(() => {
      this.#insertRow(row, 0);
      this.#context.onEnlisted(row.lane);
    });
  }

  async dueLanes(): Promise<readonly bigint[]> {
    return [...new Set(Array.from(this.#iterateDueRows(), (row) => row.lane))];
  }

  async claim(partition: bigint, maxCount: number, maxBytes: number): Promise<readonly ClaimedRow[]> {
    const claimedRows: ClaimedRow[] = [];
    let claimedBytes = 0;
    for (const row of this.#iterateDueRows()) {
      if (claimedRows.length === maxCount || claimedBytes >= maxBytes) break;
      if (row.lane !== partition) continue;
      row.dueAt = this.#context.clock.now() + this.#context.leaseMs;
      claimedBytes += row.content.length;
      claimedRows.push({ ...row });
    }
    return claimedRows;
  }

  async postpone(rows: readonly RowKey[], delayMs: number, hasFailed: boolean): Promise<void> {
    for (const row of rows.flatMap(({ id }) => this.#tables.outbox.get(id) ?? [])) {
      row.dueAt = this.#context.clock.now() + delayMs;
      if (hasFailed) row.failures++;
    }
  }

  async remove(rows: readonly RowKey[]): Promise<void> {
    for (const { id } of rows) this.#tables.outbox.delete(id);
  }

  async purgeInbox(maxCount: number): Promise<number> {
    const { inbox } = this.#tables;
    const now = this.#context.clock.now();
    const initialSize = inbox.size;
    for (const [key, expiresAt] of inbox) {
      if (initialSize - inbox.size === maxCount) break;
      if (expiresAt <= now) inbox.delete(key);
    }
    return initialSize - inbox.size;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const handle of this.#openTransactions.keys()) this.#endTransaction(handle);
  }

  *#iterateDueRows(): Generator<MemoryRow> {
    const now = this.#context.clock.now();
    for (const row of this.#tables.outbox.values()) if (row.dueAt <= now) yield row;
  }

  #insertRow(row: OutboxRow, dueAt: number): void {
    this.#tables.outbox.set(row.id, { ...row, failures: 0, dueAt });
  }

  async #acquireLock(handle: MemoryTransaction, name: string): Promise<void> {
    await this.#tables.locks.acquire(name);
    const lockNames = this.#openTransactions.get(handle);
    if (lockNames !== undefined) return void lockNames.push(name);
    this.#tables.locks.release(name);
    throw createStoppedError();
  }

  #endTransaction(handle: MemoryTransaction): readonly (() => void)[] {
    for (const name of this.#openTransactions.get(handle) ?? []) this.#tables.locks.release(name);
    this.#openTransactions.delete(handle);
    return MemoryTransaction.end(handle);
  }
}

function createStoppedError(): WaybillError {
  return new WaybillError("stopped", "The transaction was rolled back because the endpoint stopped.");
}
