import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Endpoint, Operator } from "waybill";
import { waitUntil } from "#testing";
import type { RunningBroker } from "../brokers/launcher.ts";
import { describeCompatibility, receiverClock } from "./describe-compatibility.ts";
import { connectClient, createBillingConfiguration, expireDelays, postgresDriver } from "./drivers/postgres.ts";
import { createExpectedMessage } from "./expected-messages.ts";
import { MessageRecorder } from "./message-recorder.ts";
import { Money, OrderPlaced, PaymentReceived, PlaceOrder, StoreValues } from "./messages.ts";
import { createConfiguration } from "./scenario.ts";

await describeCompatibility("postgres", {
  driver: postgresDriver,
  defineAdditionalTests: (broker) => describe("endpoint billing", () => defineOutboxTests(broker)),
});

function defineOutboxTests(broker: RunningBroker) {
  const billingRecorder = new MessageRecorder();
  const shopRecorder = new MessageRecorder();
  const shippingRecorder = new MessageRecorder();
  const resources = new AsyncDisposableStack();
  let billing: Endpoint;
  let shop: Endpoint;

  beforeAll(async () => {
    const transport = await broker.createTransport();
    const shippingConfiguration = createConfiguration("shipping", transport)
      .handle(PlaceOrder, shippingRecorder.handler)
      .subscribe(OrderPlaced, shippingRecorder.handler);
    const shopConfiguration = createConfiguration("shop", transport)
      .handle(PlaceOrder, shopRecorder.handler)
      .handle(StoreValues, shopRecorder.handler);
    const billingConfiguration = createBillingConfiguration(broker, transport).handle(
      PlaceOrder,
      billingRecorder.handler,
    );
    // The fixture has no queues for "shipping".
    const operator = resources.use(await Operator.connect(shippingConfiguration));
    resources.defer(() => operator.removeQueues());
    resources.use(await Endpoint.start(shippingConfiguration.useClock(receiverClock)));
    shop = resources.use(await Endpoint.start(shopConfiguration.useClock(receiverClock)));
    billing = resources.use(await Endpoint.start(billingConfiguration.useClock(receiverClock)));
  });
  afterAll(() => resources.disposeAsync());

  async function waitForRowCount(tableExpression: string, expectedCount: number) {
    await using client = await connectClient(broker);
    const hasExpectedCount = async () =>
      (await client.query(`SELECT FROM waybill.${tableExpression}`)).rowCount === expectedCount;
    await waitUntil(`${tableExpression} has ${expectedCount} rows`, hasExpectedCount);
  }

  test("outbox rows are dispatched with every field, and then deleted", async () => {
    const replyTo = "billing";
    expect(await shopRecorder.waitForMessage("outbox")).toStrictEqual(
      createExpectedMessage("outbox", { replyTo, headers: { tenant: "acme" } }),
    );
    expect(await shopRecorder.waitForMessage("outbox-delayed")).toStrictEqual(
      createExpectedMessage("outbox-delayed", { replyTo }),
    );
    const event = { message: new OrderPlaced("B-2"), type: "OrderPlaced", topic: "b/2", replyTo };
    expect(await shippingRecorder.waitForMessage("outbox-event")).toStrictEqual(
      createExpectedMessage("outbox-event", event),
    );
    await waitForRowCount("waybill_outbox", 0);
  });

  test("an outbox message in the error queue is replayed to its original destination", async () => {
    expect(await billing.failedMessages.list()).toMatchObject([
      { id: "unsent", unsent: { to: "shipping" }, error: { code: "no-such-destination" } },
    ]);
    expect(await billing.failedMessages.replay()).toBe(1);
    expect(await shippingRecorder.waitForMessage("unsent")).toStrictEqual(
      createExpectedMessage("unsent", { replyTo: "billing", correlationId: "handled", conversationId: "handled" }),
    );
  });

  test("inbox records suppress the duplicates of their messages, and no other message", async () => {
    await shop.send(new PlaceOrder("handled"), { to: "billing", messageId: "handled" });
    await shop.send(new OrderPlaced("B-1"), { to: "billing", messageId: "0a1b2c3d-saga-start" });
    await shop.send(new PlaceOrder("new"), { to: "billing", messageId: "new" });
    await billingRecorder.waitForMessage("new");
    await waitUntil("2 duplicates are counted", () => billing.health().counts.duplicates === 2);
    expect(billingRecorder.messageIds).toEqual(["new"]);
  });

  test("a running saga continues from its stored state, and its pending timeout completes it", async () => {
    const correlationId = "0a1b2c3d-saga-start";
    const waitForReply = (index: number) =>
      waitUntil(`saga B-1 has sent ${index + 1} replies`, () =>
        shopRecorder.messages.filter((reply) => reply.correlationId === correlationId).at(index),
      );
    // The saga had deleted discountCode, so the initial value must not be restored.
    const state = { balance: new Money(300n), startedAt: new Date("2026-01-01T00:00:00Z") };

    await shop.send(new PaymentReceived("B-1", 200n), { to: "billing" });
    expect((await waitForReply(0)).message).toStrictEqual(
      new StoreValues({ message: { orderId: "B-1", cents: 200n }, key: "B-1", state }),
    );

    await expireDelays(broker, "billing");
    expect((await waitForReply(1)).message).toStrictEqual(
      new StoreValues({ message: { reminderCount: 1 }, key: "B-1", state, headers: { tenant: "acme" } }),
    );
    await waitForRowCount("waybill_sagas WHERE data::json ->> 'key' = 'B-1'", 0);
  });
}
