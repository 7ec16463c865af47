import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createNumberedLabels } from "../fixture/test-message.ts";
import { createDurabilityCases, type TestCase, throwTestError } from "./test-case.ts";

/** The tolerated offset by which the broker's clock is ahead of the local clock. */
const maxClockSkewMs = 50;

export const delayAndExpiryCases: readonly TestCase[] = [
  ...createDurabilityCases((durability) => ({
    name: `delayed ${durability} messages are never delivered early, and keep their durability`,
    async run(fixture) {
      const [Reminder, recorder] = [fixture.createMessageClass("Reminder"), fixture.createRecorder()];
      await fixture.startEndpoint("receiver", (config) => config.handle(Reminder, recorder.handler));
      const sender = await fixture.startSender(Reminder);
      const startedAt = Date.now();
      await Promise.all([
        sender.send(new Reminder("1300"), { durability, delayMs: 1300 }),
        sender.send(new Reminder("250"), { durability, delayMs: 250 }),
        sender.send(new Reminder("700"), { durability, deliverAt: new Date(startedAt + 700) }),
        sender.send(new Reminder("0"), { durability, deliverAt: new Date(startedAt - 60_000) }),
      ]);
      await recorder.waitForExactLabels(["0", "250", "700", "1300"]);
      for (const { message, context, receivedAt } of recorder.receivedMessages) {
        const [delayMs, elapsedMs] = [Number(message.label), receivedAt - startedAt];
        assert.ok(
          elapsedMs >= delayMs - maxClockSkewMs,
          `A message with delayMs ${delayMs} arrived after ${elapsedMs} ms.`,
        );
        assert.equal(context.durability, durability);
      }
    },
  })),
  {
    name: "a delay of one year is accepted, and does not block a message with a shorter delay",
    async run(fixture) {
      const [Reminder, recorder] = [fixture.createMessageClass("Reminder"), fixture.createRecorder()];
      await fixture.startEndpoint("receiver", (config) => config.handle(Reminder, recorder.handler));
      const sender = await fixture.startSender(Reminder);
      await sender.send(new Reminder("next year"), { delayMs: 365 * 24 * 3600 * 1000 });
      await sender.send(new Reminder("sentinel"), { delayMs: 500 });
      await recorder.waitForExactLabels(["sentinel"]);
    },
  },
  {
    name: "delayed messages survive a stop of their sender and receiver, and competing replicas handle each once",
    async run(fixture) {
      const [Reminder, recorder, labels] = [
        fixture.createMessageClass("Reminder"),
        fixture.createRecorder(),
        createNumberedLabels(30),
      ];
      await (await fixture.startEndpoint("receiver", (config) => config.handle(Reminder, throwTestError))).stop();
      const sender = await fixture.startSender(Reminder);
      await Promise.all(labels.map((label) => sender.send(new Reminder(label), { delayMs: 1000 })));
      await sender.stop();
      const pendingStarts = [1, 2].map(() =>
        fixture.startEndpoint("receiver", (config) => config.handle(Reminder, recorder.handler)),
      );
      const replicas = await Promise.all(pendingStarts);
      await recorder.waitForLabels(labels);
      await Promise.all(replicas.map((replica) => replica.stop()));
      await recorder.waitForExactLabels(labels);
    },
  },
  ...createDurabilityCases((durability) => ({
    name: `${durability} messages and events that have expired are neither handled nor moved to the error queue`,
    async run(fixture) {
      const [Quote, Tick, recorder] = [
        fixture.createMessageClass("Quote"),
        fixture.createMessageClass("Tick"),
        fixture.createRecorder(),
      ];
      const startReceiver = () =>
        fixture.startEndpoint("receiver", (config) =>
          config.handle(Quote, recorder.handler).subscribe(Tick, recorder.handler),
        );
      await (await startReceiver()).stop();
      const sender = await fixture.startSender(Quote);
      await Promise.all([
        sender.send(new Quote("expired quote"), { durability, ttlMs: 400 }),
        sender.send(new Quote("quote"), { durability, ttlMs: 600_000 }),
        sender.publish(new Tick("expired tick"), { durability, ttlMs: 400 }),
        sender.publish(new Tick("tick"), { durability, ttlMs: 600_000 }),
      ]);
      await sleep(400 + maxClockSkewMs);
      const receiver = await startReceiver();
      await sender.send(new Quote("sentinel"), { durability });
      await recorder.waitForLabels(["sentinel"]);
      assert.deepEqual(await receiver.failedMessages.list(), []);
      await recorder.waitForExactLabels(["quote", "sentinel", "tick"]);
    },
  })),
];
