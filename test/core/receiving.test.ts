import { expect, test } from "vitest";
import { WaybillError } from "waybill";
import { waitUntil } from "#testing";
import { createProxy, overrideTransport } from "../support/override-transport.ts";
import {
  createMqTransport,
  createPendingPromise,
  createSalesConfig,
  Order,
  sendOrders,
  startEndpoint,
} from "./fixtures.ts";

function getProblemKinds(endpoint) {
  return endpoint.health().problems.map(({ kind }) => kind);
}

function waitForHandledCount(endpoint, expectedCount) {
  return waitUntil(`the handled count is ${expectedCount}`, () => endpoint.health().counts.handled === expectedCount);
}

/** Returns an MQ transport in which members of each receiver and of `traits.receive` are overridden. */
function overrideReceivers(getReceiverOverrides, receiveTraits, otherTraits = {}) {
  const receive = { ...createMqTransport().traits.receive, ...receiveTraits };
  return overrideTransport(
    (link) => ({
      open: (...args) => link.open(...args).then((receiver) => createProxy(receiver, getReceiverOverrides(receiver))),
    }),
    { traits: { ...otherTraits, receive } },
  );
}

test("by default, 16 slow handlers run concurrently and no other message is prefetched", async () => {
  const handlerCompletion = Promise.withResolvers();
  const endpoint = await startEndpoint(createSalesConfig().handle(Order, () => handlerCompletion.promise));
  await sendOrders(endpoint, 100);
  await waitUntil("16 handlers are running", () => endpoint.health().activity.running === 16);
  expect(endpoint.health().activity.held).toBe(16);
  handlerCompletion.resolve();
  await waitForHandledCount(endpoint, 100);
});

test("when fast handlers become slow, their prefetched messages are re-enqueued for an idle replica", async () => {
  const transport = createMqTransport();
  const handlerCompletion = Promise.withResolvers();
  let isSlow = false;
  const slowReplica = await startEndpoint(
    createSalesConfig()
      .useTransport(transport)
      .concurrency(2)
      .handle(Order, () => isSlow && handlerCompletion.promise),
  );
  await sendOrders(slowReplica, 5000);
  await waitForHandledCount(slowReplica, 5000);
  isSlow = true;
  await sendOrders(slowReplica, 300);
  await waitUntil("the unacknowledged count exceeds the concurrency", () => slowReplica.health().activity.held > 2);
  const idleReplica = await startEndpoint(
    createSalesConfig()
      .useTransport(transport)
      .handle(Order, () => {}),
  );
  await waitForHandledCount(idleReplica, 298);
  expect(slowReplica.health().activity.running).toBe(2);
  handlerCompletion.resolve();
});

test("at most 16 messages of 1 MiB are prefetched, even for fast handlers", async () => {
  let maxUnsettledCount = 0;
  const endpoint = await startEndpoint(
    createSalesConfig().handle(Order, () => {
      maxUnsettledCount = Math.max(maxUnsettledCount, endpoint.health().activity.held);
    }),
  );
  await sendOrders(endpoint, 150, "x".repeat(1024 * 1024));
  await waitForHandledCount(endpoint, 150);
  expect(maxUnsettledCount).toBe(16);
});

test("timers fire between synchronous handlers", async () => {
  let tickCount = 0;
  const observedTickCounts = new Set();
  using _timer = setInterval(() => tickCount++, 1);
  const endpoint = await startEndpoint(
    createSalesConfig()
      .concurrency(64)
      .handle(Order, () => {
        observedTickCounts.add(tickCount);
        for (const endTime = performance.now() + 10; performance.now() < endTime;);
      }),
  );
  await sendOrders(endpoint, 20);
  await waitForHandledCount(endpoint, 20);
  expect(observedTickCounts.size).toBeGreaterThan(10);
});

