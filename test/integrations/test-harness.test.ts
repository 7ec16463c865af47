import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { EndpointConfiguration } from "waybill";
import { recordingContext } from "waybill/testing";
import { createSalesConfig, createTestHarness } from "../core/fixtures.ts";

class Order {}
class Reminder {}
const dayMs = 24 * 3600_000;

test("recordingContext records each send, publish and reply, and applies the provided fields", async () => {
  const context = recordingContext({ attempt: 3 });
  await context.send(new Reminder(), { delayMs: dayMs });
  await context.publish(new Order());
  await context.reply(new Order());
  expect(context).toMatchObject({
    attempt: 3,
    sent: [{ message: expect.any(Reminder), options: { delayMs: dayMs } }],
    published: [{ message: expect.any(Order) }],
    replied: [{ message: expect.any(Order) }],
  });
});

test("a one-day delay survives a crash, and expires at the exact millisecond of virtual time", async () => {
  const harness = createTestHarness();
  const config = createSalesConfig()
    .handle(Order, (_, { send }) => send(new Reminder(), { to: "sales", delayMs: dayMs }))
    .handle(Reminder, () => {});
  await (await harness.start(config)).send(new Order(), { to: "sales" });
  await harness.advance(dayMs - 1);
  await harness.crash();
  expect(harness.handled(Reminder)).toHaveLength(0);
  await harness.advance(1);
  expect([harness.handled(Reminder, "sales").length, harness.handled(Reminder, "billing").length]).toEqual([1, 0]);
  expect(config.settings.transport).toBeUndefined();
});

test("when idle times out, its error names the busy endpoint", async () => {
  const harness = createTestHarness({ idleTimeoutMs: 50 });
  const handlerCompletion = Promise.withResolvers<void>();
  const endpoint = await harness.start(createSalesConfig().handle(Order, () => handlerCompletion.promise));
  await endpoint.send(new Order(), { to: "sales" });
  await expect(harness.idle()).rejects.toThrow(/sales is still busy.*"running":1/);
  handlerCompletion.resolve();
});

test("the harness provisions the queues and subscriptions of an endpoint that calls disableProvisioning", async () => {
  const harness = createTestHarness();
  const config = createSalesConfig().disableProvisioning();
  const endpoint = await harness.start(config.subscribe(Order, () => {}));
  await endpoint.publish(new Order());
  await harness.idle();
  expect(harness.handled(Order)).toHaveLength(1);
});

test("a crash loses a queued express message and retains a queued durable message", async () => {
  const harness = createTestHarness();
  const config = createSalesConfig()
    .handle(Order, () => {})
    .handle(Reminder, () => {});
  await (await harness.start(config)).stop();
  const sender = await harness.start(new EndpointConfiguration("web").sendOnly());
  await sender.send(new Order(), { to: "sales" });
  await sender.send(new Reminder(), { to: "sales", durability: "express" });
  await harness.crash();
  await harness.start(config);
  await harness.idle();
  expect([harness.handled(Order).length, harness.handled(Reminder).length]).toEqual([1, 0]);
});

test("idle waits for a long chain of messages, and for handlers that use real timers", async () => {
  const harness = createTestHarness();
  let remainingCount = 300;
  const config = createSalesConfig().handle(Order, async (_, { send }) => {
    if (remainingCount % 100 === 0) await sleep(20);
    if (--remainingCount > 0) await send(new Order(), { to: "sales" });
  });
  await (await harness.start(config)).send(new Order(), { to: "sales" });
  await harness.idle();
  expect(harness.handled(Order)).toHaveLength(300);
});

test("a message whose handler sends to a missing queue does not count as handled until a replay succeeds", async () => {
  const harness = createTestHarness();
  const endpoint = await harness.start(
    createSalesConfig().handle(Order, (_, { send }) => send(new Reminder(), { to: "billing" })),
  );
  await endpoint.send(new Order(), { to: "sales" });
  await harness.idle();
  expect(harness.handled(Order)).toEqual([]);
  await harness.advance(60_000);
  expect(harness.handled(Order)).toEqual([]);
  await harness.start(new EndpointConfiguration("billing").handle(Reminder, () => {}));
  expect(await endpoint.failedMessages.replay()).toBe(1);
  await harness.idle();
  expect(harness.handled(Order)).toHaveLength(1);
});

test("an attempt does not count as handled if middleware throws after the handlers complete", async () => {
  const harness = createTestHarness();
  const config = createSalesConfig().use({
    async incoming(_, { attempt }, next) {
      await next();
      if (attempt < 3) throw new Error("Simulated middleware failure.");
    },
  });
  await (await harness.start(config.handle(Order, () => {}))).send(new Order(), { to: "sales" });
  await harness.idle();
  expect(harness.handled(Order)).toHaveLength(1);
});

test("a non-durable subscription counts a message as handled only if its own handler succeeds", async () => {
  const harness = createTestHarness();
  const endpoint = await harness.start(createSalesConfig());
  await endpoint.subscribe(Order, () => {});
  await endpoint.subscribe(Order, () => Promise.reject(new Error("No stock.")));
  await endpoint.subscribe(Reminder, (_, { send }) => send(new Order(), { to: "nonexistent" }));
  await Promise.all([endpoint.publish(new Order()), endpoint.publish(new Reminder())]);
  await harness.idle();
  expect([harness.handled(Order).length, harness.handled(Reminder).length]).toEqual([1, 0]);
});
