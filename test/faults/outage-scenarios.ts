import { expect } from "vitest";
import type { Transport } from "waybill";
import { type LedgerDrillOptions, ledgerDrill } from "waybill/testing";
import { getEndpointQueue } from "#internal";
import { createNumberedLabels, TransportFixture } from "#testing";

/** Injects a fault, and then restores normal operation. */
export type FaultInjector = () => Promise<void>;

/** Prepares endpoints and messages, calls `injectFault` once, and asserts the result. */
export type Scenario = (transport: Transport, injectFault: FaultInjector) => Promise<void>;

const waitTimeoutMs = 90_000;

/**
 * Runs `scenarios` with one shared fault, because a broker restart is slow. Each scenario's `injectFault` runs the next
 * scenario, and the last scenario injects the fault.
 */
export function combineScenarios(...scenarios: Scenario[]): Scenario {
  return (transport, injectFault) =>
    scenarios.reduceRight<FaultInjector>(
      (runNextScenario, scenario) => () => scenario(transport, runNextScenario),
      injectFault,
    )();
}

export function expectNoLoss(options: Omit<LedgerDrillOptions, "transport" | "fault"> = {}): Scenario {
  return async (transport, injectFault) => {
    const totals = await ledgerDrill({ timeoutMs: waitTimeoutMs, ...options, transport, fault: injectFault });
    const { sent, accepted, rejected, duplicates } = totals;
    expect(totals).toMatchObject({ lost: 0, parked: 0, phantoms: 0, sent: accepted + rejected });
    // Without this bound, a transport that rejects every send would pass.
    expect(accepted).toBeGreaterThan(sent * 0.75);
    if (duplicates + rejected > 0) console.info(`${sent} sent, ${rejected} rejected, ${duplicates} duplicates, 0 lost`);
  };
}

/** Durable subscriptions, non-durable subscriptions and replies resume, and `onGap` is called if events were missed. */
export const expectSubscriptionsToResume: Scenario = (transport, injectFault) =>
  TransportFixture.use(
    transport,
    async (fixture) => {
      const [Tick, Request, Reply] = [
        fixture.createMessageClass("Tick"),
        fixture.createMessageClass("Request"),
        fixture.createMessageClass("Reply"),
      ];
      const [durableRecorder, nonDurableRecorder, runtimeRecorder] = [
        fixture.createRecorder(),
        fixture.createRecorder(),
        fixture.createRecorder(),
      ];
      const receiver = await fixture.startEndpoint("receiver", (config) =>
        config
          .subscribe(Tick, durableRecorder.handler)
          .subscribe(Tick, nonDurableRecorder.handler, { durable: false })
          .handle(Request, (_, context) => context.reply(new Reply("yes"))),
      );
      let gapCount = 0;
      await receiver.subscribe(Tick, runtimeRecorder.handler, { onGap: () => gapCount++ });
      const publisher = await fixture.startEndpoint("publisher");
      const sendRequest = () =>
        publisher.request(new Request("?"), Reply, { to: fixture.getEndpointName("receiver"), timeoutMs: 2000 });
      await fixture.waitUntil("a request receives a reply", sendRequest);

      await injectFault();

      const publishedLabels: string[] = [];
      await fixture.waitUntil("the non-durable subscriptions receive events again", async () => {
        const label = String(publishedLabels.length);
        await publisher.publish(new Tick(label));
        publishedLabels.push(label);
        return nonDurableRecorder.receivedMessages.length > 0 && runtimeRecorder.receivedMessages.length > 0;
      });
      await durableRecorder.waitForLabels(publishedLabels);
      await fixture.waitUntil(
        "every event is received, or onGap is called",
        () => gapCount > 0 || new Set(runtimeRecorder.labels).size === publishedLabels.length,
      );
      await fixture.waitUntil("a request receives a reply again", sendRequest);
      await fixture.waitUntil("the endpoint is healthy", () => receiver.health().healthy);
    },
    waitTimeoutMs,
  );

/**
 * Queued messages survive if and only if `transport.storage` reports `guarantee` for their durability. A delayed
 * durable message and the messages in the error queue always survive.
 */
export function expectReportedDurability(guarantee: "survivesCrash" | "survivesRestart"): Scenario {
  return (transport, injectFault) =>
    TransportFixture.use(
      transport,
      async (fixture) => {
        const [Order, Unhandled, recorder] = [
          fixture.createMessageClass("Order"),
          fixture.createMessageClass("Unhandled"),
          fixture.createRecorder(),
        ];
        const durabilities = ["durable", "express"] as const;
        const startReceiver = () =>
          fixture.startEndpoint("receiver", (config) =>
            config.recoverability({ delayed: 0 }).handle(Order, recorder.handler),
          );
        const [receiver, sender] = [await startReceiver(), await fixture.startSender(Order, Unhandled)];
        for (const durability of durabilities)
          await sender.send(new Unhandled(""), { durability, messageId: durability });
        await fixture.waitForFailedMessages(receiver, 2);
        await receiver.stop();

        const survivingLabels = ["delayed"];
        for (const durability of durabilities) {
          const labels = createNumberedLabels(50).map((label) => `${durability} ${label}`);
          await Promise.all(labels.map((label) => sender.send(new Order(label), { durability })));
          if (transport.storage(durability, getEndpointQueue(fixture.getEndpointName("receiver"), "input"))[guarantee])
            survivingLabels.push(...labels);
        }
        await sender.send(new Order("delayed"), { delayMs: 3000 });

        await injectFault();

        const restartedReceiver = await startReceiver();
        for (const durability of durabilities) await sender.send(new Order(`${durability} sentinel`), { durability });
        const expectedLabels = [...survivingLabels, "durable sentinel", "express sentinel"];
        await recorder.waitForLabels(expectedLabels);
        const failedMessages = await restartedReceiver.failedMessages.list();
        expect(new Set(failedMessages.map(({ id }) => id))).toEqual(new Set(durabilities));
        expect(new Set(recorder.labels)).toEqual(new Set(expectedLabels));
      },
      waitTimeoutMs,
    );
}
