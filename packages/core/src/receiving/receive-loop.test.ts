import { expect, test, vi } from "vitest";
import {
  advanceClock,
  createClock,
  createDeferredMock,
  createDelivery,
  flushEventLoop,
  getArguments,
  hasPendingTimer,
  observePromise,
  useFakeTimeouts,
} from "../unit-test.fixture.ts";
import { ReceiveLoop } from "./receive-loop.ts";

const brokerTimeoutMs = 1000;
const poll = { minMs: 100, maxMs: 400 };

function startLoop({ traits = {}, buffer: bufferOverrides = {}, setPrefetch = undefined } = {}) {
  useFakeTimeouts();
  const clock = createClock();
  const receive = createDeferredMock();
  const buffer = { prefetchCount: 100, unsettledCount: 0, hasWorkItem: false, ...bufferOverrides };
  const onDeliveries = vi.fn((deliveries) => {
    buffer.unsettledCount += deliveries.length;
  });
  const loop = new ReceiveLoop({
    receiver: { receive, setPrefetch },
    traits: { count: 10, parallel: 4, maxHeld: 1000, waitMs: Number.POSITIVE_INFINITY, ...traits },
    buffer,
    initialPrefetchCount: buffer.prefetchCount,
    brokerTimeoutMs,
    clock,
    onDeliveries,
  });
  /** Resolves the `receive` call at `index` with `deliveryCount` deliveries. */
  const resolveReceive = (index, deliveryCount) => {
    receive.calls[index].resolve(Array.from({ length: deliveryCount }, () => createDelivery()));
    return flushEventLoop();
  };
  const completion = observePromise(loop.completion);
  loop.startReceives();
  return { loop, clock, buffer, receive, onDeliveries, completion, resolveReceive };
}

test.each([
  ["requests traits.count if the capacity is larger", {}, [10]],
  ["requests only the remaining capacity", { unsettledCount: 97 }, [3]],
  ["requests nothing without capacity", { unsettledCount: 100 }, []],
  [
    "requests no small batch while prefetched messages are waiting for a handler",
    { unsettledCount: 97, hasWorkItem: true },
    [],
  ],
  [
    "requests a full batch while prefetched messages are waiting for a handler",
    { unsettledCount: 90, hasWorkItem: true },
    [10],
  ],
])("the loop %s", (_, buffer, expectedCounts) => {
  expect(getArguments(startLoop({ buffer }).receive)).toEqual(expectedCounts);
});

test("each full batch doubles the number of parallel calls, up to traits.parallel", async () => {
  const { receive, resolveReceive } = startLoop();
  const pendingCounts = [];
  for (let index = 0; index < 3; index++) {
    await resolveReceive(index, 10);
    pendingCounts.push(receive.calls.length - index - 1);
  }
  expect(pendingCounts).toEqual([2, 4, 4]);
});

test("parallel calls together request no more than the capacity", async () => {
  const { receive, resolveReceive } = startLoop({ buffer: { prefetchCount: 20 } });
  await resolveReceive(0, 10);
  expect(getArguments(receive)).toEqual([10, 10]);
});

test("an empty batch reduces the number of parallel calls to 1", async () => {
  const { receive, resolveReceive } = startLoop();
  await resolveReceive(0, 10);
  await resolveReceive(1, 0);
  await resolveReceive(2, 0);
  expect(receive).toHaveBeenCalledTimes(4);
});

test("the delay after an empty batch doubles up to poll.maxMs, and a delivery resets it", async () => {
  const { clock, resolveReceive } = startLoop({ traits: { poll } });
  const delays = [];
  for (const [index, deliveryCount] of [0, 0, 0, 0, 1, 0].entries()) {
    const startTime = clock.now();
    await resolveReceive(index, deliveryCount);
    if (deliveryCount === 0) clock.step(Number.MAX_SAFE_INTEGER);
    delays.push(clock.now() - startTime);
  }
  expect(delays).toEqual([100, 200, 400, 400, 0, 100]);
});

test("wake ends the polling delay, and polls asynchronously", async () => {
  const { loop, clock, receive, resolveReceive } = startLoop({ traits: { poll } });
  await resolveReceive(0, 0);
  loop.wake();
  expect(receive).toHaveBeenCalledTimes(1);
  await flushEventLoop();
  expect([receive.calls.length, hasPendingTimer(clock)]).toEqual([2, false]);
});

test("calling wake() during a receive call that returns no deliveries prevents the polling delay", async () => {
  const { loop, receive, resolveReceive } = startLoop({ traits: { poll } });
  loop.wake();
  await resolveReceive(0, 0);
  expect(receive).toHaveBeenCalledTimes(2);
});

