import { expect, test } from "vitest";
import { getEndpointQueue } from "#internal";
import { createNumberedLabels, peekEnvelopes, TransportFixture } from "#testing";
import { describeSlowFaults } from "../faults/index.ts";
import { ManagedProcess } from "../support/child-process.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";

await describeWithBroker("postgres", (broker) => {
  test("four competing consumer processes handle each of 100,000 messages exactly once", async () => {
    await TransportFixture.use(await broker.createTransport(), async (fixture) => {
      const [Job, labels] = [fixture.createMessageClass("Job"), createNumberedLabels(100_000)];
      const outputs: string[][] = [[], [], [], []];
      const consumers = outputs.map((lines) =>
        ManagedProcess.spawnTypeScript(
          new URL("./competing-consumer-process.ts", import.meta.url),
          [fixture.getEndpointName("receiver"), fixture.getWireName("Job")],
          {
            env: { WAYBILL_POSTGRES: broker.connectionString },
            onLine: (line) => line === "started" || lines.push(line),
          },
        ),
      );
      await Promise.all(consumers.map((child) => child.waitUntilReady(/started/)));

      const sender = await fixture.startSender(Job);
      for (let offset = 0; offset < labels.length; offset += 2000) {
        await Promise.all(labels.slice(offset, offset + 2000).map((label) => sender.send(new Job(label))));
      }
      await fixture.waitUntil(
        "all messages are handled",
        () => outputs.reduce((sum, lines) => sum + lines.length, 0) >= labels.length,
      );
      for (const child of consumers) child.writeLine("stop");
      expect(await Promise.all(consumers.map((child) => child.exited))).toEqual([0, 0, 0, 0]);

      const handledLabels = outputs.flat().sort((left, right) => Number(left) - Number(right));
      expect(handledLabels.length).toBe(labels.length);
      expect(handledLabels.filter((label, index) => label !== labels[index]).slice(0, 10)).toEqual([]);
      for (const lines of outputs) expect(lines.length).toBeGreaterThan(0);
      expect(
        await peekEnvelopes(await fixture.getLink(), getEndpointQueue(fixture.getEndpointName("receiver"), "input")),
      ).toEqual([]);
    });
  });

  describeSlowFaults(broker);
});
