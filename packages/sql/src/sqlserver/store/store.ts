import type mssql from "mssql";
import type { HandlerContext, Logger, Store, StoreContext, StoreSession } from "waybill";
import { TransactionRegistry } from "#internal";
import type { ConnectionSource } from "../../common/connection-options.ts";
import { validateSchemaName } from "../../common/dialect.ts";
import type { RowSettings, StoreDriver } from "../../store/driver.ts";
import { SqlSession } from "../../store/session.ts";
import { SqlServerDatabase } from "../database.ts";
import { sqlServerDialect } from "../dialect.ts";
import { getValidatedSqlServerSource, type SqlServerConnectionOptions, type SqlServerPool } from "../options.ts";
import { TransactionEnlister } from "./enlistment.ts";
import { createStoreTables } from "./migrations.ts";
import { createStoreStatements, createTransactionStatements } from "./statements.ts";
import { SqlServerStoreTransaction } from "./transaction.ts";

export interface SqlServerStoreOptions<Pool extends SqlServerPool = SqlServerPool> extends SqlServerConnectionOptions {
  readonly pool?: Pool;
}

/** The subset of `mssql.Request` that can be declared without `@types/mssql`. */
export interface SqlServerRequest {
  input(name: string, value: unknown): SqlServerRequest;
  input(name: string, type: unknown, value: unknown): SqlServerRequest;
  query<Row = Record<string, unknown>>(text: string): Promise<{ recordset: Row[]; rowsAffected: number[] }>;
}

/** The subset of `mssql.Transaction` that can be declared without `@types/mssql`. */
export interface SqlServerTransaction {
  request(): SqlServerRequest;
}

/** The transaction type of `Pool`, or `SqlServerTransaction` if it cannot be inferred. */
export type InferTransaction<Pool> = Pool extends { transaction(): infer Transaction }
  ? Transaction
  : SqlServerTransaction;

/** The default of the driver's `pool.max` option. */
const defaultPoolSize = 10;

/** Stores the inbox, the outbox and sagas in the service's own database, on SQL Server 2016 or later. */
export class SqlServerStore<Pool extends SqlServerPool = SqlServerPool> implements Store {
  readonly name: string = sqlServerDialect.productName;
  readonly survivesCrash: boolean = true;
  readonly #source: ConnectionSource<SqlServerPool>;
  readonly #schemaName: string;
  readonly #transactionRegistry = new TransactionRegistry<object>();

  constructor(options: SqlServerStoreOptions<Pool>) {
    this.#source = getValidatedSqlServerSource("SqlServerStore", options);
    this.#schemaName = validateSchemaName(sqlServerDialect, options.schema);
  }

  /** Returns `context.transaction`, typed as the pool's transaction. */
  transactionOf(context: Pick<HandlerContext, "transaction">): InferTransaction<Pool> {
    return this.#transactionRegistry.getTransaction(context) as InferTransaction<Pool>;
  }

  plan(): readonly string[] {
    return [sqlServerDialect.createInstallScript(this.#schemaName, createStoreTables(this.#schemaName))];
  }

  open(context: StoreContext): Promise<StoreSession> {
    return SqlSession.open({
      dialect: sqlServerDialect,
      schemaName: this.#schemaName,
      statements: createStoreStatements(this.#schemaName),
      transactionRegistry: this.#transactionRegistry,
      context,
      createDriver: (rowSettings) => this.#createDriver(rowSettings, context.logger),
    });
  }

  #createDriver(rowSettings: RowSettings, logger: Logger): StoreDriver {
    const database = new SqlServerDatabase(this.#source, logger);
    const { pool } = database;
    const statements = createTransactionStatements(this.#schemaName, rowSettings);
    const enlister = new TransactionEnlister();
    return {
      database,
      pool,
      poolSize: (pool as { config?: mssql.config }).config?.pool?.max ?? defaultPoolSize,
      createTransaction: async () => new SqlServerStoreTransaction(pool.transaction(), statements),
      enlist: (transaction, row, onEnd) => enlister.enlist(transaction, statements.enlist(row), onEnd),
    };
  }
}
