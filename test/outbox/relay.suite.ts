import { describe, expect, test } from "vitest";
import { type Outgoing, WaybillError } from "waybill";
import { waitUntil } from "#testing";
import { overrideTransport } from "../support/override-transport.ts";
import { type DatabaseFixture, Invoice, Order, OutboxFixture } from "./outbox-fixture.ts";

/**
 * Stops an instance while it is dispatching the delayed invoice "m1" and the express invoice "m2", and waits until two
 * other replicas have relayed them.
 */
async function relayAfterInstanceFailure(database: DatabaseFixture) {
  const fixture = new OutboxFixture(database);
  const invoices = await fixture.startBillingEndpoint();
  const interruptedMessages: Outgoing[] = [];
  const relayedMessages: Outgoing[] = [];
  const dueAt = Date.now() + 3_600_000;
  const failingConfig = fixture
    .createConfig({ leaseMs: 200 })
    .useTransport(fixture.interceptBillingSends((batch) => interruptedMessages.push(...batch) && new Promise(() => {})))
    .use({ outgoing: (message, next) => Object.assign(message.baggage, { traceparent: "00-trace" }) && next() })
    .handle(Order, async (_, context) => {
      await context.send(new Invoice("delayed"), { deliverAt: dueAt, ttlMs: 7_200_000, messageId: "m1" });
      await context.send(new Invoice("☃"), { durability: "express", headers: { tenant: "é" }, messageId: "m2" });
    });
  const failingInstance = await fixture.startEndpoint(failingConfig);
  await failingInstance.send(new Order("a"), { correlationId: "order 7" });
  await waitUntil("both invoices are in flight", () => interruptedMessages.length === 2);
  await failingInstance.stop({ timeoutMs: 0 });

  const replicaConfig = fixture
    .createConfig({ leaseMs: 2000 })
    .useTransport(fixture.interceptBillingSends((batch) => relayedMessages.push(...batch)));
  const replicas = [await fixture.startEndpoint(replicaConfig), await fixture.startEndpoint(replicaConfig)];
  await waitUntil(
    "both invoices are relayed and the express invoice is received",
    () => relayedMessages.length >= 2 && invoices.ids.length > 0,
  );
  await Promise.all(replicas.map((replica) => replica.stop()));
  return { invoices, interruptedMessages, relayedMessages, dueAt };
}

function getSortedEnvelopes(messages: Outgoing[]) {
  return messages
    .map(({ envelope }) => ({ ...envelope, body: String(envelope.body) }))
    .sort((left, right) => left.id.localeCompare(right.id));
}

/** Handles the order "a" with `handler` during an outage of "billing", and waits for the `health()` problem. */
async function handleOrderDuringOutage(fixture: OutboxFixture, handler = fixture.handleOrder) {
  const invoices = await fixture.startBillingEndpoint();
  let isBrokerAvailable = false;
  const transport = fixture.interceptBillingSends(() => {
    if (!isBrokerAvailable) throw new WaybillError("unavailable", "The connection is lost.");
  });
  const config = fixture.createConfig({ leaseMs: 100 }).timeouts({ sendMs: 1000 }).useTransport(transport);
  const endpoint = await fixture.startEndpoint(config.handle(Order, handler));
  await endpoint.send(new Order("a"));
  const problem = await waitUntil("health() reports the outage", () =>
    endpoint.health().problems.find(({ kind }) => kind === "outbox-delayed"),
  );
  const endOutage = async () => {
    isBrokerAvailable = true;
    await waitUntil(
      "an invoice is received and the endpoint is healthy",
      () => invoices.ids.length > 0 && endpoint.health().healthy,
    );
  };
  return { endpoint, invoices, problem, endOutage };
}

/** Handles an order that sends one invoice to the nonexistent endpoint "archive", and then another to "billing". */
async function sendToMissingDestination(database: DatabaseFixture) {
  const fixture = new OutboxFixture(database);
  const invoices = await fixture.startBillingEndpoint();
  const config = fixture
    .createConfig({ leaseMs: 500 })
    .recoverability({ delayed: 2, delayMs: 20 })
    .handle(Order, async (order, context) => {
      await context.send(new Invoice("undeliverable"), { to: "archive" });
      await fixture.handleOrder(order, context);
    });
  const endpoint = await fixture.startEndpoint(config);
  await endpoint.send(new Order("a"));
  await waitUntil("the invoice is moved to the error queue", () => endpoint.health().counts.parked === 1);
  return { fixture, endpoint, invoices };
}

