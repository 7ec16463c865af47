import { describe, expect, test } from "vitest";
import { SqlServerStore } from "waybill/sqlserver";
import type { Statement } from "../../packages/sql/src/common/database.ts";
import {
  createStoreStatements,
  createTransactionStatements,
} from "../../packages/sql/src/sqlserver/store/statements.ts";
import { findStatementProblems, findSyntaxErrors } from "../sql/t-sql-parser.ts";

const schema = "it's a schema";
const storeStatements = createStoreStatements(schema);
const transactionStatements = createTransactionStatements(schema, { endpointId: 1n, leaseMs: 1, inboxRetentionMs: 1 });
const hashKey = "0".repeat(32);
const row = { lane: -1n, id: 2n, content: Buffer.from("ab") };
const changes = (["insert", "update", "delete"] as const).map((action) => ({
  action,
  id: hashKey,
  name: "n",
  data: "{}",
}));

const statements: Record<
  Exclude<keyof typeof storeStatements, "tables"> | keyof typeof transactionStatements,
  readonly Statement[]
> = {
  durabilityCheck: [storeStatements.durabilityCheck],
  listDuePartitions: [storeStatements.listDuePartitions(1n)],
  claim: [storeStatements.claim(1n, 1n, 1, 1, 1)],
  postpone: [storeStatements.postpone(1n, [row], 1, true)],
  remove: [storeStatements.remove(1n, [row])],
  purgeInbox: [storeStatements.purgeInbox(1)],
  removeInboxRecord: [storeStatements.removeInboxRecord(hashKey)],
  insertInboxRecord: [transactionStatements.insertInboxRecord(hashKey)],
  lockSaga: [transactionStatements.lockSaga(hashKey)],
  writeChanges: [
    transactionStatements.writeChanges([], []),
    transactionStatements.writeChanges([], changes),
    transactionStatements.writeChanges([row, row], changes),
  ],
  enlist: [transactionStatements.enlist(row)],
};

describe("store T-SQL", () => {
  test("the test cases cover every store statement", () => {
    expect([...Object.keys(statements), "tables"].sort()).toEqual(
      Object.keys({ ...storeStatements, ...transactionStatements }).sort(),
    );
  });

  test.for(Object.entries(statements))(
    "the statement %s is valid T-SQL with matching parameters and compatible hints",
    ([, variants]) => {
      expect(variants.flatMap(findStatementProblems)).toEqual([]);
    },
  );

  test("the provisioning plan and each migration statement are valid T-SQL", () => {
    const plan = new SqlServerStore({ connectionString: "Server=127.0.0.1", schema }).plan();
    for (const text of [...plan, ...storeStatements.tables.migrations.flat()])
      expect(findSyntaxErrors(text), text).toEqual([]);
  });
});
