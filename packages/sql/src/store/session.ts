import {
  type ClaimedRow,
  type HashKey,
  type OutboxRow,
  type RollbackResult,
  type RowKey,
  type SagaChange,
  type StoreContext,
  type StoreSession,
  type StoreTransaction,
  WaybillError,
} from "waybill";
import type { TransactionRegistry } from "#internal";
import type { Integer } from "../common/database.ts";
import type { Dialect } from "../common/dialect.ts";
import { ensureTables } from "../common/migrations.ts";
import { hashToId } from "../common/text-encoding.ts";
import { type AcquireResult, ConnectionSemaphore } from "./connection-semaphore.ts";
import type { RowSettings, SqlTransaction, StoreDriver, StoreStatements } from "./driver.ts";

export interface SqlSessionDependencies {
  readonly dialect: Dialect;
  readonly schemaName: string;
  readonly statements: StoreStatements;
  readonly transactionRegistry: TransactionRegistry<object>;
  readonly context: StoreContext;
  createDriver(settings: RowSettings): StoreDriver;
}

/** The `StoreSession` of both the PostgreSQL and the SQL Server store. */
export class SqlSession implements StoreSession {
  readonly #statements: StoreStatements;
  readonly #transactionRegistry: TransactionRegistry<object>;
  readonly #context: StoreContext;
  readonly #endpointId: bigint;
  readonly #driver: StoreDriver;
  readonly #semaphore: ConnectionSemaphore;
  /** Each open transaction owns one permit of `#semaphore`. */
  readonly #openTransactions = new Set<SqlTransaction>();
  #isClosed = false;

