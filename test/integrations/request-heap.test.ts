import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { EndpointConfiguration } from "waybill";
import { waitUntil } from "#testing";
import { createMqTransport, createSalesConfig, startEndpoint } from "../core/fixtures.ts";

class PriceRequest {}
class PriceReply {}

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

function measureLiveBytes(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

test("100,000 requests whose replies arrive after the timeout do not leak memory", async () => {
  const transport = createMqTransport();
  let replyLatch = Promise.withResolvers<void>();
  const server = await startEndpoint(
    createSalesConfig()
      .useTransport(transport)
      .handle(PriceRequest, (_, { reply }) => replyLatch.promise.then(() => reply(new PriceReply()))),
  );
  const client = await startEndpoint(
    new EndpointConfiguration("web").useTransport(transport).route(PriceRequest, "sales"),
  );
  // The first request opens the reply queue. A request that times out before that queue is open is never sent.
  replyLatch.resolve();
  await client.request(new PriceRequest(), PriceReply);
  let requestCount = 1;
  const sendRequestsThatTimeOut = async (additionalCount: number) => {
    for (const targetCount = requestCount + additionalCount; requestCount < targetCount; requestCount += 1000) {
      replyLatch = Promise.withResolvers<void>();
      const requestPromises = Array.from({ length: 1000 }, () =>
        client.request(new PriceRequest(), PriceReply, { timeoutMs: 1 }),
      );
      const errorCodes = await Promise.all(
        requestPromises.map((requestPromise) => requestPromise.catch((error) => error.code)),
      );
      expect(new Set(errorCodes)).toEqual(new Set(["timeout"]));
      replyLatch.resolve();
      await waitUntil("the replies are sent", () => server.health().counts.handled === requestCount + 1000);
    }
    await waitUntil("the late replies are discarded", () => client.health().activity.held === 0);
  };
  await sendRequestsThatTimeOut(10_000);
  const baselineBytes = measureLiveBytes();
  await sendRequestsThatTimeOut(100_000);
  // The limit is 10 bytes per request, which is less than the size of the smallest object.
  expect(measureLiveBytes() - baselineBytes).toBeLessThan(1_000_000);
  expect(await client.failedMessages.list()).toEqual([]);
});
