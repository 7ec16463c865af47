import { expect, test, vi } from "vitest";
import { noFailures } from "../transport/failures.ts";
import {
  advanceClock,
  createClock,
  createDeferredMock,
  createDelivery,
  createError,
  createMockLogger,
  flushEventLoop,
  getArguments,
  hasPendingTimer,
  inputQueue,
} from "../unit-test.fixture.ts";
import { DeliveryTracker } from "./delivery-tracker.ts";

const lockMs = 6000;
const brokerTimeoutMs = 30_000;

function createTracker({ hasLock = false, ackLingerMs = undefined } = {}) {
  const clock = createClock();
  const renew = createDeferredMock();
  const lock = hasLock ? { ms: lockMs, renew } : undefined;
  const receiver = { settle: vi.fn(async () => noFailures), close: vi.fn(async () => {}), lock };
  const callbacks = { onDeliveryEnded: vi.fn(), onLockLost: vi.fn() };
  const tracker = new DeliveryTracker({
    receiver,
    queue: inputQueue,
    limits: { count: 10, parallel: 1 },
    ackLingerMs,
    brokerTimeoutMs,
    clock,
    logger: createMockLogger(),
    getPrefetchCount: () => 8,
    ...callbacks,
  });
  const trackDelivery = (id = "a") => tracker.track(createDelivery([id]), clock.now());
  const getSettlements = () =>
    receiver.settle.mock.calls.map(([batch, settlement]) => [
      settlement,
      ...batch.map(({ envelopes }) => envelopes[0].id),
    ]);
  return { tracker, clock, receiver, renew, ...callbacks, trackDelivery, getSettlements };
}

function expectLost(state) {
  expect([state.status, state.signal.reason?.code]).toEqual(["returned", "lock-lost"]);
}

test("acknowledgements and releases are sent in separate batches", async () => {
  const { tracker, trackDelivery, getSettlements } = createTracker();
  for (const [id, settlement] of Object.entries({ a: "ack", b: "release", c: "ack" })) {
    tracker.settle(trackDelivery(id), settlement);
  }
  await flushEventLoop();
  expect(getSettlements()).toEqual([
    ["ack", "a", "c"],
    ["release", "b"],
  ]);
});

test.each([
  ["ack", "acknowledged"],
  ["release", "returned"],
])("a confirmed %s ends the delivery as %s", async (settlement, expectedStatus) => {
  const { tracker, trackDelivery, onDeliveryEnded } = createTracker();
  const state = trackDelivery();
  tracker.settle(state, settlement);
  expect(onDeliveryEnded).not.toHaveBeenCalled();
  await state.waitUntilSettled();
  expect([state.status, state.isAborted]).toEqual([expectedStatus, false]);
  expect(onDeliveryEnded).toHaveBeenCalledOnce();
});

test("only the first settlement of a delivery is sent", async () => {
  const { tracker, trackDelivery, getSettlements } = createTracker();
  const state = trackDelivery();
  for (const settlement of ["release", "ack", "release"]) tracker.settle(state, settlement);
  await flushEventLoop();
  expect(getSettlements()).toEqual([["release", "a"]]);
});

test("a settlement that fails permanently marks the delivery as lost", async () => {
  const { tracker, receiver, trackDelivery, onLockLost } = createTracker();
  receiver.settle.mockRejectedValue(createError("refused"));
  const state = trackDelivery();
  tracker.settle(state, "ack");
  await flushEventLoop();
  expectLost(state);
  expect(onLockLost).toHaveBeenCalledOnce();
});

test("an unconfirmed settlement times out after the lock duration", async () => {
  const { tracker, clock, receiver, trackDelivery } = createTracker({ hasLock: true });
  receiver.settle.mockImplementation(createDeferredMock());
  const state = trackDelivery();
  tracker.settle(state, "ack");
  await advanceClock(clock, lockMs);
  expectLost(state);
});

test("ackLingerMs delays an acknowledgement, but not a release", async () => {
  const { tracker, clock, trackDelivery, getSettlements } = createTracker({ ackLingerMs: 50 });
  tracker.settle(trackDelivery("a"), "ack");
  tracker.settle(trackDelivery("b"), "release");
  await advanceClock(clock, 49);
  expect(getSettlements()).toEqual([["release", "b"]]);
  await advanceClock(clock, 1);
  expect(getSettlements().at(-1)).toEqual(["ack", "a"]);
});

