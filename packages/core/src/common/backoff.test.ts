import { beforeEach, expect, test, vi } from "vitest";
import { observePromise, useFakeTimeouts } from "../unit-test.fixture.ts";
import { Backoff, retry } from "./backoff.ts";

const errors = [new Error("First error."), new Error("Second error.")];

// The fake timers do not replace node:timers/promises, so its `setTimeout` is reimplemented with the global
// `setTimeout`.
vi.mock("node:timers/promises", async (importOriginal) => ({
  ...(await importOriginal()),
  setTimeout: (delayMs, _, { signal }) =>
    new Promise((resolve, reject) => {
      setTimeout(resolve, delayMs);
      signal?.addEventListener("abort", () => reject(signal.reason));
    }),
}));

beforeEach(() => {
  useFakeTimeouts();
  const random = vi.spyOn(Math, "random").mockReturnValue(1);
  return () => random.mockRestore();
});

/** Retries an operation that rejects with each of `errors`, and then resolves with 7. */
function startRetry(options = {}) {
  const operation = vi.fn().mockRejectedValueOnce(errors[0]).mockRejectedValueOnce(errors[1]).mockResolvedValue(7);
  const result = observePromise(
    retry(operation, { shouldRetry: () => true, backoff: new Backoff(1000, 100), ...options }),
  );
  return { operation, result };
}

test("the backoff delay doubles up to maxDelayMs, and reset restores the initial delay", () => {
  const backoff = new Backoff(50, 10);
  expect(Array.from({ length: 5 }, () => backoff.getNextDelayMs())).toEqual([10, 20, 40, 50, 50]);
  backoff.reset();
  expect(backoff.getNextDelayMs()).toBe(10);
});

test("jitter reduces the backoff delay by at most half", () => {
  vi.mocked(Math.random).mockReturnValue(0);
  expect(new Backoff(50, 10).getNextDelayMs()).toBe(5);
});

test("retry waits for each backoff delay, and resolves with the first successful result", async () => {
  const { operation, result } = startRetry();
  await vi.advanceTimersByTimeAsync(100 + 200 - 1);
  expect(operation).toHaveBeenCalledTimes(2);
  await vi.advanceTimersByTimeAsync(1);
  expect(result).toEqual({ status: "fulfilled", value: 7 });
});

test("retry rejects with the last error when shouldRetry returns false", async () => {
  const shouldRetry = vi.fn((_, attempt) => attempt < 2);
  const { result } = startRetry({ shouldRetry });
  await vi.advanceTimersByTimeAsync(100);
  expect(result).toEqual({ status: "rejected", value: errors[1] });
  expect(shouldRetry.mock.calls).toEqual(errors.map((error, index) => [error, index + 1]));
});

test("an abort during the delay makes retry reject with the last error, without another attempt", async () => {
  const controller = new AbortController();
  const { operation, result } = startRetry({ signal: controller.signal });
  await vi.advanceTimersByTimeAsync(50);
  controller.abort();
  await vi.advanceTimersByTimeAsync(0);
  expect(result).toEqual({ status: "rejected", value: errors[0] });
  expect(operation).toHaveBeenCalledOnce();
});
