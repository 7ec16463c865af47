import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import type { Delivery } from "waybill";
import { bodyToBuffer, estimateEnvelopeSize, getEndpointQueue } from "#internal";
import { createEnvelope, createNumberedLabels, peekEnvelopes, toOutgoing } from "#testing";
import {
  createNumberedMessages,
  getEnvelopeId,
  neverAbortedSignal,
  provisionAndSend,
  receiveExactly,
  withServiceBus,
} from "./fixture.ts";

const queue = getEndpointQueue("raw", "input");
const wake = () => {};

test("acknowledgements and releases in the same tick each keep their own outcome", () =>
  withServiceBus(async ({ fixture }) => {
    const link = await fixture.getLink();
    await provisionAndSend(link, queue, createNumberedMessages(600));
    const receiver = await link.open(queue, { prefetch: 600, wake });
    const deliveries = await receiveExactly(receiver, 600);
    await receiver.setPrefetch?.(0);
    const isReleased = (delivery: Delivery) => Number(getEnvelopeId(delivery)) % 7 < 2;
    const failures = await Promise.all(
      deliveries.map((delivery) => receiver.settle([delivery], isReleased(delivery) ? "release" : "ack")),
    );
    expect(failures.flatMap((batchFailures) => [...batchFailures])).toEqual([]);
    expect((await peekEnvelopes(link, queue)).map(({ id }) => id)).toEqual(
      deliveries.filter(isReleased).map(getEnvelopeId),
    );
  }));

test("settling a batch fails only the messages whose locks expired, and those stay in the queue", () =>
  withServiceBus(async ({ fixture, namespace }) => {
    const link = await fixture.getLink();
    await provisionAndSend(link, queue, createNumberedMessages(20));
    const receiver = await link.open(queue, { prefetch: 20, wake });
    const deliveries = await receiveExactly(receiver, 20);
    await receiver.setPrefetch?.(0);
    namespace.advance(40_000);
    await receiver.lock?.renew(deliveries.filter((_, index) => index % 2 === 0));
    namespace.advance(40_000);
    const failures = await receiver.settle(deliveries, "ack");
    const oddIndexes = [1, 3, 5, 7, 9, 11, 13, 15, 17, 19];
    expect([...failures]).toMatchObject(oddIndexes.map((index) => [index, { code: "lock-lost" }]));
    expect((await peekEnvelopes(link, queue)).map(({ id }) => Number(id))).toEqual(oddIndexes);
  }));

test("one slow handler does not block 5,000 later messages", () =>
  withServiceBus(async ({ fixture, namespace }) => {
    const Order = fixture.createMessageClass("Order");
    const recorder = fixture.createRecorder();
    const latch = fixture.createLatch();
    await fixture.startEndpoint("receiver", (config) =>
      config.handle(Order, async (order, context) => {
        if (order.label === "slow") await latch.promise;
        recorder.handler(order, context);
      }),
    );
    const sender = await fixture.startSender(Order);
    await sender.send(new Order("slow"));
    const labels = createNumberedLabels(5000);
    await Promise.all(labels.map((label) => sender.send(new Order(label))));
    const { messages } = namespace.get(fixture.getEndpointName("receiver"));
    await fixture.waitUntil("all messages except the slow message are settled", () => messages.messageCount === 1);
    latch.resolve();
    await recorder.waitForExactLabels([...labels, "slow"]);
    await fixture.waitUntil("the slow message is settled", () => messages.messageCount === 0);
  }));

test("messages with the same envelope id get distinct native ids, and their locks can be renewed beyond five minutes", () =>
  withServiceBus(async ({ fixture, client, namespace }) => {
    const link = await fixture.getLink();
    await provisionAndSend(link, queue, [...createNumberedMessages(1), ...createNumberedMessages(1)]);
    const nativeMessages = await client.createReceiver("raw").peekMessages(2);
    expect(new Set(nativeMessages.map(({ messageId }) => messageId)).size).toBe(2);
    const receiver = await link.open(queue, { prefetch: 2, wake });
    const deliveries = await receiveExactly(receiver, 2);
    expect([...(await receiver.settle(deliveries.splice(0, 1), "ack"))]).toEqual([]);
    for (let seconds = 0; seconds < 600; seconds += 30) {
      namespace.advance(30_000);
      expect((await receiver.lock?.renew(deliveries))?.size).toBe(0);
    }
    expect([...(await receiver.settle(deliveries, "ack"))]).toEqual([]);
  }));

test("a message with no native id can be settled", () =>
  withServiceBus(async ({ fixture, client, namespace }) => {
    const link = await fixture.getLink();
    await link.provision(queue);
    await client.createSender("raw").sendMessages({ body: "external" });
    const receiver = await link.open(queue, { prefetch: 1, wake });
    expect([...(await receiver.settle(await receiveExactly(receiver, 1), "ack"))]).toEqual([]);
    expect(namespace.get("raw").messages.messageCount).toBe(0);
  }));

test("a single message is delivered without waiting for the remaining link credit to be used", () =>
  withServiceBus(async ({ fixture }) => {
    const link = await fixture.getLink();
    await link.provision(queue);
    const receiver = await link.open(queue, { prefetch: 100, wake });
    await provisionAndSend(link, queue, createNumberedMessages(1));
    await receiveExactly(receiver, 1);
    await provisionAndSend(link, queue, createNumberedMessages(1));
    const pendingReceive = receiver.receive(100, neverAbortedSignal);
    // The message precedes the scan's responses on the same connection, so the test needs no timer.
    await peekEnvelopes(link, queue);
    expect(await Promise.race([pendingReceive, setImmediate("still waiting")])).toHaveLength(1);
  }));

