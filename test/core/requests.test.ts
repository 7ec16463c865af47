import { getEventListeners } from "node:events";
import { expect, test } from "vitest";
import { EndpointConfiguration } from "waybill";
import { createSalesConfig, createTestHarness, startEndpoint } from "./fixtures.ts";

class PriceRequest {
  constructor(readonly amount = 0) {}
}
class PriceReply {
  constructor(readonly amount = 0) {}
}
class Order {}

async function startEndpoints(handler) {
  const harness = createTestHarness();
  const server = await harness.start(createSalesConfig().handle(PriceRequest, handler));
  const client = await harness.start(new EndpointConfiguration("web").route(PriceRequest, "sales"));
  return { harness, server, client };
}

test("each of 500 concurrent requests from a send-only endpoint receives its own reply", async () => {
  const { harness } = await startEndpoints(({ amount }, { reply }) => reply(new PriceReply(amount * 2)));
  const kiosk = await harness.start(new EndpointConfiguration("kiosk").sendOnly().route(PriceRequest, "sales"));
  const amounts = Array.from({ length: 500 }, (_, amount) => amount);
  expect(await Promise.all(amounts.map((amount) => kiosk.request(new PriceRequest(amount), PriceReply)))).toStrictEqual(
    amounts.map((amount) => new PriceReply(amount * 2)),
  );
});

test("a request rejects after its timeout, and the late reply is discarded", async () => {
  const { harness, server, client } = await startEndpoints((_, { attempt, reply }) =>
    attempt <= 6 ? Promise.reject(new Error("Transient failure.")) : reply(new PriceReply()),
  );
  const rejectionAssertion = expect(
    client.request(new PriceRequest(), PriceReply, { timeoutMs: 5000 }),
  ).rejects.toMatchObject({
    code: "timeout",
    outcomeUnknown: true,
  });
  await harness.advance(3600_000);
  await rejectionAssertion;
  expect(harness.handled(PriceRequest)).toHaveLength(1);
  expect([await client.failedMessages.list(), await server.failedMessages.list()]).toEqual([[], []]);
});

test("an abort or a stop rejects the request, and leaves no listener or timer", async () => {
  const { harness, client } = await startEndpoints(() => {});
  const controller = new AbortController();
  const abortedRequest = client.request(new PriceRequest(), PriceReply, { signal: controller.signal });
  const stoppedRequest = client.request(new PriceRequest(), PriceReply);
  await harness.idle();
  controller.abort();
  await expect(abortedRequest).rejects.toMatchObject({ code: "aborted" });
  await Promise.all([expect(stoppedRequest).rejects.toMatchObject({ code: "stopped" }), client.stop()]);
  await expect(client.request(new PriceRequest(), PriceReply)).rejects.toMatchObject({ code: "stopped" });
  expect(getEventListeners(controller.signal, "abort")).toEqual([]);
  expect(harness.clock.step(Number.MAX_SAFE_INTEGER)).toBe(false);
});

test("an AbortController as the signal option is rejected, without sending a message or starting a timer", async () => {
  const { harness, client } = await startEndpoints(() => {});
  const options = { signal: new AbortController() };
  await expect(client.request(new PriceRequest(), PriceReply, options)).rejects.toThrow(
    /signal must be an AbortSignal/,
  );
  await expect(client.send(new PriceRequest(), options)).rejects.toThrow(/signal must be an AbortSignal/);
  await harness.idle();
  expect(harness.handled(PriceRequest)).toEqual([]);
  expect(harness.clock.step(Number.MAX_SAFE_INTEGER)).toBe(false);
});

test("a request rejects if the reply has another class or the destination does not exist", async () => {
  const { client } = await startEndpoints((_, { reply }) => reply(new Order()));
  await expect(client.request(new PriceRequest(), PriceReply)).rejects.toThrow(/type PriceReply, but received "Order"/);
  await expect(client.request(new PriceRequest(), PriceReply, { to: "missing" })).rejects.toMatchObject({
    code: "no-such-destination",
  });
});

test("a request succeeds after a broker crash", async () => {
  const { harness, client } = await startEndpoints(({ amount }, { reply }) => reply(new PriceReply(amount)));
  await client.request(new PriceRequest(1), PriceReply);
  await harness.crash();
  expect(await client.request(new PriceRequest(2), PriceReply)).toEqual({ amount: 2 });
});

test("a handler in the only concurrency slot receives its reply while the endpoint is stopping", async () => {
  const requestReceived = Promise.withResolvers();
  const replyAllowed = Promise.withResolvers();
  const replies: unknown[] = [];
  const serverConfig = createSalesConfig().handle(PriceRequest, async (_, { reply }) => {
    requestReceived.resolve();
    await replyAllowed.promise;
    await reply(new PriceReply(7));
  });
  await startEndpoint(serverConfig);
  const config = new EndpointConfiguration("web").useTransport(serverConfig.settings.transport).concurrency(1);
  const client = await startEndpoint(
    config.handle(Order, async () =>
      replies.push(await client.request(new PriceRequest(), PriceReply, { to: "sales" })),
    ),
  );
  await client.send(new Order(), { to: "web" });
  await requestReceived.promise;
  const stopPromise = client.stop();
  replyAllowed.resolve();
  await stopPromise;
  expect(replies).toEqual([{ amount: 7 }]);
});
