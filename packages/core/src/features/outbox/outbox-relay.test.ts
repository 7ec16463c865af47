import { expect, test, vi } from "vitest";
import {
  advanceClock,
  createClock,
  createDeferredMock,
  createEnvelope,
  createMockLogger,
  flushEventLoop,
  getArguments,
  hasPendingTimer,
  inputQueue,
} from "../../unit-test.fixture.ts";
import { OutboxHealth } from "./outbox-health.ts";
import { OutboxRelay } from "./outbox-relay.ts";
import { RowWriter } from "./row-codec.ts";

const intervalMs = 1000;
const maxPageRowCount = 500;
const maxPageBytes = 4 * 1024 * 1024;

function createRelay() {
  const [clock, stopController] = [createClock(), new AbortController()];
  const session = { dueLanes: vi.fn(async () => []), claim: vi.fn(async () => []) };
  const [dispatchRow, renewLeases] = [vi.fn(async () => true), vi.fn(async () => {})];
  const health = new OutboxHealth(clock, createMockLogger());
  const relay = new OutboxRelay({
    session,
    outboxDispatcher: { dispatchRow },
    leaseManager: { renewLeases },
    health,
    stopSignal: stopController.signal,
    clock,
  });
  return { relay, clock, session, health, stopController, dispatchRow, renewLeases };
}

function createRows(rowCount, body = "{}") {
  const writer = new RowWriter();
  const message = { envelope: createEnvelope("m1", { body }), queue: inputQueue, dueAt: undefined };
  return Array.from({ length: rowCount }, () => ({ ...writer.write(message), failures: 2 }));
}

test("the relay renews leases and polls immediately, and again after each interval", async () => {
  const { relay, clock, session, renewLeases } = createRelay();
  relay.startPolling(intervalMs);
  await advanceClock(clock, 3 * intervalMs - 1);
  expect([renewLeases.mock.calls.length, session.dueLanes.mock.calls.length]).toEqual([3, 3]);
});

test("no poll starts while the previous poll is in progress", async () => {
  const { relay, clock, session } = createRelay();
  session.dueLanes = createDeferredMock();
  relay.startPolling(intervalMs);
  await advanceClock(clock, 5 * intervalMs);
  expect(session.dueLanes).toHaveBeenCalledOnce();
});

test("a poll dispatches the decoded rows of each due partition", async () => {
  const { relay, session, dispatchRow } = createRelay();
  const [row] = createRows(1);
  session.dueLanes.mockResolvedValue([row.lane, 2n]);
  session.claim.mockResolvedValueOnce([row]);
  relay.startPolling(intervalMs);
  await flushEventLoop();
  expect(session.claim.mock.calls).toEqual([row.lane, 2n].map((id) => [id, maxPageRowCount, maxPageBytes]));
  expect(dispatchRow.mock.calls).toMatchObject([
    [{ lane: row.lane, id: row.id }, { envelope: { id: "m1" }, queue: inputQueue }, 2],
  ]);
});

test("a failed poll is reported until a later poll succeeds", async () => {
  const { relay, clock, session, health } = createRelay();
  session.dueLanes.mockRejectedValueOnce(new Error("Connection reset."));
  relay.startPolling(intervalMs);
  await flushEventLoop();
  expect(health.getProblems()).toMatchObject([{ kind: "outbox-delayed" }]);
  await advanceClock(clock, intervalMs);
  expect(health.getProblems()).toEqual([]);
});

test.each([
  ["a partial page", 1, () => createRows(maxPageRowCount - 1), true],
  ["a page at the row limit", 2, () => createRows(maxPageRowCount), true],
  ["a page at the byte limit", 2, () => createRows(1, "x".repeat(maxPageBytes)), true],
  ["a full page without a dispatched row", 1, () => createRows(maxPageRowCount), false],
])("%s results in a claim count of %i", async (_, expectedClaimCount, createPage, isDispatched) => {
  const { relay, session, dispatchRow } = createRelay();
  session.claim.mockResolvedValueOnce(createPage());
  dispatchRow.mockResolvedValue(isDispatched);
  relay.wake(1n);
  await relay.activeDispatches.waitUntilIdle();
  expect(session.claim).toHaveBeenCalledTimes(expectedClaimCount);
});

test("several wakes during a claim cause one more claim", async () => {
  const { relay, session } = createRelay();
  session.claim.mockImplementationOnce(async () => {
    relay.wake(1n);
    relay.wake(1n);
    return [];
  });
  relay.wake(1n);
  await flushEventLoop();
  expect(session.claim).toHaveBeenCalledTimes(2);
});

test("claims of different partitions are serialized", async () => {
  const { relay, session } = createRelay();
  session.claim = createDeferredMock();
  for (const partitionId of [1n, 2n]) relay.wake(partitionId);
  await flushEventLoop();
  expect(getArguments(session.claim)).toEqual([1n]);
  session.claim.calls[0].resolve([]);
  await flushEventLoop();
  expect(getArguments(session.claim)).toEqual([1n, 2n]);
});

test("a pending dispatch does not block another partition", async () => {
  const { relay, session, dispatchRow } = createRelay();
  session.claim.mockImplementation(async () => createRows(1));
  dispatchRow.mockImplementationOnce(createDeferredMock());
  for (const partitionId of [1n, 2n]) relay.wake(partitionId);
  await flushEventLoop();
  expect([dispatchRow.mock.calls.length, relay.activeDispatches.count]).toEqual([2, 1]);
});

test("a failed claim is reported, and the next wake claims again", async () => {
  const { relay, session, health } = createRelay();
  session.claim.mockRejectedValueOnce(new Error("Connection reset."));
  relay.wake(1n);
  await flushEventLoop();
  expect(health.getProblems()).toMatchObject([{ message: expect.stringContaining("Connection reset.") }]);
  relay.wake(1n);
  await flushEventLoop();
  expect(session.claim).toHaveBeenCalledTimes(2);
});

test("while the endpoint is stopping, a poll in progress claims nothing and is the last", async () => {
  const { relay, clock, session, stopController } = createRelay();
  session.dueLanes.mockResolvedValue([1n]);
  relay.startPolling(intervalMs);
  stopController.abort();
  await advanceClock(clock, 3 * intervalMs);
  expect([session.dueLanes.mock.calls.length, session.claim.mock.calls.length]).toEqual([1, 0]);
});

test("while the endpoint is stopping, a wake claims only one page", async () => {
  const { relay, session, stopController } = createRelay();
  session.claim.mockResolvedValueOnce(createRows(maxPageRowCount));
  stopController.abort();
  relay.wake(1n);
  await relay.activeDispatches.waitUntilIdle();
  expect(session.claim).toHaveBeenCalledOnce();
});

test("close cancels the next poll, and later wakes are ignored", async () => {
  const { relay, clock, session } = createRelay();
  relay.startPolling(intervalMs);
  await flushEventLoop();
  relay.close();
  relay.wake(1n);
  await flushEventLoop();
  expect([session.claim.mock.calls.length, hasPendingTimer(clock)]).toEqual([0, false]);
});

test("a poll that fails after close reports no problem and schedules no poll", async () => {
  const { relay, clock, session, health } = createRelay();
  session.dueLanes.mockRejectedValue(new Error("The pool is closed."));
  relay.startPolling(intervalMs);
  relay.close();
  await flushEventLoop();
  expect([health.getProblems(), hasPendingTimer(clock)]).toEqual([[], false]);
});
