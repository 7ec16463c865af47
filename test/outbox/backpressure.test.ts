import { expect, test } from "vitest";
import { waitUntil } from "#testing";
import { createMemoryFixture, Invoice, Order, OutboxFixture } from "./outbox-fixture.ts";

test("while the broker is stalled, messages wait in the outbox instead of in memory, and are sent afterward", async () => {
  const fixture = new OutboxFixture(createMemoryFixture());
  const invoices = await fixture.startBillingEndpoint();
  const brokerResumed = Promise.withResolvers();
  const config = fixture
    .createConfig({ leaseMs: 500 })
    .useTransport(fixture.interceptBillingSends(() => brokerResumed.promise))
    .handle(Order, ({ id }, context) => context.send(new Invoice(id.padEnd(1_000_000))));
  const endpoint = await fixture.startEndpoint(config);
  await Promise.all(Array.from({ length: 40 }, (_, index) => endpoint.send(new Order(`${index}`))));
  await waitUntil("all orders are handled", () => endpoint.health().counts.handled === 40);
  expect(endpoint.health().activity.sending).toBeLessThan(25);
  brokerResumed.resolve();
  await waitUntil("all invoices are received", () => new Set(invoices.ids.map(Number)).size === 40);
});
