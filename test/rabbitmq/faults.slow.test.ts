import { describe, expect, test } from "vitest";
import { getEndpointQueue } from "#internal";
import { createEnvelope, TransportFixture, toOutgoing } from "#testing";
import { describeFaults, describeSlowFaults } from "../faults/index.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";
import { getQueueDepth } from "./amqplib-client.ts";
import { withClassicQueues } from "./classic-queue-broker.ts";

await describeWithBroker("rabbitmq", (broker) => {
  describeSlowFaults(broker);
  describeFaults(broker, { packing: true });
  describeSlowFaults(broker, { packing: true });
  describe("with classic queues", () => {
    describeFaults(withClassicQueues(broker));
    describeSlowFaults(withClassicQueues(broker));
  });

  test("two scans of 100,000 failed messages (200 MB) each use less than 120 MB of memory", async () => {
    await TransportFixture.use(await broker.createTransport(), async (fixture) => {
      const link = await fixture.getLink();
      const queue = getEndpointQueue(fixture.getEndpointName("backlog"), "error");
      const batch = Array.from({ length: 500 }, () => toOutgoing(createEnvelope("id", "Failed", "x".repeat(2000))));
      await link.provision(queue);
      for (let sentCount = 0; sentCount < 100_000; sentCount += batch.length) {
        expect(await link.send(queue, batch, new AbortController().signal)).toHaveLength(0);
      }
      const getUsedBytes = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
      for (let iteration = 0; iteration < 2; iteration++) {
        const scan = await link.scan(queue, "look");
        const initialBytes = getUsedBytes();
        let scannedCount = 0;
        let peakBytes = 0;
        for (let page = await scan.next(); page.length > 0; page = await scan.next()) {
          scannedCount += page.length;
          peakBytes = Math.max(peakBytes, getUsedBytes());
        }
        await scan.close();
        expect(scannedCount).toBe(100_000);
        expect(peakBytes - initialBytes).toBeLessThan(120e6);
      }
      expect(await getQueueDepth(broker.connectionString, queue.name)).toBe(100_000);
    });
  });
});
