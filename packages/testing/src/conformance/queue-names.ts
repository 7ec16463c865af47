import assert from "node:assert/strict";
import type { TestCase } from "./test-case.ts";

const longPrefix = "n".repeat(150);

/** Names that would collide under a lossy mapping to a broker's naming rules. */
const similarNames: readonly string[] = [
  "a.b",
  "a-b",
  "a_b",
  "A.b",
  "é",
  "e\u0301",
  `${longPrefix}1`,
  `${longPrefix}2`,
];

const specialCharacterName = `q'";-- %*#+[$1]`;

export const nameCases: readonly TestCase[] = [
  {
    name: "endpoints whose names differ only in punctuation, case, normalization or one character have separate queues",
    async run(fixture) {
      const Order = fixture.createMessageClass("Order");
      const entries = [...similarNames, specialCharacterName].map((nameSuffix) => ({
        nameSuffix,
        recorder: fixture.createRecorder(),
      }));
      // One endpoint runs at a time: some brokers allow few connections, and a shared queue is then detected
      // immediately.
      for (const { nameSuffix, recorder } of entries) {
        await (await fixture.startEndpoint(nameSuffix, (config) => config.handle(Order, recorder.handler))).stop();
      }
      const sender = await fixture.startSender();
      await Promise.all(
        entries.map(({ nameSuffix }) =>
          sender.send(new Order(nameSuffix), { to: fixture.getEndpointName(nameSuffix) }),
        ),
      );
      for (const { nameSuffix, recorder } of entries) {
        const receiver = await fixture.startEndpoint(nameSuffix, (config) => config.handle(Order, recorder.handler));
        await fixture.waitUntil(`${nameSuffix} has received a message`, () => recorder.receivedMessages.length > 0);
        await receiver.stop();
        await recorder.waitForExactLabels([nameSuffix]);
      }
    },
  },
  {
    name: "classes whose names differ only in punctuation, case, normalization or one character are routed separately",
    async run(fixture) {
      const entries = [...similarNames, specialCharacterName].map((name) => ({
        name,
        Event: fixture.createMessageClass(name),
      }));
      // Similar names are adjacent in `entries`, so different endpoints subscribe to them. A misrouted event is moved
      // to an error queue.
      const subscribers = [0, 1].map((subscriberIndex) => ({
        recorder: fixture.createRecorder(),
        subscribedEntries: entries.filter((_, index) => index % 2 === subscriberIndex),
      }));
      const pendingStarts = subscribers.map(({ recorder, subscribedEntries }, subscriberIndex) =>
        fixture.startEndpoint(`subscriber${subscriberIndex}`, (config) => {
          config.recoverability({ delayed: 0 });
          for (const { Event } of subscribedEntries) config.subscribe(Event, recorder.handler);
        }),
      );
      const receivers = await Promise.all(pendingStarts);
      const publisher = await fixture.startSender();
      await Promise.all(entries.map(({ name, Event }) => publisher.publish(new Event(name))));
      for (const { recorder, subscribedEntries } of subscribers)
        await recorder.waitForExactLabels(subscribedEntries.map(({ name }) => name));
      for (const receiver of receivers) assert.deepEqual(await receiver.failedMessages.list(), []);
    },
  },
];
