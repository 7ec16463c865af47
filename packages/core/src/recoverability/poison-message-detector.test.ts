import { expect, test, vi } from "vitest";
import {
  createClock,
  createDelivery,
  createIncomingMessages,
  flushEventLoop,
  observePromise,
  useFakeTimeouts,
} from "../unit-test.fixture.ts";
import { PoisonMessageDetector } from "./poison-message-detector.ts";

function createDetector() {
  useFakeTimeouts();
  const [clock, onQuarantined] = [createClock(), vi.fn()];
  const detector = new PoisonMessageDetector(clock, onQuarantined);
  /** Records redelivery number `redeliveryCount` of a message, from a queue with `role`. */
  const redeliver = (redeliveryCount, role = "input") => {
    const delivery = createDelivery(["m1"], redeliveryCount > 1 ? { suspicions: redeliveryCount - 1 } : undefined);
    const [message] = createIncomingMessages(delivery, { name: `sales.${role}`, role });
    return { result: detector.recordRedelivery(message), deliveryState: message.deliveryState };
  };
  return { detector, clock, onQuarantined, redeliver };
}

test.each([
  [1, "input", false],
  [2, "input", true],
  [3, "suspect", true],
  [20, "input", true],
])("redelivery %i from the %s queue is retried with shouldQuarantine %s", (redeliveryCount, role, shouldQuarantine) => {
  const { result } = createDetector().redeliver(redeliveryCount, role);
  expect(result).toEqual({ kind: "retry", reason: "redelivered", redeliveryCount, shouldQuarantine });
});

test("redelivery 4 from the quarantine queue fails the message", () => {
  expect(createDetector().redeliver(4, "suspect").result).toMatchObject({
    kind: "failed",
    error: { code: "kills-process", message: expect.stringMatching(/"m1" was redelivered 4 times.*limit: 4/) },
  });
});

test.each([
  [11, 59_999, "retry"],
  [12, 59_999, "failed"],
  [4, 60_000, "failed"],
])("redelivery %i at %i ms after a lock loss has a %s result", (redeliveryCount, elapsedMs, expectedKind) => {
  const { detector, clock, redeliver } = createDetector();
  detector.recordLockLoss();
  clock.step(elapsedMs);
  expect(redeliver(redeliveryCount, "suspect").result.kind).toBe(expectedKind);
});

test.each([
  [1, 0],
  [2, 1],
])("settling redelivery %i calls onQuarantined %i times", async (redeliveryCount, expectedCount) => {
  const { onQuarantined, redeliver } = createDetector();
  const { deliveryState } = redeliver(redeliveryCount);
  await flushEventLoop();
  expect(onQuarantined).not.toHaveBeenCalled();
  deliveryState.markSettled("acknowledged");
  await flushEventLoop();
  expect(onQuarantined).toHaveBeenCalledTimes(expectedCount);
});

test("waitForPendingRedeliveries resolves when every redelivered message is settled", async () => {
  const { detector, redeliver } = createDetector();
  const redeliveries = [redeliver(1), redeliver(1)];
  const wait = observePromise(detector.waitForPendingRedeliveries());
  for (const { deliveryState } of redeliveries) {
    expect(wait.status).toBe("pending");
    deliveryState.markSettled("acknowledged");
    await flushEventLoop();
  }
  expect([wait.status, vi.getTimerCount()]).toEqual(["fulfilled", 0]);
});

test("waitForPendingRedeliveries resolves after 1 s if a redelivered message remains unsettled", async () => {
  const { detector, redeliver } = createDetector();
  redeliver(1);
  const wait = observePromise(detector.waitForPendingRedeliveries());
  await vi.advanceTimersByTimeAsync(999);
  expect(wait.status).toBe("pending");
  await vi.advanceTimersByTimeAsync(1);
  expect(wait.status).toBe("fulfilled");
});
