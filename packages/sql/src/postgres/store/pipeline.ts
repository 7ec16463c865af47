import type pg from "pg";
import { isPreparedStatementMismatch } from "../errors.ts";

/** A statement with a `name` is prepared once for each connection. The name must be unique to `text`. */
export interface PipelinedStatement {
  readonly name?: string;
  readonly text: string;
  readonly values?: (string | Buffer | null)[];
}

export interface PipelineResult {
  /** The first column of the last row of each successful statement. */
  readonly results: readonly (string | undefined)[];
  /** The error of the first failed statement. The statements after it were not executed. */
  readonly error?: Error;
}

/**
 * Executes several statements in one round trip. Pipelining depends on pg's undocumented `client.connection`. If that
 * property is missing, the statements are executed sequentially.
 */
export class PipelineExecutor {
  readonly #preparedNamesByConnection = new WeakMap<pg.Connection, Set<string>>();
  #usesPreparedStatements = true;

  /** Never rejects. */
  run(client: pg.PoolClient, statements: readonly PipelinedStatement[]): Promise<PipelineResult> {
    const { connection, pipeline: isPipelineMode } = client as { connection?: pg.Connection; pipeline?: boolean };
    // pg-native, and pg's own pipeline mode, do not accept custom query classes.
    if (connection === undefined || isPipelineMode) return runSequentially(client, statements);
    const preparedNames = this.#usesPreparedStatements
      ? this.#preparedNamesByConnection.getOrInsertComputed(connection, () => new Set())
      : undefined;
    return new Promise((resolve) => {
      const query: PipelineQuery = new PipelineQuery(statements, preparedNames, (error) => {
        if (isPreparedStatementMismatch(error)) this.#usesPreparedStatements = false;
        resolve({ results: query.results, error });
      });
      client.query(query);
    });
  }
}

/** A custom query class, like pg-cursor: the driver calls `submit` to write, and `handle*` for each response. */
class PipelineQuery implements pg.Submittable {
  readonly results: (string | undefined)[] = [];
  /** The driver wraps this property to implement `query_timeout`. */
  callback: (error?: Error) => void;
  readonly #statements: readonly PipelinedStatement[];
  readonly #preparedNames: Set<string> | undefined;
  #currentValue: string | undefined;

  constructor(
    statements: readonly PipelinedStatement[],
    preparedNames: Set<string> | undefined,
    callback: (error?: Error) => void,
  ) {
    this.#statements = statements;
    this.#preparedNames = preparedNames;
    this.callback = callback;
  }

  submit(connection: pg.Connection): void {
    connection.stream.cork?.();
    for (const statement of this.#statements) {
      connection.bind({ statement: this.#prepareStatement(connection, statement), values: statement.values }, true);
      connection.execute({}, true);
    }
    connection.sync();
    connection.stream.uncork?.();
  }

  handleDataRow({ fields }: { fields: readonly (string | null)[] }): void {
    this.#currentValue = fields[0] ?? undefined;
  }

  handleCommandComplete(): void {
    this.results.push(this.#currentValue);
    this.#currentValue = undefined;
  }

  handleReadyForQuery(): void {
    this.callback();
  }

  handleError(error: Error): void {
    // The server has skipped the remaining messages, including any that would have prepared a statement.
    this.#preparedNames?.clear();
    this.callback(error);
  }

  /** Returns the statement name for the Bind message. */
  #prepareStatement(connection: pg.Connection, { name: requestedName = "", text }: PipelinedStatement): string {
    const name = this.#preparedNames === undefined ? "" : requestedName;
    if (name !== "") {
      if (this.#preparedNames?.has(name)) return name;
      this.#preparedNames?.add(name);
      // Another endpoint on this pool may have prepared the same name. Closing a nonexistent statement is not an error.
      connection.close({ type: "S", name }, true);
    }
    connection.parse({ name, text, types: [] }, true);
    return name;
  }
}

async function runSequentially(
  client: pg.PoolClient,
  statements: readonly PipelinedStatement[],
): Promise<PipelineResult> {
  const results: (string | undefined)[] = [];
  try {
    for (const { text, values } of statements) {
      results.push((await client.query({ text, values, rowMode: "array" })).rows[0]?.[0] ?? undefined);
    }
    return { results };
  } catch (error) {
    return { results, error: error as Error };
  }
}
