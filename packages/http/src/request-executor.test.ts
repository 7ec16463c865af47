import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { createHttpError } from "./errors.ts";
import { HttpRequestExecutor, runRequests } from "./request-executor.ts";

function createExecutor() {
  return new HttpRequestExecutor({
    name: "Test service",
    requestTimeoutMs: 60_000,
    toWaybillError: (error, operation) =>
      createHttpError(operation, {
        name: "",
        message: "",
        code: undefined,
        status: (error as { status: number }).status,
      }),
  });
}

test.concurrent.for([
  { status: 503, code: "unavailable", attemptCount: 6 },
  { status: 429, code: "throttled", attemptCount: 10 },
  { status: 403, code: "access-denied", attemptCount: 1 },
])(
  "executeWithRetry rejects with $code after $attemptCount attempts that return $status",
  async (testCase, { expect }) => {
    const request = vi.fn().mockRejectedValue({ status: testCase.status });
    await expect(createExecutor().executeWithRetry("read", request)).rejects.toMatchObject({ code: testCase.code });
    expect(request).toHaveBeenCalledTimes(testCase.attemptCount);
  },
);

test("executeWithRetry resolves with the result of the first successful attempt", async () => {
  const request = vi.fn().mockRejectedValueOnce({ status: 503 }).mockResolvedValue("result");
  expect(await createExecutor().executeWithRetry("read", request)).toBe("result");
  expect(request).toHaveBeenCalledTimes(2);
});

test("execute does not retry a transient error", async () => {
  const request = vi.fn().mockRejectedValue({ status: 503 });
  await expect(createExecutor().execute("send", request)).rejects.toMatchObject({
    code: "unavailable",
    outcomeUnknown: true,
  });
  expect(request).toHaveBeenCalledOnce();
});

test('closing the executor during the backoff rejects with code "stopped" and sends no further request', async () => {
  const executor = createExecutor();
  const request = vi.fn(() => {
    setImmediate().then(() => executor.close());
    return Promise.reject({ status: 503 });
  });
  await expect(executor.executeWithRetry("read", request)).rejects.toMatchObject({ code: "stopped" });
  expect(request).toHaveBeenCalledOnce();
});

test("after a failure, runRequests starts no further request and waits for those in flight", async () => {
  const events: string[] = [];
  const error = new Error("Simulated failure");
  const request = async (item: string) => {
    events.push(`start ${item}`);
    if (item === "c") throw error;
    await setImmediate();
    events.push(`end ${item}`);
  };
  await expect(runRequests([..."abcdef"], 2, request)).rejects.toBe(error);
  expect(events).toEqual(["start a", "start b", "end a", "start c", "end b"]);
});
