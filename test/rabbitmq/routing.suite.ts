import { connect } from "amqplib";
import { expect, test } from "vitest";
import { RabbitMqTransport } from "waybill/rabbitmq";
import { getEndpointQueue, limits } from "#internal";
import { createEnvelope, createNumberedLabels, TransportFixture, toOutgoing } from "#testing";
import { getQueueDepth, receiveMessage, withAmqpChannel } from "./amqplib-client.ts";

/** Covers routing and provisioning, including missing, deleted and mismatched queues. */
export function describeRouting(url: string): void {
  const transport = new RabbitMqTransport({ url });
  const classicTransport = new RabbitMqTransport({ url, queueType: "classic" });
  const signal = new AbortController().signal;

  test("each of 300 subscriptions is bound when the start resolves", () =>
    TransportFixture.use(transport, async (fixture) => {
      const Event = fixture.createMessageClass("Event");
      const recorder = fixture.createRecorder();
      const labels = createNumberedLabels(300);
      await fixture.startEndpoint("receiver", (config) => {
        for (const topic of labels) config.subscribe(Event, recorder.handler, { topic });
      });
      const publisher = await fixture.startSender();
      await Promise.all(labels.map((topic) => publisher.publish(new Event(topic), { topic })));
      await recorder.waitForExactLabels(labels);
    }));

  test("removing 300 bindings in one call empties the subscription store", () =>
    TransportFixture.use(transport, async (fixture) => {
      const link = await fixture.getLink();
      const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
      const bindings = createNumberedLabels(300).map((pattern) => ({ type: fixture.getWireName("Event"), pattern }));
      await link.provision(queue);
      await link.bind(queue, bindings);
      await link.unbind(queue, bindings);
      expect(await link.bindings(queue)).toEqual([]);
    }));

  test("listing bindings rejects with code unavailable while another client consumes the subscription queue", () =>
    TransportFixture.use(transport, async (fixture) => {
      const link = await fixture.getLink();
      const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
      const bindings = [{ type: fixture.getWireName("Event"), pattern: "#" }];
      await link.provision(queue);
      await link.bind(queue, bindings);
      await withAmqpChannel(url, async (channel) => {
        await channel.consume(`${queue.name}.subscriptions`, () => {});
        const message = expect.stringContaining("Another client is reading");
        await expect(link.bindings(queue)).rejects.toMatchObject({ code: "unavailable", message });
      });
      expect(await link.bindings(queue)).toEqual(bindings);
    }));

  test("replicas that create the same queue concurrently all succeed", () =>
    TransportFixture.use(transport, async (fixture) => {
      const links = await Promise.all([fixture.getLink(), fixture.getLink(), fixture.getLink()]);
      for (const label of createNumberedLabels(10)) {
        const queue = getEndpointQueue(fixture.getEndpointName(`concurrent${label}`), "input");
        await Promise.all(links.map((link) => link.provision(queue)));
        expect(await withAmqpChannel(url, (channel) => channel.checkQueue(queue.name))).toMatchObject({
          messageCount: 0,
        });
      }
    }));

  test("provisioning retries when the broker reports a quorum queue as down during its creation", async () => {
    const checkedQueueNames = new Set<string>();
    const connectToBusyBroker = async () => {
      const model = await connect(url);
      const createChannel = model.createChannel.bind(model);
      model.createChannel = async () => {
        const channel = await createChannel();
        const checkQueue = channel.checkQueue.bind(channel);
        channel.checkQueue = async (name) => {
          if (checkedQueueNames.has(name)) return checkQueue(name);
          checkedQueueNames.add(name);
          throw Object.assign(new Error(`NOT_FOUND - home node of '${name}' is down or inaccessible`), { code: 404 });
        };
        return channel;
      };
      return model;
    };
    await TransportFixture.use(new RabbitMqTransport({ connect: connectToBusyBroker }), async (fixture) => {
      const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
      await (await fixture.getLink()).provision(queue);
      expect([...checkedQueueNames]).toEqual(["waybill.v1.delay.23", queue.name]);
      expect(await getQueueDepth(url, queue.name)).toBe(0);
    });
  });

  test("an event with 40 base classes and the maximum topic depth reaches only matching subscribers, once", () =>
    TransportFixture.use(transport, async (fixture) => {
      const Root = fixture.createMessageClass("Root");
      let Leaf = Root;
      for (let depth = 0; depth < 40; depth++) Leaf = fixture.createMessageClass(`Derived${depth}`, { base: Leaf });
      const topicPrefix = "a rather long level.of.thirty/".repeat(limits.topicLevels - 1);
      const wildcardRecorder = fixture.createRecorder();
      const exactRecorder = fixture.createRecorder();
      const receivers = await Promise.all([
        fixture.startEndpoint("wildcard", (config) =>
          config.subscribe(Root, wildcardRecorder.handler, { topic: "#/two" }),
        ),
        fixture.startEndpoint("exact", (config) =>
          config
            .subscribe(Root, exactRecorder.handler, { topic: `${topicPrefix}one` })
            .subscribe(Leaf, () => {}, { topic: "#/one" }),
        ),
      ]);
      const publisher = await fixture.startSender();
      for (const lastLevel of ["one", "two", "one"]) {
        await publisher.publish(new Leaf(lastLevel), { topic: topicPrefix + lastLevel });
      }
      await Promise.all([
        wildcardRecorder.waitForExactLabels(["two"]),
        exactRecorder.waitForExactLabels(["one", "one"]),
      ]);
      for (const receiver of receivers) expect(await receiver.failedMessages.list()).toEqual([]);
    }));

  test("a basic.return fails only the unroutable entries, although routed entries have the same id", () =>
    TransportFixture.use(transport, async (fixture) => {
      const link = await fixture.getLink();
      const existingQueue = getEndpointQueue(fixture.getEndpointName("existing"), "input");
      const missingQueue = getEndpointQueue(fixture.getEndpointName("missing"), "input");
      await link.provision(existingQueue);
      const identicalMessages = [0, 1].map(() => toOutgoing(createEnvelope("same", "Same", "{}")));
      const results = await Promise.all(
        [existingQueue, missingQueue, existingQueue].map((queue) => link.send(queue, identicalMessages, signal)),
      );
      expect(results.map((failures) => failures.size)).toEqual([0, 2, 0]);
      expect(await getQueueDepth(url, existingQueue.name)).toBe(4);
    }));

  test("express messages reach a receiver of either queueType", () =>
    TransportFixture.use(transport, async (fixture) => {
      const Order = fixture.createMessageClass("Order");
      const recorder = fixture.createRecorder();
      await fixture.startEndpoint("classic", (config) => config.handle(Order, recorder.handler), classicTransport);
      await (await fixture.startEndpoint("quorum")).stop();
      const sender = await fixture.startEndpoint(
        "sender",
        (config) => config.sendOnly().disableDurableMessages(),
        classicTransport,
      );
      for (const receiverQueueType of ["classic", "classic", "quorum"]) {
        await sender.send(new Order(receiverQueueType), { to: fixture.getEndpointName(receiverQueueType) });
      }
      await recorder.waitForExactLabels(["classic", "classic"]);
      expect(await getQueueDepth(url, `${fixture.getEndpointName("quorum")}.express`)).toBe(1);
    }));

  test("a queue with a different argument keeps its messages, and the start error names the argument", () =>
    TransportFixture.use(transport, async (fixture) => {
      const name = fixture.getEndpointName("receiver");
      await withAmqpChannel(url, async (channel) => {
        await channel.assertQueue(name, { arguments: { "x-queue-type": "classic" } });
        channel.sendToQueue(name, Buffer.from("existing"));
        await channel.waitForConfirms();
      });
      const expectedError = { code: "topology-mismatch", message: expect.stringMatching(/inequivalent arg 'x-/) };
      await expect(fixture.startEndpoint("receiver")).rejects.toMatchObject(expectedError);
      expect(await getQueueDepth(url, name)).toBe(1);
    }));

  test("an existing express queue fails the start of an endpoint with queueType classic", () =>
    TransportFixture.use(transport, async (fixture) => {
      await (await fixture.getLink()).provision(getEndpointQueue(fixture.getEndpointName("receiver"), "express"));
      await expect(fixture.startEndpoint("receiver", undefined, classicTransport)).rejects.toMatchObject({
        code: "topology-mismatch",
      });
    }));

  test("a deleted express queue is recreated without interrupting durable messages", () =>
    TransportFixture.use(transport, async (fixture) => {
      const Tick = fixture.createMessageClass("Tick");
      const recorder = fixture.createRecorder();
      const receiver = await fixture.startEndpoint("receiver", (config) => config.subscribe(Tick, recorder.handler));
      await withAmqpChannel(url, (channel) => channel.deleteQueue(`${fixture.getEndpointName("receiver")}.express`));
      await receiver.publish(new Tick("durable"));
      await recorder.waitForLabels(["durable"]);
      await fixture.waitUntil("express events are delivered again", async () => {
        await receiver.publish(new Tick("express"), { durability: "express" });
        return recorder.labels.includes("express");
      });
      expect(fixture.logger.warningCount).toBeGreaterThan(0);
    }));

  test("delayed messages for a deleted queue move to the undeliverable queue and block no other message", () =>
    TransportFixture.use(transport, async (fixture) => {
      const Order = fixture.createMessageClass("Order");
      const recorder = fixture.createRecorder();
      await fixture.startEndpoint("receiver", (config) => config.handle(Order, recorder.handler));
      await (await fixture.startEndpoint("deleted")).stop();
      const sender = await fixture.startSender(Order);
      const sendToDeletedQueue = () =>
        sender.send(new Order("undeliverable"), { to: fixture.getEndpointName("deleted"), delayMs: 2000 });
      await Promise.all(Array.from({ length: 50 }, sendToDeletedQueue));
      await (await fixture.getLink()).remove(getEndpointQueue(fixture.getEndpointName("deleted"), "input"));
      await sender.send(new Order("deliverable"), { delayMs: 2000 });
      await recorder.waitForLabels(["deliverable"]);
      const undeliverableMessage = await withAmqpChannel(url, (channel) =>
        receiveMessage(channel, "waybill.v1.delay.undeliverable"),
      );
      expect(undeliverableMessage.properties.deliveryMode).toBe(2);
    }));

  test("concurrent binds and unbinds by replicas leave the correct bindings in the subscription store", () =>
    TransportFixture.use(transport, async (fixture) => {
      const queue = getEndpointQueue(fixture.getEndpointName("receiver"), "input");
      const links = await Promise.all([fixture.connect(), fixture.connect(), fixture.connect(), fixture.connect()]);
      const getReplicaBinding = (index: number) => ({ type: "Tick", pattern: `replica/${index}` });
      const sharedBinding = { type: "Tock", pattern: "#" };
      try {
        await Promise.all(links.map((link) => link.provision(queue)));
        await Promise.all(links.map((link, index) => link.bind(queue, [sharedBinding, getReplicaBinding(index)])));
        await Promise.all(
          links.map((link, index) => link.unbind(queue, index < 2 ? [getReplicaBinding(index)] : [sharedBinding])),
        );
        for (const storedBindings of await Promise.all(links.map((link) => link.bindings?.(queue)))) {
          expect(storedBindings?.map(({ pattern }) => pattern).sort()).toEqual(["replica/2", "replica/3"]);
        }
      } finally {
        await Promise.all(links.map((link) => link.close()));
      }
    }));
}
