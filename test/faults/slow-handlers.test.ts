import { expect, test } from "vitest";
import { type Delivery, WaybillError } from "waybill";
import { createNumberedLabels, TransportFixture } from "#testing";
import { createProxy, type LinkOverrides, overrideTransport } from "../support/override-transport.ts";

test("a lost lock aborts only the affected handler's signal, and its message is redelivered", async () => {
  const idsToExpire = new Set(["expired"]);
  const linkOverrides: LinkOverrides = (link) => ({
    async open(queue, options) {
      const receiver = await link.open(queue, options);
      const renew = async (batch: readonly Delivery[]) => {
        const index = batch.findIndex(({ envelopes }) => idsToExpire.has(envelopes[0]?.id ?? ""));
        if (index < 0) return new Map();
        idsToExpire.clear();
        await receiver.settle(batch.slice(index, index + 1), "release");
        return new Map([[index, new WaybillError("lock-lost", "The lock has expired.")]]);
      };
      return createProxy(receiver, { lock: { ms: 1500, renew } });
    },
  });
  await TransportFixture.use(overrideTransport(linkOverrides), async (fixture) => {
    const [Order, latch] = [fixture.createMessageClass("Order"), fixture.createLatch()];
    const invocations: [string, AbortSignal][] = [];
    const receiver = await fixture.startEndpoint("receiver", (config) =>
      config.handle(Order, async ({ label }, { signal }) => {
        invocations.push([label, signal]);
        await latch.promise;
      }),
    );
    const to = fixture.getEndpointName("receiver");
    await Promise.all(["before", "expired", "after"].map((id) => receiver.send(new Order(id), { to, messageId: id })));
    await fixture.waitUntil("a signal is aborted", () => invocations.some(([, signal]) => signal.aborted));
    latch.resolve();
    await fixture.waitUntil("the message is redelivered", () => invocations.length === 4);
    expect(invocations.map(([label, { aborted }]) => `${label} ${aborted}`)).toEqual([
      "before false",
      "expired true",
      "after false",
      "expired false",
    ]);
  });
});

test("one slow handler does not block the acknowledgement of 5,000 later messages", async () => {
  await TransportFixture.use(
    overrideTransport(() => ({})),
    async (fixture) => {
      const [Order, recorder, latch, labels] = [
        fixture.createMessageClass("Order"),
        fixture.createRecorder(),
        fixture.createLatch(),
        createNumberedLabels(5000),
      ];
      const receiver = await fixture.startEndpoint("receiver", (config) =>
        config.handle(Order, (order, context) =>
          order.label === "slow" ? latch.promise : recorder.handler(order, context),
        ),
      );
      await Promise.all(
        ["slow", ...labels].map((label) =>
          receiver.send(new Order(label), { to: fixture.getEndpointName("receiver") }),
        ),
      );
      await recorder.waitForExactLabels(labels);
      await fixture.waitUntil("only the slow message is unacknowledged", () => receiver.health().activity.held === 1);
    },
  );
});

test("an endpoint initially prefetches the same number of messages from backlogs of 100 and 50,000", async () => {
  const measureInitialPrefetchCount = (backlogSize: number) =>
    TransportFixture.use(
      overrideTransport(() => ({})),
      async (fixture) => {
        const [Order, latch] = [fixture.createMessageClass("Order"), fixture.createLatch()];
        const startReceiver = () =>
          fixture.startEndpoint("receiver", (config) => config.handle(Order, () => latch.promise));
        await (await startReceiver()).stop();
        const sender = await fixture.startSender(Order);
        await Promise.all(createNumberedLabels(backlogSize).map((label) => sender.send(new Order(label))));
        const receiver = await startReceiver();
        await fixture.waitUntil("a handler is running", () => receiver.health().activity.running > 0);
        return receiver.health().activity.held;
      },
    );
  expect(await measureInitialPrefetchCount(50_000)).toBe(await measureInitialPrefetchCount(100));
});
