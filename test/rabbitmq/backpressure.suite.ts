import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { RabbitMqTransport } from "waybill/rabbitmq";
import { withTimeout } from "#internal";
import { createNumberedLabels, TransportFixture } from "#testing";
import type { RabbitMqNode } from "../brokers/rabbitmq-node.ts";
import { getQueueDepth, withAmqpChannel } from "./amqplib-client.ts";

const maxMessageBytes = 1024 * 1024;

/** The node configuration that `describeBrokerLimits` requires. */
export const lowLimitOptions = {
  settings: [`max_message_size = ${maxMessageBytes}`, "consumer_timeout = 500"],
  erlangArguments: "-rabbit channel_tick_interval 200",
};

export function describeBrokerLimits(node: RabbitMqNode): void {
  const transport = new RabbitMqTransport({ url: node.url });

  test("a handler that exceeds the broker's consumer timeout completes, while an amqplib consumer times out", () =>
    TransportFixture.use(transport, async (fixture) => {
      const Order = fixture.createMessageClass("Order");
      const recorder = fixture.createRecorder();
      const latch = fixture.createLatch();
      const receiver = await fixture.startEndpoint("receiver", (config) =>
        config.route(Order, fixture.getEndpointName("receiver")).handle(Order, (order, context) => {
          recorder.handler(order, context);
          return latch.promise;
        }),
      );
      for (const durability of ["durable", "express"] as const) {
        await receiver.send(new Order(durability), { durability });
      }
      await recorder.waitForLabels(["durable", "express"]);
      const timeoutError = await withAmqpChannel(node.url, async (channel) => {
        await channel.assertQueue(fixture.getEndpointName("amqplib"));
        channel.sendToQueue(fixture.getEndpointName("amqplib"), Buffer.alloc(0));
        await channel.consume(fixture.getEndpointName("amqplib"), () => {});
        return new Promise<Error>((resolve) => channel.once("error", resolve));
      });
      expect(timeoutError.message).toMatch(/timed out/);
      await sleep(500);
      latch.resolve();
      await receiver.stop();
      expect([recorder.labels, fixture.logger.warningCount]).toEqual([["durable", "express"], 0]);
      expect(await getQueueDepth(node.url, fixture.getEndpointName("receiver"))).toBe(0);
    }));

  test("when max_message_size is below maxMessageBytes, only the oversized message of a batch fails", () =>
    TransportFixture.use(transport, async (fixture) => {
      const Order = fixture.createMessageClass("Order");
      const recorder = fixture.createRecorder();
      const labels = createNumberedLabels(10);
      await fixture.startEndpoint("receiver", (config) => config.handle(Order, recorder.handler));
      const sender = await fixture.startSender(Order);
      const sendOrder = (label: string) =>
        sender.send(new Order(label, label === "4" ? "x".repeat(maxMessageBytes) : ""));
      const errorCodes = await Promise.all(labels.map((label) => sendOrder(label).catch((error) => error.code)));
      expect(errorCodes).toEqual(labels.map((label) => (label === "4" ? "too-large" : undefined)));
      await recorder.waitForLabels(labels.filter((label) => label !== "4"));
    }));

  test("headers that exceed the frame size are delivered without closing the connection", () =>
    TransportFixture.use(new RabbitMqTransport({ url: `${node.url}?frameMax=8192` }), async (fixture) => {
      const Order = fixture.createMessageClass("Order");
      const recorder = fixture.createRecorder();
      const headers = { large: "h".repeat(20_000) };
      await fixture.startEndpoint("receiver", (config) => config.handle(Order, recorder.handler));
      await (await fixture.startSender(Order)).send(new Order("A-1"), { headers });
      expect((await recorder.waitForMessage("A-1")).context.headers).toEqual(headers);
    }));

  test("a full queue rejects sends without dropping messages, and other subscribers receive at most 9 duplicates", () =>
    TransportFixture.use(transport, async (fixture) => {
      const Order = fixture.createMessageClass("Order");
      const recorder = fixture.createRecorder();
      await node.runCtl(
        "set_policy",
        fixture.prefix,
        `^${fixture.getEndpointName("receiver")}(\\.express)?$`,
        '{"max-length":1}',
      );
      await (await fixture.startEndpoint("receiver", (config) => config.subscribe(Order, () => {}))).stop();
      await fixture.startEndpoint("other-subscriber", (config) => config.subscribe(Order, recorder.handler));
      const sender = await fixture.startEndpoint("sender", (config) =>
        config.sendOnly().timeouts({ sendMs: 1500 }).route(Order, fixture.getEndpointName("receiver")),
      );
      for (const [durability, expectedCode] of [
        ["durable", "throttled"],
        ["express", "refused"],
      ] as const) {
        let acceptedCount = 0;
        const trySend = () =>
          sender.send(new Order("filler"), { durability }).then(
            () => void acceptedCount++,
            (error) => error,
          );
        expect(await fixture.waitUntil("the queue is full", trySend)).toMatchObject({
          code: expectedCode,
          message: expect.stringMatching(/full/),
        });
        expect(
          await getQueueDepth(
            node.url,
            fixture.getEndpointName("receiver") + (durability === "express" ? ".express" : ""),
          ),
        ).toBe(acceptedCount);
        await expect(sender.publish(new Order(durability), { durability })).rejects.toMatchObject({
          code: expectedCode,
          outcomeUnknown: true,
        });
      }
      await recorder.waitForLabels(["durable", "express"]);
      expect(recorder.labels.filter((label) => label === "express")).toHaveLength(1);
      expect(recorder.labels.length).toBeLessThan(12);
    }));
}

/** An alarm blocks every publisher on the node, so no other test may run concurrently. */
export function describeAlarms(node: RabbitMqNode): void {
  test("during a memory alarm, sends reject with code throttled, receiving continues, and stop() resolves", () =>
    TransportFixture.use(new RabbitMqTransport({ url: node.url }), async (fixture) => {
      const Order = fixture.createMessageClass("Order");
      const recorder = fixture.createRecorder();
      const labels = createNumberedLabels(100);
      const startReceiver = () =>
        fixture.startEndpoint("receiver", (config) => config.subscribe(Order, recorder.handler));
      const startSender = () =>
        fixture.startEndpoint("sender", (config) =>
          config.sendOnly().timeouts({ sendMs: 1500 }).route(Order, fixture.getEndpointName("receiver")),
        );
      await (await startReceiver()).stop();
      const [sender, senderToStop] = await Promise.all([startSender(), startSender()]);
      await Promise.all(
        labels.map((label) =>
          fixture.waitUntil("the order is sent", () => sender.send(new Order(label)).then(() => true)),
        ),
      );

      await node.runCtl("set_vm_memory_high_watermark", "0");
      try {
        const waitForSendError = (endpoint: typeof sender) =>
          fixture.waitUntil("a send is rejected", () => endpoint.send(new Order("during")).catch((error) => error));
        for (const error of await Promise.all([sender, senderToStop].map(waitForSendError))) {
          expect(error).toMatchObject({ code: "throttled", message: expect.stringMatching(/low on memory/) });
        }
        await startReceiver();
        await recorder.waitForLabels(labels);
        await withTimeout(senderToStop.stop(), 15_000, "Stopping the sender");
      } finally {
        await node.runCtl("set_vm_memory_high_watermark", "0.6");
      }
      await fixture.waitUntil("sends are accepted again", () => sender.send(new Order("after")).then(() => true));
      await recorder.waitForLabels(["after"]);
    }));
}
