import { isWaybillError, WaybillError } from "waybill";
import { quoteString, retry } from "#internal";
import type { Database, Integer, Statement } from "./database.ts";
import { type Dialect, getQualifiedName, type TableSet, toParameterizedStatement, versionsTable } from "./dialect.ts";

/** An installation can fail once for each other `TableSet` that is being installed concurrently in the schema. */
const maxInstallAttempts = 4;

export interface Schema {
  readonly database: Database;
  readonly dialect: Dialect;
  readonly name: string;
}

/** What a transport or a store requires of its schema. */
export interface SchemaRequirements {
  readonly tables: TableSet;
  /** Returns a `problem` row for each setting under which a committed row would not survive a server crash. */
  readonly durabilityCheck: Statement;
}

/**
 * Resolves once the tables are at this release's version and are crash-safe. Any number of processes may call this
 * function concurrently. Read privileges are sufficient if the tables are up to date. If `isProvisioningEnabled` is
 * false, the tables are only validated.
 */
export async function ensureTables(
  schema: Schema,
  { tables, durabilityCheck }: SchemaRequirements,
  isProvisioningEnabled: boolean,
): Promise<void> {
  await ensureVersion(schema, tables, isProvisioningEnabled);
  const rows = await schema.database.query<{ problem: string }>(durabilityCheck);
  if (rows.length === 0) return;
  const problems = rows.map((row) => row.problem).join(" ");
  const message = `${describeTables(schema, tables)} would lose messages in a crash. ${problems}`;
  throw new WaybillError("topology-mismatch", message);
}

function describeTables({ dialect, name: schemaName }: Schema, { component }: TableSet): string {
  return `Waybill's ${component} tables in the ${dialect.productName} schema ${quoteString(schemaName)}`;
}

async function ensureVersion(schema: Schema, tables: TableSet, isProvisioningEnabled: boolean): Promise<void> {
  const expectedVersion = tables.migrations.length;
  let actualVersion = await readVersion(schema, tables);
  if (actualVersion < expectedVersion && isProvisioningEnabled) actualVersion = await installTables(schema, tables);
  if (actualVersion === expectedVersion) return;

  const problem =
    actualVersion === 0
      ? "do not exist"
      : `are at version ${actualVersion}, but this release uses version ${expectedVersion}`;
  const suggestion =
    actualVersion > expectedVersion
      ? "Upgrade Waybill, or use another schema."
      : "Have an administrator run the DDL from provisioningPlan(), or enable provisioning.";
  throw new WaybillError("topology-mismatch", `${describeTables(schema, tables)} ${problem}. ${suggestion}`);
}

/** Returns the version of `tables` after the installation. */
function installTables(schema: Schema, tables: TableSet): Promise<number> {
  const text = schema.dialect.createInstallScript(schema.name, tables);
  return retry(
    async () => {
      await schema.database.query({ text });
      return readVersion(schema, tables);
    },
    { shouldRetry: (error, attempt) => attempt < maxInstallAttempts && isInstallConflict(error) },
  );
}

/** A process that waited for the install lock may still read a stale snapshot, and try to create existing objects. */
function isInstallConflict(error: unknown): boolean {
  return isWaybillError(error, "topology-mismatch") || isWaybillError(error, "refused");
}

/** Returns 0 if `tables` have not been installed. */
async function readVersion({ database, dialect, name: schemaName }: Schema, { component }: TableSet): Promise<number> {
  if ((await database.query(dialect.findTable(schemaName, versionsTable))).length === 0) return 0;
  const table = getQualifiedName(dialect, schemaName, versionsTable);
  const [row] = await database.query<{ version: Integer }>(
    toParameterizedStatement(
      dialect,
      (formatValue) => `SELECT version FROM ${table} WHERE component = ${formatValue(component)}`,
    ),
  );
  return Number(row?.version ?? 0);
}
