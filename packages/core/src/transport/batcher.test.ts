import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { propertyTestOptions } from "../common/property-test.fixture.ts";
import {
  advanceClock,
  createClock,
  createDeferredMock,
  createError,
  flushEventLoop,
  getArguments,
  hasPendingTimer,
} from "../unit-test.fixture.ts";
import { Batcher } from "./batcher.ts";
import { noFailures } from "./failures.ts";

const timeoutMs = 10_000;
const maxFirstRetryDelayMs = 20;
const watchdogIntervalMs = 500;

/** Creates a batcher, adds `items` and flushes the event loop. */
async function startBatcher(items, options = {}) {
  const clock = createClock();
  const [sendBatch, onComplete, onDelayed] = [createDeferredMock(), vi.fn(), vi.fn()];
  const defaults = { operation: "The send", limits: { count: 10, parallel: 1 }, timeoutMs };
  const batcher = new Batcher({ ...defaults, clock, sendBatch, onComplete, onDelayed, ...options });
  for (const item of items) batcher.add(item);
  await flushEventLoop();
  return { batcher, clock, sendBatch, onComplete, onDelayed };
}

test("items added in one event loop iteration are sent in one batch", async () => {
  const { sendBatch } = await startBatcher(["a", "b", "c"]);
  expect(getArguments(sendBatch)).toEqual([["a", "b", "c"]]);
});

test("items that exceed limits.count are split into several batches", async () => {
  const { sendBatch } = await startBatcher(["a", "b", "c"], { limits: { count: 2, parallel: 5 } });
  expect(getArguments(sendBatch)).toEqual([["a", "b"], ["c"]]);
});

test("a batch is within limits.bytes, and a larger item is sent in a separate batch", async () => {
  const { batcher, sendBatch } = await startBatcher([], { limits: { count: 10, bytes: 100, parallel: 5 } });
  for (const bytes of [60, 40, 1, 500, 2]) batcher.add(bytes, bytes);
  await flushEventLoop();
  expect(getArguments(sendBatch)).toEqual([[60, 40], [1], [500], [2]]);
});

test("a batch that exceeds limits.parallel is sent when an earlier batch completes", async () => {
  const { sendBatch } = await startBatcher(["a", "b", "c"], { limits: { count: 1, parallel: 2 } });
  expect(sendBatch).toHaveBeenCalledTimes(2);
  sendBatch.calls[1].resolve(noFailures);
  await flushEventLoop();
  expect(getArguments(sendBatch)).toEqual([["a"], ["b"], ["c"]]);
});

test("a permanent error for one item does not fail the other items of its batch", async () => {
  const { sendBatch, onComplete } = await startBatcher(["a", "b"]);
  const error = createError("refused");
  sendBatch.calls[0].resolve(new Map([[1, error]]));
  await flushEventLoop();
  expect(onComplete.mock.calls).toEqual([
    ["a", undefined],
    ["b", error],
  ]);
});

test("only the item that had a transient error is retried, after a backoff delay", async () => {
  const { clock, sendBatch } = await startBatcher(["a", "b"]);
  sendBatch.calls[0].resolve(new Map([[1, createError("throttled")]]));
  await flushEventLoop();
  expect(sendBatch).toHaveBeenCalledTimes(1);
  await advanceClock(clock, maxFirstRetryDelayMs);
  expect(getArguments(sendBatch)).toEqual([["a", "b"], ["b"]]);
});

test("a permanent error after an attempt with an unknown outcome has outcomeUnknown", async () => {
  const { clock, sendBatch, onComplete } = await startBatcher(["a"]);
  sendBatch.calls[0].reject(new Error("Connection reset."));
  await advanceClock(clock, maxFirstRetryDelayMs);
  sendBatch.calls[1].reject(createError("refused"));
  await flushEventLoop();
  expect(getArguments(onComplete, 1)).toMatchObject([{ code: "refused", outcomeUnknown: true }]);
});

