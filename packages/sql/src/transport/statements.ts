import type { Integer, Parameter, Statement } from "../common/database.ts";
import type { StatementTemplate } from "../common/dialect.ts";
import type { SchemaRequirements } from "../common/migrations.ts";

/**
 * The dialect-specific SQL of the transport. In results, queue ids are decimal strings, and names are in the format of
 * `encodeString`.
 */
export interface QueueStatements extends SchemaRequirements {
  /** Inserts the queue unless `queueId` exists. Without `leaseMs`, the queue is permanent. */
  createQueue(queueId: bigint, name: string, leaseMs?: number): StatementTemplate;
  /** Returns the queue's `name`, or no rows if the queue does not exist. */
  findQueue(queueId: bigint): Statement;
  /** For a queue with a lease, waits for in-progress inserts, so that they leave no orphaned rows. */
  removeQueue(queueId: bigint): Statement;
  /** Returns one row if the queue exists. */
  renewLease(queueId: bigint, leaseMs: number): Statement;
  /** Returns the `name` of each queue whose lease has expired. */
  listExpiredQueues(): Statement;
  /** Does nothing if the binding already exists, or if the queue does not exist. */
  bind(queueId: bigint, binding: StoredBinding): StatementTemplate;
  unbind(queueId: bigint, binding: StoredBinding): Statement;
  /** Returns the queue's `BindingRow`s. */
  listBindings(queueId: bigint): Statement;
  /** Returns every queue's `BindingRow`s for `typeIds`. */
  listSubscribers(typeIds: readonly bigint[]): Statement;
  /** Atomically inserts the rows whose queue exists, and returns the `queue_id` of each such queue at least once. */
  insert(batch: InsertBatch): Statement;
  /**
   * Locks due, unlocked messages and returns them as `MessageRow`s. If no message is available, returns an
   * `EmptyClaimRow`. Babelfish appends an `EmptyClaimRow` to every result, because its `@@ROWCOUNT` is 0 after a
   * statement with an OUTPUT clause.
   */
  claim(page: Page, lockMs: number): Statement;
  /** Returns the `MessageRow`s of `page`, including locked messages, without locking them. */
  browse(page: Page): Statement;
  /** Returns the column `now_ms`, or no rows if the queue does not exist. */
  getServerTime(queueId: bigint): Statement;
  /** Affects only the rows whose receipt is still valid, and returns their `id` and `claims`. */
  delete(queueId: bigint, receipts: readonly Receipt[]): Statement;
  /** Matches and returns rows as `delete` does. */
  release(queueId: bigint, receipts: readonly Receipt[]): Statement;
  /** Matches and returns rows as `delete` does. */
  renewLocks(queueId: bigint, receipts: readonly Receipt[], lockMs: number): Statement;
}

export interface StoredBinding {
  readonly typeId: bigint;
  readonly patternId: bigint;
  readonly type: string;
  readonly pattern: string;
}

export interface BindingRow {
  readonly queue_id: string;
  readonly type: string;
  readonly pattern: string;
}

export interface InsertBatch {
  /** The distinct `queueId`s of `rows`. */
  readonly queueIds: readonly string[];
  /** The minimum `delayMs` of `rows`. */
  readonly minDelayMs: number;
  /** The concatenated envelope headers and bodies. Each is sent once, regardless of its number of destinations. */
  readonly payload: Buffer;
  readonly rows: readonly InsertRow[];
}

export interface InsertRow {
  readonly queueId: string;
  readonly delayMs: number;
  /** The 1-based position of the envelope header in `payload`. The body follows the header. */
  readonly startPosition: number;
  readonly headerBytes: number;
  readonly bodyBytes: number;
}

/** The immutable sort key of a message in its queue. */
export interface Position {
  readonly dueMs: number;
  readonly id: number;
}

/** Every claim increments the row's `claims` column, which invalidates the receipts of earlier claims. */
export interface Receipt extends Position {
  readonly claimCount: number;
}

export interface Page {
  readonly queueId: bigint;
  readonly after: Position;
  /** Excludes messages that are due after this time. A claim also excludes those that are not yet due. */
  readonly untilMs: number;
  readonly maxCount: number;
  /** The page ends with the first message at which the total size of the bodies reaches this limit. */
  readonly maxBytes: number;
}

/** Returns the first six parameters of the `claim` and `browse` statements. */
export function toPageParameters({ queueId, after, untilMs, maxCount, maxBytes }: Page): Parameter[] {
  return [queueId, after.dueMs, after.id, untilMs, maxCount, maxBytes];
}

export interface MessageRow {
  readonly id: Integer;
  readonly due_ms: Integer;
  /** The number of times that the row has been claimed. */
  readonly claims: number;
  /** Whether any earlier lock on the row has expired. */
  readonly lapsed: boolean;
  /** The envelope header. */
  readonly head: string;
  readonly body: Buffer;
}

/** The result of a claim that locked no messages. The row is absent if the queue does not exist. */
export interface EmptyClaimRow {
  readonly id: null;
  readonly now_ms: Integer;
  /** The due time of the next delayed message. */
  readonly due_ms: Integer | null;
}
