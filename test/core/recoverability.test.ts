import { expect, test } from "vitest";
import { MemoryStore, UnrecoverableError, WaybillError } from "waybill";
import { VirtualClock } from "waybill/testing";
import { waitUntil } from "#testing";
import { createProxy } from "../support/override-transport.ts";
import { createSalesConfig, createTestHarness, startEndpoint } from "./fixtures.ts";

class Order {
  lines = ["a"];
}
class Shipped {}

/** Sends one order to a handler that always throws, and records the number and time of each attempt. */
async function runFailingHandler(configure = (config) => config, error = new Error("no stock")) {
  const harness = createTestHarness({ startAt: 0 });
  const attempts: number[][] = [];
  const config = createSalesConfig()
    .route(Order, "sales")
    .handle(Order, (_, { attempt }) => {
      attempts.push([attempt, harness.clock.now()]);
      throw error;
    });
  const endpoint = await harness.start(configure(config));
  await endpoint.send(new Order(), { headers: { tenant: "a" }, messageId: "order-1" });
  await harness.advance(24 * 3600_000);
  return { harness, endpoint, attempts, deliveryTimes: [...new Set(attempts.map(([, time]) => time))] };
}

test("by default, a message has 6 attempts on each of 4 deliveries, and is then moved to the error queue", async () => {
  const { endpoint, attempts, deliveryTimes } = await runFailingHandler();
  expect(attempts.map(([attempt]) => attempt)).toEqual(Array.from({ length: 24 }, (_, index) => index + 1));
  expect(deliveryTimes).toEqual([0, 10_000, 30_000, 60_000]);
  expect(await endpoint.failedMessages.list()).toMatchObject([
    {
      id: "order-1",
      type: "Order",
      headers: { tenant: "a" },
      body: '{"lines":["a"]}',
      attempts: 24,
      error: { message: "no stock" },
    },
  ]);
  expect(endpoint.health().counts).toMatchObject({ retried: 23, parked: 1, handled: 0 });
});

test("a filter field that is undefined is rejected by replay and discard, and ignored by list", async () => {
  const { failedMessages } = (await runFailingHandler()).endpoint;
  for (const filter of [{ ids: undefined }, { type: "Order", error: undefined }]) {
    await expect(failedMessages.discard(filter)).rejects.toThrow(/is undefined. Set a value, or omit the field/);
    await expect(failedMessages.replay(filter)).rejects.toThrow(/is undefined/);
    expect(await failedMessages.list(filter)).toHaveLength(1);
  }
});

test("a message that expires during an attempt is not retried", async () => {
  const clock = new VirtualClock(0);
  const config = createSalesConfig().handle(Order, (_, { attempt }) => {
    if (attempt === 2) clock.step(60_000);
    throw new Error("no stock");
  });
  const endpoint = await startEndpoint(config.useClock(clock).recoverability({ delayed: 0 }));
  await endpoint.send(new Order(), { to: "sales", ttlMs: 60_000 });
  await waitUntil(
    "the message has expired or failed",
    () => endpoint.health().counts.expired + endpoint.health().counts.parked > 0,
  );
  expect(endpoint.health().counts).toMatchObject({ expired: 1, parked: 0, retried: 2 });
});

test("a message with persistent conflicts releases its concurrency slot, and its conflicts do not count against the retry limit", async () => {
  const clock = new VirtualClock(0);
  const handlerCalls: unknown[] = [];
  const config = createSalesConfig()
    .handle(Order, (_, { attempt }) => {
      clock.step(clock.now() + 1000);
      if (handlerCalls.length === 0) throw new WaybillError("conflict", "Another transaction has locked the saga.");
      handlerCalls.push(attempt);
    })
    .handle(Shipped, () => void handlerCalls.push("shipped"));
  const endpoint = await startEndpoint(config.useClock(clock).concurrency(1));
  await endpoint.send(new Order(), { to: "sales" });
  await endpoint.send(new Shipped(), { to: "sales" });
  await waitUntil("both messages are handled", () => handlerCalls.length === 2);
  expect(handlerCalls).toEqual(["shipped", 1]);
});

