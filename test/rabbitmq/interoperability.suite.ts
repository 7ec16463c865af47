import type { ConfirmChannel } from "amqplib";
import { expect, test } from "vitest";
import { RabbitMqTransport } from "waybill/rabbitmq";
import { TransportFixture } from "#testing";
import { getQueueDepth, receiveMessage, withAmqpChannel } from "./amqplib-client.ts";

const toJsonBuffer = (value: unknown) => Buffer.from(JSON.stringify(value));

/** Exchanges messages with an amqplib client that does not use Waybill. */
export function describeInteroperability(url: string): void {
  const withFixtureAndChannel = (
    callback: (fixture: TransportFixture, channel: ConfirmChannel) => Promise<void>,
    packing = false,
  ) =>
    TransportFixture.use(new RabbitMqTransport({ url, packing }), (fixture) =>
      withAmqpChannel(url, (channel) => callback(fixture, channel)),
    );

  test("events from one event loop iteration each have their own topic and headers as AMQP string headers", () =>
    withFixtureAndChannel(async (fixture, channel) => {
      const Order = fixture.createMessageClass("Order");
      await (await fixture.startEndpoint("receiver", (config) => config.subscribe(Order, () => {}))).stop();
      const sender = await fixture.startSender(Order);
      const publishOptions = [{ a: "1" }, { a: "2" }, { b: "3" }, {}].map((headers, index) => ({
        headers,
        topic: `orders/${index}`,
      }));
      await Promise.all(publishOptions.map((options) => sender.publish(new Order("A-1"), options)));
      for (const { headers, topic } of publishOptions) {
        const headerEntries = Object.entries(
          (await receiveMessage(channel, fixture.getEndpointName("receiver"))).properties.headers ?? {},
        );
        const applicationHeaders = Object.fromEntries(headerEntries.filter(([name]) => !name.startsWith("x-")));
        expect(applicationHeaders).toEqual({ ...headers, "waybill-topic": topic });
      }
    }));

  test.each([
    ["durable", 2, ""],
    ["express", 1, ".express"],
  ] as const)(
    "%s sends and events have a JSON body, delivery mode %i and no application headers",
    (durability, deliveryMode, queueSuffix) =>
      withFixtureAndChannel(async (fixture, channel) => {
        const Order = fixture.createMessageClass("Order");
        await (await fixture.startEndpoint("receiver", (config) => config.subscribe(Order, () => {}))).stop();
        const sender = await fixture.startSender(Order);
        await sender.send(new Order("A-1"), { durability, messageId: "id" });
        await sender.publish(new Order("A-1"), { durability, messageId: "id" });
        for (let receivedCount = 0; receivedCount < 2; receivedCount++) {
          const { content, properties } = await receiveMessage(
            channel,
            fixture.getEndpointName("receiver") + queueSuffix,
          );
          expect(content.toString()).toBe('{"label":"A-1"}');
          expect(properties).toMatchObject({ deliveryMode, messageId: "id", contentType: "application/json" });
          expect(properties.type).toBe(fixture.getWireName("Order"));
          expect(Math.abs(properties.timestamp - Date.now() / 1000)).toBeLessThan(120);
          expect(Object.keys(properties.headers ?? {}).filter((name) => !name.startsWith("x-"))).toEqual([]);
        }
      }),
  );

  test("user headers are sent as AMQP headers, except those that the broker interprets", () =>
    withFixtureAndChannel(async (fixture, channel) => {
      const Order = fixture.createMessageClass("Order");
      const targetQueue = fixture.getEndpointName("receiver");
      const ccQueue = fixture.getEndpointName("cc");
      for (const queue of [targetQueue, ccQueue]) await channel.assertQueue(queue);
      const headers = { tenant: "acme", CC: ccQueue, "x-death": "no" };
      await (await fixture.startSender(Order)).send(new Order("A-1"), { headers, durability: "express" });
      const { properties } = await receiveMessage(channel, targetQueue);
      expect(properties.headers).toEqual({ tenant: "acme", waybill: expect.any(String) });
      expect(JSON.parse(properties.headers?.waybill).details.headers).toEqual({ CC: ccQueue, "x-death": "no" });
      expect(await getQueueDepth(url, ccQueue)).toBe(0);
    }));

  test("another client's message with an id, a type and a JSON body is handled, retried and replied to", () =>
    withFixtureAndChannel(async (fixture, channel) => {
      const Order = fixture.createMessageClass("Order");
      const Receipt = fixture.createMessageClass("Receipt");
      const recorder = fixture.createRecorder();
      await fixture.startEndpoint("receiver", (config) =>
        config.recoverability({ immediate: 0, delayMs: 50 }).handle(Order, async (order, context) => {
          recorder.handler(order, context);
          if (context.attempt === 1) throw new Error("The first attempt fails.");
          await context.reply(new Receipt(order.label));
        }),
      );
      const { queue: replyTo } = await channel.assertQueue("", { exclusive: true, durable: false });
      const headers = { tenant: "acme", "x-request-id": "r-1", size: 3 };
      const properties = { messageId: "id", type: fixture.getWireName("Order"), replyTo, headers };
      channel.sendToQueue(fixture.getEndpointName("receiver"), toJsonBuffer({ label: "A-1" }), properties);

      const reply = await receiveMessage(channel, replyTo);
      expect([reply.content.toString(), reply.properties.correlationId]).toEqual(['{"label":"A-1"}', "id"]);
      const expectedContext = {
        messageId: "id",
        durability: "durable",
        headers: { tenant: "acme", "x-request-id": "r-1" },
      };
      expect(recorder.receivedMessages.map((received) => received.context)).toEqual(
        [1, 2].map((attempt) => ({ ...expectedContext, attempt })),
      );
    }));

  test("another client's message with oversized headers is moved to the error queue with its body", () =>
    withFixtureAndChannel(async (fixture, channel) => {
      const Order = fixture.createMessageClass("Order");
      const recorder = fixture.createRecorder();
      const receiver = await fixture.startEndpoint("receiver", (config) => config.handle(Order, recorder.handler));
      const properties = { messageId: "id", type: fixture.getWireName("Order"), headers: { huge: "h".repeat(65_000) } };
      channel.sendToQueue(fixture.getEndpointName("receiver"), toJsonBuffer({ label: "A-1" }), properties);
      const [failedMessage] = await fixture.waitForFailedMessages(receiver, 1);
      expect(failedMessage?.error.message).toMatch(/headers exceed the limit/);
      expect(String(failedMessage?.body)).toBe('{"label":"A-1"}');
      expect(recorder.labels).toEqual([]);
    }));

  test("a Spring AMQP message in an external queue is delivered with its raw body and native properties", () =>
    withFixtureAndChannel(async (fixture, channel) => {
      const link = await fixture.getLink();
      const queueName = fixture.getEndpointName("spring");
      await channel.assertQueue(queueName);
      const headers = { __TypeId__: "com.example.Order", blob: Buffer.from([1, 2]) };
      channel.sendToQueue(queueName, Buffer.from([255, 0]), { contentType: "application/json", priority: 0, headers });
      const receiver = await link.open({ name: queueName, role: "external" }, { prefetch: 1, wake() {} });
      const [delivery] = await receiver.receive(1, AbortSignal.timeout(45_000));
      expect(delivery?.envelopes).toMatchObject([{ id: "", type: "", body: Buffer.from([255, 0]) }]);
      expect(delivery?.properties).toEqual({
        contentType: "application/json",
        priority: 0,
        headers: { __TypeId__: "com.example.Order", blob: "AQI=" },
        exchange: "",
        routingKey: queueName,
      });
      await receiver.close();
    }));

  test("packing combines the sends of one event loop iteration, and a receiver without packing reads them", () =>
    withFixtureAndChannel(async (fixture) => {
      const Order = fixture.createMessageClass("Order");
      const recorder = fixture.createRecorder();
      const labels = Array.from({ length: 20 }, (_, index) => `A-${index}`);
      await (await fixture.startEndpoint("receiver")).stop();
      const sender = await fixture.startSender(Order);
      await Promise.all(labels.map((label) => sender.send(new Order(label))));
      expect(await getQueueDepth(url, fixture.getEndpointName("receiver"))).toBe(1);
      await fixture.startEndpoint(
        "receiver",
        (config) => config.handle(Order, recorder.handler),
        new RabbitMqTransport({ url }),
      );
      await recorder.waitForExactLabels(labels);
    }, true));
}
