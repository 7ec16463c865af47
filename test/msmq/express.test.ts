import { describe, expect, test } from "vitest";
import { type EndpointConfiguration, Express } from "waybill";
import { MsmqMachine } from "waybill/msmq";
import { waitUntil } from "#testing";
import {
  createNetwork,
  getOutgoingMessages,
  nonTransactionalConnectionString,
  startEndpoint,
  startExpressEndpoint,
} from "./fixtures.ts";

@Express
class PriceTick {}
class StockExpress {}
class PlaceOrder {}

const expressSettingsError = {
  code: "invalid-configuration",
  message: expect.stringMatching(/useTransactionalQueues=false.*disableTransactions\(\)/),
};

const expressMechanisms: [string, new () => object, (config: EndpointConfiguration) => unknown][] = [
  ["the Express decorator", PriceTick, () => {}],
  [
    "a convention",
    StockExpress,
    (config) => config.conventions().definingExpressMessagesAs((type) => type.name.endsWith("Express")),
  ],
  ["disableDurableMessages()", PlaceOrder, (config) => config.disableDurableMessages()],
];

describe.each(expressMechanisms)("a message type that is made express by %s", (_, Type, configureExpress) => {
  const configureSender = (config: EndpointConfiguration) => configureExpress(config.sendOnly().route(Type, "sales"));

  test("an express message is sent with Recoverable = false, and is lost in a restart", async () => {
    const machine = new MsmqMachine("shop");
    machine.createQueue("sales");
    await (await startExpressEndpoint("web", machine, configureSender)).send(new Type());
    expect(machine.peek("sales")).toMatchObject([{ recoverable: false, transactional: false }]);
    await machine.restart();
    expect(machine.depth("sales")).toBe(0);
  });

  test("with transactional queues, the start fails with an error that names both required settings", async () => {
    await expect(startEndpoint("web", new MsmqMachine("shop"), configureSender)).rejects.toMatchObject(
      expressSettingsError,
    );
  });

  test("with disableTransactions() but transactional queues, the start still fails", async () => {
    const startPromise = startEndpoint("web", new MsmqMachine("shop"), (config) =>
      configureSender(config.disableTransactions()),
    );
    await expect(startPromise).rejects.toMatchObject(expressSettingsError);
  });
});

describe("store and forward", () => {
  test("by default, a message for an unreachable machine survives a sender restart and is then delivered", async () => {
    const { network, shop, office } = createNetwork();
    let handledCount = 0;
    await startEndpoint("sales", office, (config) => config.handle(PlaceOrder, () => void handledCount++));
    const web = await startEndpoint("web", shop, (config) => config.sendOnly().route(PlaceOrder, "sales@office"));
    network.cut();
    await web.send(new PlaceOrder());
    await web.stop();
    await shop.restart();
    expect(shop.outgoingQueues()).toMatchObject([{ address: "sales@office", messages: [{ recoverable: true }] }]);
    expect(handledCount).toBe(0);

    network.restore();
    await waitUntil("the order is handled and settled", () => handledCount > 0 && office.depth("sales") === 0);
    expect([handledCount, getOutgoingMessages(shop).length]).toEqual([1, 0]);
  });

  test.each([
    { condition: "without a restart", expectedFlags: [false, true] },
    { condition: "after a receiver restart", machineToRestart: "office", expectedFlags: [false, true] },
    { condition: "after a sender restart", machineToRestart: "shop", expectedFlags: [true] },
  ])(
    "an outage that ends $condition delivers messages with recoverable = $expectedFlags",
    async ({ machineToRestart, expectedFlags }) => {
      const { network, shop, office } = createNetwork();
      office.createQueue("sales");
      const web = await startExpressEndpoint("web", shop, (config) => config.sendOnly());
      network.cut(shop, office);
      await web.send(new PriceTick(), { to: "sales@office" });
      await web.send(new PlaceOrder(), { to: "sales@office" });
      if (machineToRestart) await network.find(machineToRestart)?.restart();
      network.restore(office, shop);
      expect(office.peek("sales").map(({ recoverable }) => recoverable)).toEqual(expectedFlags);
    },
  );
});

