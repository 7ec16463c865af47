import { createNameQualifier, type TableSet } from "../../common/dialect.ts";
import { sqlServerDialect } from "../dialect.ts";

export function getStoreTableNames(schema: string): Record<"inbox" | "outbox" | "sagas", string> {
  const qualifyName = createNameQualifier(sqlServerDialect, schema);
  return { inbox: qualifyName("inbox"), outbox: qualifyName("outbox"), sagas: qualifyName("sagas") };
}

/** Rows stay locked for the duration of a handler. A page lock would also block unrelated messages. */
const rowLocksOnly = "WITH (ALLOW_PAGE_LOCKS = OFF)";

export function createStoreTables(schema: string): TableSet {
  const { inbox, outbox, sagas } = getStoreTableNames(schema);
  const version1 = [
    `CREATE TABLE ${inbox} (
  id binary(16) NOT NULL,
  expires_ms bigint NOT NULL,
  PRIMARY KEY CLUSTERED (id) ${rowLocksOnly}
)`,
    `CREATE INDEX waybill_inbox_by_expiry ON ${inbox} (expires_ms) ${rowLocksOnly}`,
    `CREATE TABLE ${outbox} (
  endpoint_id bigint NOT NULL,
  lane bigint NOT NULL,
  id bigint NOT NULL,
  due_ms bigint NOT NULL,
  failures int NOT NULL DEFAULT 0,
  content varbinary(max) NOT NULL,
  PRIMARY KEY CLUSTERED (endpoint_id, lane, id) ${rowLocksOnly}
)`,
    `CREATE TABLE ${sagas} (
  id binary(16) NOT NULL,
  updated_ms bigint NOT NULL,
  name varchar(max) NOT NULL,
  data varchar(max) NOT NULL,
  PRIMARY KEY CLUSTERED (id) ${rowLocksOnly}
)`,
  ];
  return { component: "store", migrations: [version1] };
}
