import { silentLogger, type Transport } from "waybill";
import { PostgresTransport } from "waybill/postgres";
import { type SqlServerPool, SqlServerTransport } from "waybill/sqlserver";
import type { Database } from "../../packages/sql/src/common/database.ts";
import { createNameQualifier, type Dialect } from "../../packages/sql/src/common/dialect.ts";
import { PostgresDatabase } from "../../packages/sql/src/postgres/database.ts";
import { postgresDialect } from "../../packages/sql/src/postgres/dialect.ts";
import { SqlServerDatabase } from "../../packages/sql/src/sqlserver/database.ts";
import { sqlServerDialect } from "../../packages/sql/src/sqlserver/dialect.ts";

export interface TransportOptions {
  readonly connectionString: string;
  readonly schema: string;
  readonly lockMs?: number;
  readonly maxPollMs?: number;
}

/** The database-specific operations that the shared suites need. */
export interface DialectFixture {
  readonly dialect: Dialect;
  createTransport(options: TransportOptions): Transport;
  createDatabase(connectionString: string): Database;
  getCreateSchemaSql(schema: string): string;
  getDropSchemaSql(schema: string): string;
}

export const postgres: DialectFixture = {
  dialect: postgresDialect,
  createTransport: (options) => new PostgresTransport(options),
  createDatabase: (connectionString) => new PostgresDatabase(connectionString, silentLogger),
  getCreateSchemaSql: (schema) => `CREATE SCHEMA ${schema}`,
  getDropSchemaSql: (schema) => `DROP SCHEMA IF EXISTS ${postgresDialect.quoteIdentifier(schema)} CASCADE`,
};

/** Every transport and database shares `pool`, because opening a connection to Babelfish takes seconds. */
export function createSqlServerDialectFixture(pool: SqlServerPool): DialectFixture {
  return {
    dialect: sqlServerDialect,
    createTransport: (options) => new SqlServerTransport({ ...options, connectionString: undefined, pool }),
    createDatabase: () => new SqlServerDatabase(pool, silentLogger),
    getCreateSchemaSql: (schema) => `EXEC('CREATE SCHEMA ${schema}')`,
    getDropSchemaSql: (schema) =>
      ["messages", "bindings", "queues", "versions"]
        .map(createNameQualifier(sqlServerDialect, schema))
        .map((table) => `DROP TABLE IF EXISTS ${table};`)
        .concat(`DROP SCHEMA IF EXISTS ${sqlServerDialect.quoteIdentifier(schema)}`)
        .join("\n"),
  };
}