describe("queues", () => {
  test.each([
    [undefined, true],
    ["useTransactionalQueues=true", true],
    [nonTransactionalConnectionString, false],
  ])("the connection string %s creates queues with transactional = %s", async (connectionString, transactional) => {
    const machine = new MsmqMachine("shop");
    const configure = (config: EndpointConfiguration) => config.disableTransactions().handle(PlaceOrder, () => {});
    await startEndpoint("sales", machine, configure, connectionString);
    expect(machine.queues().get("sales")).toEqual({ transactional, temporary: false });
    expect(machine.queues().get("sales.error")).toEqual({ transactional, temporary: false });
  });

  test("with non-transactional queues, the start fails unless transactions are disabled", async () => {
    const machine = new MsmqMachine("shop");
    const startPromise = startEndpoint(
      "sales",
      machine,
      (config) => config.handle(PlaceOrder, () => {}),
      nonTransactionalConnectionString,
    );
    await expect(startPromise).rejects.toMatchObject(expressSettingsError);
    expect(machine.queues().size).toBe(0);
  });

  test.each([true, false])(
    "an existing queue with transactional = %s fails a start with the opposite setting",
    async (transactional) => {
      const machine = new MsmqMachine("shop");
      machine.createQueue("sales", { transactional });
      machine.send("sales", "existing", { transactional });
      const startPromise = (transactional ? startExpressEndpoint : startEndpoint)("sales", machine, (config) =>
        config.handle(PlaceOrder, () => {}),
      );
      const message = expect.stringContaining(`Set useTransactionalQueues=${transactional}`);
      await expect(startPromise).rejects.toMatchObject({ code: "topology-mismatch", message });
      expect(machine.depth("sales")).toBe(1);
    },
  );
});

describe("validation at send time", () => {
  test("a sender with transactional queues rejects express messages, and still sends durable messages", async () => {
    const machine = new MsmqMachine("shop");
    machine.createQueue("sales");
    const web = await startEndpoint("web", machine, (config) => config.sendOnly().route(PlaceOrder, "sales"));
    await expect(web.send(new PlaceOrder(), { durability: "express" })).rejects.toMatchObject(expressSettingsError);
    await expect(web.send(new PriceTick(), { to: "sales" })).rejects.toMatchObject(expressSettingsError);
    await expect(web.publish(new PriceTick())).rejects.toMatchObject(expressSettingsError);
    await web.send(new PlaceOrder());
    expect(machine.peek("sales")).toMatchObject([{ recoverable: true, transactional: false }]);
  });

  test("an express message for a transactional queue is rejected, even during an outage", async () => {
    const { network, shop, office } = createNetwork();
    office.createQueue("sales", { transactional: true });
    const web = await startExpressEndpoint("web", shop, (config) => config.sendOnly());
    network.cut();
    await expect(web.send(new PriceTick(), { to: "sales@office" })).rejects.toMatchObject(expressSettingsError);
    await web.send(new PlaceOrder(), { to: "sales@office" });
    network.restore();
    expect(office.peek("sales")).toMatchObject([{ recoverable: true, transactional: true }]);
  });

  test("an express event is rejected and not delivered if any subscriber has transactional queues", async () => {
    const machine = new MsmqMachine("shop");
    const subscribe = (config: EndpointConfiguration) => config.subscribe(PriceTick, () => {});
    await (await startExpressEndpoint("board", machine, subscribe)).stop();
    await (await startEndpoint("audit", machine, subscribe)).stop();
    const ticker = await startExpressEndpoint("ticker", machine, (config) => config.sendOnly());
    await expect(ticker.publish(new PriceTick())).rejects.toMatchObject(expressSettingsError);
    expect([machine.depth("board"), machine.depth("audit")]).toEqual([0, 0]);
  });
});

test("a failed express message is recoverable in the error queue, and is replayed as express", async () => {
  const machine = new MsmqMachine("shop");
  const durabilities: string[] = [];
  const board = await startExpressEndpoint("board", machine, (config) =>
    config.route(PriceTick, "board").handle(PriceTick, (_, context) => {
      if (durabilities.push(context.durability) === 1) throw new Error("The first attempt fails.");
    }),
  );
  await board.send(new PriceTick());
  await waitUntil("the tick is in the error queue", () => machine.depth("board.error") === 1);
  await machine.restart();
  await board.failedMessages.replay();
  await waitUntil("the replayed message is handled", () => durabilities.length === 2);
  expect(durabilities).toEqual(["express", "express"]);
});
