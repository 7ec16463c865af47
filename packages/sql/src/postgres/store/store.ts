import type { HandlerContext, Logger, Store, StoreContext, StoreSession } from "waybill";
import { TransactionRegistry } from "#internal";
import type { ConnectionSource } from "../../common/connection-options.ts";
import { validateSchemaName } from "../../common/dialect.ts";
import type { RowSettings, StoreDriver } from "../../store/driver.ts";
import { SqlSession } from "../../store/session.ts";
import { PostgresDatabase } from "../database.ts";
import { postgresDialect } from "../dialect.ts";
import { fromPostgresError } from "../errors.ts";
import { getValidatedPostgresSource, type PostgresConnectionOptions, type PostgresPool } from "../options.ts";
import { TransactionEnlister } from "./enlistment.ts";
import { createStoreTables } from "./migrations.ts";
import { PipelineExecutor } from "./pipeline.ts";
import { KeepaliveConfigurator, PooledConnection } from "./pooled-connection.ts";
import { createStoreStatements } from "./statements.ts";
import { PostgresTransaction } from "./transaction.ts";
import { TransactionStatements } from "./transaction-statements.ts";

export interface PostgresStoreOptions<Pool extends PostgresPool = PostgresPool> extends PostgresConnectionOptions {
  readonly pool?: Pool;
}

/** The subset of `pg.PoolClient` that can be declared without `@types/pg`. */
export interface PostgresClient {
  query<Row = Record<string, unknown>>(
    text: string,
    values?: readonly unknown[],
  ): Promise<{ rows: Row[]; rowCount: number | null }>;
}

/** The client type of `Pool`, or `PostgresClient` if it cannot be inferred. */
export type InferClient<Pool> = Pool extends { connect(): Promise<infer Client>; connect(callback: never): void }
  ? unknown extends Client
    ? PostgresClient
    : Client
  : PostgresClient;

/** Stores the inbox, the outbox and sagas in the service's own database, on PostgreSQL 13 or later. */
export class PostgresStore<Pool extends PostgresPool = PostgresPool> implements Store {
  readonly name: string = postgresDialect.productName;
  readonly survivesCrash: boolean = true;
  readonly #source: ConnectionSource<PostgresPool>;
  readonly #schemaName: string;
  readonly #transactionRegistry = new TransactionRegistry<object>();

  constructor(options: PostgresStoreOptions<Pool>) {
    this.#source = getValidatedPostgresSource("PostgresStore", options);
    this.#schemaName = validateSchemaName(postgresDialect, options.schema);
  }

  /** Returns `context.transaction`, typed as the client on which the handler's transaction is open. */
  transactionOf(context: Pick<HandlerContext, "transaction">): InferClient<Pool> {
    return this.#transactionRegistry.getTransaction(context) as InferClient<Pool>;
  }

  plan(): readonly string[] {
    return [postgresDialect.createInstallScript(this.#schemaName, createStoreTables(this.#schemaName))];
  }

  open(context: StoreContext): Promise<StoreSession> {
    return SqlSession.open({
      dialect: postgresDialect,
      schemaName: this.#schemaName,
      statements: createStoreStatements(this.#schemaName),
      transactionRegistry: this.#transactionRegistry,
      context,
      createDriver: (rowSettings) => this.#createDriver(rowSettings, context.logger),
    });
  }

  #createDriver(rowSettings: RowSettings, logger: Logger): StoreDriver {
    const database = new PostgresDatabase(this.#source, logger);
    const { pool } = database;
    const statements = new TransactionStatements(this.#schemaName, rowSettings);
    const pipelineExecutor = new PipelineExecutor();
    const enlister = new TransactionEnlister();
    const keepalive = new KeepaliveConfigurator(pool !== this.#source);
    return {
      database,
      pool,
      poolSize: pool.options.max,
      createTransaction: () =>
        pool.connect().then(
          (client) => {
            const connection = new PooledConnection(pool, client, pipelineExecutor);
            const transaction = new PostgresTransaction(connection, statements);
            return keepalive.configure(connection)?.then(() => transaction) ?? transaction;
          },
          (error) => Promise.reject(fromPostgresError(error, false)),
        ),
      enlist: (transaction, row, onEnd) => enlister.enlist(transaction, statements.enlist(row), onEnd),
    };
  }
}
