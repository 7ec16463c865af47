import assert from "node:assert/strict";
import { createNumberedLabels } from "../fixture/test-message.ts";
import { createDurabilityCases, type TestCase, throwTestError } from "./test-case.ts";

export const durableSubscriptionCases: readonly TestCase[] = [
  ...createDurabilityCases((durability) => ({
    name: `${durability} events are delivered to every subscriber, and are queued for a stopped subscriber`,
    async run(fixture) {
      const [Placed, billingRecorder, shippingRecorder] = [
        fixture.createMessageClass("Placed"),
        fixture.createRecorder(),
        fixture.createRecorder(),
      ];
      await fixture.startEndpoint("billing", (config) => config.subscribe(Placed, billingRecorder.handler));
      await (await fixture.startEndpoint("shipping", (config) => config.subscribe(Placed, throwTestError))).stop();
      await (await fixture.startSender()).publish(new Placed("one"), { durability });
      await fixture.startEndpoint("shipping", (config) => config.subscribe(Placed, shippingRecorder.handler));
      for (const recorder of [billingRecorder, shippingRecorder]) {
        await recorder.waitForExactLabels(["one"]);
        assert.equal((await recorder.waitForMessage("one")).context.durability, durability);
      }
    },
  })),
  {
    name: "a subscriber receives every event published after its start, and no earlier event",
    async run(fixture) {
      const [Placed, earlyRecorder, lateRecorder] = [
        fixture.createMessageClass("Placed"),
        fixture.createRecorder(),
        fixture.createRecorder(),
      ];
      const publisher = await fixture.startSender();
      await publisher.publish(new Placed("before subscription"));
      await fixture.startEndpoint("early", (config) => config.subscribe(Placed, earlyRecorder.handler));
      await publisher.publish(new Placed("first"));
      await fixture.startEndpoint("late", (config) => config.subscribe(Placed, lateRecorder.handler));
      await publisher.publish(new Placed("second"));
      await earlyRecorder.waitForExactLabels(["first", "second"]);
      await lateRecorder.waitForExactLabels(["second"]);
    },
  },
  {
    name: "replicas that start concurrently share one copy of each event",
    async run(fixture) {
      const [Placed, recorder, labels] = [
        fixture.createMessageClass("Placed"),
        fixture.createRecorder(),
        createNumberedLabels(30),
      ];
      const pendingStarts = [1, 2, 3].map(() =>
        fixture.startEndpoint("billing", (config) => config.subscribe(Placed, recorder.handler)),
      );
      const replicas = await Promise.all(pendingStarts);
      const publisher = await fixture.startSender();
      await Promise.all(labels.map((label) => publisher.publish(new Placed(label))));
      await recorder.waitForLabels(labels);
      await Promise.all(replicas.map((replica) => replica.stop()));
      await recorder.waitForExactLabels(labels);
    },
  },
  {
    name: "unsubscribing, by class or by wire name, removes only that subscription",
    async run(fixture) {
      const [Placed, Paid, Shipped] = [
        fixture.createMessageClass("Placed"),
        fixture.createMessageClass("Paid"),
        fixture.createMessageClass("Shipped"),
      ];
      const [recorder, otherRecorder] = [fixture.createRecorder(), fixture.createRecorder()];
      const startBilling = () =>
        fixture.startEndpoint("billing", (config) => {
          for (const type of [Placed, Paid, Shipped]) config.subscribe(type, recorder.handler, { topic: "eu/#" });
        });
      const billing = await startBilling();
      await fixture.startEndpoint("audit", (config) => config.subscribe(Placed, otherRecorder.handler));
      await billing.unsubscribe(Placed);
      await billing.unsubscribe(fixture.getWireName("Paid"));
      const publisher = await fixture.startSender();
      await publisher.publish(new Placed("placed"), { topic: "eu/1" });
      await publisher.publish(new Paid("paid"), { topic: "eu/1" });
      await publisher.publish(new Shipped("sentinel"), { topic: "eu/1" });
      await recorder.waitForExactLabels(["sentinel"]);
      await otherRecorder.waitForExactLabels(["placed"]);

      await billing.stop();
      await startBilling();
      await publisher.publish(new Placed("subscribed again"), { topic: "eu/1" });
      await recorder.waitForExactLabels(["sentinel", "subscribed again"]);
    },
  },
  {
    name: "an old replica neither removes a new replica's subscription nor discards its events",
    async run(fixture) {
      const [Placed, Paid, recorder] = [
        fixture.createMessageClass("Placed"),
        fixture.createMessageClass("Paid"),
        fixture.createRecorder(),
      ];
      const startNewReplica = () =>
        fixture.startEndpoint("billing", (config) =>
          config.subscribe(Placed, recorder.handler, { topic: "#" }).subscribe(Paid, recorder.handler),
        );
      const startOldReplica = () =>
        fixture.startEndpoint("billing", (config) =>
          config.recoverability({ delayed: 0 }).subscribe(Placed, recorder.handler, { topic: "eu/#" }),
        );
      const oldReplica = await startOldReplica();
      await (await startNewReplica()).stop();
      await (await startOldReplica()).stop();
      await oldReplica.publish(new Paid("new class"));
      await oldReplica.publish(new Placed("new topic"), { topic: "us/1" });
      await fixture.waitForFailedMessages(oldReplica, 2);
      await oldReplica.stop();
      await (await startNewReplica()).failedMessages.replay();
      await recorder.waitForExactLabels(["new class", "new topic"]);
    },
  },
  {
    name: "a subscriber's retries and replays are not delivered to another subscriber",
    requiredFeatures: ["transactions"],
    async run(fixture) {
      const [Placed, failingRecorder, otherRecorder] = [
        fixture.createMessageClass("Placed"),
        fixture.createRecorder(),
        fixture.createRecorder(),
      ];
      const billing = await fixture.startEndpoint("billing", (config) =>
        config.recoverability({ immediate: 0, delayed: 1, delayMs: 100 }).subscribe(Placed, (event, context) => {
          failingRecorder.handler(event, context);
          if (failingRecorder.receivedMessages.length <= 2) throwTestError();
        }),
      );
      await fixture.startEndpoint("shipping", (config) => config.subscribe(Placed, otherRecorder.handler));
      await billing.publish(new Placed("one"), { topic: "eu/1" });
      await fixture.waitForFailedMessages(billing, 1);
      await billing.failedMessages.replay();
      await fixture.waitUntil("the replay is handled", () => failingRecorder.receivedMessages.length === 3);
      assert.equal(failingRecorder.receivedMessages[2]?.context.topic, "eu/1");
      await billing.publish(new Placed("sentinel"));
      await otherRecorder.waitForExactLabels(["one", "sentinel"]);
    },
  },
];
