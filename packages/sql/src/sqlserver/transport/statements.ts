import type { Parameter } from "../../common/database.ts";
import { createNameQualifier } from "../../common/dialect.ts";
import { type InsertRow, type QueueStatements, type Receipt, toPageParameters } from "../../transport/statements.ts";
import {
  currentTimeMs,
  declareNow,
  durabilityCheck,
  loopJoinHint,
  skipLockedHint,
  sqlServerDialect,
} from "../dialect.ts";
import { createTransportTables } from "./migrations.ts";

/**
 * Lists are passed as JSON arrays of integers, so that a statement has one text and one cached plan for any batch size.
 */
const receiptList = "OPENJSON(@p2) WITH (key_due_ms bigint '$[0]', key_id bigint '$[1]', key_claims int '$[2]')";
const insertList = `OPENJSON(@p2)
  WITH (queue_id bigint '$[0]', delay_ms bigint '$[1]', head_at int '$[2]', head_bytes int '$[3]', body_bytes int '$[4]')`;

export function createQueueStatements(schema: string): QueueStatements {
  const qualifyName = createNameQualifier(sqlServerDialect, schema);
  const [queues, bindings, messages] = [qualifyName("queues"), qualifyName("bindings"), qualifyName("messages")];
  const selectBindings = `SELECT CAST(queue_id AS varchar(20)) AS [queue_id], type, pattern FROM ${bindings}`;

  const seekMessages = `${messages} WITH (FORCESEEK)`;
  const keyCondition = "queue_id = @p1 AND due_ms = key_due_ms AND id = key_id";
  const createPageClauses = (hints: string, filter: string): string => `FROM (
  SELECT key_due_ms, key_id, SUM(size) OVER (ORDER BY key_due_ms, key_id ROWS UNBOUNDED PRECEDING) - size AS bytes_before
  FROM (
    SELECT TOP (@p5) due_ms AS key_due_ms, id AS key_id, CAST(DATALENGTH(body) AS bigint) AS size
    FROM ${messages} AS w ${hints}
    WHERE queue_id = @p1 AND due_ms BETWEEN @p2 AND @p4 AND (due_ms > @p2 OR id > @p3)${filter}
    ORDER BY due_ms, id
  ) AS waiting
) AS sized, ${seekMessages}
WHERE ${keyCondition} AND bytes_before < @p6${filter} ${loopJoinHint}`;
  const fromClaimedRows = `FROM ${receiptList} AS r, ${seekMessages}\nWHERE ${keyCondition} AND claims = key_claims`;
  const createLockExpiryUpdate = (expression: string): string => `${declareNow}
UPDATE ${messages} SET locked_until_ms = ${expression}
OUTPUT inserted.id AS [id], inserted.claims AS [claims]
${fromClaimedRows} AND locked_until_ms > 0 ${loopJoinHint}`;

  // The filter is applied again to the updated row, so a claim is correct even on a server that ignores the hints.
  const claimText = `${declareNow}
UPDATE ${messages} SET claims = claims + 1, locked_until_ms = @now + @p7,
  lapsed = CASE WHEN locked_until_ms > 0 THEN CAST(1 AS bit) ELSE lapsed END
OUTPUT inserted.id AS [id], inserted.due_ms AS [due_ms], inserted.claims AS [claims], inserted.lapsed AS [lapsed],
  inserted.head AS [head], inserted.body AS [body]
${createPageClauses(skipLockedHint, " AND due_ms <= @now AND locked_until_ms <= @now")};
IF @@ROWCOUNT = 0 SELECT CAST(NULL AS bigint) AS [id], @now AS [now_ms],
  (SELECT MIN(due_ms) FROM ${messages} WITH (NOLOCK) WHERE queue_id = @p1 AND due_ms > @now) AS [due_ms]
FROM ${queues} WHERE id = @p1`;

  const insertText = `${declareNow}
INSERT INTO ${messages} (queue_id, due_ms, head, body)
OUTPUT inserted.queue_id AS [queue_id]
SELECT q.id, @now + r.delay_ms + SIGN(r.delay_ms), CAST(SUBSTRING(@p1, r.head_at, r.head_bytes) AS varchar(max)),
  SUBSTRING(@p1, r.head_at + r.head_bytes, r.body_bytes)
FROM ${insertList} AS r
JOIN ${queues} AS q WITH (REPEATABLEREAD, FORCESEEK) ON q.id = r.queue_id ${loopJoinHint}`;

  return {
    tables: createTransportTables(schema),
    durabilityCheck,
    createQueue: (queueId, name, leaseMs) => (formatValue) =>
      ignoreDuplicateKey(`INSERT INTO ${queues} (id, name, lease_until_ms)
  SELECT ${formatValue(queueId)}, ${formatValue(name)}, ${leaseMs === undefined ? "NULL" : `${currentTimeMs} + ${formatValue(BigInt(leaseMs))}`}
  WHERE NOT EXISTS (SELECT 1 FROM ${queues} WHERE id = ${formatValue(queueId)})`),
    findQueue: (queueId) => ({ text: `SELECT name FROM ${queues} WHERE id = @p1`, values: [queueId] }),
    removeQueue: (queueId) => ({
      text: `BEGIN TRANSACTION;
DELETE FROM ${queues} WHERE id = @p1;
DELETE FROM ${messages} WHERE queue_id = @p1;
COMMIT TRANSACTION`,
      values: [queueId],
    }),
    renewLease: (queueId, leaseMs) => ({
      text: `${declareNow} UPDATE ${queues} SET lease_until_ms = @now + @p2 OUTPUT inserted.id AS [id] WHERE id = @p1`,
      values: [queueId, leaseMs],
    }),
    listExpiredQueues: () => ({ text: `${declareNow} SELECT name FROM ${queues} WHERE lease_until_ms < @now` }),
    bind:
      (queueId, { typeId, patternId, type, pattern }) =>
      (formatValue) =>
        ignoreDuplicateKey(`INSERT INTO ${bindings} (queue_id, type_id, pattern_id, type, pattern)
  SELECT id, ${formatValue(typeId)}, ${formatValue(patternId)}, ${formatValue(type)}, ${formatValue(pattern)}
  FROM ${queues} WITH (REPEATABLEREAD) WHERE id = ${formatValue(queueId)} AND NOT EXISTS (
    SELECT 1 FROM ${bindings} WHERE type_id = ${formatValue(typeId)} AND queue_id = id AND pattern_id = ${formatValue(patternId)}
  )`),
    unbind: (queueId, { typeId, patternId }) => ({
      text: `DELETE FROM ${bindings} WHERE queue_id = @p1 AND type_id = @p2 AND pattern_id = @p3`,
      values: [queueId, typeId, patternId],
    }),
    listBindings: (queueId) => ({ text: `${selectBindings} WHERE queue_id = @p1`, values: [queueId] }),
    listSubscribers: (typeIds) => ({
      text: `${selectBindings} WHERE type_id IN (SELECT id FROM OPENJSON(@p1) WITH (id bigint '$'))`,
      values: [`[${typeIds}]`],
    }),
    insert: ({ payload, rows }) => ({
      text: insertText,
      values: [payload, `[${rows.map(toJsonArray)}]`],
    }),
    claim: (page, lockMs) => ({ text: claimText, values: [...toPageParameters(page), lockMs] }),
    browse: (page) => ({
      text: `SELECT id, due_ms, claims, lapsed, head, body ${createPageClauses("", "")}`,
      values: toPageParameters(page),
    }),
    getServerTime: (queueId) => ({
      text: `SELECT ${currentTimeMs} AS [now_ms] FROM ${queues} WHERE id = @p1`,
      values: [queueId],
    }),
    delete: (queueId, receipts) => ({
      text: `DELETE FROM ${messages} OUTPUT deleted.id AS [id], deleted.claims AS [claims]\n${fromClaimedRows} ${loopJoinHint}`,
      values: toReceiptParameters(queueId, receipts),
    }),
    release: (queueId, receipts) => ({
      text: createLockExpiryUpdate("0"),
      values: toReceiptParameters(queueId, receipts),
    }),
    renewLocks: (queueId, receipts, lockMs) => ({
      text: createLockExpiryUpdate("@now + @p3"),
      values: [...toReceiptParameters(queueId, receipts), lockMs],
    }),
  };
}

/** Ignores error 2627 (duplicate key). The primary key resolves a race between inserts, so no lock hint is needed. */
function ignoreDuplicateKey(insertSql: string): string {
  return `BEGIN TRY
  ${insertSql};
END TRY BEGIN CATCH
  IF ERROR_NUMBER() <> 2627 THROW;
END CATCH`;
}

function toJsonArray({ queueId, delayMs, startPosition, headerBytes, bodyBytes }: InsertRow): string {
  return `[${queueId},${delayMs},${startPosition},${headerBytes},${bodyBytes}]`;
}

function toReceiptParameters(queueId: bigint, receipts: readonly Receipt[]): Parameter[] {
  return [queueId, JSON.stringify(receipts.map(({ dueMs, id, claimCount }) => [dueMs, id, claimCount]))];
}