test("an unconfirmed item times out with an unknown outcome, and its batch is aborted", async () => {
  const { clock, sendBatch, onComplete } = await startBatcher(["a"]);
  await advanceClock(clock, timeoutMs - 1);
  expect(onComplete).not.toHaveBeenCalled();
  await advanceClock(clock, 1);
  expect(getArguments(onComplete, 1)).toMatchObject([{ code: "timeout", outcomeUnknown: true }]);
  expect(getArguments(sendBatch, 1)[0].aborted).toBe(true);
});

test("an item that fails until its timeout has the code of the last error", async () => {
  const sendBatch = () => Promise.reject(createError("unavailable"));
  const { clock, onComplete } = await startBatcher(["a"], { sendBatch });
  await advanceClock(clock, timeoutMs);
  expect(getArguments(onComplete, 1)).toMatchObject([{ code: "unavailable", outcomeUnknown: false }]);
});

test('an item that times out while the broker is blocked fails with code "throttled"', async () => {
  const { clock, onComplete } = await startBatcher(["a"], { getBlockedReason: () => "low on memory" });
  await advanceClock(clock, timeoutMs);
  expect(getArguments(onComplete, 1)).toMatchObject([
    { code: "throttled", message: expect.stringContaining("low on memory") },
  ]);
});

test("a confirmation after the timeout does not complete the item again", async () => {
  const { clock, sendBatch, onComplete } = await startBatcher(["a"]);
  await advanceClock(clock, timeoutMs);
  sendBatch.calls[0].resolve(noFailures);
  await flushEventLoop();
  expect(onComplete).toHaveBeenCalledTimes(1);
});

test("a watchdog interval without progress reports the broker as unresponsive", async () => {
  const { batcher, clock, onDelayed } = await startBatcher(["a"]);
  await advanceClock(clock, watchdogIntervalMs);
  expect(batcher.delayReason).toBeUndefined();
  await advanceClock(clock, watchdogIntervalMs);
  expect(batcher.delayReason).toBe("the broker is unresponsive");
  expect(onDelayed).toHaveBeenCalledWith("a");
});

test("a successful retry clears delayReason", async () => {
  const { batcher, clock, sendBatch } = await startBatcher(["a"]);
  sendBatch.calls[0].reject(createError("unavailable"));
  await advanceClock(clock, maxFirstRetryDelayMs);
  batcher.add("b");
  expect(batcher.delayReason).toContain("unavailable");
  sendBatch.calls[1].resolve(noFailures);
  await flushEventLoop();
  expect(batcher.delayReason).toBeUndefined();
});

test("a queued item is never sent after fail is called for it", async () => {
  const { batcher, sendBatch, onComplete } = await startBatcher([]);
  batcher.fail(batcher.add("a"), "aborted", "was aborted");
  await flushEventLoop();
  expect(sendBatch).not.toHaveBeenCalled();
  expect(getArguments(onComplete, 1)).toMatchObject([{ code: "aborted", outcomeUnknown: false }]);
});

test("a batch that is not full is sent after linger.ms", async () => {
  const { clock, sendBatch } = await startBatcher(["a"], { linger: { ms: 50, isBatchFull: () => false } });
  await advanceClock(clock, 49);
  expect(sendBatch).not.toHaveBeenCalled();
  await advanceClock(clock, 1);
  expect(getArguments(sendBatch)).toEqual([["a"]]);
});

test("a full batch is sent before linger.ms", async () => {
  const { sendBatch } = await startBatcher(["a", "b"], { linger: { ms: 50, isBatchFull: (count) => count >= 2 } });
  expect(getArguments(sendBatch)).toEqual([["a", "b"]]);
});

test("close fails the in-flight and queued items, and aborts the batch", async () => {
  const { batcher, sendBatch, onComplete } = await startBatcher(["a", "b"], { limits: { count: 1, parallel: 1 } });
  batcher.close();
  expect(onComplete.mock.calls).toMatchObject([
    ["a", { code: "stopped", outcomeUnknown: true }],
    ["b", { code: "stopped", outcomeUnknown: false }],
  ]);
  expect(getArguments(sendBatch, 1)[0].aborted).toBe(true);
});

