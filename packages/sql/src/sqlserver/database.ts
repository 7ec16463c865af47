import { addAbortListener } from "node:events";
import mssql from "mssql";
import type { Logger } from "waybill";
import type { ConnectionSource } from "../common/connection-options.ts";
import type { Database, Parameter, Statement } from "../common/database.ts";
import { StatementRunner } from "../common/statement-runner.ts";
import { sqlServerDialect } from "./dialect.ts";
import { fromSqlServerError, isFailover, isSerializationFailure } from "./errors.ts";
import type { SqlServerPool } from "./options.ts";

/**
 * A pooled connection retains the settings of its previous user. READPAST fails under other isolation levels, and an
 * implicit transaction would never be committed. The driver runs each statement through sp_executesql, so these
 * settings apply only to that statement.
 */
const sessionSettings =
  "SET XACT_ABORT ON; SET IMPLICIT_TRANSACTIONS OFF; SET TRANSACTION ISOLATION LEVEL READ COMMITTED;\n";

export class SqlServerDatabase implements Database {
  readonly pool: mssql.ConnectionPool;
  readonly #ownsPool: boolean;
  readonly #statementRunner = new StatementRunner(sqlServerDialect.productName, isSerializationFailure);
  readonly #connections = new Set<{ close(): void }>();
  readonly #onPoolError: (error: Error) => void;
  #connectPromise: Promise<unknown> | undefined;
  #hasLoggedIn = false;

  constructor(source: ConnectionSource<SqlServerPool>, logger: Logger) {
    this.#ownsPool = typeof source === "string";
    this.pool = typeof source === "string" ? this.#createPool(source) : (source as mssql.ConnectionPool);
    // The pool also emits each error that it returns to a caller. Without a listener, the event would be an uncaught
    // exception.
    this.#onPoolError = (error) => logger.debug({ reason: error.message }, "The SQL Server pool reported an error");
    this.pool.on("error", this.#onPoolError);
  }

  query<Row>(statement: Statement, signal?: AbortSignal): Promise<Row[]> {
    return this.#statementRunner.run(
      (statementSignal) => this.#executeStatement<Row>(statement, statementSignal),
      signal,
    );
  }

  async close(): Promise<void> {
    this.#statementRunner.close();
    if (!this.#ownsPool) {
      this.pool.off("error", this.#onPoolError);
      return;
    }
    // pool.close() waits for connections that are in use, and fails while the pool is connecting.
    this.#closeConnections();
    await this.#connectPromise?.catch(() => {});
    await this.pool.close();
  }

  async #executeStatement<Row>({ text, values = [] }: Statement, signal: AbortSignal): Promise<Row[]> {
    try {
      this.#connectPromise ??= this.pool.connect().catch((error) => {
        this.#connectPromise = undefined;
        throw error;
      });
      await this.#connectPromise;
      this.#hasLoggedIn = true;
      if (signal.aborted) return [];
      const request = addParameters(this.pool.request(), values);
      request.arrayRowMode = false;
      using _abortListener = addAbortListener(signal, () => request.cancel());
      const { recordsets } = await request.query<Row>(sessionSettings + text);
      return (recordsets as Row[][]).flat();
    } catch (error) {
      // All existing connections are to the old primary. Only a new connection reaches the new primary.
      if (isFailover(error)) this.#closeConnections();
      throw fromSqlServerError(error, this.#hasLoggedIn);
    }
  }

  #closeConnections(): void {
    for (const connection of this.#connections) connection.close();
  }

  #createPool(connectionString: string): mssql.ConnectionPool {
    const config = {
      ...mssql.ConnectionPool.parseConnectionString(connectionString),
      // The default validation costs one round trip for each statement, whereas a broken connection fails only one
      // attempt.
      validateConnection: "socket",
      beforeConnect: (connection: mssql.Connection): void => {
        this.#connections.add(connection);
        connection.once("end", () => this.#connections.delete(connection));
      },
    };
    return new mssql.ConnectionPool(config as mssql.config);
  }
}

/** Adds `@p1`, `@p2`... with one SQL type for each JavaScript type, so that a statement has a single cached plan. */
export function addParameters(request: mssql.Request, values: readonly Parameter[]): mssql.Request {
  for (const [index, value] of values.entries()) request.input(`p${index + 1}`, getParameterType(value), value);
  return request;
}

function getParameterType(value: Parameter): mssql.ISqlType {
  if (typeof value === "string") return mssql.NVarChar(mssql.MAX);
  if (typeof value === "boolean") return mssql.Bit();
  return Buffer.isBuffer(value) ? mssql.VarBinary(mssql.MAX) : mssql.BigInt();
}
