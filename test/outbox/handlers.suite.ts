import { describe, expect, test } from "vitest";
import { Express, UnrecoverableError } from "waybill";
import { waitUntil } from "#testing";
import {
  type DatabaseFixture,
  Invoice,
  noRetries,
  Order,
  OutboxFixture,
  type ReceivedInvoices,
} from "./outbox-fixture.ts";

class Tick {
  constructor(readonly id: string) {}
}
Express(Tick);

/**
 * Sends a sentinel invoice through the relay, which would also dispatch any other pending row, and returns the sorted
 * ids of all other received invoices.
 */
async function flushInvoices(fixture: OutboxFixture, endpoint, invoices: ReceivedInvoices): Promise<string[]> {
  await fixture.database.transaction((transaction) => endpoint.send(new Invoice("sentinel"), { transaction }));
  await waitUntil("the sentinel invoice is received", () => invoices.ids.includes("sentinel"));
  return invoices.ids.filter((id) => id !== "sentinel").sort();
}

/** `commitTransaction` must commit the handler's transaction in a way that the store cannot intercept. */
export async function expectReplayAfterHandlerCommit(
  database: DatabaseFixture,
  commitTransaction: (transaction) => unknown,
): Promise<void> {
  const fixture = new OutboxFixture(database);
  const invoices = await fixture.startBillingEndpoint();
  let isHandlerFixed = false;
  const config = fixture.createConfig().handle(Order, async (order, context) => {
    await fixture.handleOrder(order, context);
    if (!isHandlerFixed) await commitTransaction(context.transaction);
  });
  await using endpoint = await fixture.startEndpoint(config);
  await endpoint.send(new Order("a"));
  await waitUntil("the message is moved to the error queue", () => endpoint.health().counts.parked === 1);
  expect((await endpoint.failedMessages.list())[0]?.error.message).toMatch(/remain, and a replay repeats them/);
  isHandlerFixed = true;
  await endpoint.failedMessages.replay();
  await waitUntil("the message is handled", () => endpoint.health().counts.handled === 1);
  expect(await fixture.readEntries()).toEqual(["a", "a"]);
  await waitUntil("the invoice is received", () => invoices.ids.length > 0);
}

