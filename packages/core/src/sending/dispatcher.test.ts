import { getEventListeners } from "node:events";
import { expect, test } from "vitest";
import { createCounters } from "../monitoring/counters.ts";
import { noFailures } from "../transport/failures.ts";
import { TransportOperation } from "../transport/transport-operation.ts";
import {
  advanceClock,
  createClock,
  createDeferredMock,
  createEnvelope,
  createError,
  createMockLogger,
  flushEventLoop,
  getArguments,
  hasPendingTimer,
  inputQueue,
  observePromise,
} from "../unit-test.fixture.ts";
import { Dispatcher } from "./dispatcher.ts";

const brokerTimeoutMs = 10_000;
const traits = { delays: "native", send: { count: 10, parallel: 1 } };
const billingQueue = { name: "billing", role: "input" };

function createDispatcher() {
  const [clock, counters] = [createClock(), createCounters()];
  const link = { send: createDeferredMock(), publish: createDeferredMock(), blocked: undefined };
  const logger = createMockLogger();
  const dispatcher = new Dispatcher({ link, traits, brokerTimeoutMs, clock, monotonicClock: clock, logger, counters });
  /** Rejects the first `link.send` call with `code`. */
  const rejectSend = async (code) => {
    await flushEventLoop();
    link.send.calls[0].reject(createError(code));
    await flushEventLoop();
  };
  return { dispatcher, clock, link, counters, rejectSend };
}

function createOperation({ queue = inputQueue, durability = "durable", bytes = 100 } = {}) {
  const envelope = createEnvelope("m1", { durability });
  return { ...new TransportOperation(envelope, { queue, delayMs: 0, packable: true }, traits, 0), bytes };
}

test("a send is pending until the broker accepts it", async () => {
  const { dispatcher, link } = createDispatcher();
  const send = observePromise(dispatcher.send(createOperation()));
  await flushEventLoop();
  expect([send.status, dispatcher.pendingSends.count]).toEqual(["pending", 1]);
  link.send.calls[0].resolve(noFailures);
  await flushEventLoop();
  expect([send.status, dispatcher.pendingSends.count]).toEqual(["fulfilled", 0]);
});

test("each destination and durability has its own batch", async () => {
  const { dispatcher, link } = createDispatcher();
  for (const options of [{}, { queue: billingQueue }, { durability: "express" }, {}]) {
    void dispatcher.send(createOperation(options));
  }
  await flushEventLoop();
  expect(link.send.mock.calls.map(([{ name }, batch]) => [name, batch[0].envelope.durability, batch.length])).toEqual([
    ["sales", "durable", 2],
    ["billing", "durable", 1],
    ["sales", "express", 1],
  ]);
});

test("an envelope without a queue is published with its remaining time to live", async () => {
  const { dispatcher, clock, link } = createDispatcher();
  clock.step(400);
  void dispatcher.sendEnvelope(createEnvelope("m1", { details: { expiresAt: 1000 } }), undefined);
  await flushEventLoop();
  expect(getArguments(link.publish)).toMatchObject([[{ envelope: { id: "m1" }, ttlMs: 600 }]]);
});

test.each([
  ["input", "rejected"],
  ["instance", "fulfilled"],
])("a send to a missing %s queue is %s", async (role, expectedStatus) => {
  const { dispatcher, rejectSend } = createDispatcher();
  const send = observePromise(dispatcher.send(createOperation({ queue: { name: "web", role } })));
  await rejectSend("no-such-destination");
  expect(send.status).toBe(expectedStatus);
});

test("a send that is aborted before its batch starts is not sent", async () => {
  const { dispatcher, link } = createDispatcher();
  const send = dispatcher.send(createOperation(), AbortSignal.abort());
  await expect(send).rejects.toMatchObject({ code: "aborted", outcomeUnknown: false });
  await flushEventLoop();
  expect(link.send).not.toHaveBeenCalled();
});

