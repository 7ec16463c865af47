import { hashName } from "#internal";
import type { Statement } from "../common/database.ts";
import { type Dialect, getQualifiedName, type TableSet, versionsTable } from "../common/dialect.ts";

export const sqlServerDialect: Dialect = {
  productName: "SQL Server",
  maxIdentifierBytes: 128,
  quoteIdentifier,
  quoteLiteral,
  getPlaceholder: (position) => `@p${position}`,
  findTable: (schema, table) => ({
    text: "SELECT 1 AS [found] WHERE OBJECT_ID(@p1, N'U') IS NOT NULL",
    values: [getQualifiedName(sqlServerDialect, schema, table)],
  }),
  createInstallScript,
};

/** SQL expression for the server's time, in milliseconds since the Unix epoch. */
export const currentTimeMs = "DATEDIFF_BIG(millisecond, CAST('1970-01-01' AS datetime2), SYSUTCDATETIME())";

export const declareNow: string = `DECLARE @now bigint = ${currentTimeMs};`;

/** Forces one index seek for each key. A scan would block on rows that other transactions have locked, and deadlock. */
export const loopJoinHint = "OPTION (FORCE ORDER, LOOP JOIN)";

/**
 * Skips rows that other transactions have locked. Microsoft's documentation requires READCOMMITTEDLOCK with READPAST if
 * READ_COMMITTED_SNAPSHOT is on.
 */
export const skipLockedHint = "WITH (UPDLOCK, READPAST, READCOMMITTEDLOCK)";

export const durabilityCheck: Statement = {
  text: `SELECT 'Delayed durability is forced: run ALTER DATABASE CURRENT SET DELAYED_DURABILITY = ALLOWED.' AS [problem]
FROM sys.databases WHERE name = DB_NAME() AND delayed_durability = 2`,
};

function quoteIdentifier(name: string): string {
  return `[${name.replaceAll("]", "]]")}]`;
}

function quoteLiteral(value: string): string {
  return `N'${value.replaceAll("'", "''")}'`;
}

function createInstallScript(schema: string, { component, migrations }: TableSet): string {
  const qualifiedVersionsTable = getQualifiedName(sqlServerDialect, schema, versionsTable);
  const componentLiteral = quoteLiteral(component);
  // EXEC runs each statement as a separate batch, so it is compiled only after the previous statements have run.
  const wrapInExec = (statement: string): string => `EXEC(${quoteLiteral(statement)});`;
  const migrationBlocks = migrations.map(
    (
      statements,
      index,
    ) => `IF NOT EXISTS (SELECT 1 FROM ${qualifiedVersionsTable} WHERE component = ${componentLiteral} AND version > ${index})
BEGIN
${statements.map(wrapInExec).join("\n")}
DELETE FROM ${qualifiedVersionsTable} WHERE component = ${componentLiteral};
INSERT INTO ${qualifiedVersionsTable} (component, version) VALUES (${componentLiteral}, ${index + 1});
END;`,
  );
  // The wait for the lock has no timeout. If sp_getapplock denies the lock anyway, a duplicate CREATE fails and the
  // transaction rolls back.
  return `SET XACT_ABORT ON;
BEGIN TRANSACTION;
EXEC sp_getapplock @Resource = N'waybill_${hashName(schema.toLowerCase())}', @LockMode = 'Exclusive', @LockTimeout = -1;
IF SCHEMA_ID(${quoteLiteral(schema)}) IS NULL ${wrapInExec(`CREATE SCHEMA ${quoteIdentifier(schema)}`)}
IF OBJECT_ID(${quoteLiteral(qualifiedVersionsTable)}, N'U') IS NULL
${wrapInExec(`CREATE TABLE ${qualifiedVersionsTable} (component varchar(100) NOT NULL PRIMARY KEY, version int NOT NULL)`)}
${migrationBlocks.join("\n")}
COMMIT TRANSACTION;`;
}
