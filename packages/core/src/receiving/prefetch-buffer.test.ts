import { expect, test, vi } from "vitest";
import { consumedResult, expiredResult, releasedResult, unsubscribedResult } from "../pipeline/processing-result.ts";
import {
  advanceClock,
  createClock,
  createDeferredMock,
  createDelivery,
  flushEventLoop,
  getArguments,
  hasPendingTimer,
  inputQueue,
} from "../unit-test.fixture.ts";
import { ConcurrencyLimiter } from "./concurrency-limiter.ts";
import { DeliveryState } from "./delivery-state.ts";
import { PrefetchBuffer } from "./prefetch-buffer.ts";
import { prefetchWindowMs } from "./prefetch-controller.ts";
import { FifoReadyQueue } from "./ready-queue.ts";

const rebalanceResult = { kind: "retry", reason: "rebalance" };

/** Groups the messages into work items of two. */
class PairReadyQueue extends FifoReadyQueue {
  override get hasWorkItem() {
    return this.messageCount >= 2;
  }

  override takeWorkItem() {
    return [...super.takeWorkItem(), ...super.takeWorkItem()];
  }
}

/** Creates a buffer with a concurrency of 1. A message runs until the test calls `completeMessage`. */
function createBuffer(policyOverrides = {}, limits = { min: 2, max: 100 }) {
  const clock = createClock();
  const limiter = new ConcurrencyLimiter(1, clock);
  const processor = { preprocess: vi.fn(), process: vi.fn() };
  const settler = { execute: vi.fn(), acknowledgeBeforeProcessing: createDeferredMock() };
  const policy = { processor, readyQueue: new FifoReadyQueue(), retryStrategy: {}, ...policyOverrides };
  const onCapacityChanged = vi.fn();
  const getQueue = () => inputQueue;
  const buffer = new PrefetchBuffer({ policy, limits, limiter, settler, clock, getQueue, onCapacityChanged });
  const tracker = { track: (delivery, receivedAt) => new DeliveryState(delivery, receivedAt) };
  return {
    buffer,
    clock,
    limiter,
    processor,
    settler,
    onCapacityChanged,
    /** Each argument is a message id or a delivery. */
    receive(...inputs) {
      const deliveries = inputs.map((input) => (typeof input === "string" ? createDelivery([input]) : input));
      buffer.addDeliveries(deliveries, tracker);
    },
    completeMessage(id, result = consumedResult) {
      const hasId = ({ envelope }) => envelope.id === id;
      const [workItem, onResult] = processor.process.mock.calls.find(([messages]) => messages.some(hasId));
      onResult(workItem.find(hasId), result);
      return workItem.find(hasId);
    },
    getWorkItems: () => getArguments(processor.process).map((messages) => messages.map(({ envelope }) => envelope.id)),
    getResults: () => settler.execute.mock.calls.map(([{ envelope }, result]) => [envelope.id, result]),
  };
}

test("messages start in the order of their receipt, as slots become free", () => {
  const { receive, completeMessage, getWorkItems } = createBuffer();
  receive("a", "b", "c");
  expect(getWorkItems()).toEqual([["a"]]);
  completeMessage("a");
  expect(getWorkItems()).toEqual([["a"], ["b"]]);
});

test("a pack counts as one unsettled delivery until the tracker ends it", () => {
  const { buffer, receive, onCapacityChanged } = createBuffer();
  receive(createDelivery(["a", "b"]));
  expect(buffer.unsettledCount).toBe(1);
  buffer.onDeliveryEnded();
  expect(buffer.unsettledCount).toBe(0);
  expect(onCapacityChanged).toHaveBeenCalledExactlyOnceWith(false);
});

test("pendingWork is idle only after the result is executed and the delivery has ended", async () => {
  const { buffer, settler, receive, completeMessage } = createBuffer();
  const execution = Promise.withResolvers();
  settler.execute.mockReturnValue(execution.promise);
  receive("a");
  completeMessage("a");
  buffer.onDeliveryEnded();
  await flushEventLoop();
  expect(buffer.pendingWork.count).toBe(1);
  execution.resolve();
  await flushEventLoop();
  expect(buffer.pendingWork.count).toBe(0);
});

test("a pending result releases the slot immediately, and is executed when it resolves", async () => {
  const { limiter, receive, completeMessage, getResults } = createBuffer();
  receive("a");
  completeMessage("a", Promise.resolve(consumedResult));
  expect([limiter.runningCount, getResults()]).toEqual([0, []]);
  await flushEventLoop();
  expect(getResults()).toEqual([["a", consumedResult]]);
});

test("a result from preprocess is executed without processing the message", () => {
  const { processor, receive, getWorkItems, getResults } = createBuffer();
  processor.preprocess.mockReturnValue(expiredResult);
  receive("a");
  expect([getWorkItems(), getResults()]).toEqual([[], [["a", expiredResult]]]);
});

test("a message does not count toward the prefetch limit during asynchronous preprocessing", async () => {
  const { buffer, processor, receive, getWorkItems } = createBuffer();
  processor.preprocess.mockResolvedValue(undefined);
  receive("a");
  expect([buffer.prefetchCount, getWorkItems()]).toEqual([3, []]);
  await flushEventLoop();
  expect([buffer.prefetchCount, getWorkItems()]).toEqual([2, [["a"]]]);
});

test("blocked messages do not increase the prefetch count beyond limits.max", () => {
  const { buffer } = createBuffer({}, { min: 1, max: 1 });
  buffer.adjustBlockedCount(1);
  expect(buffer.prefetchCount).toBe(1);
});