test("a message that crashes the database on each attempt is moved to the error queue, even after long outages", async () => {
  const [clock, store] = [new VirtualClock(0), new MemoryStore()];
  let isUnavailable = false;
  const getSessionOverrides = (session) => ({
    async begin(key, signal) {
      clock.step(clock.now() + 60_000);
      if (isUnavailable) {
        isUnavailable = false;
        throw new WaybillError("unavailable", "The database is starting up.");
      }
      const transaction = await session.begin(key, signal);
      return createProxy(transaction, { rollback: (failure) => transaction.rollback(failure).then(() => "lost") });
    },
  });
  const open = (context) => store.open(context).then((session) => createProxy(session, getSessionOverrides(session)));
  const config = createSalesConfig().handle(Order, () => {
    isUnavailable = true;
    throw new Error("The server closed the connection.");
  });
  config.useClock(clock).useOutbox(createProxy(store, { open })).recoverability({ immediate: 0, delayed: 0 });
  const endpoint = await startEndpoint(config);
  await endpoint.send(new Order(), { to: "sales" });
  await waitUntil("the message is in the error queue", () => endpoint.health().counts.parked === 1);
  expect(await endpoint.failedMessages.list()).toMatchObject([{ attempts: 1 }]);
});

test("exponential growth doubles the retry delay up to maxDelayMs", async () => {
  const settings = { immediate: 0, delayed: 4, delayMs: 100, growth: "exponential", maxDelayMs: 500 };
  expect((await runFailingHandler((config) => config.recoverability(settings))).deliveryTimes).toEqual([
    0, 100, 300, 700, 1200,
  ]);
});

test("an UnrecoverableError is not retried, and every parked hook is called even if one fails", async () => {
  const parkedMessages: unknown[] = [];
  const addHooks = (config) =>
    config
      .use({ parked: () => Promise.reject(new Error("The alert failed.")) })
      .use({ parked: (message) => parkedMessages.push(message) });
  const { attempts } = await runFailingHandler(addHooks, new UnrecoverableError("no such customer"));
  expect(attempts).toHaveLength(1);
  expect(parkedMessages).toMatchObject([{ id: "order-1", error: { name: "UnrecoverableError" } }]);
});

test("a policy selects the action from the error, the message and the attempt number", async () => {
  const policy = ({ error, message, attempt }) =>
    error.message === "no stock" && message instanceof Order && attempt < 3
      ? { action: "delay", delayMs: 7 }
      : { action: "park" };
  expect((await runFailingHandler((config) => config.recoverability({ policy }))).deliveryTimes).toEqual([0, 7, 14]);
});

test("the retry settings apply if a policy returns an invalid action", async () => {
  const { attempts } = await runFailingHandler((config) =>
    config.recoverability({ delayed: 0, policy: () => ({ action: "later" }) }),
  );
  expect(attempts).toHaveLength(6);
});

test("a thrown value that is not an Error is recorded in the failed message", async () => {
  const { endpoint } = await runFailingHandler((config) => config.recoverability({ delayed: 0 }), Object.create(null));
  expect(await endpoint.failedMessages.list()).toMatchObject([
    { error: { message: expect.stringContaining("null prototype") } },
  ]);
});

test("a replayed message that fails again is replayed only once, and restarts at attempt 1", async () => {
  const { harness, endpoint, attempts } = await runFailingHandler((config) =>
    config.recoverability({ immediate: 0, delayed: 0 }),
  );
  expect(await endpoint.failedMessages.replay({ error: "NO STOCK" })).toBe(1);
  await harness.idle();
  expect(attempts.map(([attempt]) => attempt)).toEqual([1, 1]);
  expect(await endpoint.failedMessages.discard({ type: "Other" })).toBe(0);
  await expect(endpoint.failedMessages.discard()).rejects.toThrow(/array of ids or a filter/);
  expect(await endpoint.failedMessages.discard(["order-1"])).toBe(1);
});