test("the SDK neither parses nor encodes bodies as JSON", () =>
  withServiceBus(async ({ fixture }) => {
    const link = await fixture.getLink();
    const bodies = ['{ "n": 12345678901234567890 }', '"text"', "null", "", Buffer.from([0xff, 0, 0xfe])];
    await provisionAndSend(
      link,
      queue,
      bodies.map((body) => toOutgoing(createEnvelope("", "", body))),
    );
    const received = await receiveExactly(await link.open(queue, { prefetch: 5, wake }), 5);
    for (const envelopes of [received.flatMap((delivery) => delivery.envelopes), await peekEnvelopes(link, queue)]) {
      expect(envelopes.map(({ body }) => bodyToBuffer(body))).toEqual(bodies.map(bodyToBuffer));
    }
  }));

test("a TTL above 49.7 days is not truncated, and a shorter TTL is enforced by the broker", () =>
  withServiceBus(async ({ fixture, namespace }) => {
    const link = await fixture.getLink();
    const dayMs = 86_400_000;
    await provisionAndSend(
      link,
      queue,
      createNumberedMessages(2).map((entry, index) => ({ ...entry, ttlMs: (index === 0 ? 40 : 90) * dayMs })),
    );
    namespace.advance(60 * dayMs);
    const receiver = await link.open(queue, { prefetch: 1, wake });
    expect((await receiveExactly(receiver, 1)).map(getEnvelopeId)).toEqual(["1"]);
  }));

test("a message with a delay of one year is scheduled by the broker", () =>
  withServiceBus(async ({ fixture, namespace }) => {
    const link = await fixture.getLink();
    const yearMs = 365 * 86_400_000;
    await provisionAndSend(
      link,
      queue,
      createNumberedMessages(2).map((entry, index) => ({ ...entry, delayMs: index === 0 ? yearMs : 0 })),
    );
    namespace.advance(yearMs - 600_000);
    expect((await peekEnvelopes(link, queue)).map(({ id }) => id)).toEqual(["1"]);
    namespace.advance(600_000);
    expect((await peekEnvelopes(link, queue)).map(({ id }) => id)).toEqual(["1", "0"]);
  }));

test("a batch is split by size, and only the message that is too large fails", () =>
  withServiceBus(async ({ fixture, namespace }) => {
    const link = await fixture.getLink();
    await link.provision(queue);
    const batch = createNumberedMessages(12, Buffer.alloc(50_000));
    batch[5] = toOutgoing(createEnvelope("5", "Raw", Buffer.alloc(300_000)));
    expect([...(await link.send(queue, batch, neverAbortedSignal))]).toMatchObject([[5, { code: "too-large" }]]);
    expect(namespace.operationCounter.counts).toMatchObject({ send: 11, transfer: 3 });
  }));

test("a message that the broker rejects does not fail the rest of its batch", () =>
  withServiceBus(async ({ fixture }) => {
    const link = await fixture.getLink();
    await link.provision(queue);
    const binding = { type: "Raw", pattern: "#" };
    await link.bind(queue, [binding]);
    const batch = createNumberedMessages(10);
    // 2,000 ancestors produce a routing property that exceeds the size limit.
    const ancestors = Array.from({ length: 2000 }, String);
    batch[3] = toOutgoing({ ...createEnvelope("3", "Raw", "{}"), details: { ancestors } });
    expect([...(await link.publish(batch, neverAbortedSignal))]).toMatchObject([[3, { code: "too-large" }]]);
    expect(await peekEnvelopes(link, queue)).toHaveLength(9);
  }));

test("an envelope of maxMessageBytes is accepted with the maximum type name, topic and header sizes", () =>
  withServiceBus(async ({ fixture }) => {
    const link = await fixture.getLink();
    const type = "T".repeat(200);
    await link.provision(queue);
    await link.bind(queue, [{ type, pattern: "#" }]);
    const createMessageOfSize = (bytes: number, headerBytes: number) => {
      const details = {
        topic: "a/".repeat(31),
        ancestors: createNumberedLabels(100),
        headers: { h: "x".repeat(headerBytes) },
      };
      const emptyEnvelope = { ...createEnvelope("id", type, ""), details };
      return {
        ...toOutgoing({ ...emptyEnvelope, body: Buffer.alloc(bytes - estimateEnvelopeSize(emptyEnvelope)) }),
        ttlMs: 600_000,
      };
    };
    const { maxMessageBytes } = fixture.transport.traits;
    const headerSizes = [0, 14_000, 40_000];
    expect([
      ...(await link.send(
        queue,
        headerSizes.map((headerBytes) => createMessageOfSize(maxMessageBytes.queue, headerBytes)),
        neverAbortedSignal,
      )),
    ]).toEqual([]);
    expect([
      ...(await link.publish(
        headerSizes.map((headerBytes) => createMessageOfSize(maxMessageBytes.topic, headerBytes)),
        neverAbortedSignal,
      )),
    ]).toEqual([]);
    expect(await peekEnvelopes(link, queue)).toHaveLength(6);
  }));
