import { once } from "node:events";
import { describe, expect, test } from "vitest";
import type { Delivery, Link, Queue, Receiver } from "waybill";
import { bodyToString, getEndpointQueue } from "#internal";
import { createEnvelope, createNumberedLabels, peekEnvelopes, type TransportFixture, toOutgoing } from "#testing";
import type { DialectFixture } from "./dialects.ts";
import { createQueueWithMessages, getErrorCodes, SchemaFixture } from "./schema-fixture.ts";

const createSignal = () => new AbortController().signal;
const getMessageIds = (deliveries: readonly Delivery[]) => deliveries.map(({ envelopes }) => envelopes[0]?.id);
const openReceiver = (link: Link, queue: Queue) => link.open(queue, { prefetch: 1, wake() {} });

function waitForDeliveries(fixture: TransportFixture, receiver: Receiver, maxCount = 10): Promise<readonly Delivery[]> {
  return fixture.waitUntil("a message is received", async () => {
    const deliveries = await receiver.receive(maxCount, createSignal());
    return deliveries.length > 0 && deliveries;
  });
}

/** Tests the claims, locks and inserts of one dialect. */
export function describeQueueTable(dialectFixture: DialectFixture, connectionString: string): void {
  describe("queue table", { concurrent: true }, () => {
    test("a receiver whose row was claimed by another receiver cannot delete, release or renew it", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await schema.useTransport(
        async (fixture) => {
          const [link, queue] = await createQueueWithMessages(fixture, ["expired", "retained"]);
          const [firstReceiver, secondReceiver] = [await openReceiver(link, queue), await openReceiver(link, queue)];
          const firstDeliveries = await waitForDeliveries(fixture, firstReceiver);
          await schema.query(
            `UPDATE ${schema.qualifyName("messages")} SET locked_until_ms = 1 WHERE head LIKE '%"id":"0"%'`,
          );
          const secondDeliveries = await waitForDeliveries(fixture, secondReceiver);
          expect(secondDeliveries.map(({ redelivered }) => redelivered)).toEqual([true]);

          expect(getErrorCodes((await firstReceiver.lock?.renew(firstDeliveries)) ?? new Map())).toEqual([
            [0, "lock-lost"],
          ]);
          expect(getErrorCodes(await firstReceiver.settle(firstDeliveries.slice(0, 1), "release"))).toEqual([
            [0, "lock-lost"],
          ]);
          expect(getErrorCodes(await firstReceiver.settle(firstDeliveries, "ack"))).toEqual([[0, "lock-lost"]]);
          expect(await schema.countRows("messages", "locked_until_ms > 1")).toBe(1);
          expect(getErrorCodes(await secondReceiver.settle(secondDeliveries, "ack"))).toEqual([]);
          expect(await schema.countRows("messages")).toBe(0);
        },
        { lockMs: 600_000 },
      );
    });

    test("releasing a message neither sets nor clears its redelivered flag", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await schema.useTransport(async (fixture) => {
        const [link, queue] = await createQueueWithMessages(fixture, ["{}"]);
        const receiver = await openReceiver(link, queue);
        const redeliveredFlags: boolean[] = [];
        for (const shouldRelease of [true, false, true, true]) {
          const deliveries = await waitForDeliveries(fixture, receiver);
          redeliveredFlags.push(...deliveries.map(({ redelivered }) => redelivered));
          if (shouldRelease) await receiver.settle(deliveries, "release");
        }
        expect(redeliveredFlags).toEqual([false, false, true, true]);
      });
    });

    test("losing the lock on one message aborts only that message's handler signal", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await schema.useTransport(async (fixture) => {
        const [Job, latch, signals] = [
          fixture.createMessageClass("Job"),
          fixture.createLatch(),
          new Map<string, AbortSignal>(),
        ];
        const endpoint = await fixture.startEndpoint("receiver", (config) =>
          config.route(Job, fixture.getEndpointName("receiver")).handle(Job, async ({ label }, { signal }) => {
            if (!signals.has(label)) signals.set(label, signal);
            await Promise.race([latch.promise, once(signal, "abort")]);
          }),
        );
        await Promise.all(
          ["reclaimed", "unaffected"].map((label) => endpoint.send(new Job(label), { messageId: label })),
        );
        await fixture.waitUntil("both handlers are running", () => signals.size === 2);
        await schema.query(
          `UPDATE ${schema.qualifyName("messages")} SET claims = claims + 1 WHERE head LIKE '%reclaimed%'`,
        );
        await fixture.waitUntil("the handler is aborted", () => signals.get("reclaimed")?.aborted);
        expect(signals.get("unaffected")?.aborted).toBe(false);
      });
    });

    test("concurrent receivers never claim the same row", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await schema.useTransport(
        async (fixture) => {
          const labels = createNumberedLabels(400);
          const [link, queue] = await createQueueWithMessages(fixture, labels);
          const claimedDeliveries: Delivery[] = [];
          const runReceiver = async () => {
            const receiver = await openReceiver(link, queue);
            while (claimedDeliveries.length < labels.length)
              claimedDeliveries.push(...(await receiver.receive(7, createSignal())));
          };
          await Promise.all(Array.from({ length: 6 }, runReceiver));
          expect(getMessageIds(claimedDeliveries).sort()).toEqual(labels.sort());
        },
        { lockMs: 600_000 },
      );
    });

    test("a claim of large messages stops at the byte limit", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await schema.useTransport(
        async (fixture) => {
          const [link, queue] = await createQueueWithMessages(fixture, Array(3).fill("x".repeat(3 * 1024 * 1024)));
          const receiver = await openReceiver(link, queue);
          expect(getMessageIds(await waitForDeliveries(fixture, receiver, 1000))).toEqual(["0", "1"]);
          expect(getMessageIds(await waitForDeliveries(fixture, receiver, 1000))).toEqual(["2"]);
        },
        { lockMs: 600_000 },
      );
    });

    test("a row that is committed long after its due time is still received", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await schema.useTransport(async (fixture) => {
        const [link, queue] = await createQueueWithMessages(fixture, ["{}"]);
        const receiver = await openReceiver(link, queue);
        const firstDeliveries = await waitForDeliveries(fixture, receiver);
        await schema.query(`INSERT INTO ${schema.qualifyName("messages")} (queue_id, due_ms, head, body)
          SELECT queue_id, due_ms - 3600000, REPLACE(head, '"id":"0"', '"id":"late"'), body FROM ${schema.qualifyName("messages")}`);
        await receiver.settle(firstDeliveries, "ack");
        expect(getMessageIds(await waitForDeliveries(fixture, receiver))).toEqual(["late"]);
      });
    });

    test("a delay of ten years is stored without truncation, and the receiver is woken with that delay", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await schema.useTransport(async (fixture) => {
        const [link, queue] = await createQueueWithMessages(fixture, []);
        const delayMs = 10 * 365 * 86_400_000;
        await link.send(queue, [{ ...toOutgoing(createEnvelope("id", "Raw", "{}")), delayMs }], createSignal());
        const wakeDelays: number[] = [];
        const receiver = await link.open(queue, {
          prefetch: 1,
          wake: (wakeDelayMs = 0) => wakeDelays.push(wakeDelayMs),
        });
        expect(await receiver.receive(1, createSignal())).toEqual([]);
        expect(Math.max(...wakeDelays)).toBeGreaterThan(delayMs - 60_000);
        expect(Math.max(...wakeDelays)).toBeLessThanOrEqual(delayMs + 1);
      });
    });

    test("the rows of an aborted claim are released", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await schema.useTransport(
        async (fixture) => {
          const [link, queue] = await createQueueWithMessages(fixture, ["{}"]);
          const [receiver, controller] = [await openReceiver(link, queue), new AbortController()];
          const receivePromise = receiver.receive(1, controller.signal);
          controller.abort();
          expect(await receivePromise).toEqual([]);
          await fixture.waitUntil("the row is released", () =>
            schema.countRows("messages", "claims = 1 AND locked_until_ms = 0"),
          );
        },
        { lockMs: 600_000 },
      );
    });

    test("when the database rejects one message, the other messages of the batch are stored", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await schema.useTransport(async (fixture) => {
        const [link, queue] = await createQueueWithMessages(fixture, []);
        await schema.query(`ALTER TABLE ${schema.qualifyName("messages")} ADD CHECK (head NOT LIKE '%"id":"6"%')`);
        const batch = createNumberedLabels(10).map((label) => toOutgoing(createEnvelope(label, "Raw", label)));
        expect(getErrorCodes(await link.send(queue, batch, createSignal()))).toEqual([[6, "refused"]]);
        const storedBodies = (await peekEnvelopes(link, queue)).map(({ body }) => bodyToString(body));
        expect(storedBodies.sort()).toEqual([..."012345789"]);
      });
    });

    test("an event that cannot be stored for one subscriber is not stored for any subscriber", async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await schema.useTransport(async (fixture) => {
        const link = await fixture.getLink();
        const queues = ["a", "b", "c"].map((nameSuffix) =>
          getEndpointQueue(fixture.getEndpointName(nameSuffix), "input"),
        );
        for (const queue of queues) {
          await link.provision(queue);
          await link.bind(queue, [{ type: "Raw", pattern: "#" }]);
        }
        const [rejectingQueue] = await schema.query(
          `SELECT id FROM ${schema.qualifyName("queues")} WHERE name LIKE '%-b'`,
        );
        await schema.query(
          `ALTER TABLE ${schema.qualifyName("messages")} ADD CHECK (queue_id <> ${rejectingQueue?.id} OR head LIKE '%valid%')`,
        );
        const batch = ["rejected", "valid"].map((id) => toOutgoing(createEnvelope(id, "Raw", "{}")));
        expect(getErrorCodes(await link.publish(batch, createSignal()))).toEqual([[0, "refused"]]);
        for (const queue of queues) expect((await peekEnvelopes(link, queue)).map(({ id }) => id)).toEqual(["valid"]);
      });
    });

    test('two browsers in mode "take" never receive the same row, and release their locks on close', async () => {
      await using schema = new SchemaFixture(dialectFixture, connectionString);
      await schema.useTransport(
        async (fixture) => {
          const [link, queue] = await createQueueWithMessages(fixture, createNumberedLabels(300));
          const scans = [await link.scan(queue, "take"), await link.scan(queue, "take")];
          const pages = [await scans[0]?.next(), await scans[1]?.next()];
          expect(getMessageIds(pages.flatMap((page) => page ?? [])).sort()).toEqual(createNumberedLabels(300).sort());
          expect(await peekEnvelopes(link, queue)).toHaveLength(300);
          for (const scan of scans) await scan.close();
          expect(await schema.countRows("messages", "locked_until_ms = 0")).toBe(300);
        },
        { lockMs: 600_000 },
      );
    });
  });
}
