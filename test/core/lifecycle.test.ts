import { once } from "node:events";
import { expect, test } from "vitest";
import { Message } from "waybill";
import { waitUntil } from "#testing";
import {
  createMqTransport,
  createPendingPromise,
  createSalesConfig,
  createTestHarness,
  startEndpoint,
} from "./fixtures.ts";

class Order {}
class Tick {}

test("a second stop with a shorter timeout also ends the first stop", async () => {
  const handlerStarted = Promise.withResolvers();
  let signal: AbortSignal | undefined;
  const endpoint = await startEndpoint(
    createSalesConfig().handle(Order, (_, context) => {
      signal = context.signal;
      handlerStarted.resolve();
      return createPendingPromise();
    }),
  );
  await endpoint.send(new Order(), { to: "sales" });
  await handlerStarted.promise;
  await Promise.all([endpoint.stop({ timeoutMs: Number.POSITIVE_INFINITY }), endpoint.stop({ timeoutMs: 0 })]);
  expect(signal?.aborted).toBe(true);
  expect(endpoint.health().status).toBe("stopped");
});

test("with disableTransactions(), a stop timeout aborts the handler and moves its message to the error queue", async () => {
  const [handlerStarted, transport] = [Promise.withResolvers(), createMqTransport()];
  const config = createSalesConfig().handle(Order, async (_, { signal }) => {
    handlerStarted.resolve();
    await once(signal, "abort");
    signal.throwIfAborted();
  });
  const endpoint = await startEndpoint(config.useTransport(transport).disableTransactions());
  await endpoint.send(new Order(), { to: "sales" });
  await handlerStarted.promise;
  await endpoint.stop({ timeoutMs: 0 });
  const { failedMessages } = await startEndpoint(createSalesConfig().useTransport(transport));
  expect(await failedMessages.list()).toMatchObject([{ type: "Order", error: { code: "stopped" } }]);
});

test("a subscription that closes while its event is being validated is not called", async () => {
  const [validationStarted, validationAllowed] = [Promise.withResolvers(), Promise.withResolvers()];
  let validationCount = 0;
  const validate = async (value) => {
    if (++validationCount === 2) {
      validationStarted.resolve();
      await validationAllowed.promise;
    }
    return { value };
  };
  class ValidatedEvent {}
  Message("ValidatedEvent", { schema: { "~standard": { version: 1, vendor: "test", validate } } })(ValidatedEvent);
  const endpoint = await startEndpoint(createSalesConfig());
  const calls: string[] = [];
  const subscription = await endpoint.subscribe(ValidatedEvent, () => void calls.push("closed"));
  await endpoint.subscribe(ValidatedEvent, () => void calls.push("open"));
  await endpoint.publish(new ValidatedEvent());
  await validationStarted.promise;
  await subscription.close();
  validationAllowed.resolve();
  await waitUntil("the open subscription has received the event", () => calls.includes("open"));
  expect(calls).toEqual(["open"]);
});

test("stopOnSignal rejects an unknown option immediately, and adds no signal listener", async () => {
  const endpoint = await startEndpoint(createSalesConfig());
  const listenerCount = process.listenerCount("SIGTERM");
  await expect(endpoint.stopOnSignal({ timeout: 5 })).rejects.toThrow(/no option "timeout"/);
  expect(process.listenerCount("SIGTERM")).toBe(listenerCount);
});

test("a subscription that closes between two attempts is not retried", async () => {
  const endpoint = await startEndpoint(createSalesConfig());
  let callCount = 0;
  const subscription = await endpoint.subscribe(Tick, () => {
    callCount++;
    void subscription.close();
    throw new Error("The browser has disconnected.");
  });
  await endpoint.publish(new Tick());
  await waitUntil("the event is dropped", () => endpoint.health().counts.nonDurableFailed === 1);
  expect(callCount).toBe(1);
});

test("the durability report omits unsubscribed types", async () => {
  const config = createSalesConfig()
    .subscribe(Order, () => {})
    .subscribe(Tick, () => {}, { durable: false });
  const endpoint = await createTestHarness().start(config);
  const getSubscribedTypes = () => endpoint.durabilityReport().subscriptions.map(({ type }) => type);
  expect(getSubscribedTypes()).toEqual(["Order", "Tick"]);
  await endpoint.unsubscribe(Order);
  expect(getSubscribedTypes()).toEqual(["Tick"]);
  await endpoint.unsubscribe("Tick");
  expect(getSubscribedTypes()).toEqual([]);
});
