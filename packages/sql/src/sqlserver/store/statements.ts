import type { HashKey, OutboxRow, RowKey, SagaChange } from "waybill";
import type { Parameter, Statement } from "../../common/database.ts";
import { encodeString, toAsciiJson } from "../../common/text-encoding.ts";
import type { RowSettings, StoreStatements } from "../../store/driver.ts";
import { currentTimeMs, declareNow, durabilityCheck, loopJoinHint, skipLockedHint } from "../dialect.ts";
import { createStoreTables, getStoreTableNames } from "./migrations.ts";

/** The error number for a transaction that has ended, or in which a handler has left a nested transaction open. */
export const transactionEndedNumber = 51_900;

const castToKey = (position: number): string => `CAST(@p${position} AS binary(16))`;

export function createStoreStatements(schema: string): StoreStatements {
  const { inbox, outbox } = getStoreTableNames(schema);
  const fromListedRows = `FROM OPENJSON(@p2) WITH (key_lane bigint '$[0]', key_id bigint '$[1]') AS r, ${outbox} WITH (FORCESEEK)
WHERE endpoint_id = @p1 AND lane = key_lane AND id = key_id ${loopJoinHint}`;
  const toKeyList = (rows: readonly RowKey[]): string => `[${rows.map((row) => `[${row.lane},${row.id}]`)}]`;
  return {
    tables: createStoreTables(schema),
    durabilityCheck,
    listDuePartitions: (endpointId) => ({
      text: `${declareNow}
SELECT CAST(lane AS varchar(20)) AS [lane] FROM ${outbox} WITH (READPAST, READCOMMITTEDLOCK)
WHERE endpoint_id = @p1 AND due_ms <= @now GROUP BY lane`,
      values: [endpointId],
    }),
    // The filter is applied again to the updated row, so a claim is correct even on a server that ignores the hints.
    claim: (...values) => ({
      text: `${declareNow}
UPDATE ${outbox} SET due_ms = @now + @p5
OUTPUT inserted.id AS [id], inserted.failures AS [failures], inserted.content AS [content]
FROM (
  SELECT key_id, SUM(size) OVER (ORDER BY key_id ROWS UNBOUNDED PRECEDING) - size AS bytes_before FROM (
    SELECT TOP (@p3) id AS key_id, CAST(DATALENGTH(content) AS bigint) AS size FROM ${outbox} AS w ${skipLockedHint}
    WHERE endpoint_id = @p1 AND lane = @p2 AND due_ms <= @now ORDER BY id
  ) AS waiting
) AS sized, ${outbox} WITH (FORCESEEK)
WHERE endpoint_id = @p1 AND lane = @p2 AND id = key_id AND bytes_before < @p4 AND due_ms <= @now ${loopJoinHint}`,
      values,
    }),
    postpone: (endpointId, rows, delayMs, failed) => ({
      text: `${declareNow}
UPDATE ${outbox} SET due_ms = @now + @p3, failures = failures + @p4\n${fromListedRows}`,
      values: [endpointId, toKeyList(rows), delayMs, Number(failed)],
    }),
    remove: (endpointId, rows) => ({
      text: `DELETE FROM ${outbox}\n${fromListedRows}`,
      values: [endpointId, toKeyList(rows)],
    }),
    removeInboxRecord: (inboxKey) => ({
      text: `DELETE FROM ${inbox} WHERE id = ${castToKey(1)}`,
      values: [Buffer.from(inboxKey, "hex")],
    }),
    purgeInbox: (maxCount) => ({
      text: `${declareNow}
DELETE FROM ${inbox} FROM (
  SELECT TOP (@p1) id AS key_id FROM ${inbox} AS w ${skipLockedHint} WHERE expires_ms <= @now ORDER BY expires_ms
) AS old, ${inbox} WITH (FORCESEEK) WHERE id = key_id ${loopJoinHint};
SELECT @@ROWCOUNT AS [removed]`,
      values: [maxCount],
    }),
  };
}

