import { expect, test, vi } from "vitest";
import { createCounters } from "../monitoring/counters.ts";
import { consumedResult, expiredResult, releasedResult, unsubscribedResult } from "../pipeline/processing-result.ts";
import {
  createDelivery,
  createError,
  createIncomingMessages,
  createMockLogger,
  flushEventLoop,
  getArguments,
  observePromise,
} from "../unit-test.fixture.ts";
import { ResultExecutor } from "./result-executor.ts";

const error = new Error("Out of stock.");
const completedResult = { kind: "completed", operations: [] };
const completedWithSendResult = { kind: "completed", operations: [{ envelope: { id: "outgoing" } }] };
const retryResult = { kind: "retry", reason: "failure", delayMs: 100, error };
const rebalanceResult = { kind: "retry", reason: "rebalance" };
const failedResult = { kind: "failed", error };

/** Creates an executor and the messages of one delivery. Every send succeeds unless the test changes its mock. */
function createExecutor(policyOverrides = {}, ids = ["m1"]) {
  const [counters, logger] = [createCounters(), createMockLogger()];
  const move = vi.fn(({ sendCopy }) => sendCopy().then(() => consumedResult));
  const sendOperations = vi.fn(async () => {});
  const errorQueueSender = { queue: { name: "sales.error", role: "error" }, send: vi.fn(async () => {}) };
  const classify = vi.fn((_, sendError) => ({ kind: "failed", error: sendError }));
  const retry = vi.fn(async () => consumedResult);
  const executor = new ResultExecutor({
    forwarder: { sendOperations, move: (_, request) => move(request) },
    errorQueueSender,
    failureClassifier: { classifyWithoutImmediateRetry: classify },
    logger,
    counters,
  });
  const policy = { retryStrategy: { retry }, ...policyOverrides };
  const messages = createIncomingMessages(createDelivery(ids));
  const [message] = messages;
  return {
    executor,
    message,
    counters,
    logger,
    mocks: { move, sendOperations, retry, sendToErrorQueue: errorQueueSender.send },
    execute: (result, index = 0) => executor.execute(messages[index], result, policy),
    getSettlements: () => getArguments(message.tracker.settle, 1),
  };
}

/** As `createExecutor`, for a message whose acknowledgement before processing has been confirmed. */
async function createExecutorWithAcknowledgedMessage() {
  const fixture = createExecutor({ acknowledgesFirst: true });
  const acknowledgement = fixture.executor.acknowledgeBeforeProcessing(fixture.message);
  fixture.message.deliveryState.markSettled("acknowledged");
  await acknowledgement;
  return fixture;
}

test.each([
  ["completed", "ack", completedResult, { handled: 1 }],
  ["expired", "ack", expiredResult, { expired: 1 }],
  ["unsubscribed", "ack", unsubscribedResult, {}],
  ["consumed", "ack", consumedResult, {}],
  ["released", "release", releasedResult, {}],
])("the %s result is settled synchronously with %s", (_, settlement, result, expectedCounts) => {
  const { counters, execute, getSettlements } = createExecutor();
  expect(execute(result)).toBeUndefined();
  expect(getSettlements()).toEqual([settlement]);
  expect(counters).toEqual({ ...createCounters(), ...expectedCounts });
});

test.each([
  ["a completed message", "its outgoing messages", "sendOperations", completedWithSendResult, { handled: 1 }],
  ["a retried message", "its copy", "retry", retryResult, { retried: 1 }],
  ["a rebalanced message", "its copy", "retry", rebalanceResult, {}],
  ["a failed message", "its copy", "sendToErrorQueue", failedResult, {}],
])("%s is acknowledged only after the broker accepts %s", async (_, __, mockName, result, expectedCounts) => {
  const { counters, mocks, execute, getSettlements } = createExecutor();
  const send = Promise.withResolvers();
  mocks[mockName].mockReturnValue(send.promise);
  const execution = observePromise(execute(result));
  await flushEventLoop();
  expect([execution.status, getSettlements()]).toEqual(["pending", []]);
  send.resolve(consumedResult);
  await flushEventLoop();
  expect([execution.status, getSettlements()]).toEqual(["fulfilled", ["ack"]]);
  expect(counters).toEqual({ ...createCounters(), ...expectedCounts });
});

test("a failed message is sent to the error queue with its error and attempt count", async () => {
  const { message, mocks, execute } = createExecutor();
  message.attemptCount = 3;
  await execute(failedResult);
  expect(getArguments(mocks.move)).toMatchObject([{ destination: { name: "sales.error" } }]);
  expect(mocks.sendToErrorQueue).toHaveBeenCalledExactlyOnceWith(message.envelope, error, 3);
});

