import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createNumberedLabels } from "../fixture/test-message.ts";
import { type TestCase, throwTestError } from "./test-case.ts";

export const receivingCases: readonly TestCase[] = [
  {
    name: "the number of concurrent handlers reaches the concurrency limit, and never exceeds it",
    async run(fixture) {
      const [Order, recorder, latch, labels] = [
        fixture.createMessageClass("Order"),
        fixture.createRecorder(),
        fixture.createLatch(),
        createNumberedLabels(60),
      ];
      let [runningCount, maxRunningCount] = [0, 0];
      await fixture.startEndpoint("receiver", (config) =>
        config.concurrency(24).handle(Order, async (order, context) => {
          maxRunningCount = Math.max(maxRunningCount, ++runningCount);
          await latch.promise;
          runningCount--;
          recorder.handler(order, context);
        }),
      );
      const sender = await fixture.startSender(Order);
      await Promise.all(labels.map((label) => sender.send(new Order(label))));
      await fixture.waitUntil("24 handlers are running", () => runningCount >= 24);
      latch.resolve();
      await recorder.waitForLabels(labels);
      assert.equal(maxRunningCount, 24);
    },
  },
  {
    name: "a handler that exceeds the lock duration runs once, and later messages are settled meanwhile",
    async run(fixture, { lockMs }) {
      const [Order, recorder, latch, labels] = [
        fixture.createMessageClass("Order"),
        fixture.createRecorder(),
        fixture.createLatch(),
        createNumberedLabels(100),
      ];
      const signals: AbortSignal[] = [];
      const startReceiver = () =>
        fixture.startEndpoint("receiver", (config) =>
          config.handle(Order, async (order, context) => {
            recorder.handler(order, context);
            if (order.label !== "slow") return;
            signals.push(context.signal);
            await latch.promise;
          }),
        );
      const replicas = await Promise.all([startReceiver(), startReceiver()]);
      const sender = await fixture.startSender(Order);
      await Promise.all(["slow", ...labels].map((label) => sender.send(new Order(label))));
      await recorder.waitForLabels(["slow"]);
      await Promise.all([recorder.waitForLabels(labels), sleep(lockMs * 1.5)]);
      assert.deepEqual(
        signals.map(({ aborted }) => aborted),
        [false],
      );
      latch.resolve();
      await Promise.all(replicas.map((replica) => replica.stop()));

      await startReceiver();
      await sender.send(new Order("sentinel"));
      await recorder.waitForExactLabels(["slow", "sentinel", ...labels]);
    },
  },
  {
    name: "a blocked instance does not prefetch the backlog that an idle replica could process",
    async run(fixture) {
      const [Order, blockedRecorder, idleRecorder, latch] = [
        fixture.createMessageClass("Order"),
        fixture.createRecorder(),
        fixture.createRecorder(),
        fixture.createLatch(),
      ];
      await fixture.startEndpoint("receiver", (config) =>
        config.concurrency(1).handle(Order, async (order, context) => {
          blockedRecorder.handler(order, context);
          await latch.promise;
        }),
      );
      const sender = await fixture.startSender(Order);
      await Promise.all(createNumberedLabels(60).map((label) => sender.send(new Order(label))));
      await fixture.waitUntil("the first instance is blocked", () => blockedRecorder.receivedMessages.length > 0);
      await fixture.startEndpoint("receiver", (config) => config.handle(Order, idleRecorder.handler));
      await fixture.waitUntil(
        () => `the idle replica has received at least 50 messages (actual: ${idleRecorder.receivedMessages.length})`,
        () => idleRecorder.receivedMessages.length >= 50,
      );
    },
  },
  {
    name: "stop lets running handlers finish and send, and leaves the remaining messages for the next instance",
    async run(fixture) {
      const [Order, Bill, latch, labels] = [
        fixture.createMessageClass("Order"),
        fixture.createMessageClass("Bill"),
        fixture.createLatch(),
        createNumberedLabels(20),
      ];
      const [orderRecorder, billRecorder] = [fixture.createRecorder(), fixture.createRecorder()];
      await fixture.startEndpoint("billing", (config) => config.handle(Bill, billRecorder.handler));
      const startReceiver = () =>
        fixture.startEndpoint("receiver", (config) =>
          config.concurrency(2).handle(Order, async (order, context) => {
            orderRecorder.handler(order, context);
            await latch.promise;
            await context.send(new Bill(order.label), { to: fixture.getEndpointName("billing") });
          }),
        );
      const receiver = await startReceiver();
      const sender = await fixture.startSender(Order);
      await Promise.all(labels.map((label) => sender.send(new Order(label))));
      await fixture.waitUntil("two handlers are running", () => orderRecorder.receivedMessages.length === 2);
      const pendingStops = Promise.all([receiver.stop(), receiver.stop()]);
      latch.resolve();
      await pendingStops;
      await billRecorder.waitForExactLabels(orderRecorder.labels);
      await assert.rejects(receiver.send(new Order("late"), { to: fixture.getEndpointName("receiver") }), {
        code: "stopped",
      });

      await startReceiver();
      await billRecorder.waitForExactLabels(labels);
    },
  },
  {
    name: "when stop times out, it aborts the handler and releases its message without counting an attempt",
    requiredFeatures: ["transactions"],
    async run(fixture) {
      const [Order, firstRecorder, secondRecorder] = [
        fixture.createMessageClass("Order"),
        fixture.createRecorder(),
        fixture.createRecorder(),
      ];
      let isAborted = false;
      const receiver = await fixture.startEndpoint("receiver", (config) =>
        config.handle(Order, async (order, context) => {
          firstRecorder.handler(order, context);
          await once(context.signal, "abort");
          isAborted = true;
          throwTestError();
        }),
      );
      await (await fixture.startSender(Order)).send(new Order("one"));
      await firstRecorder.waitForLabels(["one"]);
      await receiver.stop({ timeoutMs: 100 });
      assert.ok(isAborted, "The handler's signal was not aborted.");
      await fixture.startEndpoint("receiver", (config) => config.handle(Order, secondRecorder.handler));
      assert.equal((await secondRecorder.waitForMessage("one")).context.attempt, 1);
    },
  },
  {
    name: "without transactions, a message is deleted when it is received",
    async run(fixture) {
      const [Order, recorder, latch] = [
        fixture.createMessageClass("Order"),
        fixture.createRecorder(),
        fixture.createLatch(),
      ];
      const startReceiver = () =>
        fixture.startEndpoint("receiver", (config) =>
          config.disableTransactions().handle(Order, async (order, context) => {
            recorder.handler(order, context);
            if (order.label === "one") await latch.promise;
          }),
        );
      const [receiver, to] = [await startReceiver(), fixture.getEndpointName("receiver")];
      await receiver.send(new Order("one"), { to });
      await recorder.waitForLabels(["one"]);
      await receiver.stop({ timeoutMs: 100 });
      await (await startReceiver()).send(new Order("sentinel"), { to });
      await recorder.waitForExactLabels(["one", "sentinel"]);
    },
  },
  {
    name: "with provisioning disabled, an endpoint creates no queue, and starts if its queues exist",
    async run(fixture) {
      const [Order, recorder] = [fixture.createMessageClass("Order"), fixture.createRecorder()];
      const startReceiver = () =>
        fixture.startEndpoint("receiver", (config) => config.disableProvisioning().handle(Order, recorder.handler));
      const sender = await fixture.startSender(Order);
      await assert.rejects(startReceiver(), { code: "no-such-destination" });
      await assert.rejects(sender.send(new Order("too early")), { code: "no-such-destination" });
      await (await fixture.startEndpoint("receiver", (config) => config.handle(Order, throwTestError))).stop();
      await startReceiver();
      await sender.send(new Order("one"));
      await recorder.waitForExactLabels(["one"]);
    },
  },
];