test("a stalled poll and a lost consumer are reported as different problems, and the endpoint recovers", async () => {
  let injectFault: (() => Promise<never>) | undefined = createPendingPromise;
  const transport = overrideReceivers(
    (receiver) => ({ receive: (...args) => injectFault?.() ?? receiver.receive(...args) }),
    { waitMs: 0, poll: { minMs: 5, maxMs: 5 } },
  );
  const endpoint = await startEndpoint(
    createSalesConfig()
      .useTransport(transport)
      .timeouts({ sendMs: 100 })
      .handle(Order, () => {}),
  );
  await waitUntil("poll-stalled is reported", () => getProblemKinds(endpoint).includes("poll-stalled"));
  injectFault = () => Promise.reject(new Error("The consumer was canceled."));
  await waitUntil("consumer-lost is reported", () => getProblemKinds(endpoint).includes("consumer-lost"));
  injectFault = undefined;
  await sendOrders(endpoint, 1);
  await waitUntil(
    "the endpoint is healthy and has handled the order",
    () => endpoint.health().healthy && endpoint.health().counts.handled === 1,
  );
  await endpoint.stop();
  expect(endpoint.health()).toMatchObject({ status: "stopped", live: false, ready: false });
});

test("messages that cannot be moved to the error queue remain unacknowledged, and do not block others", async () => {
  let isAccessDenied = true;
  const transport = overrideTransport((link) => ({
    send: (queue, ...args) =>
      isAccessDenied && queue.role === "error"
        ? Promise.reject(new WaybillError("access-denied", "Permission denied."))
        : link.send(queue, ...args),
  }));
  const endpoint = await startEndpoint(
    createSalesConfig()
      .useTransport(transport)
      .concurrency(1)
      .recoverability({ immediate: 0, delayed: 0 })
      .handle(Order, ({ index }) => index < 5 && Promise.reject(new Error("Invalid order."))),
  );
  await sendOrders(endpoint, 10);
  await waitForHandledCount(endpoint, 5);
  expect([getProblemKinds(endpoint), endpoint.health().counts.parked]).toEqual([["move-failed"], 0]);
  isAccessDenied = false;
  await waitUntil("5 messages are in the error queue", async () => (await endpoint.failedMessages.list()).length === 5);
});

test("expired instance queues are deleted after listing them has failed twice", async () => {
  const deletedNames: string[] = [];
  let listingCount = 0;
  const listExpiredQueues = async () =>
    ++listingCount < 3 ? Promise.reject(new Error("Connection refused.")) : [{ name: "expired", role: "instance" }];
  const transport = overrideTransport(() => ({
    leases: { lapsed: listExpiredQueues },
    remove: async ({ name }) => deletedNames.push(name),
  }));
  await startEndpoint(createSalesConfig().useTransport(transport).timeouts({ leaseMs: 20 }));
  await waitUntil("a queue is deleted", () => deletedNames.length > 0);
  expect(deletedNames[0]).toBe("expired");
});

test("with ackLingerMs, acknowledgements are sent in batches of a quarter of the prefetch count, and do not delay deliveries", async () => {
  const batchSizes: number[] = [];
  const transport = overrideReceivers(
    (receiver) => ({ settle: (batch, outcome) => batchSizes.push(batch.length) && receiver.settle(batch, outcome) }),
    { maxHeld: 16 },
    { ackLingerMs: 600_000 },
  );
  const endpoint = await startEndpoint(
    createSalesConfig()
      .useTransport(transport)
      .handle(Order, () => {}),
  );
  for (let count = 1; count <= 40; count++) {
    await sendOrders(endpoint, 1);
    await waitForHandledCount(endpoint, count);
  }
  await waitUntil("all orders are acknowledged", () => endpoint.health().activity.held === 0);
  expect(batchSizes).toEqual(new Array(10).fill(4));
});

test("a message whose class has a then method is handled, and is not treated as a promise", async () => {
  class Rule {
    // biome-ignore lint/suspicious/noThenProperty: the method is the subject of this test
    then() {}
  }
  const endpoint = await startEndpoint(createSalesConfig().handle(Rule, () => {}));
  await endpoint.send(new Rule(), { to: "sales" });
  await waitForHandledCount(endpoint, 1);
  expect(endpoint.health().activity.running).toBe(0);
});

test("a handler that returns a thenable fails when the thenable rejects", async () => {
  // biome-ignore lint/suspicious/noThenProperty: the method is the subject of this test
  const handler = () => ({ then: (_resolve, reject) => reject(new Error("The query failed.")) });
  const config = createSalesConfig().recoverability({ immediate: 0, delayed: 0 }).handle(Order, handler);
  const endpoint = await startEndpoint(config);
  await sendOrders(endpoint, 1);
  await waitUntil("the message is in the error queue", () => endpoint.health().counts.parked === 1);
  expect(await endpoint.failedMessages.list()).toMatchObject([{ error: { message: "The query failed." } }]);
});
