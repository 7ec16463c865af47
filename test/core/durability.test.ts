import { describe, expect, test } from "vitest";
import { Compliance, Durable, durabilityReport, Express, Message } from "waybill";
import { createMqTransport, createSalesConfig, createTestHarness, startEndpoint } from "./fixtures.ts";

describe("durability rules", () => {
  test("a broker crash loses only the messages that a decorator, convention or setting made express", async () => {
    @Express
    class Tick {}
    class QuoteExpress {}
    class Order {}
    @Durable
    class Payment {}
    const harness = createTestHarness();
    const receiverConfig = createSalesConfig();
    for (const type of [Tick, QuoteExpress, Order, Payment]) receiverConfig.handle(type, () => {});
    await (await harness.start(receiverConfig)).stop();
    const config = createSalesConfig().sendOnly();
    config.conventions().definingExpressMessagesAs((type) => type.name.endsWith("Express"));
    const conventionSender = await harness.start(config);
    const expressSender = await harness.start(createSalesConfig().sendOnly().disableDurableMessages());
    for (const type of [Tick, QuoteExpress, Order]) await conventionSender.send(new type(), { to: "sales" });
    for (const type of [Order, Payment]) await expressSender.send(new type(), { to: "sales" });
    await harness.crash();
    await harness.start(receiverConfig);
    await harness.idle();
    expect([Tick, QuoteExpress, Order, Payment].map((type) => harness.handled(type).length)).toEqual([0, 0, 1, 1]);
  });

  test("a reply to an express message has the durability of its own class", async () => {
    @Express
    class Tick {}
    class Order {}
    const durabilities: string[] = [];
    const harness = createTestHarness();
    const config = createSalesConfig()
      .handle(Tick, (_, { reply }) => reply(new Order()))
      .handle(Order, (_, context) => durabilities.push(context.durability));
    await (await harness.start(config)).send(new Tick(), { to: "sales" });
    await harness.idle();
    expect(durabilities).toEqual(["durable"]);
  });
});

describe("compliance", () => {
  @Compliance("SOX")
  class LedgerEntry {}
  class Posting extends LedgerEntry {}
  @Compliance("SOX")
  @Message("ExpiringPosting", { ttlMs: 5 })
  class ExpiringPosting {}

  test.each([
    ["disableDurableMessages", () => createSalesConfig().route(Posting, "books").disableDurableMessages(), Posting],
    ["non-durably", () => createSalesConfig().subscribe(LedgerEntry, () => {}, { durable: false }), LedgerEntry],
    [
      "disableTransactions",
      () =>
        createSalesConfig()
          .handle(LedgerEntry, () => {})
          .disableTransactions(),
      LedgerEntry,
    ],
    ["time to live", () => createSalesConfig().publishes(ExpiringPosting), ExpiringPosting],
  ])(
    "a @Compliance class fails the start with an error that contains %j, unless the risk is accepted",
    async (expectedText, createConfig, type) => {
      await expect(startEndpoint(createConfig())).rejects.toMatchObject({
        code: "compliance",
        message: expect.stringContaining(expectedText),
      });
      const endpoint = await startEndpoint(createConfig().acceptRisk(type, "The data is replicated."));
      expect(endpoint.durabilityReport().risks).toMatchObject([
        { regimes: ["SOX"], accepted: "The data is replicated." },
      ]);
    },
  );

  test("a risk to a @Compliance class that is unknown at start rejects the publication or subscription", async () => {
    const endpoint = await startEndpoint(createSalesConfig());
    await expect(endpoint.publish(new Posting(), { durability: "express" })).rejects.toMatchObject({
      code: "compliance",
    });
    await expect(endpoint.publish(new Posting(), { ttlMs: 1000 })).rejects.toMatchObject({ code: "compliance" });
    await expect(endpoint.subscribe(Posting, () => {})).rejects.toMatchObject({ code: "compliance" });
    await endpoint.publish(new Posting());
  });

  test("a risk accepted for an undecorated base class does not apply to a derived @Compliance class", async () => {
    class Event {}
    @Compliance("GDPR")
    class Erasure extends Event {}
    const config = createSalesConfig().publishes(Erasure).disableDurableMessages().acceptRisk(Event, "telemetry");
    await expect(startEndpoint(config)).rejects.toMatchObject({ code: "compliance" });
  });
});

describe("durability report", () => {
  @Express
  class Tick {}
  class Order {}
  class Invoice {}

  test("the report resolves the durability of outgoing types, and lists incoming types as sender-decides", () => {
    const config = createSalesConfig().useTransport(createMqTransport()).route(Order, "billing").publishes(Tick);
    const report = durabilityReport(config.subscribe(Invoice, () => {}).subscribe(Tick, () => {}, { durable: false }));
    expect(report.messages).toMatchObject([
      { type: "Order", role: "sends", to: "billing", durability: "durable", rule: "default", survivesCrash: true },
      { type: "Tick", role: "publishes", durability: "express", rule: "decorator", survivesRestart: false },
      { type: "Invoice", role: "receives", durability: "sender-decides" },
    ]);
    expect(report.subscriptions).toMatchObject([
      {
        type: "Invoice",
        events: { durable: { brokerCrash: true }, express: { consumerRestart: true, brokerCrash: false } },
      },
      { type: "Tick", events: { durable: { consumerRestart: false, brokerCrash: false } } },
    ]);
  });

  test("the report lists a stored subscription without a handler until it is unsubscribed", async () => {
    const harness = createTestHarness();
    await (await harness.start(createSalesConfig().subscribe(Invoice, () => {}, { topic: "eu/#" }))).stop();
    const endpoint = await harness.start(createSalesConfig());
    expect(endpoint.durabilityReport().unhandledSubscriptions).toEqual([{ type: "Invoice", pattern: "eu/#" }]);
    await endpoint.unsubscribe("Invoice");
    expect(endpoint.durabilityReport().unhandledSubscriptions).toEqual([]);
  });
});
