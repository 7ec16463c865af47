import pg from "pg";
import { hashName } from "#internal";
import { type Dialect, getQualifiedName, type TableSet, versionsTable } from "../common/dialect.ts";
import { hashToId } from "../common/text-encoding.ts";

export const postgresDialect: Dialect = {
  productName: "PostgreSQL",
  maxIdentifierBytes: 63,
  quoteIdentifier: pg.escapeIdentifier,
  quoteLiteral: pg.escapeLiteral,
  getPlaceholder: (position) => `$${position}`,
  findTable: (schema, table) => ({
    text: "SELECT 1 FROM pg_catalog.pg_tables WHERE schemaname = $1 AND tablename = $2",
    values: [schema, table],
  }),
  createInstallScript,
};

const toEpochMs = (timestamp: string): string => `floor(date_part('epoch', ${timestamp}) * 1000)::bigint`;

/** SQL expression for the server's time at the start of the statement, in milliseconds since the Unix epoch. */
export const statementTimeMs: string = toEpochMs("statement_timestamp()");
/** SQL expression like `statementTimeMs`, whose value advances while the statement runs. */
export const clockTimeMs: string = toEpochMs("clock_timestamp()");

/**
 * SQL expression that enables `synchronous_commit` for the current transaction. If the server or the role disables
 * that setting, an acknowledged commit can be lost in a crash.
 */
export const forceSynchronousCommit =
  "CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END";

/**
 * A table can grow from empty to a million rows before its statistics are updated, and a plan for an empty table would
 * scan all rows for each batch. Batch statements are therefore functions, whose settings disable such plans. Functions
 * also cache their plans as prepared statements do, but work behind any connection pooler.
 */
const indexScanSettings = `SET enable_seqscan = off SET enable_bitmapscan = off SET enable_hashjoin = off
SET enable_mergejoin = off SET enable_sort = off SET plan_cache_mode = force_generic_plan SET jit = off`;

/** A statement keeps waiting after its client times out, so a locked table would exhaust the server's connections. */
const batchLockTimeout = "SET lock_timeout = '5s'";

/** The `SET` clauses of a function that processes a batch of rows. */
export const batchFunctionSettings: string = `${indexScanSettings} ${batchLockTimeout}`;

/** The name contains a hash of `text`, so different statement texts get different names. */
export function getPreparedStatementName(text: string): string {
  return `waybill_${hashName(text)}`;
}

/** Quotes the body of a function or a `DO` block, with a tag that does not occur in `body`. */
export function toDollarQuoted(body: string): string {
  let tag = "$body$";
  for (let suffix = 1; body.includes(tag); suffix++) tag = `$body${suffix}$`;
  return `${tag}\n${body}\n${tag}`;
}

function createInstallScript(schema: string, { component, migrations }: TableSet): string {
  const qualifiedVersionsTable = getQualifiedName(postgresDialect, schema, versionsTable);
  const componentLiteral = pg.escapeLiteral(component);
  const migrationBlocks = migrations.map(
    (
      statements,
      index,
    ) => `IF NOT EXISTS (SELECT FROM ${qualifiedVersionsTable} WHERE component = ${componentLiteral} AND version > ${index}) THEN
${statements.map((statement) => `${statement};`).join("\n")}
INSERT INTO ${qualifiedVersionsTable} VALUES (${componentLiteral}, ${index + 1}) ON CONFLICT (component) DO UPDATE SET version = ${index + 1};
END IF;`,
  );
  // CREATE SCHEMA IF NOT EXISTS requires the CREATE privilege on the database even if the schema exists.
  return `DO ${toDollarQuoted(`BEGIN
PERFORM pg_advisory_xact_lock(${hashToId(`${versionsTable} ${schema}`)});
IF NOT EXISTS (SELECT FROM pg_catalog.pg_namespace WHERE nspname = ${pg.escapeLiteral(schema)}) THEN
  CREATE SCHEMA ${pg.escapeIdentifier(schema)};
END IF;
CREATE TABLE IF NOT EXISTS ${qualifiedVersionsTable} (component text PRIMARY KEY, version integer NOT NULL);
${migrationBlocks.join("\n")}
END`)};`;
}
