import { expect, test } from "vitest";
import type { Link, Queue, Scan } from "waybill";
import { type QueueType, RabbitMqTransport } from "waybill/rabbitmq";
import { getEndpointQueue } from "#internal";
import { createEnvelope, createNumberedLabels, peekEnvelopes, TransportFixture, toOutgoing } from "#testing";
import { withAmqpChannel } from "./amqplib-client.ts";

const messageIds = createNumberedLabels(120);

async function createFilledQueue(fixture: TransportFixture, role: "input" | "error"): Promise<[Link, Queue]> {
  const link = await fixture.getLink();
  const queue = getEndpointQueue(fixture.getEndpointName("scanned"), role);
  await link.provision(queue);
  const batch = messageIds.map((id) => toOutgoing(createEnvelope(id, "Order", "{}")));
  expect(await link.send(queue, batch, new AbortController().signal)).toHaveLength(0);
  return [link, queue];
}

async function readNextIds(scan: Scan): Promise<string[]> {
  return (await scan.next()).flatMap(({ envelopes }) => envelopes.map(({ id }) => id));
}

function expectAllIds(scannedIds: readonly string[]): void {
  expect(scannedIds.toSorted()).toEqual(messageIds.toSorted());
}

/**
 * The broker's message count excludes messages that are unacknowledged or being requeued, but a scan must return
 * every message.
 */
export function describeBrowsing(url: string, queueType: QueueType): void {
  const transport = new RabbitMqTransport({ url, queueType });
  const expectCompleteScan = async (link: Link, queue: Queue) =>
    expectAllIds((await peekEnvelopes(link, queue)).map(({ id }) => id));

  test(`${queueType}: a scan that starts immediately after a complete or partial scan returns every message`, () =>
    TransportFixture.use(transport, async (fixture) => {
      const [link, queue] = await createFilledQueue(fixture, "input");
      for (let iteration = 0; iteration < 5; iteration++) {
        const partialScan = await link.scan(queue, "look");
        await partialScan.next();
        await partialScan.close();
        await expectCompleteScan(link, queue);
      }
    }));

  test(`${queueType}: messages that a scan removes stay removed when the scan closes immediately`, () =>
    TransportFixture.use(transport, async (fixture) => {
      for (let iteration = 0; iteration < 5; iteration++) {
        const [link, queue] = await createFilledQueue(fixture, "error");
        const scan = await link.scan(queue, "take");
        for (let page = await scan.next(); page.length > 0; page = await scan.next()) await scan.remove(page);
        await scan.close();
        expect(await peekEnvelopes(link, queue)).toEqual([]);
      }
    }));

  test(`${queueType}: concurrent scans of an error queue each return every message`, () =>
    TransportFixture.use(transport, async (fixture) => {
      const [firstLink, queue] = await createFilledQueue(fixture, "error");
      const links = [firstLink, await fixture.getLink(), await fixture.getLink()];
      for (let iteration = 0; iteration < 3; iteration++) {
        await Promise.all(links.map((link) => expectCompleteScan(link, queue)));
      }
    }));

  test(`${queueType}: a scan returns every message when another consumer requeues messages during the scan`, () =>
    TransportFixture.use(transport, async (fixture) => {
      const [link, queue] = await createFilledQueue(fixture, "input");
      const [scan, scannedIds] = await withAmqpChannel(url, async (channel) => {
        let unackedCount = 0;
        await channel.prefetch(7);
        await channel.consume(queue.name, () => unackedCount++);
        await fixture.waitUntil("the consumer has received 7 messages", () => unackedCount === 7);
        const openScan = await link.scan(queue, "look");
        return [openScan, await readNextIds(openScan)] as const;
      });
      await withAmqpChannel(url, (channel) =>
        fixture.waitUntil(
          "the messages are requeued",
          async () => (await channel.checkQueue(queue.name)).messageCount === messageIds.length - scannedIds.length,
        ),
      );
      for (let page = await readNextIds(scan); page.length > 0; page = await readNextIds(scan)) {
        scannedIds.push(...page);
      }
      await scan.close();
      expectAllIds(scannedIds);
    }));

  test(`${queueType}: a scan ends when its queue is purged during the scan`, () =>
    TransportFixture.use(transport, async (fixture) => {
      const [link, queue] = await createFilledQueue(fixture, "error");
      const scan = await link.scan(queue, "look");
      expect(await scan.next()).toHaveLength(16);
      await withAmqpChannel(url, (channel) => channel.purgeQueue(queue.name));
      expect(await scan.next()).toEqual([]);
      await scan.close();
    }));
}
