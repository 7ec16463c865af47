import { expect, test } from "vitest";
import { bodyToString, getEndpointQueue } from "#internal";
import { createNumberedLabels } from "#testing";
import { sendUntilRejected } from "../cloud/send-until-rejected.ts";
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

test("throttled sends are retried and reject with the cause at their timeout, while receiving continues", () =>
  withServiceBus(async ({ fixture, namespace }) => {
    const Order = fixture.createMessageClass("Order");
    const recorder = fixture.createRecorder();
    const latch = fixture.createLatch();
    await fixture.startEndpoint("receiver", (config) =>
      config
        .concurrency(1)
        .handle(Order, (order, context) => latch.promise.then(() => recorder.handler(order, context))),
    );
    const defaultTimeoutSender = await fixture.startSender(Order);
    const shortTimeoutSender = await fixture.startEndpoint("short-timeout", (config) =>
      config.sendOnly().timeouts({ sendMs: 2000 }),
    );
    const labels = createNumberedLabels(10);
    await Promise.all(labels.map((label) => defaultTimeoutSender.send(new Order(label))));

    namespace.operationCounter.creditsPerSecond = 0;
    const pendingSend = defaultTimeoutSender.send(new Order("waited"));
    latch.resolve();
    const error = await sendUntilRejected(fixture, () =>
      shortTimeoutSender.send(new Order("refused"), { to: fixture.getEndpointName("receiver") }),
    );
    expect(error.message).toContain("50009");
    await recorder.waitForLabels(labels);
    namespace.operationCounter.creditsPerSecond = Infinity;
    await pendingSend;
    await recorder.waitForExactLabels([...labels, "waited"]);
  }));

test("an endpoint starts although its administration requests are throttled at first", () =>
  withServiceBus(async ({ fixture, namespace: { operationCounter } }) => {
    const Tick = fixture.createMessageClass("Tick");
    const recorder = fixture.createRecorder();
    operationCounter.creditsPerSecond = 0;
    const stopThrottling = async () => {
      await fixture.waitUntil("a request is throttled", () => operationCounter.throttledCount > 0);
      operationCounter.creditsPerSecond = Infinity;
    };
    const [endpoint] = await Promise.all([
      fixture.startEndpoint("receiver", (config) => config.subscribe(Tick, recorder.handler)),
      stopThrottling(),
    ]);
    await endpoint.publish(new Tick("event"));
    await recorder.waitForExactLabels(["event"]);
  }));

test("a message stays locked after a throttled renewal, and is released when its receiver closes", () =>
  withServiceBus(async ({ fixture, namespace: { operationCounter } }) => {
    const link = await fixture.getLink();
    await provisionAndSend(link, queue, createNumberedMessages(1));
    const receiver = await link.open(queue, { prefetch: 1, wake });
    const deliveries = await receiveExactly(receiver, 1);
    Object.assign(operationCounter, { creditsPerSecond: 0, throttlesRenewals: true });
    expect((await receiver.lock?.renew(deliveries))?.get(0)).toMatchObject({ code: "throttled" });
    operationCounter.creditsPerSecond = Infinity;
    expect(await receiver.lock?.renew(deliveries)).toEqual(new Map());
    await receiver.close();
    expect(operationCounter.counts.settle).toBe(1);
  }));

test('a send to a full queue fails with code "throttled"', () =>
  withServiceBus(async ({ fixture, admin }) => {
    const link = await fixture.getLink();
    await admin.createQueue("raw", { maxSizeInMegabytes: 1 });
    await provisionAndSend(link, queue, createNumberedMessages(5, Buffer.alloc(220_000)));
    const failures = await link.send(queue, createNumberedMessages(1), neverAbortedSignal);
    expect(failures.get(0)).toMatchObject({ code: "throttled" });
  }));

test('a send to a disabled queue fails with code "refused"', () =>
  withServiceBus(async ({ fixture, admin }) => {
    const link = await fixture.getLink();
    await admin.createQueue("raw", { status: "SendDisabled" });
    const failures = await link.send(queue, createNumberedMessages(1), neverAbortedSignal);
    expect(failures.get(0)).toMatchObject({ code: "refused" });
  }));