test("acknowledgements for a quarter of the prefetch count are sent before ackLingerMs", async () => {
  const { tracker, trackDelivery, getSettlements } = createTracker({ ackLingerMs: 50 });
  for (const id of ["a", "b"]) tracker.settle(trackDelivery(id), "ack");
  await flushEventLoop();
  expect(getSettlements()).toEqual([["ack", "a", "b"]]);
});

test("a lock is renewed after each third of its duration", async () => {
  const { clock, renew, trackDelivery } = createTracker({ hasLock: true });
  const renewalTimes = [];
  renew.mockImplementation(async () => renewalTimes.push(clock.now()) && noFailures);
  trackDelivery();
  await advanceClock(clock, lockMs);
  expect(renewalTimes).toEqual([2000, 4000, 6000]);
});

test("a renewal that times out marks the delivery as lost before its lock expires", async () => {
  const { clock, trackDelivery, onDeliveryEnded } = createTracker({ hasLock: true });
  const state = trackDelivery();
  await advanceClock(clock, lockMs - 1);
  expectLost(state);
  expect(onDeliveryEnded).toHaveBeenCalledOnce();
});

test.each([
  ["succeeds", noFailures],
  ["fails", new Map([[0, createError("lock-lost")]])],
])("a settlement during a renewal is sent after the renewal %s", async (_, failures) => {
  const { tracker, clock, renew, trackDelivery, getSettlements } = createTracker({ hasLock: true });
  const state = trackDelivery();
  await advanceClock(clock, lockMs / 3);
  tracker.settle(state, "ack");
  await flushEventLoop();
  expect(getSettlements()).toEqual([]);
  renew.calls[0].resolve(failures);
  await flushEventLoop();
  expect(getSettlements()).toEqual([["ack", "a"]]);
});

test("a delivery that is being settled is not renewed", async () => {
  const { tracker, clock, receiver, renew, trackDelivery } = createTracker({ hasLock: true });
  receiver.settle.mockImplementation(createDeferredMock());
  tracker.settle(trackDelivery(), "ack");
  await advanceClock(clock, lockMs / 2);
  expect(getArguments(renew)).toEqual([]);
});

test("a failed receiver without locks is closed immediately, and its deliveries are lost", () => {
  const { tracker, receiver, trackDelivery } = createTracker();
  const state = trackDelivery();
  tracker.markReceiverFailed(new Error("Connection reset."));
  expectLost(state);
  expect(receiver.close).toHaveBeenCalledOnce();
});

test("a failed receiver with locks is closed after its last delivery is settled", async () => {
  const { tracker, trackDelivery } = createTracker({ hasLock: true });
  const state = trackDelivery();
  tracker.markReceiverFailed(new Error("Connection reset."));
  expect(tracker.isClosed).toBe(false);
  tracker.settle(state, "ack");
  await flushEventLoop();
  expect([state.status, tracker.isClosed]).toEqual(["acknowledged", true]);
});

test("releaseAll aborts and releases only the deliveries that are not being settled", async () => {
  const { tracker, trackDelivery } = createTracker();
  const states = [trackDelivery("a"), trackDelivery("b")];
  const reason = createError("stopped");
  tracker.settle(states[0], "ack");
  await tracker.releaseAll(reason);
  expect(states.map(({ status, signal }) => [status, signal.reason])).toEqual([
    ["acknowledged", undefined],
    ["returned", reason],
  ]);
});

test("close ends each delivery once and cancels all timers, even during a renewal", async () => {
  const { tracker, clock, trackDelivery, onDeliveryEnded, getSettlements } = createTracker({ hasLock: true });
  const states = [trackDelivery("a"), trackDelivery("b")];
  await advanceClock(clock, lockMs / 3);
  tracker.settle(states[0], "ack");
  await tracker.close();
  await flushEventLoop();
  for (const state of states) expectLost(state);
  expect(onDeliveryEnded).toHaveBeenCalledTimes(2);
  expect([getSettlements(), hasPendingTimer(clock)]).toEqual([[], false]);
});

test("repeated calls of close call the receiver once, and resolve even if it rejects", async () => {
  const { tracker, receiver } = createTracker();
  receiver.close.mockRejectedValue(new Error("Connection reset."));
  await Promise.all([tracker.close(), tracker.close()]);
  expect(receiver.close).toHaveBeenCalledOnce();
});
