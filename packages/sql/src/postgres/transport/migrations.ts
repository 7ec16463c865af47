import { hashName } from "#internal";
import { createNameQualifier, type TableSet } from "../../common/dialect.ts";
import {
  batchFunctionSettings,
  clockTimeMs,
  forceSynchronousCommit,
  postgresDialect,
  statementTimeMs,
  toDollarQuoted,
} from "../dialect.ts";

/** A queue's notification channel is this prefix followed by the queue's id. */
export function getChannelPrefix(schema: string): string {
  return `waybill_${hashName(schema)}_`;
}

/** The version 1 statements are released, so their text, including the names inside them, must not change. */
export function createTransportTables(schema: string): TableSet {
  const qualifyName = createNameQualifier(postgresDialect, schema);
  const [queues, bindings, messages] = [qualifyName("queues"), qualifyName("bindings"), qualifyName("messages")];
  const prependChannelPrefix = `'${getChannelPrefix(schema)}' ||`;

  const pageParameters = "queue bigint, after_ms bigint, after_id bigint, until_ms bigint, most integer, bytes bigint";
  const messageColumns = "id bigint, due_ms bigint, claims integer, lapsed boolean, head text, body bytea";
  /** Returns a query for the `ctid` of each row of a page. */
  const selectPage = (filter: string, lockingClause: string): string => `SELECT ctid FROM (
      SELECT ctid, sum(size) OVER (ROWS UNBOUNDED PRECEDING) - size AS before FROM (
        SELECT w.ctid, octet_length(w.body) AS size FROM ${messages} w
        WHERE w.queue_id = queue AND (w.due_ms, w.id) > (after_ms, after_id) AND w.due_ms <= until_ms${filter}
        ORDER BY w.due_ms, w.id LIMIT most${lockingClause}
      ) first
    ) sized WHERE before < bytes`;

  const receiptParameters = "queue bigint, dues bigint[], ids bigint[], counts integer[]";
  // With a plain join and statistics that show an empty table, the planner would scan the whole index for every batch.
  const receiptJoin = `(SELECT unnest(dues), unnest(ids), unnest(counts)) r (due_ms, id, claims), LATERAL (
    SELECT w.ctid FROM ${messages} w WHERE (w.queue_id, w.due_ms, w.id) = (queue, r.due_ms, r.id) LIMIT 1
  ) held
  WHERE m.ctid = held.ctid AND m.claims = r.claims`;

  const defineFunction = (name: string, parameters: string, columns: string, body: string): string =>
    `CREATE FUNCTION ${qualifyName(name)}(${parameters})
RETURNS TABLE (${columns}) LANGUAGE plpgsql ${batchFunctionSettings} AS ${toDollarQuoted(body)}`;

  const version1 = [
    `CREATE TABLE ${queues} (
  id bigint PRIMARY KEY,
  name text NOT NULL,
  lease_until_ms bigint
)`,
    `CREATE TABLE ${bindings} (
  queue_id bigint NOT NULL REFERENCES ${queues} ON DELETE CASCADE,
  type_id bigint NOT NULL,
  pattern_id bigint NOT NULL,
  type text NOT NULL,
  pattern text NOT NULL,
  PRIMARY KEY (queue_id, type_id, pattern_id)
)`,
    `CREATE INDEX waybill_bindings_by_type ON ${bindings} (type_id)`,
    // A claim changes no indexed column and the fillfactor leaves free space on each page, so it is a HOT update that
    // writes no index entry.
    `CREATE TABLE ${messages} (
  queue_id bigint NOT NULL,
  due_ms bigint NOT NULL,
  id bigint GENERATED ALWAYS AS IDENTITY,
  locked_until_ms bigint NOT NULL DEFAULT 0,
  claims integer NOT NULL DEFAULT 0,
  lapsed boolean NOT NULL DEFAULT false,
  head text NOT NULL,
  body bytea NOT NULL,
  PRIMARY KEY (queue_id, due_ms, id)
) WITH (fillfactor = 50, autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_threshold = 2000)`,
    `ALTER TABLE ${messages} ALTER body SET STORAGE EXTERNAL`,

    // In PL/pgSQL, each query costs as much as a small insert, whereas the cost of a simple expression is negligible.
    defineFunction(
      "insert",
      `wanted bigint[], soonest_ms bigint, bytes bytea,
  targets bigint[], delays bigint[], starts integer[], heads integer[], bodies integer[]`,
      "queue_id text",
      `DECLARE
  done text := ${forceSynchronousCommit};
  now_ms bigint := ${statementTimeMs};
  reached bigint[] := '{}';
  queue bigint;
  lease bigint;
BEGIN
  FOREACH queue IN ARRAY wanted LOOP
    SELECT q.lease_until_ms INTO lease FROM ${queues} q WHERE q.id = queue;
    IF lease IS NOT NULL THEN
      PERFORM FROM ${queues} q WHERE q.id = queue FOR KEY SHARE;
    END IF;
    CONTINUE WHEN NOT FOUND;
    reached := reached || queue;
    done := pg_notify(${prependChannelPrefix} queue, soonest_ms::text);
    queue_id := queue;
    RETURN NEXT;
  END LOOP;
  INSERT INTO ${messages} (queue_id, due_ms, head, body)
  SELECT r.target, now_ms + r.delay + (r.delay > 0)::integer,
    convert_from(substr(bytes, r.start, r.head), 'UTF8'), substr(bytes, r.start + r.head, r.body)
  FROM (SELECT unnest(targets), unnest(delays), unnest(starts), unnest(heads), unnest(bodies))
    r (target, delay, start, head, body)
  WHERE r.target = ANY (reached);
END`,
    ),
    // The lock expiry is computed from the current time, because the statement may have waited a long time for a table
    // lock.
    defineFunction(
      "claim",
      `${pageParameters}, lock_ms bigint`,
      `${messageColumns}, now_ms bigint`,
      `DECLARE
  at_ms bigint := ${statementTimeMs};
BEGIN
  until_ms := least(until_ms, at_ms);
  RETURN QUERY UPDATE ${messages} m
  SET claims = m.claims + 1, lapsed = m.lapsed OR m.locked_until_ms > 0, locked_until_ms = ${clockTimeMs} + lock_ms
  WHERE m.ctid = ANY (ARRAY(
    ${selectPage(" AND w.locked_until_ms <= at_ms", " FOR UPDATE SKIP LOCKED")}
  ))
  RETURNING m.id, m.due_ms, m.claims, m.lapsed, m.head, m.body, NULL::bigint;
  IF NOT FOUND THEN
    RETURN QUERY SELECT NULL::bigint,
      (SELECT m.due_ms FROM ${messages} m WHERE m.queue_id = queue AND m.due_ms > at_ms ORDER BY m.due_ms LIMIT 1),
      NULL::integer, NULL::boolean, NULL::text, NULL::bytea, at_ms
    FROM ${queues} q WHERE q.id = queue;
  END IF;
END`,
    ),
    defineFunction(
      "browse",
      pageParameters,
      messageColumns,
      `BEGIN
  RETURN QUERY SELECT m.id, m.due_ms, m.claims, m.lapsed, m.head, m.body FROM ${messages} m
  WHERE m.ctid = ANY (ARRAY(
    ${selectPage("", "")}
  ));
END`,
    ),
    defineFunction(
      "delete",
      receiptParameters,
      "id bigint, claims integer",
      `DECLARE
  done text := ${forceSynchronousCommit};
BEGIN
  RETURN QUERY DELETE FROM ${messages} m USING ${receiptJoin}
  RETURNING m.id, m.claims;
END`,
    ),
    defineFunction(
      "hold",
      `${receiptParameters}, until_ms bigint`,
      "id bigint, claims integer",
      `BEGIN
  RETURN QUERY UPDATE ${messages} m SET locked_until_ms = until_ms FROM ${receiptJoin} AND m.locked_until_ms > 0
  RETURNING m.id, m.claims;
  IF FOUND AND until_ms = 0 THEN
    PERFORM pg_notify(${prependChannelPrefix} queue, 'released');
  END IF;
END`,
    ),
    defineFunction(
      "remove_queue",
      "queue bigint",
      "id bigint",
      `BEGIN
  RETURN QUERY DELETE FROM ${queues} q WHERE q.id = queue RETURNING q.id;
  DELETE FROM ${messages} m WHERE m.queue_id = queue;
END`,
    ),
  ];
  return { component: "transport", migrations: [version1] };
}
