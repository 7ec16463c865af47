import assert from "node:assert/strict";
import { createNumberedLabels } from "../fixture/test-message.ts";
import { createDurabilityCases, noRetries, type TestCase, throwTestError } from "./test-case.ts";

export const retryCases: readonly TestCase[] = [
  ...createDurabilityCases((durability) => ({
    name: `failing ${durability} messages get every retry, are moved to the error queue unchanged, and restart at attempt 1 when replayed`,
    requiredFeatures: ["transactions"],
    async run(fixture) {
      const [Order, recorder] = [fixture.createMessageClass("Order"), fixture.createRecorder()];
      const receiver = await fixture.startEndpoint("receiver", (config) =>
        config.recoverability({ immediate: 1, delayed: 2, delayMs: 200 }).handle(Order, (order, context) => {
          recorder.handler(order, context);
          if (recorder.receivedMessages.length <= 6) throw new RangeError(`Attempt ${context.attempt} failed.`);
        }),
      );
      const headers = { tenant: "acme" };
      await (await fixture.startSender(Order)).send(new Order("one"), { durability, headers, messageId: "order 1" });

      const [failedMessage] = await fixture.waitForFailedMessages(receiver, 1);
      assert.ok(failedMessage);
      assert.deepEqual(
        [
          failedMessage.id,
          failedMessage.type,
          failedMessage.durability,
          { ...failedMessage.headers },
          JSON.parse(failedMessage.body),
        ],
        ["order 1", fixture.getWireName("Order"), durability, headers, { label: "one" }],
      );
      assert.deepEqual([failedMessage.error.name, failedMessage.error.message], ["RangeError", "Attempt 6 failed."]);
      const [, secondAttemptAt, thirdAttemptAt] = recorder.receivedMessages.map(({ receivedAt }) => receivedAt);
      const elapsedMs = Number(thirdAttemptAt) - Number(secondAttemptAt);
      assert.ok(elapsedMs >= 150, `A delayed retry with delayMs 200 ran after ${elapsedMs} ms.`);

      await receiver.failedMessages.replay();
      await fixture.waitUntil("the replay is handled", () => recorder.receivedMessages.length >= 7);
      assert.deepEqual(
        recorder.receivedMessages.map(({ context }) => ({ ...context, headers: { ...context.headers } })),
        [1, 2, 3, 4, 5, 6, 1].map((attempt) => ({
          messageId: "order 1",
          headers,
          durability,
          topic: undefined,
          attempt,
        })),
      );
      assert.deepEqual(await receiver.failedMessages.list(), []);
    },
  })),
  {
    name: "in a batch of messages, only those that fail are retried or moved to the error queue",
    requiredFeatures: ["transactions"],
    async run(fixture) {
      const [Order, recorder, labels] = [
        fixture.createMessageClass("Order"),
        fixture.createRecorder(),
        createNumberedLabels(40),
      ];
      const failingLabels = labels.filter((label) => Number(label) % 7 === 3);
      const receiver = await fixture.startEndpoint("receiver", (config) =>
        config.recoverability({ immediate: 0, delayed: 1, delayMs: 100 }).handle(Order, (order, context) => {
          recorder.handler(order, context);
          if (failingLabels.includes(order.label)) throwTestError();
        }),
      );
      const sender = await fixture.startSender(Order);
      await Promise.all(labels.map((label) => sender.send(new Order(label), { messageId: label })));
      const failedMessages = await fixture.waitForFailedMessages(receiver, failingLabels.length);
      assert.deepEqual(failedMessages.map(({ id }) => id).sort(), [...failingLabels].sort());
      await recorder.waitForExactLabels([...labels, ...failingLabels]);
    },
  },
  {
    name: "a message with no handler gets delayed retries, so that a newer replica can handle it",
    requiredFeatures: ["transactions"],
    async run(fixture) {
      const [Order, Refund, recorder] = [
        fixture.createMessageClass("Order"),
        fixture.createMessageClass("Refund"),
        fixture.createRecorder(),
      ];
      const oldReplica = await fixture.startEndpoint("receiver", (config) =>
        config.concurrency(1).recoverability({ delayed: 100, delayMs: 500 }).handle(Order, recorder.handler),
      );
      const sender = await fixture.startSender(Order, Refund);
      await sender.send(new Refund("refund"));
      await sender.send(new Order("sentinel"));
      await recorder.waitForLabels(["sentinel"]);
      await oldReplica.stop();
      await fixture.startEndpoint("receiver", (config) => config.handle(Refund, recorder.handler));
      await recorder.waitForExactLabels(["refund", "sentinel"]);
    },
  },
  {
    name: "a message whose handler sends to a missing queue is moved to the error queue",
    async run(fixture) {
      const [Order, Bill] = [fixture.createMessageClass("Order"), fixture.createMessageClass("Bill")];
      const receiver = await fixture.startEndpoint("receiver", (config) =>
        config
          .recoverability(noRetries)
          .handle(Order, (_, context) => context.send(new Bill("bill"), { to: fixture.getEndpointName("misspelled") })),
      );
      await (await fixture.startSender(Order)).send(new Order("one"), { messageId: "order 1" });
      const [failedMessage] = await fixture.waitForFailedMessages(receiver, 1);
      assert.deepEqual([failedMessage?.id, failedMessage?.error.code], ["order 1", "no-such-destination"]);
    },
  },
  {
    name: "without transactions, a failing message is moved to the error queue after one attempt",
    async run(fixture) {
      const [Order, recorder] = [fixture.createMessageClass("Order"), fixture.createRecorder()];
      const receiver = await fixture.startEndpoint("receiver", (config) =>
        config.disableTransactions().handle(Order, (order, context) => {
          recorder.handler(order, context);
          if (order.label === "failing") throwTestError();
        }),
      );
      const to = fixture.getEndpointName("receiver");
      await Promise.all(
        ["failing", "succeeding"].map((label) => receiver.send(new Order(label), { to, messageId: label })),
      );
      assert.deepEqual(
        (await fixture.waitForFailedMessages(receiver, 1)).map(({ id }) => id),
        ["failing"],
      );
      await recorder.waitForExactLabels(["failing", "succeeding"]);
    },
  },
];
