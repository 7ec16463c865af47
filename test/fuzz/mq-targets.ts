import assert from "node:assert/strict";
import * as fc from "fast-check";
import { MqError, QueueManager } from "waybill/mq";
import { scriptArbitrary } from "../mq/random-scripts.ts";
import { assertReadableMessage, catchWaybillError } from "./assert-waybill-error.ts";
import { createInputArbitrary, type FuzzTarget } from "./inputs.ts";

const mqscTokens =
  `DEFINE ALTER DELETE DISPLAY CLEAR START STOP SET END QLOCAL QALIAS QREMOTE QMODEL TOPIC SUB CHANNEL QMGR
  SBSTATUS CHSTATUS TPSTATUS QCLUSTER CLUSQMGR WHERE LIKE ALL EQ LK REPLACE PURGE CHLTYPE SDR DEST TOPICSTR SELECTOR
  constructor A (A) (B) (*) () ( ) ' '' " , ; + - * 1e9 +QMNAME+`.split(/\s+/);

const operations = fc
  .tuple(
    fc.constantFrom("DELETE", "DISPLAY", "CLEAR", "START", "STOP"),
    fc.constantFrom("QLOCAL", "QALIAS", "TOPIC", "CHANNEL", "SUB", "NAMELIST", "CHSTATUS", "TPSTATUS", "QCLUSTER"),
    fc.constantFrom("A", "B", "'c'", "*", "SYSTEM.BASE.TOPIC", "SYSTEM.DEFAULT.LOCAL.QUEUE", "SYSTEM.DEFAULT.SUB"),
  )
  .map(([verb, type, name]) => `${verb} ${type}(${name})`);
const scripts = fc
  .tuple(scriptArbitrary, fc.array(operations), scriptArbitrary)
  .map((parts) => parts.flat().join("\n"));

export const mqscTarget: FuzzTarget = {
  inputs: createInputArbitrary(scripts, [...mqscTokens, "\n", "\r\n", "+\n"], " "),
  verify(source) {
    const queueManager = new QueueManager("QM1");
    const { failures, output } = queueManager.runScript(source);
    const lineCount = source.split(/\r\n|\r|\n/).length;
    for (const failure of failures) {
      assert.ok(failure.error instanceof MqError && failure.line >= 1 && failure.line <= lineCount, failure.output);
      assertReadableMessage(failure.output);
    }
    assert.doesNotMatch(output, /[^\P{Cc}\n]/u);
    queueManager.mqsc("DISPLAY QUEUE(*) ALL\nDISPLAY SBSTATUS(*)\nDISPLAY CHSTATUS(*)\nDISPLAY TPSTATUS(*)");
    queueManager.dump();
    for (const name of ["A", "c", "E", "R"]) catchWaybillError(() => queueManager.connect().put(name, "x"));
    catchWaybillError(() => queueManager.connect().publish("a", "x"));
  },
};

const conditions = [
  "region = 'EU'",
  "region='US'",
  "amount = 150",
  "missing = 1",
  "urgent",
  "amount / 0 > -1",
  "region IN ('US', 'EU')",
  "region LIKE '%!_%U' ESCAPE '!'",
  "amount NOT BETWEEN 1 AND 2e2",
];
const selectorTokens = "AND|OR|NOT|(|)|IS NULL|LIKE|IN|,|>|=|+|-|*|1|.|'|%|_".split("|");
const { selectors } = fc.letrec<{ selectors: string }>((tie) => ({
  selectors: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(...conditions),
    tie("selectors").map((operand) => `NOT (${operand})`),
    fc.tuple(tie("selectors"), fc.constantFrom("AND", "OR"), tie("selectors")).map((parts) => parts.join(" ")),
  ),
}));

function isMessageSelected(selector: string): boolean {
  const connection = new QueueManager("QM1").connect();
  const subscription = connection.subscribe("a", { selector });
  connection.publish("a", "x", { properties: { region: "EU", amount: 150, urgent: true } });
  return subscription.get() !== undefined;
}

export const selectorTarget: FuzzTarget = {
  inputs: createInputArbitrary(selectors, [...conditions, ...selectorTokens], " "),
  verify(selector) {
    const result = catchWaybillError(() => isMessageSelected(selector));
    if (result instanceof MqError) return assert.equal(result.reason, "MQRC_SELECTOR_SYNTAX_ERROR");
    // Double negation bypasses the selector index. It is a syntax error if `selector` is blank, too deep or too long.
    const unindexedResult = catchWaybillError(() => isMessageSelected(`NOT NOT (${selector})`));
    if (typeof unindexedResult === "boolean") assert.equal(result, unindexedResult);
  },
};
