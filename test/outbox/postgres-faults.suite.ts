import { describe, expect, onTestFinished, test } from "vitest";
import { PostgresStore } from "waybill/postgres";
import { waitUntil } from "#testing";
import type { RunningBroker } from "../brokers/launcher.ts";
import { BrokerProxy } from "../support/broker-proxy.ts";
import { Invoice, noRetries, Order, OutboxFixture } from "./outbox-fixture.ts";
import { PostgresFixture } from "./postgres-fixture.ts";

/** The store connects through `proxy`. The `Order` handler pauses the server's responses just before the commit. */
async function startEndpointBehindProxy(database: PostgresFixture, connectionString: string) {
  const proxy = await BrokerProxy.start(connectionString);
  onTestFinished(() => proxy.close());
  const fixture = new OutboxFixture(database);
  const invoices = await fixture.startBillingEndpoint();
  const store = new PostgresStore({ connectionString: proxy.connectionString, schema: database.schema });
  const config = fixture.createConfig().useOutbox(store, { leaseMs: 300 }).recoverability(noRetries);
  config.handle(Order, async ({ id }, context) => {
    await fixture.writeEntryInTransaction(context.transaction, id);
    await context.send(new Invoice(id));
    proxy.pause("replies");
  });
  return { fixture, invoices, endpoint: await fixture.startEndpoint(config), proxy };
}

export function describePostgresFaults({ connectionString, control }: RunningBroker): void {
  describe.skipIf(control === undefined)("PostgreSQL store under faults", () => {
    test("when the database is killed and restarted, each order is handled once, without counting against the retry limit", async () => {
      await using database = await PostgresFixture.create({ connectionString });
      const fixture = new OutboxFixture(database);
      const invoices = await fixture.startBillingEndpoint();
      let killPromise: Promise<void> | undefined;
      const config = fixture.createConfig({ leaseMs: 500 }).handle(Order, async (order, context) => {
        await fixture.handleOrder(order, context);
        if (order.id === "100") killPromise ??= control?.kill();
        if (order.id === "150") await killPromise;
      });
      await using endpoint = await fixture.startEndpoint(config.recoverability(noRetries));
      const ids = Array.from({ length: 300 }, (_, index) => `${index}`);
      await Promise.all(ids.map((id) => endpoint.send(new Order(id))));
      await waitUntil(
        "the database is being killed and the endpoint is degraded",
        () => killPromise !== undefined && endpoint.health().status === "degraded",
      );
      await killPromise;
      await control?.start();
      await waitUntil(
        "all invoices are received and the outbox is empty",
        async () => new Set(invoices.ids).size === 300 && (await database.countRows("outbox")) === 0,
      );
      expect(await fixture.readEntries()).toEqual(ids.sort());
      // A row can be sent twice, but always with the same message id.
      expect(new Set(invoices.contexts.map(({ messageId }) => messageId)).size).toBe(300);
      expect(endpoint.health().counts).toMatchObject({ retried: 0, parked: 0 });
      await waitUntil("the endpoint is healthy", () => endpoint.health().healthy);
    });

    test("when a commit's response is lost, the handler does not run again and its message is sent", async () => {
      await using database = await PostgresFixture.create({ connectionString });
      const { fixture, invoices, endpoint, proxy } = await startEndpointBehindProxy(database, connectionString);
      await endpoint.send(new Order("a"));
      await waitUntil("the transaction is committed", async () => (await fixture.readEntries()).length > 0);
      proxy.disconnect();
      proxy.resume();
      await waitUntil(
        "the invoice is received and the order is handled",
        () => invoices.ids.length > 0 && endpoint.health().counts.handled === 1,
      );
      expect([await fixture.readEntries(), endpoint.health().counts.duplicates]).toEqual([["a"], 1]);
      await endpoint.stop();
    });

    test("an endpoint stops while a transaction is waiting for an unresponsive database", async () => {
      await using database = await PostgresFixture.create({ connectionString });
      const { endpoint, proxy } = await startEndpointBehindProxy(database, connectionString);
      proxy.pause();
      await endpoint.send(new Order("a"));
      await waitUntil("the message is being processed", () => endpoint.health().activity.running === 1);
      await endpoint.stop({ timeoutMs: 50 });
      expect(endpoint.health().status).toBe("stopped");
    });
  });
}