test("a retry discards the failed attempt's sends and its changes to the message", async () => {
  const harness = createTestHarness();
  const receivedLines: string[][] = [];
  const config = createSalesConfig()
    .subscribe(Shipped, () => {})
    .handle(Order, async (order, context) => {
      receivedLines.push([...order.lines]);
      order.lines.push("b");
      await context.publish(new Shipped());
      if (context.attempt < 3) throw new Error("Transient failure.");
    });
  await (await harness.start(config)).send(new Order(), { to: "sales" });
  await harness.idle();
  expect(receivedLines).toEqual([["a"], ["a"], ["a"]]);
  expect(harness.handled(Shipped)).toHaveLength(1);
});

test("an invalid send that the handler does not await fails the message without an unhandled rejection", async () => {
  const harness = createTestHarness();
  const config = createSalesConfig().recoverability({ immediate: 0, delayed: 0 });
  config.handle(Order, (_, context) => void context.send(new Shipped()));
  config.handle(Shipped, (_, context) => context.send(new Order()).catch(() => {}));
  const endpoint = await harness.start(config);
  await Promise.all([endpoint.send(new Order(), { to: "sales" }), endpoint.send(new Shipped(), { to: "sales" })]);
  await harness.idle();
  expect(await endpoint.failedMessages.list()).toMatchObject([
    { type: "Order", error: { code: "no-such-destination" } },
  ]);
});

test("the attempt number continues after an attempt that sent to a missing queue", async () => {
  const harness = createTestHarness();
  const attempts: number[] = [];
  const config = createSalesConfig().handle(Order, (_, { attempt, send }) => {
    attempts.push(attempt);
    if (attempt < 3) throw new Error("no stock");
    return send(new Shipped(), { to: "missing" });
  });
  await (await harness.start(config)).send(new Order(), { to: "sales" });
  await harness.advance(60_000);
  expect(attempts).toEqual([1, 2, 3, 4, 5, 6]);
});

test("discard rejects an invalid selection, and deletes no message", async () => {
  const harness = createTestHarness();
  const endpoint = await harness.start(
    createSalesConfig().handle(Order, () => Promise.reject(new UnrecoverableError("no stock"))),
  );
  await endpoint.send(new Order(), { to: "sales" });
  await harness.idle();
  const { failedMessages } = endpoint;
  const listedMessages = await failedMessages.list();
  const invalidSelections = [
    ...[
      undefined,
      "m1",
      Promise.resolve(["m1"]),
      new Set(["m1"]),
      new Map(),
      new Date(),
      ["m1"].values(),
      listedMessages,
    ],
    ...[{ ids: "m1" }, { ids: null }, { id: "m1" }, { type: Order }, { error: /stock/ }, { failedBefore: "today" }],
    ...[{ error: "" }, { error: " " }, { error: "\n" }, { type: "" }, [""], { failedAfter: [] }],
  ];
  for (const selection of invalidSelections) {
    await expect(failedMessages.discard(selection)).rejects.toMatchObject({ code: "invalid-configuration" });
  }
  expect(await failedMessages.discard([])).toBe(0);
  expect(await failedMessages.list()).toHaveLength(1);
});

test.each([
  [{ headers: { note: "x".repeat(30_000) } }, /headers exceed the limit/],
  [{ event: true, topic: "a/".repeat(40) }, /topic exceeds the limit/],
])(
  "a received message that exceeds a send limit is moved to the error queue (case %#)",
  async (details, expectedMessage) => {
    const harness = createTestHarness();
    const endpoint = await harness.start(createSalesConfig().handle(Order, () => {}));
    const properties = { id: "m1", type: "Order", details: JSON.stringify(details) };
    harness.queueManager.connect().put("sales", "{}", { properties });
    await harness.idle();
    expect(harness.handled(Order)).toEqual([]);
    expect(await endpoint.failedMessages.list()).toMatchObject([
      { id: "m1", body: "{}", error: { message: expect.stringMatching(expectedMessage) } },
    ]);
  },
);