/** The statements of a handler's or a user's transaction. */
export interface TransactionStatements {
  /** Fails with a duplicate key error if the record exists. */
  insertInboxRecord(inboxKey: HashKey): Statement;
  /** Returns the saga's `data` column. */
  lockSaga(id: HashKey): Statement;
  /** Fails with a duplicate key error if a saga to be inserted already exists. */
  writeChanges(rows: readonly OutboxRow[], sagas: readonly SagaChange[]): Statement;
  enlist(row: OutboxRow): Statement;
}

export function createTransactionStatements(schema: string, rowSettings: RowSettings): TransactionStatements {
  const { inbox, outbox, sagas } = getStoreTableNames(schema);
  const createGuard = (comparison: string): string =>
    `IF @@TRANCOUNT ${comparison} THROW ${transactionEndedNumber}, 'The transaction has ended, or holds another.', 1;\n${declareNow}\n`;
  const insertRows = `INSERT INTO ${outbox} (endpoint_id, lane, id, due_ms, content)
SELECT @p1, r.lane, r.id, @now + @p2, SUBSTRING(@p3, r.content_at, r.content_bytes) FROM OPENJSON(@p4)
  WITH (lane bigint '$[0]', id bigint '$[1]', content_at int '$[2]', content_bytes int '$[3]') AS r;\n`;

  const createWriteStatement = (
    rows: readonly OutboxRow[],
    changes: readonly SagaChange[],
    leaseMs: number,
    guardSql: string,
  ): Statement => {
    const values: Parameter[] = rows.length === 0 ? [] : [rowSettings.endpointId, leaseMs, ...encodeRows(rows)];
    const addParameter = (value: Parameter): string => `@p${values.push(value)}`;
    const sagaStatements = changes.map(({ action, id, name, data }) => {
      const idExpression = castToKey(values.push(Buffer.from(id, "hex")));
      if (action === "delete") return `DELETE FROM ${sagas} WHERE id = ${idExpression};`;
      if (action === "update")
        return `UPDATE ${sagas} SET data = ${addParameter(toAsciiJson(data))} WHERE id = ${idExpression};`;
      const rowValues = `${idExpression}, @now, ${addParameter(encodeString(name))}, ${addParameter(toAsciiJson(data))}`;
      return `INSERT INTO ${sagas} (id, updated_ms, name, data) VALUES (${rowValues});`;
    });
    return { text: guardSql + (rows.length === 0 ? "" : insertRows) + sagaStatements.join("\n"), values };
  };

  return {
    insertInboxRecord: (inboxKey) => ({
      text: `INSERT INTO ${inbox} (id, expires_ms) VALUES (${castToKey(1)}, ${currentTimeMs} + @p2)`,
      values: [Buffer.from(inboxKey, "hex"), rowSettings.inboxRetentionMs],
    }),
    // An UPDATE locks the row and reads its latest version at any isolation level, without a hint.
    lockSaga: (id) => ({
      text: `UPDATE ${sagas} SET updated_ms = ${currentTimeMs} OUTPUT inserted.data AS [data] WHERE id = ${castToKey(1)}`,
      values: [Buffer.from(id, "hex")],
    }),
    // If a handler left a nested BEGIN TRANSACTION open, COMMIT would succeed without committing anything.
    writeChanges: (rows, changes) => createWriteStatement(rows, changes, rowSettings.leaseMs, createGuard("<> 1")),
    enlist: (row) => createWriteStatement([row], [], 0, createGuard("= 0")),
  };
}

/** Returns the concatenated contents and a JSON list of their positions, so any number of rows has one cached plan. */
function encodeRows(rows: readonly OutboxRow[]): [Buffer, string] {
  let position = 1;
  const rowDescriptors = rows.map(({ lane: partitionId, id, content }) => {
    position += content.length;
    return `[${partitionId},${id},${position - content.length},${content.length}]`;
  });
  return [Buffer.concat(rows.map(({ content }) => content)), `[${rowDescriptors}]`];
}