test("with acknowledgesFirst, a message is processed only after its acknowledgement", async () => {
  const { settler, receive, getWorkItems } = createBuffer({ acknowledgesFirst: true });
  receive("a");
  await flushEventLoop();
  expect(getWorkItems()).toEqual([]);
  settler.acknowledgeBeforeProcessing.calls[0].resolve();
  await flushEventLoop();
  expect(getWorkItems()).toEqual([["a"]]);
});

test("an exclusive message retains its slot until its delivery is settled", async () => {
  const { limiter, receive, completeMessage } = createBuffer({ isExclusive: true });
  receive("a");
  const { deliveryState } = completeMessage("a");
  await flushEventLoop();
  expect(limiter.runningCount).toBe(1);
  deliveryState.markSettled("acknowledged");
  await flushEventLoop();
  expect(limiter.runningCount).toBe(0);
});

test("a custom ready queue starts no work item until it has a complete one", () => {
  const { receive, getWorkItems } = createBuffer({ readyQueue: new PairReadyQueue() });
  receive("a");
  expect(getWorkItems()).toEqual([]);
  receive("b");
  expect(getWorkItems()).toEqual([["a", "b"]]);
});

test("a work item of several messages retains its slot until the last result", () => {
  const { receive, completeMessage, getWorkItems, getResults } = createBuffer({ readyQueue: new PairReadyQueue() });
  receive("a", "b", "c", "d");
  completeMessage("b", expiredResult);
  expect([getWorkItems().length, getResults()]).toEqual([1, [["b", expiredResult]]]);
  completeMessage("a");
  expect(getWorkItems().at(-1)).toEqual(["c", "d"]);
});

test("with acknowledgesFirst, a work item of several messages waits for every acknowledgement", async () => {
  const { settler, receive, getWorkItems } = createBuffer({
    readyQueue: new PairReadyQueue(),
    acknowledgesFirst: true,
  });
  receive("a", "b");
  for (const acknowledgement of settler.acknowledgeBeforeProcessing.calls) {
    expect(getWorkItems()).toEqual([]);
    acknowledgement.resolve();
    await flushEventLoop();
  }
  expect(getWorkItems()).toEqual([["a", "b"]]);
});

test("after a full window of waiting, the newest messages beyond the prefetch count are re-enqueued", async () => {
  const { clock, receive, getResults, onCapacityChanged } = createBuffer();
  receive("a", "b", "c", "d");
  await advanceClock(clock, prefetchWindowMs);
  expect(getResults()).toEqual([]);
  await advanceClock(clock, prefetchWindowMs);
  expect(getResults()).toEqual([
    ["d", rebalanceResult],
    ["c", rebalanceResult],
  ]);
  expect(onCapacityChanged).toHaveBeenCalledWith(true);
});

test("the waiting messages of a pack are re-enqueued even within the prefetch count", async () => {
  const { clock, receive, getResults } = createBuffer();
  receive(createDelivery(["a", "b"]));
  await advanceClock(clock, 2 * prefetchWindowMs);
  expect(getResults()).toEqual([["b", rebalanceResult]]);
});

test("without a retry strategy, waiting messages are not re-enqueued", async () => {
  const { clock, receive, getResults } = createBuffer({ retryStrategy: undefined });
  receive("a", "b", "c", "d");
  await advanceClock(clock, 10 * prefetchWindowMs);
  expect(getResults()).toEqual([]);
});

test("the window timer stops when no message is waiting", async () => {
  const { clock, receive, completeMessage } = createBuffer();
  receive("a", "b");
  completeMessage("a");
  await advanceClock(clock, prefetchWindowMs);
  expect(hasPendingTimer(clock)).toBe(false);
});

test("stop returns the waiting messages without settling them, and cancels the window timer", () => {
  const { buffer, clock, receive, getResults } = createBuffer();
  receive("a", "b");
  expect(buffer.stop()).toMatchObject([{ envelope: { id: "b" } }]);
  expect([getResults(), hasPendingTimer(clock)]).toEqual([[], false]);
});

test("a message received after stop is released", () => {
  const { buffer, receive, getResults } = createBuffer();
  buffer.stop();
  receive("a");
  expect(getResults()).toEqual([["a", releasedResult]]);
});

test("a message whose preprocessing ends after stop is released", async () => {
  const { buffer, processor, receive, getResults } = createBuffer();
  processor.preprocess.mockResolvedValue(undefined);
  receive("a");
  buffer.stop();
  await flushEventLoop();
  expect(getResults()).toEqual([["a", releasedResult]]);
});

test.each([
  ["releases a single message", ["a", "b"], {}, [releasedResult]],
  ["releases a pack that has not started", ["a", createDelivery(["b", "c"])], {}, [releasedResult, releasedResult]],
  ["re-enqueues the remainder of a started pack", [createDelivery(["a", "b"])], {}, [rebalanceResult]],
  [
    "re-enqueues a message with a redelivery count",
    ["a", createDelivery(["b"], { suspicions: 1 })],
    {},
    [rebalanceResult],
  ],
  ["discards a message without a retry strategy", ["a", "b"], { retryStrategy: undefined }, [unsubscribedResult]],
])("returnUnstarted %s", (_, inputs, policyOverrides, expectedResults) => {
  const { buffer, settler, receive } = createBuffer(policyOverrides);
  receive(...inputs);
  buffer.returnUnstarted(buffer.stop());
  expect(getArguments(settler.execute, 1)).toEqual(expectedResults);
});
