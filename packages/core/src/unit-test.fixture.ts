import { setImmediate } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { VirtualClock } from "waybill/testing";
import { WaybillError } from "./common/errors.ts";
import { DeliveryState } from "./receiving/delivery-state.ts";
import { IncomingMessage } from "./receiving/incoming-message.ts";

export const inputQueue = { name: "sales", role: "input" };

export function createClock() {
  return new VirtualClock(0);
}

/** Runs the pending microtasks and immediates, and the immediates that those schedule. */
export async function flushEventLoop() {
  await setImmediate();
  await setImmediate();
}

/** Advances `clock` by `durationMs`, and flushes the event loop before and after each timer. */
export async function advanceClock(clock, durationMs) {
  const endTime = clock.now() + durationMs;
  do await flushEventLoop();
  while (clock.step(endTime));
}

/** Fires the next timer, so call it only at the end of a test. */
export function hasPendingTimer(clock) {
  return clock.step(Number.MAX_SAFE_INTEGER);
}

/** Replaces the timers of `withTimeout`, which uses no `Clock`, until the test ends. */
export function useFakeTimeouts() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
}

/** Returns an object whose `status` and `value` follow the state of `promise`. */
export function observePromise(promise) {
  const state = { status: "pending", value: undefined };
  Promise.resolve(promise).then(
    (value) => Object.assign(state, { status: "fulfilled", value }),
    (value) => Object.assign(state, { status: "rejected", value }),
  );
  return state;
}

/** A mock whose calls remain pending until the test calls `resolve` or `reject` on their entry in `calls`. */
export function createDeferredMock() {
  const calls = [];
  const mock = vi.fn(() => {
    calls.push(Promise.withResolvers());
    return calls.at(-1).promise;
  });
  return Object.assign(mock, { calls });
}

/** Returns the argument at `index` of each call to `mock`. */
export function getArguments(mock, index = 0) {
  return mock.mock.calls.map((call) => call[index]);
}

export function createMockLogger() {
  return { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
}

export function createError(code, options?) {
  return new WaybillError(code, `Injected ${code} error.`, options);
}

export function createEnvelope(id = "m1", overrides = {}) {
  const defaults = { type: "Order", durability: "durable", sentAt: 0, replyTo: undefined, details: undefined };
  return { id, ...defaults, body: "{}", ...overrides };
}

/** Several `ids` create a pack. */
export function createDelivery(ids = ["m1"], details?) {
  return { envelopes: ids.map((id) => createEnvelope(id, { details })), redelivered: false, bytes: 100 };
}

/** Returns the messages of `delivery`. Their tracker is a mock that records settlements and never confirms them. */
export function createIncomingMessages(delivery = createDelivery(), queue = inputQueue) {
  const deliveryState = new DeliveryState(delivery, 0);
  const tracker = { settle: vi.fn() };
  const source = { queue, adjustBlockedCount: vi.fn() };
  return delivery.envelopes.map((envelope) => new IncomingMessage(envelope, deliveryState, tracker, source, 0));
}
