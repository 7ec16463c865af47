import { setImmediate } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MsmqMachine, MsmqTransport } from "waybill/msmq";
import { ledgerDrill } from "waybill/testing";
import { waitUntil } from "#testing";
import { createNetwork, startEndpoint } from "./fixtures.ts";

class NumberedMessage {
  constructor(readonly sequenceNumber: number) {}
}

test.each(["running", "stopped"] as const)(
  "a restart during sending, with the consumer %s, loses no message",
  async (consumer) => {
    const machine = new MsmqMachine("shop");
    const totals = await ledgerDrill({
      transport: new MsmqTransport({ machine }),
      consumer,
      fault: () => machine.restart(),
    });
    expect(totals).toMatchObject({ handled: 2000, lost: 0 });
  },
);

test("endpoints on two machines lose no durable message during random outages and restarts", async () => {
  const faultKinds = fc.constantFrom("cut", "restore", "shop", "office");
  const property = fc.property(fc.array(faultKinds, { minLength: 10, maxLength: 20 }), async (faults) => {
    const { network, shop, office } = createNetwork();
    const handledNumbers = new Set<number>();
    const sales = await startEndpoint("sales", office, (config) =>
      config.handle(NumberedMessage, async ({ sequenceNumber }) => {
        // Yields, so that restarts occur while messages are uncommitted.
        await setImmediate();
        handledNumbers.add(sequenceNumber);
      }),
    );
    const web = await startEndpoint("web", shop, (config) => config.sendOnly().route(NumberedMessage, "sales@office"));
    let sentCount = 0;
    for (const fault of faults) {
      await Promise.all(Array.from({ length: 20 }, () => web.send(new NumberedMessage(sentCount++))));
      await setImmediate();
      if (fault === "cut" || fault === "restore") network[fault]();
      else await network.find(fault)?.restart();
    }
    network.restore();
    await waitUntil(
      `all ${sentCount} messages are handled and the queue is empty`,
      () => handledNumbers.size === sentCount && office.depth("sales") === 0,
    );
    expect([shop.outgoingQueues(), shop.deadLetters(), office.depth("sales.error")]).toEqual([[], [], 0]);
    await Promise.all([web.stop(), sales.stop()]);
  });
  await fc.assert(property, { seed: 5, numRuns: 10, endOnFailure: true });
});