test("a send that is aborted in flight rejects with an unknown outcome", async () => {
  const controller = new AbortController();
  const send = createDispatcher().dispatcher.send(createOperation(), controller.signal);
  await flushEventLoop();
  controller.abort();
  await expect(send).rejects.toMatchObject({ code: "aborted", outcomeUnknown: true });
});

test("a completed send removes its abort listener", async () => {
  const { dispatcher, link } = createDispatcher();
  const { signal } = new AbortController();
  link.send.mockResolvedValue(noFailures);
  await dispatcher.send(createOperation(), signal);
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("a best-effort send resolves when it is delayed, and is counted when it times out", async () => {
  const { dispatcher, clock, counters, rejectSend } = createDispatcher();
  const send = observePromise(dispatcher.sendBestEffort(createOperation({ durability: "express" })));
  await rejectSend("unavailable");
  expect([send.status, counters.expressSendsFailed]).toEqual(["fulfilled", 0]);
  await advanceClock(clock, brokerTimeoutMs);
  expect(counters.expressSendsFailed).toBe(1);
});

test.each([
  ["no-such-destination", "rejected"],
  ["too-large", "rejected"],
  ["access-denied", "rejected"],
  ["refused", "fulfilled"],
])("a best-effort send that fails with code %s is counted and %s", async (code, expectedStatus) => {
  const { dispatcher, counters, rejectSend } = createDispatcher();
  const send = observePromise(dispatcher.sendBestEffort(createOperation({ durability: "express" })));
  await rejectSend(code);
  expect([send.status, counters.expressSendsFailed]).toEqual([expectedStatus, 1]);
});

test.each([
  [63, "sales", "pending"],
  [65, "sales", "rejected"],
  [65, "billing", "pending"],
])("with %i MiB delayed for sales, a send to %s is %s", async (mebibyteCount, name, expectedStatus) => {
  const { dispatcher, rejectSend } = createDispatcher();
  void dispatcher.send(createOperation({ bytes: mebibyteCount * 1024 * 1024 }));
  await rejectSend("unavailable");
  const send = observePromise(dispatcher.send(createOperation({ queue: { name, role: "input" } })));
  await flushEventLoop();
  expect([send.status, send.value?.code]).toEqual([
    expectedStatus,
    expectedStatus === "rejected" ? "throttled" : undefined,
  ]);
});

test.each([
  ["durable", "sends-delayed"],
  ["express", "express-unavailable"],
])("a delayed %s send is reported as %s", async (durability, kind) => {
  const { dispatcher, rejectSend } = createDispatcher();
  void dispatcher.send(createOperation({ durability }));
  expect(dispatcher.getProblems()).toEqual([]);
  await rejectSend("unavailable");
  expect(dispatcher.getProblems()).toMatchObject([{ kind, queue: "sales" }]);
});

test("a blocked broker is reported instead of the delayed sends", async () => {
  const { dispatcher, link, rejectSend } = createDispatcher();
  void dispatcher.send(createOperation());
  await rejectSend("throttled");
  link.blocked = "low on memory";
  expect(dispatcher.getProblems()).toEqual([
    { kind: "broker-blocked", message: expect.stringContaining(link.blocked) },
  ]);
});

test("close rejects pending and later sends, and cancels all timers", async () => {
  const { dispatcher, clock } = createDispatcher();
  const pendingSend = dispatcher.send(createOperation());
  dispatcher.close();
  const outcomes = await Promise.allSettled([pendingSend, dispatcher.send(createOperation())]);
  expect(outcomes).toMatchObject([{ reason: { code: "stopped" } }, { reason: { code: "stopped" } }]);
  expect([dispatcher.pendingSends.count, hasPendingTimer(clock)]).toEqual([0, false]);
});

test("pruning the batchers of many destinations retains those with pending sends", async () => {
  const { dispatcher } = createDispatcher();
  for (let index = 0; index < 300; index++) {
    observePromise(dispatcher.send(createOperation({ queue: { name: `web.${index}`, role: "instance" } })));
  }
  dispatcher.close();
  expect(dispatcher.pendingSends.count).toBe(0);
});
