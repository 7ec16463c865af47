import { getEventListeners } from "node:events";
import { beforeEach, expect, test, vi } from "vitest";
import {
  createDeferredMock,
  flushEventLoop,
  getArguments,
  observePromise,
  useFakeTimeouts,
} from "../unit-test.fixture.ts";
import { AbortScope, openWithTimeout, withTimeout } from "./timeout.ts";

const error = new Error("Injected error.");
const createPendingPromise = () => new Promise(() => {});

beforeEach(useFakeTimeouts);

test("withTimeout rejects after timeoutMs, and names the operation", async () => {
  const result = observePromise(withTimeout(createPendingPromise(), 100, "Connecting"));
  await vi.advanceTimersByTimeAsync(99);
  expect(result.status).toBe("pending");
  await vi.advanceTimersByTimeAsync(1);
  expect(result).toMatchObject({ status: "rejected", value: { code: "timeout", outcomeUnknown: true } });
  expect(result.value.message).toMatch(/^Connecting timed out after 100 ms/);
});

test.each([
  ["the promise resolves", ({ resolve }) => resolve(7), { status: "fulfilled", value: 7 }],
  ["the promise rejects", ({ reject }) => reject(error), { status: "rejected", value: error }],
  ["the signal aborts", (_, controller) => controller.abort(error), { status: "rejected", value: error }],
])("withTimeout settles and removes its timer and listener when %s", async (_, settle, expectedResult) => {
  const [operation, controller] = [Promise.withResolvers(), new AbortController()];
  const result = observePromise(withTimeout(operation.promise, 100, "Connecting", controller.signal));
  settle(operation, controller);
  await flushEventLoop();
  expect(result).toEqual(expectedResult);
  expect([vi.getTimerCount(), getEventListeners(controller.signal, "abort")]).toEqual([0, []]);
});

test("withTimeout rejects if the signal has already aborted", async () => {
  await expect(withTimeout(createPendingPromise(), 100, "Connecting", AbortSignal.abort(error))).rejects.toBe(error);
});

test("openWithTimeout returns a resource that opens in time, without closing it", async () => {
  const resource = { close: vi.fn() };
  expect(await openWithTimeout(Promise.resolve(resource), 100, "Connecting")).toBe(resource);
  await flushEventLoop();
  expect(resource.close).not.toHaveBeenCalled();
});

test("openWithTimeout closes a resource that opens after the timeout", async () => {
  const [openDeferred, close] = [Promise.withResolvers(), vi.fn(() => Promise.reject(error))];
  const result = observePromise(openWithTimeout(openDeferred.promise, 100, "Connecting"));
  await vi.advanceTimersByTimeAsync(100);
  openDeferred.resolve({ close });
  await flushEventLoop();
  expect(result).toMatchObject({ status: "rejected", value: { code: "timeout" } });
  expect(close).toHaveBeenCalledOnce();
});

test("openWithTimeout closes a resource that opens immediately before the abort", async () => {
  const [controller, close] = [new AbortController(), vi.fn()];
  const result = openWithTimeout(Promise.resolve({ close }), 100, "Connecting", controller.signal);
  queueMicrotask(() => controller.abort(error));
  await expect(result).rejects.toBe(error);
  expect(close).toHaveBeenCalledOnce();
});

test("AbortScope.run returns the result, and retains neither the call nor its listener", async () => {
  const [scope, call, { signal }] = [new AbortScope("SQS"), vi.fn(async () => 7), new AbortController()];
  expect(await scope.run(call, 100, signal)).toBe(7);
  scope.close();
  expect([getArguments(call)[0].aborted, getEventListeners(signal, "abort")]).toEqual([false, []]);
});

test("AbortScope.run rejects with the error of the call", async () => {
  await expect(new AbortScope("SQS").run(() => Promise.reject(error), 100)).rejects.toBe(error);
});

test.each([
  ["timeout", "timeoutMs elapses", () => vi.advanceTimersByTime(100)],
  ["timeout", "the signal aborts", (_, controller) => controller.abort()],
  ["stopped", "the scope closes", (scope) => scope.close()],
])("AbortScope.run aborts the call with code %j when %s", async (code, _, interrupt) => {
  const [scope, call, controller] = [new AbortScope("SQS"), createDeferredMock(), new AbortController()];
  const result = scope.run(call, 100, controller.signal);
  interrupt(scope, controller);
  await expect(result).rejects.toMatchObject({ code, outcomeUnknown: true, message: expect.stringContaining("SQS") });
  expect(getArguments(call)[0].aborted).toBe(true);
});

test.each([
  ["timeout", "the signal has aborted", (_, controller) => controller.abort()],
  ["stopped", "the scope has closed", (scope) => scope.close()],
])("AbortScope.run rejects with code %j and makes no call if %s", async (code, _, interrupt) => {
  const [scope, call, controller] = [new AbortScope("SQS"), vi.fn(), new AbortController()];
  interrupt(scope, controller);
  await expect(scope.run(call, 100, controller.signal)).rejects.toMatchObject({ code, outcomeUnknown: false });
  expect(call).not.toHaveBeenCalled();
});
