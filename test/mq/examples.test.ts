import { expect, test } from "vitest";
import { ManagedProcess } from "../support/child-process.ts";

async function runExample(example: string) {
  const child = ManagedProcess.spawnTypeScript(new URL(`../../examples/mq/${example}.ts`, import.meta.url), []);
  expect(await child.exited, child.output).toBe(0);
  return child.output.trim().split("\n");
}

test.concurrent("after a weekend offline, the durable subscriber receives every event and the non-durable subscriber misses the events published while it was offline", async () => {
  const lines = await runExample("durable-subscription-restart");
  expect(lines.slice(0, 3)).toEqual([
    "Queue depths on Sunday night: payroll 2, ticker 0",
    "Payroll handled: Friday, Saturday, Sunday, Monday",
    "Ticker handled: Friday, Monday",
  ]);
  expect(lines.filter((line) => line.includes("SUB("))).toEqual([
    "   SUB(TICKER.LIVE) TOPICSTR(market/price/#) DURABLE(NO)",
  ]);
});

test.concurrent("a DEFPSIST(NO) alias loses a native MQ client's payments until it is altered, but never an endpoint's", async () => {
  expect(await runExample("lossy-alias")).toEqual([
    "A client that uses the default persistence: 0 of 100 payments survive a restart.",
    "  Determined by QALIAS(PAYMENTS.IN) at payments.mqsc:5, with DEFPSIST(NO).",
    "An endpoint, which sets persistence on each put: 100 of 100 payments survive a restart.",
    "The first client, after the alias is altered to DEFPSIST(YES): 100 of 100 payments survive a restart.",
  ]);
});
