import type { RowKey } from "waybill";
import { createNameQualifier } from "../../common/dialect.ts";
import type { StoreStatements } from "../../store/driver.ts";
import { postgresDialect } from "../dialect.ts";
import { createStoreTables } from "./migrations.ts";

function toKeyArrays(rows: readonly RowKey[]): string[] {
  return [`{${rows.map((row) => row.lane)}}`, `{${rows.map((row) => row.id)}}`];
}

export function createStoreStatements(schema: string): StoreStatements {
  const qualifyName = createNameQualifier(postgresDialect, schema);
  return {
    tables: createStoreTables(schema),
    durabilityCheck: {
      text: `SELECT format('Run ALTER TABLE %s SET LOGGED.', oid::regclass) AS problem FROM pg_catalog.pg_class
WHERE oid IN (to_regclass($1), to_regclass($2), to_regclass($3)) AND relpersistence = 'u'`,
      values: ["inbox", "outbox", "sagas"].map(qualifyName),
    },
    listDuePartitions: (endpointId) => ({
      text: `SELECT lane::text FROM ${qualifyName("outbox_lanes")}($1) lane`,
      values: [endpointId],
    }),
    claim: (...values) => ({
      text: `SELECT id::text, failures, content FROM ${qualifyName("outbox_claim")}($1, $2, $3, $4, $5)`,
      values,
    }),
    postpone: (endpointId, rows, delayMs, failed) => ({
      text: `SELECT ${qualifyName("outbox_postpone")}($1, $2, $3, $4, $5)`,
      values: [endpointId, ...toKeyArrays(rows), delayMs, failed],
    }),
    remove: (endpointId, rows) => ({
      text: `SELECT ${qualifyName("outbox_remove")}($1, $2, $3)`,
      values: [endpointId, ...toKeyArrays(rows)],
    }),
    removeInboxRecord: (inboxKey) => ({
      text: `DELETE FROM ${qualifyName("inbox")} WHERE id = $1`,
      values: [inboxKey],
    }),
    purgeInbox: (maxCount) => ({ text: `SELECT ${qualifyName("inbox_purge")}($1) AS removed`, values: [maxCount] }),
  };
}
