import assert from "node:assert/strict";
import { createDurabilityCases, type TestCase, throwTestError } from "./test-case.ts";

export const nonDurableSubscriptionCases: readonly TestCase[] = [
  ...createDurabilityCases((durability) => ({
    name: `each replica receives a copy of ${durability} events, except those published while it was stopped`,
    async run(fixture) {
      const [Tick, firstRecorder, secondRecorder, restartedRecorder] = [
        fixture.createMessageClass("Tick"),
        fixture.createRecorder(),
        fixture.createRecorder(),
        fixture.createRecorder(),
      ];
      const startReplica = (recorder: typeof firstRecorder) =>
        fixture.startEndpoint("subscriber", (config) => config.subscribe(Tick, recorder.handler, { durable: false }));
      const replicas = await Promise.all([startReplica(firstRecorder), startReplica(secondRecorder)]);
      const publisher = await fixture.startSender();
      await publisher.publish(new Tick("received"), { durability });
      await Promise.all([
        firstRecorder.waitForExactLabels(["received"]),
        secondRecorder.waitForExactLabels(["received"]),
      ]);
      assert.equal((await firstRecorder.waitForMessage("received")).context.durability, durability);

      await Promise.all(replicas.map((replica) => replica.stop()));
      await publisher.publish(new Tick("missed"), { durability });
      await startReplica(restartedRecorder);
      await publisher.publish(new Tick("sentinel"), { durability });
      await restartedRecorder.waitForExactLabels(["sentinel"]);
    },
  })),
  {
    name: "with durable and non-durable subscriptions to durable and express events, each handler runs once per event",
    requiredFeatures: ["express"],
    async run(fixture) {
      const [Tick, durableRecorder, nonDurableRecorder] = [
        fixture.createMessageClass("Tick"),
        fixture.createRecorder(),
        fixture.createRecorder(),
      ];
      const subscriber = await fixture.startEndpoint("subscriber", (config) =>
        config.subscribe(Tick, durableRecorder.handler).subscribe(Tick, nonDurableRecorder.handler, { durable: false }),
      );
      const labels = ["durable", "express"] as const;
      for (const durability of labels) await subscriber.publish(new Tick(durability), { durability });
      await Promise.all([durableRecorder.waitForLabels(labels), nonDurableRecorder.waitForLabels(labels)]);
      await subscriber.stop();
      await Promise.all([durableRecorder.waitForExactLabels(labels), nonDurableRecorder.waitForExactLabels(labels)]);
    },
  },
  {
    name: "a subscription created at runtime receives every later event, and closing it affects no other subscription",
    async run(fixture) {
      const [Tick, closedRecorder, sameTopicRecorder, otherRecorder] = [
        fixture.createMessageClass("Tick"),
        fixture.createRecorder(),
        fixture.createRecorder(),
        fixture.createRecorder(),
      ];
      const [subscriber, publisher] = await Promise.all([fixture.startEndpoint("subscriber"), fixture.startSender()]);
      await publisher.publish(new Tick("before"), { topic: "eu/1" });
      const subscription = await subscriber.subscribe(Tick, closedRecorder.handler, { topic: "eu/+" });
      await publisher.publish(new Tick("first"), { topic: "eu/1" });
      await closedRecorder.waitForExactLabels(["first"]);

      await subscriber.subscribe(Tick, sameTopicRecorder.handler, { topic: "eu/+" });
      await subscriber.subscribe(Tick, otherRecorder.handler, { topic: "us/+" });
      await subscription.close();
      await publisher.publish(new Tick("second"), { topic: "eu/1" });
      await publisher.publish(new Tick("third"), { topic: "us/1" });
      await Promise.all([
        sameTopicRecorder.waitForExactLabels(["second"]),
        otherRecorder.waitForExactLabels(["third"]),
      ]);
      await closedRecorder.waitForExactLabels(["first"]);
    },
  },
  {
    name: "closing a subscription does not affect another subscription with an equivalent pattern",
    async run(fixture) {
      const [Tick, recorder] = [fixture.createMessageClass("Tick"), fixture.createRecorder()];
      const subscriber = await fixture.startEndpoint("subscriber");
      await subscriber.subscribe(Tick, recorder.handler, { topic: "eu/+/#" });
      await (await subscriber.subscribe(Tick, () => {}, { topic: "eu/#/+" })).close();
      await subscriber.publish(new Tick("one"), { topic: "eu/1" });
      await recorder.waitForExactLabels(["one"]);
    },
  },
  {
    name: "a failing handler gets only immediate retries, bypasses the error queue, and reruns no other handler",
    requiredFeatures: ["transactions"],
    async run(fixture) {
      const [Tick, failingRecorder, otherRecorder] = [
        fixture.createMessageClass("Tick"),
        fixture.createRecorder(),
        fixture.createRecorder(),
      ];
      const subscriber = await fixture.startEndpoint("subscriber", (config) =>
        config.recoverability({ immediate: 2, delayMs: 10 }),
      );
      await subscriber.subscribe(Tick, otherRecorder.handler);
      await subscriber.subscribe(Tick, (tick, context) => {
        failingRecorder.handler(tick, context);
        if (tick.label === "failing") throwTestError();
      });
      await subscriber.publish(new Tick("failing"));
      await fixture.waitUntil(
        "the failure is logged",
        () => failingRecorder.receivedMessages.length >= 3 && fixture.logger.warningCount > 0,
      );
      await subscriber.publish(new Tick("sentinel"));
      await otherRecorder.waitForExactLabels(["failing", "sentinel"]);
      await failingRecorder.waitForExactLabels(["failing", "failing", "failing", "sentinel"]);
      assert.deepEqual(await subscriber.failedMessages.list(), []);
    },
  },
];
