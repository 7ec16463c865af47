import { expect, test, vi } from "vitest";
import {
  advanceClock,
  createClock,
  createDeferredMock,
  createMockLogger,
  flushEventLoop,
  getArguments,
  hasPendingTimer,
} from "../../unit-test.fixture.ts";
import { OutboxLeaseManager } from "./lease-manager.ts";
import { OutboxHealth } from "./outbox-health.ts";

const leaseMs = 5000;
const lingerMs = 25;
const retryDelayMs = 500;

/** Creates a manager that has leased `keyCount` rows. */
function createManager(keyCount = 1) {
  const clock = createClock();
  const session = { postpone: vi.fn(async () => {}), remove: vi.fn(async () => {}) };
  const health = new OutboxHealth(clock, createMockLogger());
  const manager = new OutboxLeaseManager({ session, health, leaseMs, clock });
  const keys = Array.from({ length: keyCount }, (_, index) => ({ lane: 1n, id: BigInt(index) }));
  for (const key of keys) manager.tryAcquire(key);
  return { manager, clock, session, health, keys };
}

test("a leased row cannot be acquired again until it is released", () => {
  const { manager, keys } = createManager();
  expect(manager.tryAcquire({ ...keys[0] })).toBe(false);
  manager.release(keys[0]);
  expect(manager.tryAcquire(keys[0])).toBe(true);
});

test("deletions within 25 ms are written in one statement", async () => {
  const { manager, clock, session, keys } = createManager(2);
  manager.scheduleDeletion(keys[0]);
  await advanceClock(clock, lingerMs - 1);
  manager.scheduleDeletion(keys[1]);
  await advanceClock(clock, 1);
  expect(getArguments(session.remove)).toEqual([keys]);
});

test("retries are grouped by their delay, and increment the failure count", async () => {
  const { manager, session, keys } = createManager(3);
  for (const [index, delayMs] of [100, 200, 100].entries()) manager.scheduleRetry(keys[index], delayMs);
  await manager.flush();
  expect(session.postpone.mock.calls).toEqual([
    [[keys[0], keys[2]], 100, true],
    [[keys[1]], 200, true],
  ]);
});

test("a statement deletes at most 1000 rows", async () => {
  const { manager, session, keys } = createManager(1001);
  for (const key of keys) manager.scheduleDeletion(key);
  await manager.flush();
  expect(getArguments(session.remove)).toEqual([keys.slice(0, 1000), keys.slice(1000)]);
});

test("a row remains leased until its deletion is written", async () => {
  const { manager, clock, session, keys } = createManager();
  const remove = createDeferredMock();
  session.remove = remove;
  manager.scheduleDeletion(keys[0]);
  await advanceClock(clock, lingerMs);
  expect(manager.tryAcquire(keys[0])).toBe(false);
  remove.calls[0].resolve();
  await flushEventLoop();
  expect(manager.tryAcquire(keys[0])).toBe(true);
});

test("a deletion that is scheduled during a write is written by the next flush", async () => {
  const { manager, clock, session, keys } = createManager(2);
  session.remove.mockImplementationOnce(async () => manager.scheduleDeletion(keys[1]));
  manager.scheduleDeletion(keys[0]);
  await advanceClock(clock, 2 * lingerMs);
  expect(getArguments(session.remove)).toEqual([[keys[0]], [keys[1]]]);
});

test("a failed write is reported until its retry succeeds", async () => {
  const { manager, clock, session, health, keys } = createManager();
  session.remove.mockRejectedValueOnce(new Error("Connection reset."));
  manager.scheduleDeletion(keys[0]);
  await advanceClock(clock, lingerMs + retryDelayMs - 1);
  expect(health.getProblems()).toMatchObject([{ kind: "outbox-delayed" }]);
  await advanceClock(clock, 1);
  expect([getArguments(session.remove), health.getProblems()]).toEqual([[keys, keys], []]);
});

test("renewLeases extends only the leases that are more than half expired", async () => {
  const { manager, clock, session, keys } = createManager();
  clock.step(1);
  manager.tryAcquire({ lane: 1n, id: 99n });
  clock.step(leaseMs / 2 + 1);
  await manager.renewLeases();
  expect(session.postpone).toHaveBeenCalledExactlyOnceWith(keys, leaseMs, false);
});

test("a lease is renewed again after a failed renewal, but not after a successful one", async () => {
  const { manager, clock, session } = createManager();
  session.postpone.mockRejectedValueOnce(new Error("Connection reset."));
  clock.step(leaseMs);
  await expect(manager.renewLeases()).rejects.toThrow("Connection reset.");
  await manager.renewLeases();
  await manager.renewLeases();
  expect(session.postpone).toHaveBeenCalledTimes(2);
});

test("a renewal waits for the write in progress, and does not overwrite its retry delay", async () => {
  const { manager, clock, session, keys } = createManager();
  clock.step(leaseMs);
  manager.scheduleRetry(keys[0], 60_000);
  await Promise.all([manager.flush(), manager.renewLeases()]);
  expect(session.postpone).toHaveBeenCalledExactlyOnceWith(keys, 60_000, true);
});

test("close cancels the scheduled flush", () => {
  const { manager, clock, keys } = createManager();
  manager.scheduleDeletion(keys[0]);
  manager.close();
  expect(hasPendingTimer(clock)).toBe(false);
});

test("after close, an update or a failed write schedules no flush and reports no problem", async () => {
  const { manager, clock, session, health, keys } = createManager();
  session.remove.mockRejectedValue(new Error("The pool is closed."));
  manager.close();
  manager.scheduleDeletion(keys[0]);
  await manager.flush();
  expect([health.getProblems(), hasPendingTimer(clock)]).toEqual([[], false]);
});
