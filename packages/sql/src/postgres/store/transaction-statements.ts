import type { HashKey, OutboxRow, SagaChange } from "waybill";
import { bodyToBuffer } from "#internal";
import { createNameQualifier } from "../../common/dialect.ts";
import { encodeString, toAsciiJson } from "../../common/text-encoding.ts";
import type { RowSettings } from "../../store/driver.ts";
import { forceSynchronousCommit, getPreparedStatementName, postgresDialect, statementTimeMs } from "../dialect.ts";
import type { PipelinedStatement } from "./pipeline.ts";

type StatementFactory = (...values: (string | Buffer | null)[]) => PipelinedStatement;

function createStatementFactory(text: string): StatementFactory {
  const name = getPreparedStatementName(text);
  return (...values) => ({ name, text, values });
}

const beginStatement = createStatementFactory("BEGIN")();
const commitStatement = createStatementFactory("COMMIT")();
const transactionStartColumns = `pg_current_xact_id()::text, ${forceSynchronousCommit}`;
const startWithoutInboxStatement = createStatementFactory(`SELECT ${transactionStartColumns}`)();

/**
 * The statements of a handler's transaction. The most frequent statements are plain SQL, because calling a PL/pgSQL
 * function would double their cost.
 */
export class TransactionStatements {
  readonly #rowSettings: RowSettings;
  readonly #outboxTable: string;
  readonly #insertInboxRecord: StatementFactory;
  readonly #findInboxRecord: StatementFactory;
  readonly #assertTransactionOpen: StatementFactory;
  readonly #insertOutboxRow: StatementFactory;
  readonly #lockSaga: StatementFactory;
  readonly #writeSaga: StatementFactory;

  constructor(schema: string, rowSettings: RowSettings) {
    const qualifyName = createNameQualifier(postgresDialect, schema);
    const { endpointId, leaseMs, inboxRetentionMs } = rowSettings;
    // Raises `transactionEndedState` unless the id of the current transaction is $1.
    const guardExpression = (expression: string): string =>
      `CASE WHEN pg_current_xact_id_if_assigned() = $1::xid8 THEN ${expression} ELSE ${qualifyName("outbox_ended")}() END`;
    this.#rowSettings = rowSettings;
    this.#outboxTable = qualifyName("outbox");
    // The try-lock avoids waiting for a concurrent insert of the same record. This statement can be pipelined after
    // another message's COMMIT, and waiting would delay the response to that COMMIT.
    this.#insertInboxRecord =
      createStatementFactory(`INSERT INTO ${qualifyName("inbox")} SELECT $1::uuid, ${statementTimeMs} + ${inboxRetentionMs}
WHERE pg_try_advisory_xact_lock($2::bigint) ON CONFLICT DO NOTHING RETURNING ${transactionStartColumns}`);
    this.#findInboxRecord = (inboxKey) => ({
      text: `SELECT 'found' FROM ${qualifyName("inbox")} WHERE id = $1`,
      values: [inboxKey],
    });
    this.#assertTransactionOpen = createStatementFactory(`SELECT ${guardExpression("0")}`);
    this.#insertOutboxRow = createStatementFactory(
      `INSERT INTO ${this.#outboxTable} VALUES (${endpointId}, $2, $3, ${guardExpression(`${statementTimeMs} + ${leaseMs}`)}, 0, $4)`,
    );
    this.#lockSaga = createStatementFactory(`SELECT ${qualifyName("saga_lock")}($1)`);
    this.#writeSaga = createStatementFactory(`SELECT ${qualifyName("saga_write")}($1, $2, $3, $4)`);
  }

  /**
   * The last statement returns the transaction id, or no row if the inbox record is committed or is locked by another
   * transaction.
   */
  begin(inboxKey: HashKey | undefined): PipelinedStatement[] {
    if (inboxKey === undefined) return [beginStatement, startWithoutInboxStatement];
    // The advisory lock key is the last 13 hex digits (52 bits) of `inboxKey`, which is always a safe integer.
    return [beginStatement, this.#insertInboxRecord(inboxKey, String(Number.parseInt(inboxKey.slice(-13), 16)))];
  }

  findInboxRecord(inboxKey: HashKey): PipelinedStatement[] {
    return [this.#findInboxRecord(inboxKey)];
  }

  lockSaga(id: HashKey): PipelinedStatement[] {
    return [this.#lockSaga(id)];
  }

  /**
   * The first statement fails if the transaction has ended or is aborted. A bare COMMIT of an aborted transaction
   * reports no error.
   */
  commit(transactionId: string, rows: readonly OutboxRow[], sagas: readonly SagaChange[]): PipelinedStatement[] {
    const statements = rows.map(({ lane: partitionId, id, content }) =>
      this.#insertOutboxRow(transactionId, `${partitionId}`, `${id}`, bodyToBuffer(content)),
    );
    if (statements.length === 0) statements.push(this.#assertTransactionOpen(transactionId));
    for (const { action, id, name, data } of sagas)
      statements.push(this.#writeSaga(action, id, encodeString(name), toAsciiJson(data)));
    statements.push(commitStatement);
    return statements;
  }

  /** The last statement returns the final status of `transactionId`. */
  rollback(transactionId: string | undefined): PipelinedStatement[] {
    return [{ text: "ROLLBACK" }, { text: "SELECT pg_xact_status($1)", values: [transactionId ?? null] }];
  }

  /**
   * Returns a multi-statement script for the user's client. Such a script cannot have parameters. The SAVEPOINT
   * fails outside a transaction, where the row would be committed immediately.
   */
  enlist({ lane: partitionId, id, content }: OutboxRow): string {
    const contentExpression = `decode('${bodyToBuffer(content).toString("base64")}', 'base64')`;
    const rowValues = `${this.#rowSettings.endpointId}, ${partitionId}, ${id}, ${statementTimeMs}, 0, ${contentExpression}`;
    return `SAVEPOINT waybill;RELEASE waybill;INSERT INTO ${this.#outboxTable} VALUES (${rowValues}) RETURNING ${forceSynchronousCommit}`;
  }
}
