import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Compliance } from "waybill";
import { createSalesConfig, createTestHarness } from "./fixtures.ts";

class Order {}
class Shipped {}
class Notification {}

async function sendAndProcess(config, message = new Order(), options = {}) {
  const harness = createTestHarness();
  const endpoint = await harness.start(config.route(Order, "sales").recoverability({ immediate: 1, delayed: 0 }));
  await endpoint.send(message, options);
  await harness.idle();
  return { harness, endpoint };
}

test("middleware runs in registration order, and earlier middleware wraps later middleware", async () => {
  const trace: string[] = [];
  const createTracingStep =
    (name) =>
    async (...args) => {
      trace.push(`${name}>`);
      await args.at(-1)();
      trace.push(`<${name}`);
    };
  const config = createSalesConfig().handle(Order, () => trace.push("handler"));
  await sendAndProcess(
    config
      .use({ incoming: createTracingStep("a"), outgoing: createTracingStep("A") })
      .use({ incoming: createTracingStep("b"), outgoing: createTracingStep("B") }),
  );
  expect(trace.filter((entry) => /[AB]/.test(entry))).toEqual(["A>", "B>", "<B", "<A"]);
  expect(trace.filter((entry) => !/[AB]/.test(entry))).toEqual(["a>", "b>", "handler", "<b", "<a"]);
});

test("headers and baggage from middleware arrive separately, and the caller's headers are not modified", async () => {
  const receivedValues: unknown[] = [];
  const headers = { source: "1" };
  const config = createSalesConfig().handle(Order, (_, context) =>
    receivedValues.push(context.headers, context.baggage),
  );
  config.use({
    outgoing(outgoing, next) {
      outgoing.headers.tenant = "a";
      outgoing.baggage.hop = "1";
      return next();
    },
  });
  await sendAndProcess(config, new Order(), { headers });
  expect([...receivedValues, headers]).toEqual([{ source: "1", tenant: "a" }, { hop: "1" }, { source: "1" }]);
});

test("middleware cannot reduce durability through the outgoing message or the caller's options", async () => {
  @Compliance("SOX")
  class Posting {}
  const options = { to: "sales" };
  const receivedValues: string[] = [];
  const harness = createTestHarness();
  const config = createSalesConfig().handle(Posting, (_, context) => receivedValues.push(context.durability));
  config.use({
    outgoing(outgoing, next) {
      expect(() => Object.assign(outgoing, { durability: "express" })).toThrow(TypeError);
      Object.assign(options, { durability: "express", delayMs: 10, ttlMs: 11 });
      return next();
    },
  });
  await (await harness.start(config)).send(new Posting(), options);
  await harness.idle();
  expect(receivedValues).toEqual(["durable"]);
});

test("middleware cannot run the handlers twice in one attempt, or change the attempt number", async () => {
  const attemptNumbers: number[] = [];
  const config = createSalesConfig().handle(Order, (_, context) => attemptNumbers.push(context.attempt));
  config.use({
    async incoming(_, context, next) {
      Reflect.set(context, "attempt", 99);
      await next();
      await next();
    },
  });
  const { endpoint } = await sendAndProcess(config);
  expect(attemptNumbers).toEqual([1, 2]);
  expect(await endpoint.failedMessages.list()).toMatchObject([
    { error: { message: expect.stringContaining("next twice") } },
  ]);
});

test("middleware that does not await next does not suppress the handler's error", async () => {
  const config = createSalesConfig().handle(Order, () => Promise.reject(new Error("Out of stock.")));
  config.use({
    async incoming(_, __, next) {
      void next();
      await setImmediate();
    },
  });
  expect(await (await sendAndProcess(config)).endpoint.failedMessages.list()).toMatchObject([
    { error: { message: "Out of stock." } },
  ]);
});

test("middleware that returns before next resolves does not end the attempt early", async () => {
  const harness = createTestHarness();
  const config = createSalesConfig()
    .use({ incoming: (_message, _context, next) => Promise.race([next(), Promise.resolve()]) })
    .handle(Shipped, () => {})
    .handle(Order, async (_, { send }) => {
      await new Promise((resolve) => setTimeout(resolve, 20));
      await send(new Shipped(), { to: "sales" });
    });
  await (await harness.start(config)).send(new Order(), { to: "sales" });
  await harness.idle();
  expect(harness.handled(Shipped)).toHaveLength(1);
});

test("when middleware suppresses an error, its own messages are sent and the handler's messages are discarded", async () => {
  const config = createSalesConfig()
    .subscribe(Shipped, () => {})
    .subscribe(Notification, () => {});
  config.handle(Order, async (_, context) => {
    await context.publish(new Shipped());
    throw new Error("Out of stock.");
  });
  config.use({ incoming: (_, context, next) => next().catch(() => context.publish(new Notification())) });
  const { harness } = await sendAndProcess(config);
  expect([harness.handled(Shipped).length, harness.handled(Notification).length]).toEqual([0, 1]);
});

test("a message that is still in outgoing middleware when the handler returns is sent", async () => {
  const config = createSalesConfig()
    .subscribe(Shipped, () => {})
    .handle(Order, (_, context) => void context.publish(new Shipped()));
  const { harness } = await sendAndProcess(config.use({ outgoing: (_, next) => setImmediate().then(next) }));
  expect(harness.handled(Shipped)).toHaveLength(1);
});

test("correlation and conversation ids propagate to published events and replies", async () => {
  const receivedValues: string[][] = [];
  const recordIds = (context) => receivedValues.push([context.correlationId, context.conversationId]);
  const config = createSalesConfig()
    .handle(Order, (_, context) => recordIds(context) && context.publish(new Shipped()))
    .subscribe(Shipped, (_, context) => recordIds(context) && context.reply(new Notification()))
    .handle(Notification, (_, context) => recordIds(context));
  await sendAndProcess(config, new Order(), { messageId: "first", correlationId: "order-7" });
  expect(receivedValues).toEqual(Array(3).fill(["order-7", "first"]));
});
