import { expect, test } from "vitest";
import { MsmqMachine } from "waybill/msmq";
import { VirtualClock } from "waybill/testing";
import { waitUntil } from "#testing";
import { advanceClock, createNetwork, getOutgoingMessages, startEndpoint } from "./fixtures.ts";

class Query {
  constructor(readonly id = 0) {}
}
class Reply {
  constructor(readonly id: number) {}
}
class OrderPlaced {
  constructor(readonly id: number) {}
}

test("after a retry, a reply is sent to the sender's machine although a local queue has the same name", async () => {
  const { shop, office } = createNetwork();
  const replyIds: number[] = [];
  office.createQueue("web", { transactional: true });
  await startEndpoint("sales", office, (config) =>
    config.recoverability({ immediate: 0, delayed: 1, delayMs: 1 }).handle(Query, async (query, context) => {
      if (context.attempt === 1) throw new Error("The first attempt fails.");
      await context.reply(new Reply(query.id));
    }),
  );
  const web = await startEndpoint("web", shop, (config) => config.handle(Reply, ({ id }) => void replyIds.push(id)));
  await web.send(new Query(7), { to: "sales@OFFICE" });
  await waitUntil("the reply is received", () => replyIds.length > 0);
  expect([replyIds, office.depth("web")]).toEqual([[7], 0]);
});

test("a request to another machine receives its reply after an outage ends", async () => {
  const { network, shop, office } = createNetwork();
  await startEndpoint("sales", office, (config) =>
    config.handle(Query, (query, context) => context.reply(new Reply(query.id))),
  );
  const web = await startEndpoint("web", shop, (config) => config.sendOnly());
  network.cut();
  const replyPromise = web.request(new Query(3), Reply, { to: "sales@office" });
  await waitUntil("the request is in the outgoing queue", () => getOutgoingMessages(shop).length === 1);
  network.restore();
  expect(await replyPromise).toEqual(new Reply(3));
});

test("an event reaches the matching subscribers on every machine, including a machine that starts later", async () => {
  const { network, shop, office } = createNetwork();
  const depot = new MsmqMachine("depot", { network });
  const deliveries: string[] = [];
  const startSubscriber = (machine: MsmqMachine, topic: string, durable = true) =>
    startEndpoint(durable ? "billing" : "board", machine, (config) =>
      config.subscribe(OrderPlaced, ({ id }) => void deliveries.push(`${machine.name} ${id}`), { topic, durable }),
    );
  await Promise.all([
    startSubscriber(office, "eu/#"),
    startSubscriber(depot, "us/+", false),
    startSubscriber(shop, "#"),
  ]);
  const web = await startEndpoint("web", shop, (config) => config.sendOnly());
  await office.stop();
  await web.publish(new OrderPlaced(1), { topic: "eu/fr" });
  await web.publish(new OrderPlaced(2), { topic: "us/ny" });
  expect(shop.outgoingQueues()).toMatchObject([{ address: "billing@office", messages: [{}] }]);
  await office.start();
  await waitUntil("four copies are received", () => deliveries.length >= 4);
  expect(deliveries.sort()).toEqual(["depot 2", "office 1", "shop 1", "shop 2"]);
});

test("an event for an instance that stopped during an outage is discarded", async () => {
  const { network, shop, office } = createNetwork();
  const board = await startEndpoint("board", office, (config) =>
    config.subscribe(OrderPlaced, () => {}, { durable: false }),
  );
  const web = await startEndpoint("web", shop, (config) => config.sendOnly());
  network.cut();
  await web.publish(new OrderPlaced(1));
  expect(getOutgoingMessages(shop)).toHaveLength(1);
  await board.stop();
  network.restore();
  expect([getOutgoingMessages(shop), shop.deadLetters()]).toEqual([[], []]);
  expect([...office.queues().values()].filter(({ temporary }) => temporary)).toEqual([]);
});

