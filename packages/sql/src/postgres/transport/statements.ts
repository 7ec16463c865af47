import type { Parameter, Statement } from "../../common/database.ts";
import { createNameQualifier } from "../../common/dialect.ts";
import { type QueueStatements, type Receipt, toPageParameters } from "../../transport/statements.ts";
import { forceSynchronousCommit, getPreparedStatementName, postgresDialect, statementTimeMs } from "../dialect.ts";
import { createTransportTables } from "./migrations.ts";

export function createQueueStatements(schema: string): QueueStatements {
  const qualifyName = createNameQualifier(postgresDialect, schema);
  const [queues, bindings] = [qualifyName("queues"), qualifyName("bindings")];
  const selectBindings = `SELECT queue_id::text, type, pattern FROM ${bindings}`;
  const insertStatement = createPreparedStatement(
    `SELECT * FROM ${qualifyName("insert")}($1, $2, $3, $4, $5, $6, $7, $8)`,
  );
  const claimStatement = createPreparedStatement(`SELECT * FROM ${qualifyName("claim")}($1, $2, $3, $4, $5, $6, $7)`);
  const deleteStatement = createPreparedStatement(`SELECT * FROM ${qualifyName("delete")}($1, $2, $3, $4)`);

  return {
    tables: createTransportTables(schema),
    durabilityCheck: {
      text: `SELECT format('The table %1$I is unlogged: run ALTER TABLE %2$I.%1$I SET LOGGED.', relname, nspname) AS problem
FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
WHERE nspname = $1 AND relname IN ('waybill_queues', 'waybill_bindings', 'waybill_messages') AND relpersistence = 'u'`,
      values: [schema],
    },
    createQueue: (queueId, name, leaseMs) => (formatValue) =>
      `INSERT INTO ${queues} (id, name, lease_until_ms)
VALUES (${formatValue(queueId)}, ${formatValue(name)}, ${leaseMs === undefined ? "NULL" : `${statementTimeMs} + ${formatValue(BigInt(leaseMs))}`})
ON CONFLICT DO NOTHING RETURNING ${forceSynchronousCommit}`,
    findQueue: (queueId) => ({ text: `SELECT name FROM ${queues} WHERE id = $1`, values: [queueId] }),
    removeQueue: (queueId) => ({ text: `SELECT FROM ${qualifyName("remove_queue")}($1)`, values: [queueId] }),
    renewLease: (queueId, leaseMs) => ({
      text: `UPDATE ${queues} SET lease_until_ms = ${statementTimeMs} + $2 WHERE id = $1 RETURNING 1`,
      values: [queueId, leaseMs],
    }),
    listExpiredQueues: () => ({ text: `SELECT name FROM ${queues} WHERE lease_until_ms < ${statementTimeMs}` }),
    bind:
      (queueId, { typeId, patternId, type, pattern }) =>
      (formatValue) =>
        `INSERT INTO ${bindings} (queue_id, type_id, pattern_id, type, pattern)
SELECT id, ${formatValue(typeId)}, ${formatValue(patternId)}, ${formatValue(type)}, ${formatValue(pattern)}
FROM ${queues} WHERE id = ${formatValue(queueId)} FOR KEY SHARE
ON CONFLICT DO NOTHING RETURNING ${forceSynchronousCommit}`,
    unbind: (queueId, { typeId, patternId }) => ({
      text: `DELETE FROM ${bindings} WHERE queue_id = $1 AND type_id = $2 AND pattern_id = $3`,
      values: [queueId, typeId, patternId],
    }),
    listBindings: (queueId) => ({ text: `${selectBindings} WHERE queue_id = $1`, values: [queueId] }),
    listSubscribers: (typeIds) => ({ text: `${selectBindings} WHERE type_id = ANY ($1)`, values: [`{${typeIds}}`] }),
    insert: ({ queueIds, minDelayMs, payload, rows }) => ({
      ...insertStatement,
      values: [
        `{${queueIds}}`,
        minDelayMs,
        payload,
        ...toArrayLiterals(rows, ["queueId", "delayMs", "startPosition", "headerBytes", "bodyBytes"]),
      ],
    }),
    claim: (page, lockMs) => ({ ...claimStatement, values: [...toPageParameters(page), lockMs] }),
    browse: (page) => ({
      text: `SELECT * FROM ${qualifyName("browse")}($1, $2, $3, $4, $5, $6)`,
      values: toPageParameters(page),
    }),
    getServerTime: (queueId) => ({
      text: `SELECT ${statementTimeMs} AS now_ms FROM ${queues} WHERE id = $1`,
      values: [queueId],
    }),
    delete: (queueId, receipts) => ({ ...deleteStatement, values: toReceiptParameters(queueId, receipts) }),
    release: (queueId, receipts) => ({
      text: `SELECT * FROM ${qualifyName("hold")}($1, $2, $3, $4, 0)`,
      values: toReceiptParameters(queueId, receipts),
    }),
    renewLocks: (queueId, receipts, lockMs) => ({
      text: `SELECT * FROM ${qualifyName("hold")}($1, $2, $3, $4, ${statementTimeMs} + $5)`,
      values: [...toReceiptParameters(queueId, receipts), lockMs],
    }),
  };
}

function createPreparedStatement(text: string): Statement {
  return { text, name: getPreparedStatementName(text) };
}

function toReceiptParameters(queueId: bigint, receipts: readonly Receipt[]): Parameter[] {
  return [queueId, ...toArrayLiterals(receipts, ["dueMs", "id", "claimCount"])];
}

/** Returns one integer array literal for each field. The driver's serializer would quote and escape every element. */
function toArrayLiterals<Row>(rows: readonly Row[], fields: readonly (keyof Row)[]): string[] {
  return fields.map((field) => `{${rows.map((row) => row[field])}}`);
}
