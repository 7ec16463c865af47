import { describe, expect, test } from "vitest";
import { SqlServerTransport } from "waybill/sqlserver";
import { getEndpointQueue } from "#internal";
import type { Statement } from "../../packages/sql/src/common/database.ts";
import { toParameterizedStatement } from "../../packages/sql/src/common/dialect.ts";
import { sqlServerDialect } from "../../packages/sql/src/sqlserver/dialect.ts";
import { createQueueStatements } from "../../packages/sql/src/sqlserver/transport/statements.ts";
import type { QueueStatements } from "../../packages/sql/src/transport/statements.ts";
import { findStatementProblems, findSyntaxErrors } from "./t-sql-parser.ts";

const schema = "it's a schema";
const queueStatements = createQueueStatements(schema);
const binding = { typeId: 1n, patternId: -2n, type: "T", pattern: "#" };
const page = { queueId: 1n, after: { dueMs: 0, id: 0 }, untilMs: 1, maxCount: 1, maxBytes: 1 };
const receipts = [{ dueMs: 1, id: 1, claimCount: 1 }];
const rows = [{ queueId: "1", delayMs: 0, startPosition: 1, headerBytes: 1, bodyBytes: 1 }];

const statements: Record<Exclude<keyof QueueStatements, "tables"> | "findTable", Statement> = {
  findTable: sqlServerDialect.findTable(schema, "table"),
  durabilityCheck: queueStatements.durabilityCheck,
  createQueue: toParameterizedStatement(sqlServerDialect, queueStatements.createQueue(1n, "name", 1000)),
  findQueue: queueStatements.findQueue(1n),
  removeQueue: queueStatements.removeQueue(1n),
  renewLease: queueStatements.renewLease(1n, 1),
  listExpiredQueues: queueStatements.listExpiredQueues(),
  bind: toParameterizedStatement(sqlServerDialect, queueStatements.bind(1n, binding)),
  unbind: queueStatements.unbind(1n, binding),
  listBindings: queueStatements.listBindings(1n),
  listSubscribers: queueStatements.listSubscribers([1n, -2n]),
  insert: queueStatements.insert({ queueIds: ["1"], minDelayMs: 0, payload: Buffer.from("ab"), rows }),
  claim: queueStatements.claim(page, 1),
  browse: queueStatements.browse(page),
  getServerTime: queueStatements.getServerTime(1n),
  delete: queueStatements.delete(1n, receipts),
  release: queueStatements.release(1n, receipts),
  renewLocks: queueStatements.renewLocks(1n, receipts, 1),
};

describe("transport T-SQL", () => {
  test("the parser reports syntax errors in invalid SQL", () => {
    for (const invalidSql of ["SELECT a FROM t WHERE", "UPDATE t SET a = (1", "DELETE FROM t; )", "SELECT 'a"]) {
      expect(findSyntaxErrors(invalidSql), invalidSql).not.toEqual([]);
    }
  });

  test("the test cases cover every transport statement", () => {
    expect([...Object.keys(statements), "tables"].sort()).toEqual(
      [...Object.keys(queueStatements), "findTable"].sort(),
    );
  });

  test.for([
    ["SELECT @p1, @p2", "@p2 has no value"],
    ["SELECT 1", "@p1 is not used"],
    ["SELECT @p1 FROM t WITH (UPDLOK)", "UPDLOK is not a table hint"],
    ["SELECT @p1 FROM t WITH (ROWLOCK, READCOMMITTEDLOCK)", "ROWLOCK and READCOMMITTEDLOCK conflict"],
    ["SELECT @p1 FROM t WITH (READPAST)", "READPAST needs READCOMMITTEDLOCK under READ_COMMITTED_SNAPSHOT"],
  ] as const)("findStatementProblems reports the problem in %s", ([text, expectedProblem]) => {
    expect(findStatementProblems({ text, values: [1] })).toContain(expectedProblem);
  });

  test.for(Object.entries(statements))(
    "the statement %s is valid T-SQL with matching parameters and compatible hints",
    ([, statement]) => {
      expect(findStatementProblems(statement)).toEqual([]);
    },
  );

  test("the provisioning plan and each dynamic statement in it are valid T-SQL", () => {
    const transport = new SqlServerTransport({ connectionString: "Server=127.0.0.1", schema });
    const topology = [{ queue: getEndpointQueue("o'neil", "input"), bindings: [{ type: "T", pattern: "'/#" }] }];
    const script = transport.plan(topology).join("\n");
    const dynamicStatements = [...script.matchAll(/EXEC\(N'((?:[^']|'')*)'\)/g)].map(([, text = ""]) =>
      text.replaceAll("''", "'"),
    );
    expect(dynamicStatements).toHaveLength(2 + queueStatements.tables.migrations.flat().length);
    for (const text of [script, ...dynamicStatements]) expect(findSyntaxErrors(text), text).toEqual([]);
  });
});