export function describeRelay(database: DatabaseFixture): void {
  describe("outbox relay", () => {
    test("other replicas send each row of a failed instance once, with an identical envelope", async () => {
      const { invoices, interruptedMessages, relayedMessages } = await relayAfterInstanceFailure(database);
      expect(getSortedEnvelopes(relayedMessages)).toEqual(getSortedEnvelopes(interruptedMessages));
      expect(invoices.ids).toEqual(["☃"]);
      const { messageId, durability, headers, baggage, correlationId } = invoices.contexts[0];
      expect([messageId, durability, headers, correlationId]).toEqual(["m2", "express", { tenant: "é" }, "order 7"]);
      expect(baggage).toEqual({ traceparent: "00-trace" });
    });

    test("a delayed message of a failed instance is relayed with only its remaining delay", async () => {
      const { relayedMessages, dueAt } = await relayAfterInstanceFailure(database);
      const { delayMs } = relayedMessages.find(({ envelope }) => envelope.id === "m1") as Outgoing;
      expect(delayMs).toBeGreaterThanOrEqual(dueAt - Date.now());
      expect(delayMs).toBeLessThan(3_600_000 - 50);
    });

    test("health() reports a degraded status while a broker outage delays outbox rows", async () => {
      const { endpoint, problem } = await handleOrderDuringOutage(new OutboxFixture(database));
      expect(problem).toMatchObject({ queue: "billing", message: expect.stringContaining("waiting in the outbox") });
      expect(endpoint.health()).toMatchObject({ status: "degraded", counts: { handled: 1 } });
    });

    test("a row is sent after a broker outage, without a restart or a second handler invocation", async () => {
      const fixture = new OutboxFixture(database);
      const { invoices, endOutage } = await handleOrderDuringOutage(fixture);
      await endOutage();
      expect([invoices.ids, await fixture.readEntries()]).toEqual([["a"], ["a"]]);
    });

    test("a row that expires during a broker outage is discarded", async () => {
      const fixture = new OutboxFixture(database);
      const { endpoint, invoices, endOutage } = await handleOrderDuringOutage(fixture, async (order, context) => {
        await context.send(new Invoice("expiring"), { ttlMs: 300 });
        await fixture.handleOrder(order, context);
      });
      await waitUntil("one invoice has expired", () => endpoint.health().counts.expired === 1);
      await endOutage();
      expect([invoices.ids, await fixture.readEntries()]).toEqual([["a"], ["a"]]);
    });

    test("a row whose send takes longer than leaseMs is not claimed by another replica", async () => {
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      const sendUnblocked = Promise.withResolvers();
      const config = fixture.createConfig({ leaseMs: 1500 }).handle(Order, fixture.handleOrder);
      const slowTransport = fixture.interceptBillingSends(() => sendUnblocked.promise);
      const sender = await fixture.startEndpoint(config.clone().useTransport(slowTransport));
      await sender.send(new Order("slow"));
      await waitUntil("the order is handled", () => sender.health().counts.handled === 1);
      const otherReplica = await fixture.startEndpoint(config);
      await otherReplica.send(new Invoice("two leases later"), { delayMs: 3000 });
      await waitUntil("the invoice delayed by two lease durations is received", () => invoices.ids.length > 0);
      sendUnblocked.resolve();
      await waitUntil("the slow invoice is received", () => invoices.ids.length > 1);
      expect(invoices.ids).toEqual(["two leases later", "slow"]);
    });

    test("a row whose destination does not exist is moved to the error queue after its retries", async () => {
      const { endpoint } = await sendToMissingDestination(database);
      expect(await endpoint.failedMessages.list()).toMatchObject([
        { type: "Invoice", attempts: 3, unsent: { to: "archive" }, error: { code: "no-such-destination" } },
      ]);
    });

    test("a row whose destination does not exist does not block rows for other destinations", async () => {
      const { invoices } = await sendToMissingDestination(database);
      await waitUntil("the other invoice is received", () => invoices.ids.length === 1);
      expect(invoices.ids).toEqual(["a"]);
    });

    test("replaying an unsent message delivers it to its original destination once the destination exists", async () => {
      const { fixture, endpoint } = await sendToMissingDestination(database);
      await expect(endpoint.failedMessages.replay()).rejects.toMatchObject({ code: "no-such-destination" });
      const archivedIds: string[] = [];
      await fixture.startEndpoint(
        fixture.createConfigWithoutOutbox("archive").handle(Invoice, ({ id }) => archivedIds.push(id)),
      );
      expect(await endpoint.failedMessages.replay()).toBe(1);
      await waitUntil("the invoice is archived", () => archivedIds.length > 0);
      expect(archivedIds).toEqual(["undeliverable"]);
      expect([await fixture.readEntries(), endpoint.health().problems]).toEqual([["a"], []]);
    });

    test("a rejected event of a send-only endpoint can be replayed from the error queue with its topic", async () => {
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      let isRejecting = true;
      const transport = overrideTransport(
        (link) => ({
          publish: (batch, signal) =>
            isRejecting ? Promise.reject(new WaybillError("refused", "Rejected.")) : link.publish(batch, signal),
        }),
        {},
        fixture.transport,
      );
      const endpoint = await fixture.startEndpoint(fixture.createConfig().useTransport(transport).sendOnly());
      await database.transaction((transaction) => endpoint.publish(new Invoice("a"), { transaction, topic: "eu/de" }));
      await waitUntil("the event is moved to the error queue", () => endpoint.health().counts.parked === 1);
      isRejecting = false;
      expect(await endpoint.failedMessages.replay()).toBe(1);
      await waitUntil("the invoice is received", () => invoices.ids.length > 0);
      expect(invoices.contexts.map(({ topic }) => topic)).toEqual(["eu/de"]);
    });
  });
}
