import type { Clock } from "../common/clock.ts";
import type { Logger } from "../common/logger.ts";

/**
 * The persistence of an endpoint's inbox, outbox and sagas. A store provides rows, locks and transactions. Core decides
 * when a row is dispatched, retried, moved to the error queue or deleted.
 */
export interface Store {
  /** The display name, such as "PostgreSQL". */
  readonly name: string;
  /** Whether committed data survives a crash of the process and of the machine. */
  readonly survivesCrash: boolean;
  /** Returns the statements that create the store's tables, without connecting to the database. */
  plan(): readonly string[];
  /** Resolves once the tables are ready for use. If it rejects, it leaves no connection open. */
  open(context: StoreContext): Promise<StoreSession>;
}

/** The settings and services that an endpoint passes to `Store.open`. */
export interface StoreContext {
  /** The endpoint's name. */
  readonly endpoint: string;
  readonly logger: Logger;
  /** For an in-memory store. A database store uses the database's clock, which all replicas share. */
  readonly clock: Clock;
  /** If false, `open` must verify that the tables exist, and must not create them. */
  readonly provisioning: boolean;
  /** How long an outbox row is reserved for the instance that committed or claimed it. */
  readonly leaseMs: number;
  /** How long an inbox record is retained for deduplication. */
  readonly inboxRetentionMs: number;
  /**
   * The store calls this method with the row's partition (`RowKey.lane`) when a transaction passed to `enlist` may have
   * committed.
   */
  onEnlisted(partition: bigint): void;
}

/** One endpoint instance's connection to its store. It accesses only that endpoint's outbox rows. */
export interface StoreSession {
  /**
   * Waits for a free connection and begins a transaction. With an `inboxKey`, the transaction inserts and locks that
   * inbox record, and the result is `undefined` if the record is already committed (the message is a duplicate). While
   * another transaction has locked the key, waits for that transaction to end, or rejects with code `conflict`.
   */
  begin(inboxKey: HashKey | undefined, signal: AbortSignal): Promise<StoreTransaction | undefined>;
  /**
   * Inserts `row`, without a lease, in a transaction that the user began. Rejects with code `invalid-message` if
   * `transaction` is not an open transaction.
   */
  enlist(transaction: unknown, row: OutboxRow): Promise<void>;
  /** Lists the partitions (`RowKey.lane`) that have rows available to `claim`. */
  dueLanes(): Promise<readonly bigint[]>;
  /**
   * Leases up to `maxCount` available rows of `partition`. Stops after the row with which the total content size
   * reaches `maxBytes`.
   */
  claim(partition: bigint, maxCount: number, maxBytes: number): Promise<readonly ClaimedRow[]>;
  /** Makes `rows` unavailable to `claim` for `delayMs`. If `hasFailed`, also increments each row's `failures`. */
  postpone(rows: readonly RowKey[], delayMs: number, hasFailed: boolean): Promise<void>;
  /** Deletes outbox rows. */
  remove(rows: readonly RowKey[]): Promise<void>;
  /** Deletes up to `maxCount` expired inbox records, and resolves with the number deleted. */
  purgeInbox(maxCount: number): Promise<number>;
  /** Rolls back open transactions without waiting for their handlers. Does not close a pool that the user provided. */
  close(): Promise<void>;
}

/**
 * Core ends every transaction with a successful `commit` or with `rollback`. After a failed `commit`, core calls
 * `rollback`.
 */
export interface StoreTransaction {
  /** The value of `context.transaction`. Unique to this transaction, and rejects all use after the transaction ends. */
  readonly handle: object;
  /**
   * Resolves with a saga's data, and locks the saga until the transaction ends. Resolves with `undefined` if the saga
   * does not exist, in which case no lock is required.
   */
  lockSaga(id: HashKey): Promise<string | undefined>;
  /**
   * Atomically inserts `rows`, each with a lease, applies `sagas` and commits. Resolves only if everything is
   * committed. Inserting a saga that already exists is a conflict.
   */
  commit(rows: readonly OutboxRow[], sagas: readonly SagaChange[]): Promise<void>;
  /** Rolls back, and classifies `failure`, which a handler, `lockSaga` or `commit` threw. Never rejects. */
  rollback(failure: unknown): Promise<RollbackResult>;
}

/**
 * The cause of a rollback.
 *
 * - `conflict`: a concurrency conflict or a deadlock with another transaction.
 * - `lost`: the connection was lost, so the outcome of a commit is unknown.
 * - `ended`: the handler itself committed or rolled back. The store deletes the inbox record, so that a replay is not
 *   discarded as a duplicate.
 * - `failed`: any other error.
 */
export type RollbackResult = "conflict" | "lost" | "ended" | "failed";

/** 32 hexadecimal digits. */
export type HashKey = string;

/** Identifies an outbox row. Both fields are signed 64-bit integers. */
export interface RowKey {
  /** The partition, which is the same for all messages with the same destination and durability. */
  readonly lane: bigint;
  readonly id: bigint;
}

export interface OutboxRow extends RowKey {
  /** The encoded message, which is opaque to the store. */
  readonly content: Uint8Array;
}

export interface ClaimedRow extends OutboxRow {
  /** The number of failed dispatches that `postpone` has recorded. */
  readonly failures: number;
}

export interface SagaChange {
  readonly action: "insert" | "update" | "delete";
  readonly id: HashKey;
  /** The saga's name. Stored only to make the table readable. */
  readonly name: string;
  /** JSON, or an empty string for a delete. `lockSaga` may return it with different escape sequences. */
  readonly data: string;
}