test.each(["salse@office", "sales@ofice", "sales"])(
  "a send to the nonexistent address %s rejects with code no-such-destination",
  async (to) => {
    const { network, shop, office } = createNetwork();
    office.createQueue("sales", { transactional: true });
    const web = await startEndpoint("web", shop, (config) => config.sendOnly());
    network.cut();
    await expect(web.send(new Query(), { to })).rejects.toMatchObject({ code: "no-such-destination" });
    expect(getOutgoingMessages(shop)).toEqual([]);
  },
);

test("an endpoint resumes after its machine restarts, and the message in progress is redelivered", async () => {
  const machine = new MsmqMachine("shop");
  const handledQueryIds: number[] = [];
  const gaps: unknown[] = [];
  const eventIds: number[] = [];
  const sales = await startEndpoint("sales", machine, (config) =>
    config.route(Query, "sales").handle(Query, async ({ id }) => {
      if (handledQueryIds.push(id) === 1) await machine.restart();
    }),
  );
  await sales.subscribe(OrderPlaced, ({ id }) => void eventIds.push(id), { onGap: () => void gaps.push("gap") });
  await sales.send(new Query(1));
  await waitUntil(
    "the query is handled again and settled",
    () => handledQueryIds.length === 2 && machine.depth("sales") === 0,
  );
  await waitUntil("an event is received", () => sales.publish(new OrderPlaced(1)).then(() => eventIds.length > 0));
  expect([handledQueryIds, gaps]).toEqual([[1, 1], ["gap"]]);
});

test("delays and expiry use the machine's clock, and a delayed message survives a restart", async () => {
  const clock = new VirtualClock();
  const { network, shop, office } = createNetwork(clock);
  const handledQueryIds: number[] = [];
  await startEndpoint("sales", office, (config) =>
    config.useClock(clock).handle(Query, ({ id }) => void handledQueryIds.push(id)),
  );
  const web = await startEndpoint("web", shop, (config) =>
    config.useClock(clock).sendOnly().route(Query, "sales@office"),
  );
  network.cut();
  await web.send(new Query(1), { delayMs: 86_400_000 });
  await web.send(new Query(2), { ttlMs: 60_000 });
  await web.send(new Query(3));
  advanceClock(clock, 86_399_999);
  network.restore();
  await waitUntil("only the delayed message remains", () => office.depth("sales") === 1);
  expect(handledQueryIds).toEqual([3]);
  await office.restart();
  advanceClock(clock, 1);
  await waitUntil("the delayed message is handled", () => handledQueryIds.length === 2);
  expect(handledQueryIds).toEqual([3, 1]);
});

test("a message without a valid envelope is moved to the error queue with its body", async () => {
  const machine = new MsmqMachine("shop");
  const sales = await startEndpoint("sales", machine, (config) => config.handle(Query, () => {}));
  machine.send("sales", Uint8Array.of(0xff, 0, 1), { transactional: true });
  await waitUntil("the message is in the error queue", () => machine.depth("sales.error") === 1);
  expect(machine.peek("sales.error")[0]?.body).toEqual(Buffer.of(0xff, 0, 1));
  expect(await sales.failedMessages.list()).toHaveLength(1);
});

test("an endpoint name that contains the address separator @ fails the start", async () => {
  const startPromise = startEndpoint("sales@office", new MsmqMachine("shop"), (config) =>
    config.handle(Query, () => {}),
  );
  await expect(startPromise).rejects.toMatchObject({
    code: "invalid-configuration",
    message: expect.stringContaining("@"),
  });
});

test("another application's message is handled if it has an id, a type and a JSON body", async () => {
  const machine = new MsmqMachine("shop");
  const handledQueries: Query[] = [];
  await startEndpoint("sales", machine, (config) => config.handle(Query, (query) => void handledQueries.push(query)));
  machine.send("sales", '{"id":4}', { transactional: true, properties: { id: "1", type: "Query" } });
  await waitUntil("the message is handled", () => handledQueries.length > 0);
  expect(handledQueries).toStrictEqual([new Query(4)]);
});
