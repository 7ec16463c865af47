import type { HashKey, OutboxRow, RowKey, SagaChange, StoreTransaction } from "waybill";
import type { Database, Statement } from "../common/database.ts";
import type { SchemaRequirements } from "../common/migrations.ts";

/** The store's autocommit statements. `endpointId` is the hash of the endpoint's name. */
export interface StoreStatements extends SchemaRequirements {
  /** Returns each partition id in the column `lane`, as a decimal string. */
  listDuePartitions(endpointId: bigint): Statement;
  /** Returns the columns `id` (a decimal string), `failures` and `content`. */
  claim(endpointId: bigint, partitionId: bigint, maxCount: number, maxBytes: number, leaseMs: number): Statement;
  postpone(endpointId: bigint, rows: readonly RowKey[], delayMs: number, failed: boolean): Statement;
  remove(endpointId: bigint, rows: readonly RowKey[]): Statement;
  removeInboxRecord(inboxKey: HashKey): Statement;
  /** Returns the number of deleted records in the column `removed`. */
  purgeInbox(maxCount: number): Statement;
}

/** The values that are the same for all inbox and outbox rows of one endpoint. */
export interface RowSettings {
  readonly endpointId: bigint;
  readonly leaseMs: number;
  readonly inboxRetentionMs: number;
}

/** A transaction that is waiting for a connection. */
export interface NextTransaction {
  readonly inboxKey: HashKey | undefined;
}

/** A transaction with exclusive use of a connection, until `commit` resolves or `rollback` completes. */
export interface SqlTransaction extends Omit<StoreTransaction, "commit"> {
  /** Returns false if the inbox record of `inboxKey` is already committed. */
  begin(inboxKey: HashKey | undefined): Promise<boolean>;
  /** Whether `commit` accepts a `nextTransaction`. */
  canReuseConnection?(): boolean;
  /** Also begins `nextTransaction`, if provided, on the same connection in the same round trip, and returns it. */
  commit(
    rows: readonly OutboxRow[],
    sagas: readonly SagaChange[],
    nextTransaction?: NextTransaction,
  ): Promise<SqlTransaction | undefined>;
  /** Closes the connection immediately, even if a statement is in progress. */
  destroy(): void;
}

/** The driver-specific operations of one store session. */
export interface StoreDriver {
  readonly database: Database;
  /** The same object for all sessions that share a pool. */
  readonly pool: object;
  readonly poolSize: number;
  /** Returns a transaction on which `begin` has not yet been called. */
  createTransaction(): Promise<SqlTransaction>;
  /** Inserts `row` in the user's `transaction`. Calls `onEnd` once that transaction may have committed. */
  enlist(transaction: unknown, row: OutboxRow, onEnd: () => void): Promise<void>;
}