test("a lost lock aborts only the signal of that message's handler", () =>
  withServiceBus(async ({ fixture, namespace, createTransport }) => {
    const Order = fixture.createMessageClass("Order");
    const latch = fixture.createLatch();
    const signals: AbortSignal[] = [];
    const handler = async (_: unknown, { signal }: { signal: AbortSignal }) => {
      signals.push(signal);
      await latch.promise;
    };
    await fixture.startEndpoint(
      "receiver",
      (config) => config.handle(Order, handler),
      createTransport({ lockMs: 6000 }),
    );
    const sender = await fixture.startSender(Order);
    const { messages } = namespace.get(fixture.getEndpointName("receiver"));
    await sender.send(new Order("lock lost"));
    await fixture.waitUntil("the first handler runs", () => signals.length === 1);
    messages.releaseLocks();
    await sender.send(new Order("lock retained"));
    await fixture.waitUntil("the first handler is aborted", () => signals[0]?.aborted);
    await fixture.waitUntil(
      "the other lock has been renewed",
      () => (namespace.operationCounter.counts.renew ?? 0) >= 2,
    );
    expect(signals.filter(({ aborted }) => aborted)).toHaveLength(1);
    latch.resolve();
    await fixture.waitUntil("both messages are settled", () => messages.messageCount === 0);
  }));

test("an unsettled message stops counting against the prefetch when its lock expires", () =>
  withServiceBus(async ({ fixture, admin }) => {
    const link = await fixture.getLink();
    await admin.createQueue("raw", { lockDuration: "PT1S" });
    await provisionAndSend(link, queue, createNumberedMessages(1));
    const receiver = await link.open(queue, { prefetch: 1, wake });
    expect(await receiveExactly(receiver, 2)).toMatchObject([{ redelivered: false }, { redelivered: true }]);
  }));

test("the number of locked messages never exceeds the prefetch as it is increased and set to 0", () =>
  withServiceBus(async ({ fixture, namespace }) => {
    const link = await fixture.getLink();
    await provisionAndSend(link, queue, createNumberedMessages(400));
    const receiver = await link.open(queue, { prefetch: 2, wake });
    /** A scan makes round trips on the same connection, so every delivery in flight arrives before it resolves. */
    const getDeliveredCount = () => link.scan(queue, "look").then(() => namespace.operationCounter.counts.deliver);
    const firstDeliveries = await receiveExactly(receiver, 2);
    expect(await getDeliveredCount()).toBe(2);
    await receiver.setPrefetch?.(300);
    await receiveExactly(receiver, 298);
    expect(await getDeliveredCount()).toBe(300);
    await receiver.setPrefetch?.(1000);
    await receiveExactly(receiver, 100);
    await receiver.setPrefetch?.(0);
    await provisionAndSend(link, queue, createNumberedMessages(5));
    expect([...(await receiver.settle(firstDeliveries, "ack"))]).toEqual([]);
    expect(await getDeliveredCount()).toBe(400);
  }));

test("a queue that is deleted while being consumed is logged and recreated", () =>
  withServiceBus(async ({ fixture, admin }) => {
    const Order = fixture.createMessageClass("Order");
    const recorder = fixture.createRecorder();
    const receiver = await fixture.startEndpoint("receiver", (config) => config.handle(Order, recorder.handler));
    const sender = await fixture.startSender(Order);
    await sender.send(new Order("before"));
    await recorder.waitForLabels(["before"]);
    await admin.deleteQueue(fixture.getEndpointName("receiver"));
    await fixture.waitUntil("a warning is logged", () => fixture.logger.warningCount > 0);
    await fixture.waitUntil("a send is accepted", () => sender.send(new Order("after")).then(() => true));
    await recorder.waitForLabels(["after"]);
    await fixture.waitUntil("the receiver is healthy", () => receiver.health().healthy);
  }));

test("an external queue's messages are delivered with their properties, for data and value bodies", () =>
  withServiceBus(async ({ fixture, admin, client }) => {
    await admin.createQueue("Legacy/Orders");
    const applicationProperties = { createdAt: new Date(5), region: "eu" };
    await client
      .createSender("Legacy/Orders")
      .sendMessages([
        { body: { n: 1 }, messageId: "m-1", subject: "Order", applicationProperties },
        ...["text", { n: 3 }].map((body) => ({ body, bodyType: "value" })),
      ]);
    const receiver = await (await fixture.getLink()).open(
      { name: "Legacy/Orders", role: "external" },
      { prefetch: 3, wake },
    );
    const deliveries = await receiveExactly(receiver, 3);
    expect(deliveries.flatMap(({ envelopes }) => envelopes.map(({ body }) => bodyToString(body)))).toEqual([
      '{"n":1}',
      "text",
      '{"n":3}',
    ]);
    expect(deliveries.map(getEnvelopeId)).toEqual(["m-1", "", ""]);
    expect(deliveries[0]?.properties).toEqual({
      messageId: "m-1",
      subject: "Order",
      headers: { createdAt: 5, region: "eu" },
    });
  }));