test("close cancels the linger timer", async () => {
  const { batcher, clock } = await startBatcher(["a"], { linger: { ms: 50, isBatchFull: () => false } });
  batcher.close();
  expect(hasPendingTimer(clock)).toBe(false);
});

test("close cancels the retry and watchdog timers", async () => {
  const { batcher, clock, sendBatch } = await startBatcher(["a"]);
  sendBatch.calls[0].reject(createError("unavailable"));
  await flushEventLoop();
  batcher.close();
  expect(hasPendingTimer(clock)).toBe(false);
});

test("an idle batcher stops its watchdog", async () => {
  const { clock } = await startBatcher(["a"], { sendBatch: async () => noFailures });
  await advanceClock(clock, watchdogIntervalMs);
  expect(hasPendingTimer(clock)).toBe(false);
});

test("under random failures, every item completes exactly once and every batch is within the limits", async () => {
  const arbitraryLimits = fc.record({
    count: fc.integer({ min: 1, max: 4 }),
    bytes: fc.integer({ min: 1, max: 100 }),
    parallel: fc.integer({ min: 1, max: 3 }),
  });
  const arbitraryItem = fc.record({
    bytes: fc.nat(60),
    delayMs: fc.nat(30),
    isAborted: fc.constantFrom(false, false, false, true),
  });
  const arbitraryResponse = fc.record({
    latencyMs: fc.oneof(fc.nat(20), fc.nat(300)),
    isBatchError: fc.boolean(),
    code: fc.constantFrom(undefined, "unavailable", "refused"),
  });
  const property = fc.asyncProperty(
    arbitraryLimits,
    fc.array(arbitraryItem, { maxLength: 12 }),
    fc.array(arbitraryResponse),
    async (limits, items, responses) => {
      const [batches, acceptedItems, pendingCalls] = [[], [], new Set()];
      const sendBatch = async (batch, signal) => {
        const { latencyMs = 0, isBatchError, code } = responses[batches.length] ?? {};
        const call = { signal };
        pendingCalls.add(call);
        batches.push({ batch, parallelCount: [...pendingCalls].filter(({ signal }) => !signal.aborted).length });
        await new Promise((resolve) => clock.after(latencyMs, resolve));
        pendingCalls.delete(call);
        if (code && isBatchError) throw createError(code);
        acceptedItems.push(...batch.slice(code ? 1 : 0));
        return code ? new Map([[0, createError(code)]]) : noFailures;
      };
      const { batcher, clock, onComplete } = await startBatcher([], { limits, sendBatch, timeoutMs: 200 });
      for (const item of items) {
        const entry = batcher.add(item, item.bytes);
        if (item.delayMs > 10) await advanceClock(clock, item.delayMs);
        if (item.isAborted) batcher.fail(entry, "aborted", "was aborted");
      }
      await advanceClock(clock, 1000);

      const completedIndexes = getArguments(onComplete).map((item) => items.indexOf(item));
      expect(completedIndexes.toSorted((left, right) => left - right)).toEqual([...items.keys()]);
      expect(new Set(acceptedItems).size).toBe(acceptedItems.length);
      for (const [item, error] of onComplete.mock.calls) {
        if (!error?.outcomeUnknown) expect(acceptedItems.includes(item)).toBe(error === undefined);
      }
      for (const { batch, parallelCount } of batches) {
        expect(batch.length).toBeLessThanOrEqual(limits.count);
        expect(parallelCount).toBeLessThanOrEqual(limits.parallel);
        if (batch.length > 1)
          expect(batch.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(limits.bytes);
      }
      expect(hasPendingTimer(clock)).toBe(false);
    },
  );
  await fc.assert(property, propertyTestOptions);
});