test.each(["unavailable", "stopped"])("a send that fails with code %s releases the incoming message", async (code) => {
  const { counters, mocks, execute, getSettlements } = createExecutor();
  mocks.sendOperations.mockRejectedValue(createError(code));
  await execute(completedWithSendResult);
  expect([getSettlements(), counters.handled]).toEqual([["release"], 0]);
});

test("a send that fails permanently is classified as a failure of the incoming message", async () => {
  const { counters, mocks, execute, getSettlements } = createExecutor();
  mocks.sendOperations.mockRejectedValue(createError("no-such-destination"));
  await execute(completedWithSendResult);
  expect(getArguments(mocks.sendToErrorQueue, 1)).toMatchObject([{ code: "no-such-destination" }]);
  expect([getSettlements(), counters.handled]).toEqual([["ack"], 0]);
});

test("a message whose copy the retry strategy cannot send is moved to the error queue", async () => {
  const { mocks, execute, getSettlements } = createExecutor();
  mocks.retry.mockResolvedValue({ kind: "failed", error: createError("too-large") });
  await execute(retryResult);
  expect(getArguments(mocks.sendToErrorQueue, 1)).toMatchObject([{ code: "too-large" }]);
  expect(getSettlements()).toEqual(["ack"]);
});

test("a retry without a retry strategy releases the message", async () => {
  const { execute, getSettlements } = createExecutor({ retryStrategy: undefined });
  await execute(retryResult);
  expect(getSettlements()).toEqual(["release"]);
});

test("an aborted move to the error queue releases the message", async () => {
  const { logger, mocks, execute, getSettlements } = createExecutor();
  mocks.move.mockResolvedValue(releasedResult);
  await execute(failedResult);
  expect(getSettlements()).toEqual(["release"]);
  expect(logger.error).not.toHaveBeenCalled();
});

test.each([retryResult, failedResult])("a $kind result of an aborted delivery sends no copy", async (result) => {
  const { message, counters, mocks, execute, getSettlements } = createExecutor();
  message.deliveryState.abort(createError("lock-lost"));
  await execute(result);
  expect([mocks.retry.mock.calls, mocks.move.mock.calls, counters.retried]).toEqual([[], [], 0]);
  expect(getSettlements()).toEqual(["release"]);
});

test("a pack is acknowledged once, after the result of its last message", async () => {
  const { execute, getSettlements } = createExecutor({}, ["a", "b", "c"]);
  await execute(retryResult, 2);
  await execute(completedResult, 0);
  expect(getSettlements()).toEqual([]);
  await execute(failedResult, 1);
  expect(getSettlements()).toEqual(["ack"]);
});

test("a pack with a released message is not acknowledged", () => {
  const { execute, getSettlements } = createExecutor({}, ["a", "b"]);
  execute(releasedResult, 0);
  execute(completedResult, 1);
  expect(getSettlements()).toEqual(["release"]);
});

test("acknowledgeBeforeProcessing resolves when the acknowledgement is confirmed", async () => {
  const { executor, message, getSettlements } = createExecutor({ acknowledgesFirst: true });
  const acknowledgement = observePromise(executor.acknowledgeBeforeProcessing(message));
  await flushEventLoop();
  expect([acknowledgement.status, getSettlements()]).toEqual(["pending", ["ack"]]);
  message.deliveryState.markSettled("acknowledged");
  await flushEventLoop();
  expect(acknowledgement.status).toBe("fulfilled");
});

test("abortAcknowledged aborts an acknowledged message that has no result", async () => {
  const { executor, message } = await createExecutorWithAcknowledgedMessage();
  expect([executor.abortAcknowledged(error), message.deliveryState.signal.reason]).toEqual([true, error]);
});

test("abortAcknowledged ignores an acknowledged message that has a result", async () => {
  const { executor, message, execute } = await createExecutorWithAcknowledgedMessage();
  execute(completedResult);
  expect([executor.abortAcknowledged(error), message.deliveryState.isAborted]).toEqual([false, false]);
});

test("an acknowledged message that fails after an abort is moved to the error queue", async () => {
  const { executor, mocks, execute } = await createExecutorWithAcknowledgedMessage();
  executor.abortAcknowledged(createError("stopped"));
  await execute(failedResult);
  expect(mocks.sendToErrorQueue).toHaveBeenCalledOnce();
});

test("the release of an acknowledged message is logged as a loss", async () => {
  const { logger, execute } = await createExecutorWithAcknowledgedMessage();
  execute(releasedResult);
  expect(logger.error).toHaveBeenCalledExactlyOnceWith({ messageId: "m1" }, expect.stringContaining("was lost"));
});
