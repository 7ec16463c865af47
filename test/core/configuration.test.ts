import { expect, test } from "vitest";
import { Endpoint, EndpointConfiguration, Message } from "waybill";
import { createMqTransport, createSalesConfig, startEndpoint } from "./fixtures.ts";

class Order {}
const noop = () => {};
const createDuplicateOrderClass = () => class Order {};

test("an endpoint without a transport fails to start", async () => {
  await expect(Endpoint.start(createSalesConfig())).rejects.toThrow(/useTransport/);
});

test.each([
  [
    "an endpoint name with the error queue suffix",
    () => new EndpointConfiguration("sales.error"),
    /reserved for internal queues/,
  ],
  [
    "an endpoint name with the express queue suffix",
    () => new EndpointConfiguration("sales.Express"),
    /reserved for internal queues/,
  ],
  ["an empty endpoint name", () => new EndpointConfiguration(""), /1 to 200 bytes/],
  ["a route to an error queue", () => createSalesConfig().route(Order, "billing.error"), /route of Order/],
  ["a second route for one class", () => createSalesConfig().route(Order, "a").route(Order, "b"), /both "a" and "b"/],
  [
    "a second class with the same wire name",
    () => createSalesConfig().handle(Order, noop).publishes(createDuplicateOrderClass()),
    /Two classes.*@Message/,
  ],
  ["an anonymous class", () => createSalesConfig().handle((() => class {})(), noop), /anonymous.*@Message/],
  ["a minified class", () => createSalesConfig().publishes(class ab {}), /minifier.*@Message/],
  ["a class that was not imported", () => createSalesConfig().publishes(undefined), /Check its import/],
  [
    "an alias that is the wire name of another class",
    () =>
      createSalesConfig()
        .handle(Order, noop)
        .handle(Message("New", { aliases: ["Order"] })(class {}), noop),
    /alias/,
  ],
  ["a handler on a send-only endpoint", () => createSalesConfig().sendOnly().handle(Order, noop), /sendOnly/],
  [
    "a handler class without a container",
    () =>
      createSalesConfig().handle(
        Order,
        class Handler {
          handle = noop;
        },
      ),
    /useContainer/,
  ],
  ["a concurrency of 0", () => createSalesConfig().concurrency(0), /concurrency\(\).*at least 1/],
  ["a misspelled option", () => createSalesConfig().recoverability({ imediate: 1 }), /no option "imediate".*immediate/],
  [
    "a misspelled subscription option",
    () => createSalesConfig().subscribe(Order, noop, { durible: false }),
    /no option "durible"/,
  ],
  [
    "onGap on a durable subscription",
    () => createSalesConfig().subscribe(Order, noop, { onGap: noop }),
    /durable: false/,
  ],
  ["an accepted risk without a reason", () => createSalesConfig().acceptRisk(Order, " "), /needs a reason/],
  ["a function as middleware", () => createSalesConfig().use(noop), /incoming, outgoing/],
])("%s is rejected with a specific configuration error", async (_, createConfig, expectedMessage) => {
  await expect((async () => startEndpoint(createConfig()))()).rejects.toMatchObject({
    code: "invalid-configuration",
    message: expect.stringMatching(expectedMessage),
  });
});

test("a connection string passed to useTransport does not appear in the error message", () => {
  expect(() => createSalesConfig().useTransport("amqp://user:hunter2@host")).toThrow(
    expect.objectContaining({ message: expect.not.stringContaining("hunter2") }),
  );
});

test.each([
  ["a plain object", { id: 1 }, { to: "sales" }, /instance of a message class/],
  ["a class instead of an instance", Order, { to: "sales" }, /instance of a message class/],
  ["a message without a route", new Order(), undefined, /config.route\(Order/],
  ["a message with a topic", new Order(), { to: "sales", topic: "a" }, /no option "topic"/],
  ["a message with a negative delay", new Order(), { to: "sales", delayMs: -1 }, /delayMs/],
  [
    "a message with both delayMs and deliverAt",
    new Order(),
    { to: "sales", delayMs: 1, deliverAt: new Date() },
    /not both/,
  ],
  ["a message with an invalid deliverAt", new Order(), { to: "sales", deliverAt: new Date("never") }, /deliverAt/],
  [
    "a message whose ttlMs is less than its delayMs",
    new Order(),
    { to: "sales", delayMs: 10, ttlMs: 5 },
    /increase ttlMs/,
  ],
  ["a message with a non-string header", new Order(), { to: "sales", headers: { count: 1 } }, /header 'count'/],
  ["a message with a Map as its headers", new Order(), { to: "sales", headers: new Map() }, /plain object/],
  [
    "a message whose headers exceed the size limit",
    new Order(),
    { to: "sales", headers: { large: "x".repeat(30_000) } },
    /exceed the limit of 24576 bytes/,
  ],
  ["a message with an unknown durability", new Order(), { to: "sales", durability: "fast" }, /"durable" or "express"/],
  ["a message with a transaction but no outbox", new Order(), { to: "sales", transaction: {} }, /useOutbox/],
  ["a message with an aborted signal", new Order(), { to: "sales", signal: AbortSignal.abort() }, /aborted/],
])("sending %s rejects", async (_, message, options, expectedMessage) => {
  const endpoint = await startEndpoint(createSalesConfig());
  await expect(endpoint.send(message, options)).rejects.toThrow(expectedMessage);
});

test("a derived class inherits the route of its base class, but not the wire name", async () => {
  @Message("sales.Order")
  class Base {}
  class RushOrder extends Base {}
  const endpoint = await startEndpoint(
    createSalesConfig()
      .route(Base, "sales")
      .publishes(RushOrder)
      .handle(Base, (order, { reply, type }) =>
        reply(Object.assign(new Order(), { type, isRushOrder: order instanceof RushOrder })),
      ),
  );
  expect(await endpoint.request(new RushOrder(), Order)).toMatchObject({ type: "RushOrder", isRushOrder: true });
});

test("without provisioning, a missing queue or subscription fails the start", async () => {
  const transport = createMqTransport();
  const createConfig = () => createSalesConfig().useTransport(transport);
  await expect(startEndpoint(createConfig().disableProvisioning())).rejects.toMatchObject({
    code: "no-such-destination",
  });
  await (await startEndpoint(createConfig())).stop();
  await expect(startEndpoint(createConfig().disableProvisioning().subscribe(Order, noop))).rejects.toThrow(
    /no subscription to "Order"/,
  );
  expect((await startEndpoint(createConfig().disableProvisioning())).health().status).toBe("healthy");
});
