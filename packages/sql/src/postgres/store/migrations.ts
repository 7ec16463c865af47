import { createNameQualifier, type TableSet } from "../../common/dialect.ts";
import { batchFunctionSettings, postgresDialect, statementTimeMs, toDollarQuoted } from "../dialect.ts";

/** The SQLSTATE that is raised if the transaction that Waybill began is no longer the current transaction. */
export const transactionEndedState = "WB001";

/** The `SET` clause of a function that looks up a single row, where a sequential scan is the only inefficient plan. */
const keyLookupSettings = "SET enable_seqscan = off";

/** The server does not detect that a waiting client has disconnected, and would retain its locks and connection. */
const sagaLockTimeout = "SET lock_timeout = '10s'";

/** The version 1 statements are released, so their text, including the names inside them, must not change. */
export function createStoreTables(schema: string): TableSet {
  const qualifyName = createNameQualifier(postgresDialect, schema);
  const [inbox, outbox, sagas] = [qualifyName("inbox"), qualifyName("outbox"), qualifyName("sagas")];
  const defineFunction = (name: string, signature: string, body: string, settings = batchFunctionSettings): string =>
    `CREATE FUNCTION ${qualifyName(name)}${signature}\nLANGUAGE plpgsql ${settings} AS ${toDollarQuoted(body)}`;

  const keyParameters = "endpoint bigint, lanes bigint[], ids bigint[]";
  // With a plain join and statistics that show an empty table, the planner would scan the whole index for every batch.
  const keyJoin = `(SELECT unnest(lanes), unnest(ids)) r (lane, id), LATERAL (
    SELECT w.ctid FROM ${outbox} w WHERE (w.endpoint_id, w.lane, w.id) = (endpoint, r.lane, r.id) LIMIT 1
  ) listed
  WHERE o.ctid = listed.ctid`;
  const selectFirstDuePartition = (filter: string): string => `(SELECT o.lane FROM ${outbox} o
      WHERE o.endpoint_id = endpoint AND o.due_ms <= now_ms${filter} ORDER BY o.lane LIMIT 1)`;

  const version1 = [
    `CREATE TABLE ${inbox} (
  id uuid PRIMARY KEY,
  expires_ms bigint NOT NULL
) WITH (autovacuum_vacuum_scale_factor = 0.02)`,
    `CREATE INDEX waybill_inbox_by_expiry ON ${inbox} (expires_ms)`,
    `CREATE TABLE ${outbox} (
  endpoint_id bigint NOT NULL,
  lane bigint NOT NULL,
  id bigint NOT NULL,
  due_ms bigint NOT NULL,
  failures integer NOT NULL DEFAULT 0,
  content bytea NOT NULL,
  PRIMARY KEY (endpoint_id, lane, id)
) WITH (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_threshold = 2000)`,
    `ALTER TABLE ${outbox} ALTER content SET STORAGE EXTERNAL`,
    // A saga update changes no indexed column, so with this fillfactor it is usually a HOT update.
    `CREATE TABLE ${sagas} (
  id uuid PRIMARY KEY,
  updated_ms bigint NOT NULL,
  name text NOT NULL,
  data text NOT NULL
) WITH (fillfactor = 85)`,

    defineFunction(
      "inbox_purge",
      "(most integer) RETURNS integer",
      `DECLARE
  now_ms bigint := ${statementTimeMs};
  removed integer;
BEGIN
  DELETE FROM ${inbox} WHERE ctid = ANY (ARRAY(
    SELECT ctid FROM ${inbox} WHERE expires_ms <= now_ms ORDER BY expires_ms LIMIT most FOR UPDATE SKIP LOCKED
  ));
  GET DIAGNOSTICS removed = ROW_COUNT;
  RETURN removed;
END`,
    ),
    defineFunction(
      "outbox_ended",
      "() RETURNS bigint",
      `BEGIN\n  RAISE 'The transaction that Waybill began has ended' USING ERRCODE = '${transactionEndedState}';\nEND`,
      "",
    ),
    // A loose index scan: one index lookup for each partition, so a large backlog is not read.
    defineFunction(
      "outbox_lanes",
      "(endpoint bigint) RETURNS SETOF bigint",
      `DECLARE
  now_ms bigint := ${statementTimeMs};
  reached bigint := ${selectFirstDuePartition("")};
BEGIN
  WHILE reached IS NOT NULL LOOP
    RETURN NEXT reached;
    reached := ${selectFirstDuePartition(" AND o.lane > reached")};
  END LOOP;
END`,
    ),
    // Losing a lease in a crash is harmless, so a claim commits asynchronously.
    defineFunction(
      "outbox_claim",
      `(endpoint bigint, wanted bigint, most integer, bytes bigint, lease_ms bigint)
RETURNS TABLE (id bigint, failures integer, content bytea)`,
      `DECLARE
  now_ms bigint := ${statementTimeMs};
BEGIN
  PERFORM set_config('synchronous_commit', 'off', true);
  RETURN QUERY UPDATE ${outbox} o SET due_ms = now_ms + lease_ms WHERE o.ctid = ANY (ARRAY(
    SELECT ctid FROM (
      SELECT ctid, sum(size) OVER (ROWS UNBOUNDED PRECEDING) - size AS before FROM (
        SELECT w.ctid, octet_length(w.content) AS size FROM ${outbox} w
        WHERE w.endpoint_id = endpoint AND w.lane = wanted AND w.due_ms <= now_ms
        ORDER BY w.id LIMIT most FOR UPDATE SKIP LOCKED
      ) first
    ) sized WHERE before < bytes
  ))
  RETURNING o.id, o.failures, o.content;
END`,
    ),
    defineFunction(
      "outbox_postpone",
      `(${keyParameters}, delay_ms bigint, failed boolean) RETURNS void`,
      `BEGIN
  UPDATE ${outbox} o SET due_ms = ${statementTimeMs} + delay_ms, failures = o.failures + failed::integer FROM ${keyJoin};
END`,
    ),
    defineFunction(
      "outbox_remove",
      `(${keyParameters}) RETURNS void`,
      `BEGIN\n  DELETE FROM ${outbox} o USING ${keyJoin};\nEND`,
    ),
    defineFunction(
      "saga_lock",
      "(saga uuid) RETURNS text",
      `BEGIN\n  RETURN (SELECT data FROM ${sagas} WHERE id = saga FOR UPDATE);\nEND`,
      `${keyLookupSettings} ${sagaLockTimeout}`,
    ),
    defineFunction(
      "saga_write",
      "(action text, saga uuid, saga_name text, saga_data text) RETURNS void",
      `BEGIN
  IF action = 'update' THEN
    UPDATE ${sagas} SET data = saga_data, updated_ms = ${statementTimeMs} WHERE id = saga;
  ELSIF action = 'delete' THEN
    DELETE FROM ${sagas} WHERE id = saga;
  ELSE
    INSERT INTO ${sagas} VALUES (saga, ${statementTimeMs}, saga_name, saga_data) ON CONFLICT DO NOTHING;
  END IF;
  IF NOT FOUND THEN
    RAISE serialization_failure USING MESSAGE = 'Another transaction has started the saga';
  END IF;
END`,
      keyLookupSettings,
    ),
  ];
  return { component: "store", migrations: [version1] };
}