export function describeHandlers(database: DatabaseFixture): void {
  describe("handler transaction", () => {
    test("a successful attempt commits its writes and messages, and a failed attempt commits neither", async () => {
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      const config = fixture.createConfig({ leaseMs: 600_000 }).handle(Order, async ({ id }, context) => {
        await fixture.handleOrder(new Order(`${id}${context.attempt}`), context);
        if (id === "unrecoverable") throw new UnrecoverableError("Permanent failure.");
        if (context.attempt < 3) throw new Error("Transient failure.");
      });
      const endpoint = await fixture.startEndpoint(config);
      await Promise.all([endpoint.send(new Order("unrecoverable")), endpoint.send(new Order("attempt "))]);
      await waitUntil(
        "one order is moved to the error queue and an invoice is received",
        () => endpoint.health().counts.parked === 1 && invoices.ids.length > 0,
      );
      expect(await fixture.readEntries()).toEqual(["attempt 3"]);
      expect(await flushInvoices(fixture, endpoint, invoices)).toEqual(["attempt 3"]);
    });

    test("when middleware catches a handler's error, the transaction rolls back and only the middleware's message is sent", async () => {
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      const config = fixture
        .createConfig()
        .handle(Order, fixture.handleOrder)
        .handle(Order, () => Promise.reject(new Error("The second handler failed.")))
        .use({ incoming: (_, context, next) => next().catch(() => context.send(new Invoice("from middleware"))) });
      const endpoint = await fixture.startEndpoint(config);
      for (const expectedCount of [1, 2]) {
        await endpoint.send(new Order("partially handled"), { messageId: "same" });
        await waitUntil("the message is handled", () => endpoint.health().counts.handled === expectedCount);
      }
      expect(await flushInvoices(fixture, endpoint, invoices)).toEqual(["from middleware"]);
      expect(await fixture.readEntries()).toEqual([]);
    });

    test("nothing is committed before the handler returns, even if middleware stops awaiting it", async () => {
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      const [firstHalfWritten, secondHalfAllowed] = [Promise.withResolvers(), Promise.withResolvers()];
      const config = fixture
        .createConfig()
        .handle(Order, async (_, context) => {
          await fixture.handleOrder(new Order("first half"), context);
          firstHalfWritten.resolve();
          await secondHalfAllowed.promise;
          await fixture.handleOrder(new Order("second half"), context);
        })
        .use({ incoming: (_, __, next) => Promise.race([next(), firstHalfWritten.promise]) });
      const endpoint = await fixture.startEndpoint(config);
      await endpoint.send(new Order("a"));
      await firstHalfWritten.promise;
      expect([await flushInvoices(fixture, endpoint, invoices), await fixture.readEntries()]).toEqual([[], []]);
      secondHalfAllowed.resolve();
      await waitUntil("the invoices of both halves are received", () => invoices.ids.length === 3);
      expect(await fixture.readEntries()).toEqual(["first half", "second half"]);
    });

    test("a write to the transaction is rejected after the handler has returned", async () => {
      const fixture = new OutboxFixture(database);
      let leakedTransaction: unknown;
      const endpoint = await fixture.startEndpoint(
        fixture.createConfig().handle(Order, (_, context) => (leakedTransaction = context.transaction)),
      );
      await endpoint.send(new Order("a"));
      await waitUntil("the message is handled", () => endpoint.health().counts.handled === 1);
      await expect(fixture.writeEntryInTransaction(leakedTransaction, "late")).rejects.toThrow(/has ended|not begun/);
      expect(await fixture.readEntries()).toEqual([]);
    });

    test("a stop that times out rolls back the transaction, and the next instance handles the message once", async () => {
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      const [entryWritten, endpointStopped] = [Promise.withResolvers(), Promise.withResolvers()];
      const firstInstance = await fixture.startEndpoint(
        fixture.createConfig().handle(Order, async (order, context) => {
          await fixture.handleOrder(order, context);
          entryWritten.resolve();
          await endpointStopped.promise;
        }),
      );
      await firstInstance.send(new Order("a"));
      await entryWritten.promise;
      await firstInstance.stop({ timeoutMs: 0 });
      endpointStopped.resolve();
      const secondInstance = await fixture.startEndpoint(fixture.createConfig().handle(Order, fixture.handleOrder));
      await waitUntil("the invoice is received", () => invoices.ids.length > 0);
      expect([await fixture.readEntries(), await flushInvoices(fixture, secondInstance, invoices)]).toEqual([
        ["a"],
        ["a"],
      ]);
    });
  });

  describe("user-provided transaction", () => {
    test("a send-only endpoint sends the messages of a committed transaction, but not of a rolled-back transaction", async () => {
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      const endpoint = await fixture.startEndpoint(fixture.createConfig().sendOnly());
      const placeOrder = (id: string) =>
        database.transaction(async (transaction) => {
          await fixture.writeEntryInTransaction(transaction, id);
          await endpoint.send(new Invoice(`${id} sent`), { transaction });
          await endpoint.publish(new Invoice(`${id} published`), { transaction });
          if (id === "aborted") throw new Error("Out of stock.");
        });
      await expect(placeOrder("aborted")).rejects.toThrow("Out of stock.");
      await placeOrder("committed");
      await waitUntil("both invoices are received", () => invoices.ids.length >= 2);
      expect(await flushInvoices(fixture, endpoint, invoices)).toEqual(["committed published", "committed sent"]);
      expect(await fixture.readEntries()).toEqual(["committed"]);
    });
  });

  describe("inbox", () => {
    test("a message is handled once even if duplicates reach two replicas concurrently", async () => {
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      const config = fixture.createConfig().recoverability(noRetries).handle(Order, fixture.handleOrder);
      const replicas = [await fixture.startEndpoint(config), await fixture.startEndpoint(config)];
      const ids = Array.from({ length: 25 }, (_, index) => `order ${index}`).sort();
      await Promise.all(
        ids.flatMap((id) =>
          [...replicas, ...replicas].map((replica) => replica.send(new Order(id), { messageId: id })),
        ),
      );
      const sumCounter = (counterName: string) =>
        replicas.reduce((sum, replica) => sum + replica.health().counts[counterName], 0);
      await waitUntil(
        "all 100 copies are handled and all invoices are received",
        () => sumCounter("handled") === 100 && invoices.ids.length >= 25,
      );
      expect([sumCounter("duplicates"), sumCounter("retried"), sumCounter("parked")]).toEqual([75, 0, 0]);
      expect([await fixture.readEntries(), await flushInvoices(fixture, replicas[0], invoices)]).toEqual([ids, ids]);
    });

    test("a message is not a duplicate if its type, its endpoint or the letter case of its id differs", async () => {
      const fixture = new OutboxFixture(database);
      const recordMessage = (message, context) =>
        fixture.writeEntry(context, `${context.endpointName.slice(-2)} ${message.id}`);
      const startSubscriber = (suffix: string) =>
        fixture.startEndpoint(
          fixture
            .createConfigWithoutOutbox(fixture.endpointName + suffix)
            .useOutbox(database.store)
            .subscribe(Order, recordMessage)
            .subscribe(Invoice, recordMessage),
        );
      const [endpoint] = [await startSubscriber("-1"), await startSubscriber("-2")];
      await endpoint.publish(new Order("order"), { messageId: "id" });
      await endpoint.publish(new Order("upper"), { messageId: "ID" });
      await endpoint.publish(new Invoice("invoice"), { messageId: "id" });
      await waitUntil(
        "each endpoint has handled all three messages",
        async () => (await fixture.readEntries()).length === 6,
      );
      expect(await fixture.readEntries()).toEqual([
        "-1 invoice",
        "-1 order",
        "-1 upper",
        "-2 invoice",
        "-2 order",
        "-2 upper",
      ]);
    });

    test("a message with the same id is not a duplicate if it comes from another external queue", async () => {
      const fixture = new OutboxFixture(database);
      fixture.queueManager.mqsc("DEFINE QLOCAL(EU)\nDEFINE QLOCAL(US)");
      const config = fixture.createConfig().handle(Order, ({ id }, context) => fixture.writeEntry(context, id));
      for (const queue of ["EU", "US"]) config.readExternal(queue, () => new Order(queue));
      const endpoint = await fixture.startEndpoint(config);
      const connection = fixture.queueManager.connect();
      for (const queue of ["EU", "US", "EU"]) connection.put(queue, "order", { messageId: "1" });
      await waitUntil("all messages are processed", () => endpoint.health().counts.handled === 3);
      expect(await fixture.readEntries()).toEqual(["EU", "US"]);
    });

    test("a duplicate is handled again after inboxRetentionMs", async () => {
      const fixture = new OutboxFixture(database);
      const config = fixture
        .createConfig({ inboxRetentionMs: 200 })
        .handle(Order, (_, context) => fixture.writeEntry(context, "handled"));
      const endpoint = await fixture.startEndpoint(config);
      await waitUntil("a duplicate is handled", async () => {
        await endpoint.send(new Order("a"), { messageId: "same" });
        return (await fixture.readEntries()).length > 1;
      });
      expect(await fixture.readEntries()).toContain("handled");
    });

    test.for([
      [true, ["a"]],
      [false, ["a", "a"]],
    ] as const)(
      "with includeExpress %s, an express message that is delivered twice writes the entries %j",
      async ([includeExpress, expectedEntries]) => {
        const fixture = new OutboxFixture(database);
        const invoices = await fixture.startBillingEndpoint();
        const config = fixture.createConfig({ includeExpress }).handle(Tick, async ({ id }, context) => {
          await fixture.writeEntry(context, id);
          await context.send(new Invoice(id), { durability: "express" });
        });
        const endpoint = await fixture.startEndpoint(config);
        for (const _ of [1, 2]) await endpoint.send(new Tick("a"), { to: fixture.endpointName, messageId: "same" });
        await waitUntil(
          "both messages are handled and their invoices are received",
          () => endpoint.health().counts.handled === 2 && invoices.ids.length === expectedEntries.length,
        );
        expect(await fixture.readEntries()).toEqual(expectedEntries);
      },
    );
  });
}
