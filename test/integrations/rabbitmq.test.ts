import { connect } from "amqplib";
import { expect, onTestFinished, test } from "vitest";
import { EndpointConfiguration } from "waybill";
import { waitUntil } from "#testing";
import { startEndpoint } from "../core/fixtures.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";
import { createTelemetryFixture } from "./telemetry-fixture.ts";

class Order {
  constructor(readonly id: number) {}
}

await describeWithBroker("rabbitmq", (broker) => {
  const createUniqueName = (prefix) => `${prefix}-${crypto.randomUUID().slice(0, 8)}`;

  test("with packing enabled, each message retains its own trace context", async () => {
    const { tracer, middleware, getSpans } = createTelemetryFixture();
    const endpointName = createUniqueName("traced");
    const config = new EndpointConfiguration(endpointName)
      .useTransport(await broker.createTransport({ packing: true }))
      .use(middleware);
    const endpoint = await startEndpoint(config.handle(Order, () => {}));
    const sendOrder = (id) =>
      tracer.startActiveSpan("request", (span) =>
        endpoint.send(new Order(id), { to: endpointName, messageId: span.spanContext().traceId }),
      );
    await Promise.all(Array.from({ length: 50 }, (_, id) => sendOrder(id)));
    const getProcessSpans = () => getSpans().filter((span) => span.name === `process ${endpointName}`);
    await waitUntil("all messages are handled", () => getProcessSpans().length === 50);
    for (const span of getProcessSpans())
      expect(span.spanContext().traceId).toBe(span.attributes["messaging.message.id"]);
  });

  test("messages from a Spring AMQP producer are decoded, retried, moved to the error queue and replayed", async () => {
    const queueName = createUniqueName("legacy.orders");
    const connection = await connect(broker.connectionString);
    onTestFinished(() => connection.close());
    const channel = await connection.createConfirmChannel();
    await channel.assertQueue(queueName, { durable: true, arguments: { "x-max-length": 1000 } });
    const classesByTypeId = new Map([["com.shop.Order", Order]]);
    const handledOrders: unknown[] = [];
    const config = new EndpointConfiguration(createUniqueName("bridge")).useTransport(await broker.createTransport());
    config.recoverability({ immediate: 0, delayMs: 100 });
    config.readExternal(queueName, (body, { headers }) => {
      const messageClass = classesByTypeId.get(headers.__TypeId__);
      if (messageClass === undefined) throw new Error(`unknown ${headers.__TypeId__}`);
      return new messageClass(JSON.parse(body.toString()).id);
    });
    const endpoint = await startEndpoint(
      config.handle(Order, (order, { attempt }) =>
        attempt === 1 ? Promise.reject(new Error("busy")) : handledOrders.push(order),
      ),
    );
    for (const [id, __TypeId__] of [
      [1, "com.shop.Order"],
      [2, "com.shop.RushOrder"],
    ]) {
      channel.sendToQueue(queueName, Buffer.from(`{"id":${id}}`), {
        contentType: "application/json",
        contentEncoding: "UTF-8",
        deliveryMode: 2,
        priority: 0,
        headers: { __TypeId__ },
      });
    }
    await waitUntil(
      "one message is handled and one message is in the error queue",
      () => handledOrders.length === 1 && endpoint.health().counts.parked === 1,
    );
    expect(await endpoint.failedMessages.list()).toMatchObject([
      { body: '{"id":2}', error: { message: expect.stringContaining("unknown com.shop.RushOrder") } },
    ]);
    classesByTypeId.set("com.shop.RushOrder", Order);
    await endpoint.failedMessages.replay();
    await waitUntil("both messages are handled", () => handledOrders.length === 2);
    expect(handledOrders).toStrictEqual([new Order(1), new Order(2)]);
  });
});
