import type pg from "pg";
import { statementTimeoutMs } from "../../common/database.ts";
import type { PipelinedStatement, PipelineExecutor, PipelineResult } from "./pipeline.ts";

/** A connection is released after this many transactions, so that the pool's age and use count limits apply. */
const maxTransactionsPerCheckout = 100;

/** A connection that is checked out of the pool, for one transaction or several consecutive transactions. */
export class PooledConnection {
  readonly client: pg.PoolClient;
  /** True if the connection was destroyed because a statement exceeded `statementTimeoutMs`. */
  hasTimedOut = false;
  readonly #pool: pg.Pool;
  readonly #pipelineExecutor: PipelineExecutor;
  #transactionCount = 1;
  #isReleased = false;

  constructor(pool: pg.Pool, client: pg.PoolClient, pipelineExecutor: PipelineExecutor) {
    this.client = client;
    this.#pool = pool;
    this.#pipelineExecutor = pipelineExecutor;
    // The next statement reports the same error, and an error event without a listener would crash the process.
    client.on("error", ignoreError);
  }

  /**
   * Reserves the connection for one more transaction. Returns false if the pool has waiters, which have priority, if
   * the pool is ending, or if `maxTransactionsPerCheckout` is reached.
   */
  tryReuse(): boolean {
    return this.#pool.waitingCount === 0 && !this.#pool.ending && this.#transactionCount++ < maxTransactionsPerCheckout;
  }

  /** Never rejects. */
  async runStatements(statements: readonly PipelinedStatement[]): Promise<PipelineResult> {
    if (this.#isReleased) {
      return { results: [], error: new Error("The PostgreSQL connection has timed out or has been released.") };
    }
    const timer = setTimeout(() => {
      this.hasTimedOut = true;
      this.release(true);
    }, statementTimeoutMs);
    const result = await this.#pipelineExecutor.run(this.client, statements);
    clearTimeout(timer);
    return result;
  }

  release(shouldDestroy: boolean): void {
    if (this.#isReleased) return;
    this.#isReleased = true;
    this.client.release(shouldDestroy);
    this.client.off("error", ignoreError);
  }
}

function ignoreError(): void {}

const keepaliveSettings = { tcp_keepalives_idle: 30, tcp_keepalives_interval: 10, tcp_keepalives_count: 3 };

/**
 * TCP sends no keepalive probes while data is unacknowledged, so that case needs its own timeout. The timeout would also
 * abort a large result whose reader pauses, so it is not applied to a user-provided pool.
 */
const userTimeoutSettings = { tcp_user_timeout: 60_000 };

/** Makes the server detect an unreachable client, and release its locks, within a minute instead of two hours. */
export class KeepaliveConfigurator {
  readonly #configuredClients = new WeakSet<pg.PoolClient>();
  readonly #statement: PipelinedStatement;

  constructor(ownsPool: boolean) {
    this.#statement = {
      text: `SELECT set_config(name, value, false) FROM json_each_text($1) JOIN pg_catalog.pg_settings ON name = key
WHERE source = 'default'`,
      values: [JSON.stringify(ownsPool ? { ...keepaliveSettings, ...userTimeoutSettings } : keepaliveSettings)],
    };
  }

  /**
   * Returns `undefined` if `connection` is already configured. Must be called outside a transaction, whose rollback
   * would revert the settings. Errors are ignored, because the following BEGIN reports a lost connection.
   */
  configure(connection: PooledConnection): Promise<unknown> | undefined {
    if (this.#configuredClients.has(connection.client)) return undefined;
    this.#configuredClients.add(connection.client);
    return connection.runStatements([this.#statement]);
  }
}
