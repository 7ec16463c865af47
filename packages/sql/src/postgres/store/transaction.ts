import type pg from "pg";
import { type HashKey, isWaybillError, type OutboxRow, type RollbackResult, type SagaChange } from "waybill";
import { getErrorMessage } from "#internal";
import type { NextTransaction, SqlTransaction } from "../../store/driver.ts";
import { createLockConflictError, getCauseChain } from "../../store/errors.ts";
import { getSqlState, isPreparedStatementMismatch, isSerializationFailure } from "../errors.ts";
import { transactionEndedState } from "./migrations.ts";
import type { PipelinedStatement, PipelineResult } from "./pipeline.ts";
import type { PooledConnection } from "./pooled-connection.ts";
import { createTransactionClient } from "./transaction-client.ts";
import type { TransactionStatements } from "./transaction-statements.ts";

/** The SQLSTATE of a write to a server that has become a standby. This is treated as a lost connection. */
const readOnlyState = "25006";
/** The SQLSTATEs of `lock_timeout` and `statement_timeout`. */
const timeoutStates: readonly unknown[] = ["55P03", "57014"];

export class PostgresTransaction implements SqlTransaction {
  readonly handle: pg.PoolClient;
  readonly #statements: TransactionStatements;
  readonly #beginResult: PipelineResult | undefined;
  /** Cleared by a successful commit, after which the connection may be in another message's transaction. */
  #connection: PooledConnection | undefined;
  #transactionId: string | undefined;
  #isEnding = false;

  /** `beginResult` is provided if this transaction's BEGIN was pipelined after the previous COMMIT. */
  constructor(connection: PooledConnection, statements: TransactionStatements, beginResult?: PipelineResult) {
    this.#connection = connection;
    this.#statements = statements;
    this.#beginResult = beginResult;
    this.handle = createTransactionClient(connection.client, () => !this.#isEnding);
  }

  async begin(inboxKey: HashKey | undefined): Promise<boolean> {
    const beginResult = this.#beginResult ?? (await this.#runStatements(this.#statements.begin(inboxKey)));
    this.#transactionId = getLastResult(beginResult);
    if (this.#transactionId !== undefined) return true;
    const findResult = await this.#runStatements(this.#statements.findInboxRecord(inboxKey as HashKey));
    if (getLastResult(findResult) !== undefined) return false;
    throw createLockConflictError(new Error("the other transaction is still open"));
  }

  async lockSaga(id: HashKey): Promise<string | undefined> {
    const { results, error } = await this.#runStatements(this.#statements.lockSaga(id));
    if (error === undefined) return results[0];
    // The error of the driver's `query_timeout` has no code.
    const isTimeout = timeoutStates.includes(getSqlState(error)) || getErrorMessage(error) === "Query read timeout";
    throw isTimeout || this.#connection?.hasTimedOut ? createLockConflictError(error) : error;
  }

  canReuseConnection(): boolean {
    return this.#connection?.tryReuse() ?? false;
  }

  async commit(
    rows: readonly OutboxRow[],
    sagas: readonly SagaChange[],
    nextTransaction?: NextTransaction,
  ): Promise<SqlTransaction | undefined> {
    this.#isEnding = true;
    const commitStatements = this.#statements.commit(this.#transactionId as string, rows, sagas);
    const { results, error } = await this.#runStatements(
      nextTransaction === undefined
        ? commitStatements
        : [...commitStatements, ...this.#statements.begin(nextTransaction.inboxKey)],
    );
    if (results.length < commitStatements.length) throw error;
    const connection = this.#connection as PooledConnection;
    this.#connection = undefined;
    if (nextTransaction === undefined) return void connection.release(error !== undefined);
    return new PostgresTransaction(connection, this.#statements, { results, error });
  }

  async rollback(failure: unknown): Promise<RollbackResult> {
    const wasCommitting = this.#isEnding;
    const causes = getCauseChain(failure);
    const sqlStates = causes.map(getSqlState);
    const isConflict = causes.some((cause) => isSerializationFailure(cause) || isWaybillError(cause, "conflict"));
    this.#isEnding = true;
    const result = sqlStates.includes(readOnlyState)
      ? undefined
      : await this.#runStatements(this.#statements.rollback(this.#transactionId));
    if (result === undefined || result.error !== undefined) {
      this.destroy();
      return isConflict ? "conflict" : "lost";
    }
    this.#connection?.release(false);
    if (sqlStates.includes(transactionEndedState)) return "ended";
    // The driver's `query_timeout` can reject a commit that then succeeds on the server.
    if (getLastResult(result) === "committed") return wasCommitting && sqlStates[0] === undefined ? "lost" : "ended";
    if (isConflict) return "conflict";
    // Behind a pooler, a prepared statement can be missing. The next attempt uses unnamed statements.
    return isPreparedStatementMismatch(failure) ? "lost" : "failed";
  }

  destroy(): void {
    this.#isEnding = true;
    this.#connection?.release(true);
  }

  #runStatements(statements: readonly PipelinedStatement[]): Promise<PipelineResult> {
    return (
      this.#connection?.runStatements(statements) ??
      Promise.resolve({ results: [], error: new Error("The transaction has ended.") })
    );
  }
}

/** Returns the result of the last statement, or throws the error of the statement that failed. */
function getLastResult({ results, error }: PipelineResult): string | undefined {
  if (error !== undefined) throw error;
  return results.at(-1);
}