test("after several wake(delayMs) calls, the next poll starts after the shortest delay", async () => {
  const infinitePoll = { minMs: Number.POSITIVE_INFINITY, maxMs: Number.POSITIVE_INFINITY };
  const { loop, clock, receive, resolveReceive } = startLoop({ traits: { poll: infinitePoll } });
  await resolveReceive(0, 0);
  for (const delayMs of [500, 200, 300]) loop.wake(delayMs);
  await advanceClock(clock, 199);
  expect(receive).toHaveBeenCalledTimes(1);
  await advanceClock(clock, 1);
  expect(receive).toHaveBeenCalledTimes(2);
});

test("a receive error rejects completion and ends the loop", async () => {
  const { receive, completion } = startLoop();
  const error = new Error("Connection reset.");
  receive.calls[0].reject(error);
  await flushEventLoop();
  expect(completion).toEqual({ status: "rejected", value: error });
  expect(receive).toHaveBeenCalledTimes(1);
});

test("a call that exceeds traits.waitMs by brokerTimeoutMs rejects completion with a timeout", async () => {
  const { completion } = startLoop({ traits: { waitMs: 200 } });
  await vi.advanceTimersByTimeAsync(200 + brokerTimeoutMs - 1);
  expect(completion.status).toBe("pending");
  await vi.advanceTimersByTimeAsync(1);
  expect(completion).toMatchObject({ status: "rejected", value: { code: "timeout" } });
});

test("stop aborts the pending call, waits for it and passes on its deliveries", async () => {
  const { loop, receive, onDeliveries, completion, resolveReceive } = startLoop();
  const stopState = observePromise(loop.stop());
  await flushEventLoop();
  expect([getArguments(receive, 1)[0].aborted, stopState.status]).toEqual([true, "pending"]);
  await resolveReceive(0, 1);
  expect([stopState.status, completion.status]).toEqual(["fulfilled", "fulfilled"]);
  expect([onDeliveries.mock.calls.length, receive.calls.length]).toEqual([1, 1]);
});

test("stop cancels the polling and wake timers", async () => {
  const { loop, clock, resolveReceive } = startLoop({ traits: { poll } });
  await resolveReceive(0, 0);
  loop.wake(5000);
  await loop.stop();
  expect(hasPendingTimer(clock)).toBe(false);
});

test("a push receiver has one pending receive call with no maximum count, even if the buffer is full", () => {
  const { loop, receive } = startLoop({ setPrefetch: createDeferredMock(), buffer: { unsettledCount: 100 } });
  loop.startReceives();
  expect(getArguments(receive)).toEqual([Number.MAX_SAFE_INTEGER]);
});

test.each([
  [149, false, []],
  [150, false, [150]],
  [51, false, []],
  [50, false, [50]],
  [99, true, [99]],
])(
  "a prefetch change from 100 to %i with isExact %s results in the setPrefetch calls %j",
  (prefetchCount, isExact, expectedCounts) => {
    const setPrefetch = createDeferredMock();
    const { loop, buffer } = startLoop({ setPrefetch });
    buffer.prefetchCount = prefetchCount;
    loop.updatePrefetch(isExact);
    expect(getArguments(setPrefetch)).toEqual(expectedCounts);
  },
);

test("prefetch changes during an update are combined into the next update", async () => {
  const setPrefetch = createDeferredMock();
  const { loop, buffer } = startLoop({ setPrefetch });
  for (const prefetchCount of [10, 20, 30]) {
    buffer.prefetchCount = prefetchCount;
    loop.updatePrefetch(true);
  }
  setPrefetch.calls[0].resolve();
  await flushEventLoop();
  expect(getArguments(setPrefetch)).toEqual([10, 30]);
});

test("a failed prefetch update rejects completion", async () => {
  const error = new Error("Channel closed.");
  const { loop, buffer, completion } = startLoop({ setPrefetch: () => Promise.reject(error) });
  buffer.prefetchCount = 10;
  loop.updatePrefetch(true);
  await flushEventLoop();
  expect(completion).toEqual({ status: "rejected", value: error });
});

test("stop pauses a push receiver after the prefetch update in progress", async () => {
  const setPrefetch = createDeferredMock();
  const { loop, buffer } = startLoop({ setPrefetch });
  buffer.prefetchCount = 10;
  loop.updatePrefetch(true);
  void loop.stop();
  await flushEventLoop();
  expect(getArguments(setPrefetch)).toEqual([10]);
  setPrefetch.calls[0].resolve();
  await flushEventLoop();
  expect(getArguments(setPrefetch)).toEqual([10, 0]);
});
