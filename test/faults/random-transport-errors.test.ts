import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { type Delivery, type Failures, type Receiver, WaybillError } from "waybill";
import { Ledger } from "waybill/testing";
import { TransportFixture } from "#testing";
import { createProxy, type LinkOverrides, overrideTransport } from "../support/override-transport.ts";
import { createSeededRandom } from "../support/seeded-random.ts";

/**
 * While `state.isEnabled` is true, any broker call may be delayed, hang, or fail before or after it takes effect.
 * A batch may also fail partially.
 */
function createRandomFaults(seed: number, hasLocks: boolean) {
  const random = createSeededRandom(seed);
  const state = { isEnabled: false, faultCount: 0 };
  const shouldInjectFault = (probability: number) =>
    state.isEnabled && random() < probability && ++state.faultCount > 0;
  const createConnectionError = (outcomeUnknown: boolean) =>
    new WaybillError("unavailable", "The connection was lost.", { outcomeUnknown });

  async function callWithFaults<T>(operation: () => Promise<T>, canHang = true): Promise<T> {
    if (shouldInjectFault(0.05)) throw createConnectionError(false);
    if (shouldInjectFault(0.2)) await sleep(random() * 20);
    const result = await operation();
    if (shouldInjectFault(0.05)) throw createConnectionError(true);
    if (canHang && shouldInjectFault(0.01)) await new Promise(() => {});
    return result;
  }

  function callBatchWithFaults<T>(
    batch: readonly T[],
    operation: (entries: readonly T[]) => Promise<Failures>,
  ): Promise<Failures> {
    return callWithFaults(async () => {
      const failures = new Map<number, Error>();
      for (const [index, entry] of batch.entries()) {
        const failure = shouldInjectFault(0.03)
          ? new WaybillError("throttled", "The request was throttled.")
          : (await operation([entry])).get(0);
        if (failure) failures.set(index, failure);
      }
      return failures;
    });
  }

  function wrapReceiver(receiver: Receiver): Receiver {
    const renew = (batch: readonly Delivery[]) => callBatchWithFaults(batch, async () => new Map());
    return createProxy(receiver, {
      receive: (maxCount, signal) => callWithFaults(() => receiver.receive(maxCount, signal)),
      settle: (batch, outcome) => callBatchWithFaults(batch, (entries) => receiver.settle(entries, outcome)),
      lock: hasLocks ? { ms: 1000, renew } : undefined,
    });
  }

  const linkOverrides: LinkOverrides = (link) => ({
    provision: (queue) => callWithFaults(() => link.provision(queue)),
    bind: (queue, bindings) => callWithFaults(() => link.bind(queue, bindings)),
    send: (queue, batch, signal) => callBatchWithFaults(batch, (entries) => link.send(queue, entries, signal)),
    publish: (batch, signal) => callBatchWithFaults(batch, (entries) => link.publish(entries, signal)),
    open: (queue, options) => callWithFaults(() => link.open(queue, options), false).then(wrapReceiver),
  });
  return { state, linkOverrides };
}

test.for([
  { connectionState: "working", redeliveryCount: 4 },
  { connectionState: "failing", redeliveryCount: 12 },
])(
  "on a $connectionState connection, a message moves to the error queue after $redeliveryCount redeliveries",
  async ({ connectionState, redeliveryCount }) => {
    let remainingFailureCount = connectionState === "failing" ? 1 : 0;
    const forceRedelivery = (receiver: Receiver) =>
      createProxy(receiver, {
        async receive(maxCount, signal) {
          if (remainingFailureCount-- > 0) throw new WaybillError("unavailable", "The connection was lost.");
          return (await receiver.receive(maxCount, signal)).map((delivery) => ({ ...delivery, redelivered: true }));
        },
      });
    const linkOverrides: LinkOverrides = (originalLink) => ({
      open: (queue, options) => originalLink.open(queue, options).then(forceRedelivery),
    });
    await TransportFixture.use(overrideTransport(linkOverrides), async (fixture) => {
      const Order = fixture.createMessageClass("Order");
      const sales = await fixture.startEndpoint("sales", (config) => config.handle(Order, () => {}));
      await sales.send(new Order("1"), { to: fixture.getEndpointName("sales") });
      await fixture.waitUntil("the message is in the error queue", () => sales.health().counts.parked > 0);
      expect(await sales.failedMessages.list()).toMatchObject([
        { error: { code: "kills-process", message: expect.stringContaining(`redelivered ${redeliveryCount} times`) } },
      ]);
    });
  },
);

describe.concurrent("random transport errors", () => {
  test.each([1, 2, 3, 4, 5, 6])(
    "random broker errors lose no message, and only messages that always fail move to the error queue (seed %i)",
    async (seed) => {
      const { state, linkOverrides } = createRandomFaults(seed, seed % 2 === 0);
      await TransportFixture.use(overrideTransport(linkOverrides), async (fixture) => {
        const [Order, OrderPlaced, ledger] = [
          fixture.createMessageClass("Order"),
          fixture.createMessageClass("OrderPlaced"),
          new Ledger(),
        ];
        const isAlwaysFailing = (sequence: number) => sequence % 50 === 9;
        const startEndpoint = (endpointName: "sales" | "billing") =>
          fixture.startEndpoint(endpointName, (config) => {
            config.timeouts({ sendMs: 1000 }).recoverability({ immediate: 1, delayed: 1, delayMs: 20 });
            if (endpointName === "billing")
              return config.subscribe(OrderPlaced, ({ label }) => ledger.handled(Number(label)));
            return config.handle(Order, async ({ label }, context) => {
              if (isAlwaysFailing(Number(label)) || (Number(label) % 10 === 3 && context.attempt < 3))
                throw new Error("Simulated handler failure.");
              await context.publish(new OrderPlaced(label), { messageId: label });
            });
          });
        const [sales, billing] = await Promise.all([
          startEndpoint("sales"),
          startEndpoint("billing"),
          startEndpoint("sales"),
          startEndpoint("billing"),
        ]);

        state.isEnabled = true;
        const sendOrder = (sequence: number) =>
          sales.send(new Order(`${sequence}`), {
            to: fixture.getEndpointName("sales"),
            messageId: `${sequence}`,
            delayMs: sequence % 20 === 0 ? 30 : undefined,
          });
        const sendSequentially = async () => {
          for (let index = 0; index < 30; index++) await ledger.send(sendOrder).then(() => sleep(20));
        };
        await Promise.all(Array.from({ length: 20 }, sendSequentially));
        state.isEnabled = false;

        const failedSequences = new Set<number>();
        await fixture.waitUntil(
          () => `every message is handled or in the error queue (missing: ${ledger.lost()})`,
          async () => {
            for (const { id } of await sales.failedMessages.list()) failedSequences.add(Number(id));
            for (const sequence of failedSequences) ledger.parked(sequence);
            return ledger.outstanding === 0;
          },
        );
        expect(state.faultCount).toBeGreaterThan(30);
        expect(ledger.totals().accepted).toBeGreaterThan(300);
        expect(ledger.totals().phantoms).toBe(0);
        expect([...failedSequences].filter((sequence) => !isAlwaysFailing(sequence))).toEqual([]);
        expect(await billing.failedMessages.list()).toEqual([]);
        await fixture.waitUntil(
          "sales and billing are healthy",
          () => sales.health().healthy && billing.health().healthy,
        );
      });
    },
  );
});
