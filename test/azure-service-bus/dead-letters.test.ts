import { expect, test } from "vitest";
import type { Link, Queue } from "waybill";
import { getEndpointQueue } from "#internal";
import { peekEnvelopes } from "#testing";
import { createNumberedMessages, getEnvelopeId, provisionAndSend, receiveExactly, withServiceBus } from "./fixture.ts";

const errorQueue = getEndpointQueue("raw", "error");

async function releaseTenTimes(link: Link, queue: Queue): Promise<void> {
  const receiver = await link.open(queue, { prefetch: 1, wake() {} });
  for (let iteration = 0; iteration < 10; iteration++) {
    await receiver.settle(await receiveExactly(receiver, 1), "release");
  }
  await receiver.close();
}

test("maxDeliveryCount is set to the maximum that the namespace allows", async () => {
  for (const [emulator, expectedCount] of [
    [false, 2 ** 31 - 1],
    [true, 10],
  ] as const) {
    await withServiceBus(
      async ({ fixture, admin }) => {
        await (await fixture.getLink()).provision(errorQueue);
        expect((await admin.getQueue("raw.error")).maxDeliveryCount).toBe(expectedCount);
      },
      { emulator },
    );
  }
});

test("a message dead-lettered for its delivery count is listed with the reason and can be replayed", () =>
  withServiceBus(
    async ({ fixture, namespace }) => {
      const Order = fixture.createMessageClass("Order");
      const recorder = fixture.createRecorder();
      const link = await fixture.getLink();
      const inputQueue = getEndpointQueue(fixture.getEndpointName("receiver"), "input");
      await link.provision(inputQueue);
      await (await fixture.startSender(Order)).send(new Order("dead-lettered"));
      await releaseTenTimes(link, inputQueue);
      const { deadLetters } = namespace.get(inputQueue.name);
      expect(deadLetters.messageCount).toBe(1);

      const receiver = await fixture.startEndpoint("receiver", (config) => config.handle(Order, recorder.handler));
      const expectedError = { message: expect.stringContaining("MaxDeliveryCountExceeded") };
      expect(await receiver.failedMessages.list()).toMatchObject([
        { type: fixture.getWireName("Order"), error: expectedError },
      ]);
      await receiver.failedMessages.replay();
      await recorder.waitForExactLabels(["dead-lettered"]);
      expect(deadLetters.messageCount).toBe(0);
    },
    { emulator: true },
  ));

test("a scan of the error queue includes the dead-letter queue of the suspect queue", () =>
  withServiceBus(
    async ({ fixture }) => {
      const link = await fixture.getLink();
      const suspectQueue = getEndpointQueue("raw", "suspect");
      await link.provision(errorQueue);
      await provisionAndSend(link, suspectQueue, createNumberedMessages(1));
      await releaseTenTimes(link, suspectQueue);
      expect(await peekEnvelopes(link, errorQueue)).toMatchObject([
        { id: "0", details: { failure: { name: "DeadLettered" } } },
      ]);
    },
    { emulator: true },
  ));

test("peeking delivers nothing, and a message that 12 locking scans skip is still listed", () =>
  withServiceBus(
    async ({ fixture, namespace }) => {
      const link = await fixture.getLink();
      await provisionAndSend(link, errorQueue, createNumberedMessages(1));
      for (let iteration = 0; iteration < 12; iteration++)
        expect(await peekEnvelopes(link, errorQueue)).toHaveLength(1);
      expect(namespace.operationCounter.counts.deliver).toBeUndefined();
      for (let iteration = 0; iteration < 12; iteration++) {
        const scan = await link.scan(errorQueue, "take");
        expect([await scan.next(), await scan.next()].map((page) => page.map(getEnvelopeId))).toEqual([["0"], []]);
        await scan.close();
      }
      expect(namespace.get("raw.error").deadLetters.messageCount).toBe(1);
      expect(await peekEnvelopes(link, errorQueue)).toHaveLength(1);
    },
    { emulator: true },
  ));

test("an event that could not be forwarded to its queue is listed, and can be replayed", () =>
  withServiceBus(async ({ fixture, admin }) => {
    const Placed = fixture.createMessageClass("Placed");
    const recorder = fixture.createRecorder();
    const startReceiver = () =>
      fixture.startEndpoint("receiver", (config) => config.subscribe(Placed, recorder.handler));
    await fixture.stopEndpoint(await startReceiver());
    await admin.deleteQueue(fixture.getEndpointName("receiver"));
    await (await fixture.startSender()).publish(new Placed("not forwarded"));
    const receiver = await startReceiver();
    expect(await receiver.failedMessages.list()).toHaveLength(1);
    await receiver.failedMessages.replay();
    await recorder.waitForExactLabels(["not forwarded"]);
  }));

test("a scan returns each of 2,500 messages once, although its locks expire during the scan", () =>
  withServiceBus(async ({ fixture, namespace }) => {
    const link = await fixture.getLink();
    await provisionAndSend(link, errorQueue, createNumberedMessages(2500));
    const scan = await link.scan(errorQueue, "take");
    const scannedIds: string[] = [];
    for (let page = await scan.next(); page.length > 0; page = await scan.next()) {
      scannedIds.push(...page.map(getEnvelopeId));
      if (scannedIds.length === 300) namespace.advance(301_000);
      expect([...(await scan.remove(page.filter((delivery) => getEnvelopeId(delivery) === "2499")))]).toEqual([]);
    }
    await scan.close();
    expect(scannedIds).toEqual(createNumberedMessages(2500).map(({ envelope }) => envelope.id));
    expect(namespace.get("raw.error").messages.messageCount).toBe(2499);
  }));

test.each(["look", "take"] as const)("a scan with purpose %s ends although messages keep arriving", (purpose) =>
  withServiceBus(async ({ fixture }) => {
    const link = await fixture.getLink();
    await provisionAndSend(link, errorQueue, createNumberedMessages(150));
    const scan = await link.scan(errorQueue, purpose);
    let scannedCount = 0;
    for (let page = await scan.next(); page.length > 0 && scannedCount < 2000; page = await scan.next()) {
      scannedCount += page.length;
      await provisionAndSend(link, errorQueue, createNumberedMessages(200));
    }
    await scan.close();
    expect(scannedCount).toBeGreaterThanOrEqual(150);
    expect(scannedCount).toBeLessThan(2000);
  }),
);

test("an unreadable dead-letter queue is logged, and the other messages are listed", () =>
  withServiceBus(async ({ fixture, admin }) => {
    const link = await fixture.getLink();
    await provisionAndSend(link, errorQueue, createNumberedMessages(1));
    await admin.createTopic("raw.suspect");
    expect(await peekEnvelopes(link, errorQueue)).toHaveLength(1);
    expect(fixture.logger.entries).toMatchObject([
      { level: "warn", fields: { queue: "raw.suspect/$DeadLetterQueue" } },
    ]);
  }));