  static async open(dependencies: SqlSessionDependencies): Promise<SqlSession> {
    const { dialect, schemaName, statements, context } = dependencies;
    const session = new SqlSession(dependencies);
    const schema = { database: session.#driver.database, dialect, name: schemaName };
    try {
      await ensureTables(schema, statements, context.provisioning);
    } catch (error) {
      await session.close();
      throw error;
    }
    return session;
  }

  private constructor({ statements, transactionRegistry, context, createDriver }: SqlSessionDependencies) {
    const { endpoint, leaseMs, inboxRetentionMs } = context;
    this.#statements = statements;
    this.#transactionRegistry = transactionRegistry;
    this.#context = context;
    this.#endpointId = hashToId(endpoint);
    this.#driver = createDriver({ endpointId: this.#endpointId, leaseMs, inboxRetentionMs });
    this.#semaphore = ConnectionSemaphore.getOrCreate(this.#driver.pool, this.#driver.poolSize);
  }

  async begin(inboxKey: HashKey | undefined, signal: AbortSignal): Promise<StoreTransaction | undefined> {
    const sqlTransaction = await this.#acquireTransaction(inboxKey);
    const storeTransaction: StoreTransaction = {
      handle: sqlTransaction.handle,
      lockSaga: (id) => sqlTransaction.lockSaga(id),
      commit: (rows, sagas) => this.#commit(sqlTransaction, rows, sagas),
      rollback: (failure) => this.#rollback(sqlTransaction, failure, inboxKey),
    };
    try {
      const isNewMessage = !this.#isClosed && (await sqlTransaction.begin(inboxKey));
      // close() cannot destroy a transaction that is still waiting for its connection.
      if (this.#isClosed) throw createClosedError();
      signal.throwIfAborted();
      if (isNewMessage) return storeTransaction;
    } catch (error) {
      if ((await this.#rollback(sqlTransaction, error)) !== "conflict") throw error;
      throw new WaybillError("conflict", "Another transaction is handling the same message.", { cause: error });
    }
    await this.#rollback(sqlTransaction, undefined);
    return undefined;
  }

  enlist(transaction: unknown, row: OutboxRow): Promise<void> {
    const partitionId = row.lane;
    return this.#driver.enlist(transaction, row, () => this.#context.onEnlisted(partitionId));
  }

  async dueLanes(): Promise<readonly bigint[]> {
    const statement = this.#statements.listDuePartitions(this.#endpointId);
    const rows = await this.#driver.database.query<{ lane: string }>(statement);
    return rows.map((row) => BigInt(row.lane));
  }

  async claim(partitionId: bigint, maxCount: number, maxBytes: number): Promise<readonly ClaimedRow[]> {
    const rows = await this.#driver.database.query<{ id: string; failures: Integer; content: Buffer }>(
      this.#statements.claim(this.#endpointId, partitionId, maxCount, maxBytes, this.#context.leaseMs),
    );
    return rows
      .map(({ id, failures, content }) => ({ lane: partitionId, id: BigInt(id), failures: Number(failures), content }))
      .sort((left, right) => (left.id < right.id ? -1 : 1));
  }

  async postpone(rows: readonly RowKey[], delayMs: number, failed: boolean): Promise<void> {
    await this.#driver.database.query(this.#statements.postpone(this.#endpointId, rows, Math.ceil(delayMs), failed));
  }

  async remove(rows: readonly RowKey[]): Promise<void> {
    await this.#driver.database.query(this.#statements.remove(this.#endpointId, rows));
  }

  async purgeInbox(maxCount: number): Promise<number> {
    const [row] = await this.#driver.database.query<{ removed: Integer }>(this.#statements.purgeInbox(maxCount));
    return Number(row?.removed);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    this.#semaphore.cancelWaiters(this);
    for (const transaction of this.#openTransactions) {
      transaction.destroy();
      this.#releaseTransaction(transaction);
    }
    return this.#driver.database.close();
  }

  async #acquireTransaction(inboxKey: HashKey | undefined): Promise<SqlTransaction> {
    let result: AcquireResult = "retry";
    while (result === "retry") {
      if (this.#isClosed) throw createClosedError();
      result = await this.#semaphore.acquire(this, { inboxKey });
    }
    if (result !== "permit") return result;
    try {
      return this.#registerTransaction(await this.#driver.createTransaction());
    } catch (error) {
      this.#semaphore.release();
      throw error;
    }
  }

  async #commit(transaction: SqlTransaction, rows: readonly OutboxRow[], sagas: readonly SagaChange[]): Promise<void> {
    const { firstWaiter } = this.#semaphore;
    const waiter =
      firstWaiter?.session === this && transaction.canReuseConnection?.()
        ? this.#semaphore.removeWaiter(firstWaiter)
        : undefined;
    let waiterResult: AcquireResult = "retry";
    try {
      const nextTransaction = await transaction.commit(rows, sagas, waiter);
      if (nextTransaction === undefined) this.#releaseTransaction(transaction);
      // The permit is transferred with the connection, unless close() has released it during the commit.
      else if (this.#openTransactions.delete(transaction)) waiterResult = this.#registerTransaction(nextTransaction);
      else nextTransaction.destroy();
    } finally {
      waiter?.resolve(waiterResult);
    }
  }

  /** If the handler ended `transaction` itself, deletes the inbox record of `inboxKey`, which may be committed. */
  async #rollback(transaction: SqlTransaction, failure: unknown, inboxKey?: HashKey): Promise<RollbackResult> {
    const result = await transaction.rollback(failure).finally(() => this.#releaseTransaction(transaction));
    if (result !== "ended" || inboxKey === undefined) return result;
    await this.#driver.database.query(this.#statements.removeInboxRecord(inboxKey)).catch((error) => {
      this.#context.logger.error(
        { err: error, id: inboxKey },
        "Failed to delete an inbox record. Delete the row with this id from waybill_inbox, or a replay of its " +
          "message will be discarded as a duplicate",
      );
    });
    return result;
  }

  #registerTransaction(transaction: SqlTransaction): SqlTransaction {
    this.#openTransactions.add(transaction);
    this.#transactionRegistry.add(transaction.handle);
    return transaction;
  }

  #releaseTransaction(transaction: SqlTransaction): void {
    if (this.#openTransactions.delete(transaction)) this.#semaphore.release();
  }
}

function createClosedError(): WaybillError {
  return new WaybillError("stopped", "The store session is closed.");
}
