import { createNameQualifier, type TableSet } from "../../common/dialect.ts";
import { sqlServerDialect } from "../dialect.ts";

export function createTransportTables(schema: string): TableSet {
  const qualifyName = createNameQualifier(sqlServerDialect, schema);
  const version1 = [
    `CREATE TABLE ${qualifyName("queues")} (
  id bigint NOT NULL PRIMARY KEY,
  name varchar(max) NOT NULL,
  lease_until_ms bigint NULL
)`,
    `CREATE TABLE ${qualifyName("bindings")} (
  queue_id bigint NOT NULL REFERENCES ${qualifyName("queues")} (id) ON DELETE CASCADE,
  type_id bigint NOT NULL,
  pattern_id bigint NOT NULL,
  type varchar(max) NOT NULL,
  pattern varchar(max) NOT NULL,
  PRIMARY KEY (type_id, queue_id, pattern_id)
)`,
    // With a single index, statements cannot lock a row's index entries in different orders, and a claim never moves a
    // row. Page locks are disabled because READPAST skips only row locks, and the ROWLOCK hint cannot be combined with
    // READCOMMITTEDLOCK.
    `CREATE TABLE ${qualifyName("messages")} (
  queue_id bigint NOT NULL,
  due_ms bigint NOT NULL,
  id bigint IDENTITY NOT NULL,
  locked_until_ms bigint NOT NULL DEFAULT 0,
  claims int NOT NULL DEFAULT 0,
  lapsed bit NOT NULL DEFAULT 0,
  head varchar(max) NOT NULL,
  body varbinary(max) NOT NULL,
  PRIMARY KEY CLUSTERED (queue_id, due_ms, id) WITH (ALLOW_PAGE_LOCKS = OFF)
)`,
  ];
  return { component: "transport", migrations: [version1] };
}
