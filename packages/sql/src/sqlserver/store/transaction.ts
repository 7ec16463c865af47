import type mssql from "mssql";
import { type HashKey, isWaybillError, type OutboxRow, type RollbackResult, type SagaChange } from "waybill";
import { withTimeout } from "#internal";
import { type Statement, statementTimeoutMs } from "../../common/database.ts";
import type { SqlTransaction } from "../../store/driver.ts";
import { createLockConflictError, createTransactionControlError, getCauseChain } from "../../store/errors.ts";
import { addParameters } from "../database.ts";
import { getErrorNumbers, isFailover, isSerializationFailure } from "../errors.ts";
import { type TransactionStatements, transactionEndedNumber } from "./statements.ts";

const duplicateKeyNumber = 2627;
const lockTimeoutNumber = 1222;
/** The error number for a request that changed `@@TRANCOUNT`. */
const transactionCountMismatchNumber = 266;
const noTransactionToRollBackNumber = 3903;

export async function queryInTransaction<Row>(
  transaction: mssql.Transaction,
  { text, values = [] }: Statement,
): Promise<Row[]> {
  const request = addParameters(transaction.request(), values);
  request.arrayRowMode = false;
  return (await request.query<Row>(text)).recordset ?? [];
}

export class SqlServerStoreTransaction implements SqlTransaction {
  /** The driver's object for this one transaction, which rejects requests after the transaction has ended. */
  readonly handle: mssql.Transaction;
  readonly #statements: TransactionStatements;
  /** The original methods of `handle`, which the constructor replaces so that a handler cannot call them. */
  readonly #driverMethods: Record<"begin" | "commit" | "rollback", () => Promise<unknown>>;
  #connection: mssql.Connection | undefined;
  #isRolledBack = false;

  constructor(transaction: mssql.Transaction, statements: TransactionStatements) {
    this.handle = transaction;
    this.#statements = statements;
    this.#driverMethods = {
      begin: transaction.begin.bind(transaction) as () => Promise<unknown>,
      commit: transaction.commit.bind(transaction),
      rollback: transaction.rollback.bind(transaction),
    };
    Object.assign(transaction, {
      begin: rejectTransactionControl,
      commit: rejectTransactionControl,
      rollback: rejectTransactionControl,
    });
    // The server also rolls back on its own after a deadlock, and the driver then releases the connection to the pool.
    transaction.once("rollback", () => {
      this.#isRolledBack = true;
      this.#connection = undefined;
    });
  }

  async begin(inboxKey: HashKey | undefined): Promise<boolean> {
    await this.#driverMethods.begin();
    // `_acquiredConnection` is private, but the driver has no public API to abort a transaction during a request.
    this.#connection = (this.handle as { _acquiredConnection?: mssql.Connection })._acquiredConnection;
    try {
      if (inboxKey !== undefined) await this.#runStatement(this.#statements.insertInboxRecord(inboxKey));
      return true;
    } catch (error) {
      if (getErrorNumbers(error).includes(duplicateKeyNumber)) return false;
      throw translateLockError(error);
    }
  }

  async lockSaga(id: HashKey): Promise<string | undefined> {
    const [row] = await this.#runStatement<{ data: string }>(this.#statements.lockSaga(id)).catch((error) => {
      throw translateLockError(error);
    });
    return row?.data;
  }

  async commit(rows: readonly OutboxRow[], sagas: readonly SagaChange[]): Promise<undefined> {
    await this.#runStatement(this.#statements.writeChanges(rows, sagas)).catch((error) => {
      throw translateLockError(error);
    });
    try {
      await this.#driverMethods.commit();
    } finally {
      this.#connection = undefined;
    }
  }

  async rollback(failure: unknown): Promise<RollbackResult> {
    const causes = getCauseChain(failure);
    const errorNumbers = causes.flatMap(getErrorNumbers);
    const isEndedByHandler =
      errorNumbers.includes(transactionEndedNumber) ||
      (errorNumbers.includes(transactionCountMismatchNumber) && !this.#isRolledBack);
    const hasFailedOver = causes.some(isFailover);
    if (hasFailedOver) this.destroy();
    const rollbackError = this.#isRolledBack
      ? undefined
      : await this.#driverMethods.rollback().then(noop, (error) => error);
    if (rollbackError !== undefined) this.destroy();
    this.#connection = undefined;
    if (isEndedByHandler || getErrorNumbers(rollbackError?.originalError).includes(noTransactionToRollBackNumber))
      return "ended";
    if (causes.some((cause) => isSerializationFailure(cause) || isWaybillError(cause, "conflict"))) return "conflict";
    // EREQINPROG means that the handler did not await a request, which is a handler failure and not a lost connection.
    const isConnectionLost = rollbackError !== undefined && !this.#isRolledBack && rollbackError.code !== "EREQINPROG";
    return isConnectionLost || hasFailedOver ? "lost" : "failed";
  }

  destroy(): void {
    const connection = this.#connection;
    this.#connection = undefined;
    if (connection === undefined) return;
    // The pool counts the connection as in use until rollback() is called on its transaction.
    connection.once("end", () => setImmediate(() => this.#driverMethods.rollback().catch(noop)));
    connection.close();
  }

  /** The pool's `requestTimeout` normally expires first, but the user can disable it. */
  #runStatement<Row>(statement: Statement): Promise<Row[]> {
    return withTimeout(
      queryInTransaction<Row>(this.handle, statement),
      statementTimeoutMs,
      "The request to SQL Server",
    );
  }
}

function translateLockError(error: unknown): unknown {
  const errorNumbers = getErrorNumbers(error);
  const isTimeout = isWaybillError(error, "timeout") || (error as { code?: unknown }).code === "ETIMEOUT";
  return isTimeout || errorNumbers.includes(lockTimeoutNumber) || errorNumbers.includes(duplicateKeyNumber)
    ? createLockConflictError(error)
    : error;
}

function rejectTransactionControl(...parameters: unknown[]): unknown {
  const callback = parameters.at(-1);
  return typeof callback === "function"
    ? process.nextTick(callback, createTransactionControlError())
    : Promise.reject(createTransactionControlError());
}

function noop(): void {}
