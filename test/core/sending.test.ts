import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Express, noFailures, WaybillError } from "waybill";
import { waitUntil } from "#testing";
import { overrideTransport } from "../support/override-transport.ts";
import { createPendingPromise, createSalesConfig, Order, sendOrders, startEndpoint } from "./fixtures.ts";

@Express
class Tick {}

function createConfig(getLinkOverrides) {
  return createSalesConfig().useTransport(overrideTransport(getLinkOverrides));
}

test("sends from one event loop iteration are dispatched in one batch", async () => {
  const batchSizes: number[] = [];
  const config = createConfig((link) => ({
    send: (queue, batch, signal) => batchSizes.push(batch.length) && link.send(queue, batch, signal),
  }));
  await sendOrders(await startEndpoint(config.handle(Order, () => {})), 100);
  expect(batchSizes).toEqual([100]);
});

test("a send that is rejected after an attempt with an unknown outcome has outcomeUnknown", async () => {
  const errors = [new Error("Connection reset."), new WaybillError("refused", "The queue is full.")];
  const endpoint = await startEndpoint(createConfig(() => ({ send: () => Promise.reject(errors.shift()) })));
  await expect(sendOrders(endpoint, 1)).rejects.toMatchObject({ code: "refused", outcomeUnknown: true });
});

test("sends are retried after transient errors, and retain their order", async () => {
  let remainingErrorCount = 3;
  const config = createConfig((link) => ({
    send: (...args) =>
      remainingErrorCount-- > 0 ? Promise.reject(new Error("Connection reset.")) : link.send(...args),
  }));
  const handledIndexes: number[] = [];
  await sendOrders(await startEndpoint(config.handle(Order, ({ index }) => handledIndexes.push(index))), 2);
  await waitUntil("both orders are handled", () => handledIndexes.length === 2);
  expect([handledIndexes, remainingErrorCount < 0]).toEqual([[0, 1], true]);
});

test.each([
  [
    "unresponsive",
    createPendingPromise,
    { code: "timeout", outcomeUnknown: true, message: expect.stringContaining("unknown") },
  ],
  [
    "unavailable",
    () => Promise.reject(new WaybillError("unavailable", "Connection refused.")),
    { code: "unavailable", outcomeUnknown: false, message: expect.stringContaining("refused") },
  ],
])(
  "a send to an %s broker rejects after sendMs, and states whether the outcome is known",
  async (_, send, expectedError) => {
    const endpoint = await startEndpoint(createConfig(() => ({ send })).timeouts({ sendMs: 200 }));
    await expect(endpoint.send(new Order(), { to: "sales" })).rejects.toMatchObject(expectedError);
  },
);

test("a pending send rejects when its signal aborts", async () => {
  const endpoint = await startEndpoint(createConfig(() => ({ send: createPendingPromise })));
  await expect(endpoint.send(new Order(), { to: "sales", signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    code: "aborted",
  });
});

test("with 64 MiB pending on a blocked broker, only sends to the delayed destination are rejected", async () => {
  const config = createConfig((link) => ({
    blocked: "low on memory",
    send: (queue, ...args) => (queue.name === "stalled" ? createPendingPromise() : link.send(queue, ...args)),
  }));
  const endpoint = await startEndpoint(config.handle(Order, () => {}));
  const largeOrder = new Order(0, "x".repeat(1024 * 1024));
  for (let count = 0; count < 70; count++) endpoint.send(largeOrder, { to: "stalled" }).catch(() => {});
  const sendError = await waitUntil("a send is rejected", () =>
    Promise.race([endpoint.send(new Order(), { to: "stalled" }).catch((error) => error), sleep(20)]),
  );
  expect(sendError).toMatchObject({ code: "throttled", message: expect.stringContaining("low on memory") });
  expect(endpoint.health()).toMatchObject({
    status: "unhealthy",
    ready: false,
    live: true,
    problems: [{ kind: "broker-blocked" }],
  });
  await endpoint.send(new Order(), { to: "sales" });
});

test("unconfirmed express sends neither block nor fail their handlers", async () => {
  const endpoint = await startEndpoint(
    createConfig(() => ({ publish: createPendingPromise }))
      .timeouts({ sendMs: 3000 })
      .handle(Order, (_, { publish }) => publish(new Tick())),
  );
  await sendOrders(endpoint, 500);
  await waitUntil("all orders are handled", () => endpoint.health().counts.handled === 500);
  await waitUntil("all express sends have failed", () => endpoint.health().counts.expressSendsFailed === 500);
  expect(endpoint.health().counts).toMatchObject({ retried: 0, parked: 0 });
});

test("a handler's send is retried during an outage longer than sendMs, without repeating the handler", async () => {
  let rejectionCount = 0;
  let isUnavailable = true;
  const config = createConfig(() => ({
    async publish() {
      if (!isUnavailable) return noFailures;
      rejectionCount++;
      throw new WaybillError("unavailable", "Connection refused.");
    },
  }));
  let attemptCount = 0;
  const endpoint = await startEndpoint(
    config.timeouts({ sendMs: 100 }).handle(Order, (order, { publish }) => ++attemptCount && publish(order)),
  );
  await sendOrders(endpoint, 1);
  await waitUntil("more than 6 publish calls have been rejected", () => rejectionCount > 6);
  isUnavailable = false;
  await waitUntil("the order is handled", () => endpoint.health().counts.handled === 1);
  expect(attemptCount).toBe(1);
});
