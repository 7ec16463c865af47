import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { socketIdleTimeoutMs } from "#http";
import { getEndpointQueue } from "#internal";
import { createEnvelope, createNumberedLabels, TransportFixture, toOutgoing } from "#testing";
import type { RunningBroker } from "../brokers/launcher.ts";
import { BrokerProxy } from "../support/broker-proxy.ts";

const timeoutMs = 500_000;

function getHeapBytesAfterGc(): number {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed;
}

/**
 * Tests for the HTTP brokers, which use visibility timeouts. `failedMessageCount` times `bodyBytes` must be well above
 * the memory limit of 30 MB.
 */
export function defineHttpFaultTests(broker: RunningBroker, failedMessageCount: number, bodyBytes: number): void {
  test("one slow handler does not block 5,000 later messages", async () => {
    const run = async (fixture: TransportFixture) => {
      const Job = fixture.createMessageClass("Job");
      const recorder = fixture.createRecorder();
      const latch = fixture.createLatch();
      await fixture.startEndpoint("receiver", (config) =>
        config.handle(Job, async (job, context) => {
          recorder.handler(job, context);
          if (job.label === "slow") await latch.promise;
        }),
      );
      const sender = await fixture.startSender(Job);
      const labels = createNumberedLabels(5000);
      await sender.send(new Job("slow"));
      await recorder.waitForMessage("slow");
      for (let offset = 0; offset < labels.length; offset += 500) {
        await Promise.all(labels.slice(offset, offset + 500).map((label) => sender.send(new Job(label))));
      }
      await recorder.waitForExactLabels(["slow", ...labels]);
    };
    await TransportFixture.use(await broker.createTransport(), run, timeoutMs);
  });

  test.concurrent("sends and publishes succeed after a firewall has dropped the idle connections", async ({ skip }) => {
    if (!BrokerProxy.canProxy(broker.connectionString)) skip("The proxy requires a broker on loopback.");
    const proxy = await BrokerProxy.start(broker.connectionString);
    const run = async (fixture: TransportFixture) => {
      const Job = fixture.createMessageClass("Job");
      const recorder = fixture.createRecorder();
      const to = fixture.getEndpointName("receiver");
      await fixture.startEndpoint("receiver", (config) => config.subscribe(Job, recorder.handler));
      const proxiedTransport = await broker.provider.createTransport(proxy.connectionString);
      const sender = await fixture.startEndpoint("sender", (config) => config.sendOnly(), proxiedTransport);
      const sendAndPublish = (label: string) =>
        Promise.all([sender.send(new Job(label), { to }), sender.publish(new Job(label))]);
      await Promise.all(createNumberedLabels(30).map(sendAndPublish));
      proxy.blackholeConnections();
      await sleep(socketIdleTimeoutMs + 2000);
      await sendAndPublish("later");
      await recorder.waitForLabels(["later", "later"]);
    };
    await TransportFixture.use(await broker.createTransport(), run).finally(() => proxy.close());
  });

  test.concurrent(`each of ${failedMessageCount} failed messages is listed once with bounded memory, in two consecutive scans`, async () => {
    const run = async (fixture: TransportFixture) => {
      const endpoint = await fixture.startEndpoint("receiver", (config) =>
        config.handle(fixture.createMessageClass("Job"), () => {}),
      );
      const link = await fixture.getLink();
      const errorQueue = getEndpointQueue(fixture.getEndpointName("receiver"), "error");
      const body = JSON.stringify("x".repeat(bodyBytes));
      for (let offset = 0; offset < failedMessageCount; offset += 10) {
        const batch = createNumberedLabels(10).map((label) =>
          toOutgoing(createEnvelope(String(offset + Number(label)), "Job", body)),
        );
        expect((await link.send(errorQueue, batch, new AbortController().signal)).size).toBe(0);
      }
      for (const _scan of ["first", "second"]) {
        const countsById = new Uint8Array(failedMessageCount);
        const initialHeapBytes = getHeapBytesAfterGc();
        let listedCount = 0;
        for await (const { id } of endpoint.failedMessages.iterate()) {
          countsById[Number(id)] = (countsById[Number(id)] as number) + 1;
          if (++listedCount === failedMessageCount - 1) {
            expect(getHeapBytesAfterGc() - initialHeapBytes).toBeLessThan(30e6);
          }
        }
        expect(new Set(countsById)).toEqual(new Set([1]));
      }
    };
    await TransportFixture.use(await broker.createTransport(), run, timeoutMs);
  });
}
