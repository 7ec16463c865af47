import { addAbortListener } from "node:events";
import { Socket } from "node:net";
import pg from "pg";
import type { Logger } from "waybill";
import { withTimeout } from "#internal";
import type { ConnectionSource } from "../common/connection-options.ts";
import type { Database, Statement } from "../common/database.ts";
import { StatementRunner } from "../common/statement-runner.ts";
import { postgresDialect } from "./dialect.ts";
import { fromPostgresError, isPreparedStatementMismatch, isSerializationFailure } from "./errors.ts";
import type { PostgresPool } from "./options.ts";

const connectTimeoutMs = 10_000;
const keepAliveDelayMs = 10_000;
/** How long `close` waits for the server to close the sockets before it destroys the remaining sockets. */
const closeTimeoutMs = 250;

export class PostgresDatabase implements Database {
  readonly pool: pg.Pool;
  readonly #ownsPool: boolean;
  readonly #statementRunner = new StatementRunner(postgresDialect.productName, isRetryable);
  readonly #sockets = new Set<Socket>();
  readonly #onIdleError: (error: Error) => void;
  #usesPreparedStatements = true;

  constructor(source: ConnectionSource<PostgresPool>, logger: Logger) {
    this.#ownsPool = typeof source === "string";
    this.pool = typeof source === "string" ? this.#createPool(source) : (source as pg.Pool);
    // Without an error listener, the loss of an idle connection would be an uncaught exception.
    this.#onIdleError = (error) => logger.debug({ reason: error.message }, "An idle PostgreSQL connection was lost");
    this.pool.on("error", this.#onIdleError);
  }

  query<Row>(statement: Statement, signal?: AbortSignal): Promise<Row[]> {
    return this.#statementRunner.run(
      (statementSignal) => this.#executeStatement<Row>(statement, statementSignal),
      signal,
    );
  }

  /** Returns an unconnected client that has the pool's settings but does not count toward the pool's size. */
  createClient(): pg.Client {
    const { options } = this.pool;
    // The pool makes `password` non-enumerable, so the spread omits it.
    const settings = { ...options, password: options.password, connectionTimeoutMillis: connectTimeoutMs };
    return new pg.Client({ ...settings, keepAlive: true, keepAliveInitialDelayMillis: keepAliveDelayMs });
  }

  async close(): Promise<void> {
    this.#statementRunner.close();
    if (!this.#ownsPool) {
      this.pool.off("error", this.#onIdleError);
      return;
    }
    if (!this.pool.ending) void this.pool.end();
    const closeEvents = [...this.#sockets].map((socket) => new Promise((resolve) => socket.once("close", resolve)));
    await withTimeout(Promise.all(closeEvents), closeTimeoutMs, "Closing the connections").catch(() => {
      for (const socket of this.#sockets) socket.destroy();
    });
  }

  async #executeStatement<Row>({ text, values, name }: Statement, signal: AbortSignal): Promise<Row[]> {
    const client = await this.pool.connect().catch((error) => {
      throw fromPostgresError(error, false);
    });
    let shouldDestroyClient = false;
    // A checked-out client reports a lost connection twice: to the query, and as an event that requires a listener.
    const ignoreError = (): void => {};
    client.on("error", ignoreError);
    try {
      if (signal.aborted) return [];
      // The listener is removed before `client.release()`, after which another caller may be using the connection.
      using _abortListener = addAbortListener(signal, () => void client.end());
      const preparedName = this.#usesPreparedStatements ? name : undefined;
      return (await client.query({ text, values: values as unknown[], name: preparedName })).rows;
    } catch (error) {
      if (isPreparedStatementMismatch(error)) this.#usesPreparedStatements = false;
      // The connection may be closing, or its server may have become a standby.
      shouldDestroyClient = !isRetryable(error);
      throw fromPostgresError(error, true);
    } finally {
      client.release(shouldDestroyClient);
      client.off("error", ignoreError);
    }
  }

  #createPool(connectionString: string): pg.Pool {
    return new pg.Pool({
      connectionString,
      fallback_application_name: "waybill",
      connectionTimeoutMillis: connectTimeoutMs,
      keepAlive: true,
      keepAliveInitialDelayMillis: keepAliveDelayMs,
      stream: () => {
        const socket = new Socket();
        this.#sockets.add(socket);
        return socket.once("close", () => this.#sockets.delete(socket));
      },
    });
  }
}

function isRetryable(error: unknown): boolean {
  return isSerializationFailure(error) || isPreparedStatementMismatch(error);
}
