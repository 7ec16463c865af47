import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { createSalesConfig, createTestHarness } from "../core/fixtures.ts";

class Order {}

async function processFailingMessage(config, errorMessage) {
  const harness = createTestHarness({ logging: true });
  config.recoverability({ immediate: 0, delayed: 0 }).handle(Order, () => Promise.reject(new Error(errorMessage)));
  const endpoint = await harness.start(config);
  await endpoint.send(new Order(), { to: "sales", messageId: "m1" });
  await harness.idle();
  return endpoint;
}

/** Returns a function that lists the arguments of all `console.error` calls. */
function mockConsoleError() {
  const spy = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.flat();
}

test("a pino logger works without an adapter, and receives the error with its stack trace", async () => {
  const logEntries: unknown[] = [];
  await processFailingMessage(
    createSalesConfig().useLogger(pino({}, { write: (line) => logEntries.push(JSON.parse(line)) })),
    "no stock",
  );
  expect(logEntries).toMatchObject([
    {
      level: 50,
      msg: "A message was moved to the error queue sales.error",
      messageId: "m1",
      err: { message: "no stock", stack: expect.any(String) },
    },
  ]);
});

test("the default logger writes one line per entry, with control characters escaped", async () => {
  const getLines = mockConsoleError();
  await processFailingMessage(createSalesConfig(), "\u001b[2J\nforged");
  expect(getLines()).toEqual([
    expect.stringContaining("moved to the error queue sales.error: \\u001b[2J\\u000aforged"),
  ]);
});

test("a failed message reaches the error queue even if the logger throws", async () => {
  mockConsoleError();
  const throwError = () => {
    throw new Error("disk full");
  };
  const endpoint = await processFailingMessage(
    createSalesConfig().useLogger({ debug: throwError, info: throwError, warn: throwError, error: throwError }),
    "no stock",
  );
  expect(await endpoint.failedMessages.list()).toHaveLength(1);
});
