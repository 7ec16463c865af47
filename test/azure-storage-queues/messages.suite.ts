import { randomBytes } from "node:crypto";
import { expect } from "vitest";
import type { BodyStore } from "waybill";

import { bodyToBuffer, estimateEnvelopeSize, getEndpointQueue, systemClock } from "#internal";
import { createEnvelope, peekEnvelopes, sendEnvelopes } from "#testing";
import type { RunningBroker } from "../brokers/launcher.ts";
import { OffsetClock } from "../support/offset-clock.ts";
import { createErrorResponse, createTestFunction, getQueryParameter, isSendRequest } from "./fixture.ts";

const secondsPerDay = 24 * 3600;

export function defineMessageTests(broker: RunningBroker): void {
  const it = createTestFunction(broker);

  it("a message expires only if it has a TTL, and its copy in the error queue never expires", async ({
    fixture,
    proxy,
  }) => {
    const Job = fixture.createMessageClass("Job");
    const to = fixture.getEndpointName("receiver");
    const endpoint = await fixture.startEndpoint("receiver", (config) =>
      config.recoverability({ immediate: 0, delayed: 0 }).subscribe(Job, (job) => {
        if (job.label === "short TTL") throw new Error("Simulated handler failure");
      }),
    );
    await endpoint.send(new Job("sent"), { to });
    await endpoint.publish(new Job("published"));
    await endpoint.send(new Job("TTL above the maximum"), { to, ttlMs: 100 * 365 * secondsPerDay * 1000 });
    await endpoint.send(new Job("short TTL"), { to, ttlMs: 600_000 });
    await fixture.waitForFailedMessages(endpoint, 1);
    const ttlValues = proxy.requests
      .filter(isSendRequest)
      .map((request) => Number(getQueryParameter(request, "messagettl")));
    expect(ttlValues).toEqual([-1, -1, -1, expect.closeTo(600 + 3600, -2), -1]);
  });

  it(
    "a handler that started before the TTL elapsed keeps its lock afterward",
    async ({ fixture, proxy }) => {
      const Job = fixture.createMessageClass("Job");
      const to = fixture.getEndpointName("receiver");
      const latch = fixture.createLatch();
      const signals = [] as AbortSignal[];
      // The endpoint's clock is stopped, so that the message is unexpired however late its handler starts.
      const now = Date.now();
      const endpoint = await fixture.startEndpoint("receiver", (config) =>
        config.useClock({ ...systemClock, now: () => now }).handle(Job, (_, { signal }) => {
          signals.push(signal);
          return latch.promise;
        }),
      );
      await endpoint.send(new Job("short TTL"), { to, ttlMs: 1000 });
      const getRenewalRequests = () =>
        proxy.requests.filter(({ method, url }) => method === "PUT" && url.includes("popreceipt"));
      await fixture.waitUntil(
        "a third renewal is requested or the handler is aborted",
        () => getRenewalRequests().length > 2 || signals[0]?.aborted,
      );
      expect(signals.map(({ aborted }) => aborted)).toEqual([false]);
    },
    { lockMs: 4000 },
  );

  it("a delay of 20 days is split into steps of at most 7 days", async ({ fixture, proxy, queueService }) => {
    const Job = fixture.createMessageClass("Job");
    const recorder = fixture.createRecorder();
    const clock = new OffsetClock();
    const to = fixture.getEndpointName("receiver");
    const delaySteps: number[] = [];
    proxy.intercept = async (request, forward) => {
      const response = await forward();
      const seconds = Number(getQueryParameter(request, "visibilitytimeout"));
      if (!isSendRequest(request) || seconds === 0) return response;
      delaySteps.push(seconds);
      clock.offsetMs += seconds * 1000;
      const getField = (name: string) => new RegExp(`<${name}>(.*?)<`).exec(response.body)?.[1] as string;
      await queueService.getQueueClient(to).updateMessage(getField("MessageId"), getField("PopReceipt"), undefined, 0);
      return response;
    };
    const endpoint = await fixture.startEndpoint("receiver", (config) =>
      config.useClock(clock).handle(Job, recorder.handler),
    );
    await endpoint.send(new Job("later"), { to, delayMs: 20 * secondsPerDay * 1000 });
    await recorder.waitForExactLabels(["later"]);
    expect(delaySteps).toEqual([7 * secondsPerDay, 7 * secondsPerDay, expect.closeTo(6 * secondsPerDay, -2)]);
  });

  it("the pop receipt from each renewal is used for the next renewal and for the deletion", async ({
    fixture,
    queueService,
  }) => {
    const link = await fixture.getLink();
    const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
    await link.provision(queue);
    await sendEnvelopes(link, queue, [createEnvelope("id", "Raw", "{}")]);
    const receiver = await link.open(queue, { prefetch: 1, wake() {} });
    const deliveries = await receiver.receive(1, new AbortController().signal);
    const staleDeliveries = deliveries.map((delivery) => ({ ...delivery }));
    // Azurite derives the pop receipt from the current time, at a resolution of one second.
    await fixture.waitUntil("a renewal changes the receipt", async () => {
      expect(await receiver.lock?.renew(deliveries)).toEqual(new Map());
      return JSON.stringify(deliveries) !== JSON.stringify(staleDeliveries);
    });
    expect((await receiver.settle(staleDeliveries, "ack")).get(0)).toMatchObject({ code: "lock-lost" });
    expect(await receiver.lock?.renew(deliveries)).toEqual(new Map());
    expect(await receiver.settle(deliveries, "ack")).toEqual(new Map());
    expect((await queueService.getQueueClient(queue.name).getProperties()).approximateMessagesCount).toBe(0);
    expect((await receiver.settle(deliveries, "ack")).get(0)).toMatchObject({ code: "lock-lost" });
    await receiver.close();
  });

  it("a binary body of the maximum size and a body with CR and NUL are delivered intact", async ({ fixture }) => {
    const link = await fixture.getLink();
    const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
    const overheadBytes = estimateEnvelopeSize(createEnvelope("id", "Raw", Buffer.alloc(10_000))) - 10_000;
    const bodies = [
      randomBytes(fixture.transport.traits.maxMessageBytes.queue - overheadBytes),
      Buffer.from("a\r\0<&"),
    ];
    await link.provision(queue);
    await sendEnvelopes(
      link,
      queue,
      bodies.map((body) => createEnvelope("id", "Raw", body)),
    );
    expect((await peekEnvelopes(link, queue)).map(({ body }) => bodyToBuffer(body))).toEqual(bodies);
  });

  it("a message in an unknown format is moved to the error queue with its text unchanged", async ({
    fixture,
    queueService,
  }) => {
    const endpoint = await fixture.startEndpoint("receiver", (config) =>
      config.handle(fixture.createMessageClass("Job"), () => {}),
    );
    const texts = ["", "007", "aGVsbG8=", "plain text"];
    for (const text of texts) await queueService.getQueueClient(fixture.getEndpointName("receiver")).sendMessage(text);
    await fixture.waitForFailedMessages(endpoint, texts.length);
    const failedEnvelopes = await peekEnvelopes(
      await fixture.getLink(),
      getEndpointQueue(fixture.getEndpointName("receiver"), "error"),
    );
    expect(failedEnvelopes.map(({ body }) => bodyToBuffer(body).toString()).sort()).toEqual(texts);
  });

  it("an unreadable message that is too large for the error queue is moved there with a claim check", async ({
    fixture,
    queueService,
  }) => {
    const bodies = new Map<string, Uint8Array>();
    const store: BodyStore = {
      put: async (key, body) => void bodies.set(key, body),
      get: async (key) => bodies.get(key),
    };
    const endpoint = await fixture.startEndpoint("receiver", (config) => config.useClaimCheck(store));
    const text = "x".repeat(64 * 1024);
    await queueService.getQueueClient(fixture.getEndpointName("receiver")).sendMessage(text);
    const [failedMessage] = await fixture.waitForFailedMessages(endpoint, 1);
    expect(bodies.get(failedMessage?.claim ?? "")).toEqual(Buffer.from(text));
  });

  it("an external queue's message is delivered with its text and native properties", async ({
    fixture,
    queueService,
  }) => {
    const Job = fixture.createMessageClass("Job");
    const recorder = fixture.createRecorder();
    const externalQueue = queueService.getQueueClient(`${fixture.prefix}-external`);
    await externalQueue.create();
    const { messageId } = await externalQueue.sendMessage("external");
    await fixture.startEndpoint("receiver", (config) =>
      config
        .handle(Job, recorder.handler)
        .readExternal(externalQueue.name, (body, properties) => new Job(`${Buffer.from(body)}`, properties)),
    );
    expect((await recorder.waitForMessage("external")).message.payload).toMatchObject({ messageId, dequeueCount: 1 });
  });

  it("a send that gets ServerBusy is retried by core instead of the SDK", async ({ fixture, proxy }) => {
    const Job = fixture.createMessageClass("Job");
    const recorder = fixture.createRecorder();
    const to = fixture.getEndpointName("receiver");
    await fixture.startEndpoint("receiver", (config) => config.handle(Job, recorder.handler));
    const sender = await fixture.startEndpoint("sender", (config) => config.sendOnly().timeouts({ sendMs: 3500 }));
    let remainingRejections = 2;
    proxy.intercept = (request) =>
      isSendRequest(request) && remainingRejections-- > 0 ? createErrorResponse(503, "ServerBusy") : undefined;
    await sender.send(new Job("retried"), { to });
    remainingRejections = Number.POSITIVE_INFINITY;
    await expect(sender.send(new Job("timed out"), { to })).rejects.toMatchObject({ code: "throttled" });
    await recorder.waitForExactLabels(["retried"]);
  });

  it("a send wakes the same link's receiver of that queue, unless the receiver is closed", async ({
    fixture,
    proxy,
  }) => {
    const link = await fixture.getLink();
    const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
    const wakeDelays = [] as unknown[];
    await link.provision(queue);
    const receiver = await link.open(queue, { prefetch: 1, wake: (afterMs) => wakeDelays.push(afterMs) });
    await sendEnvelopes(link, queue, [createEnvelope("id", "Raw", "{}")]);
    await receiver.close();
    await sendEnvelopes(link, queue, [createEnvelope("id", "Raw", "{}")]);
    expect([wakeDelays, proxy.requests.filter(isSendRequest).length]).toEqual([[undefined], 2]);
  });

  it(
    "a message that an aborted poll receives is released",
    async ({ fixture, proxy, queueService }) => {
      const link = await fixture.getLink();
      const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
      const controller = new AbortController();
      await link.provision(queue);
      await sendEnvelopes(link, queue, [createEnvelope("id", "Raw", "{}")]);
      const receiver = await link.open(queue, { prefetch: 1, wake() {} });
      const messageDequeued = Promise.withResolvers<void>();
      const responseLatch = fixture.createLatch();
      proxy.intercept = (request, forward) =>
        getQueryParameter(request, "numofmessages")
          ? forward()
              .finally(messageDequeued.resolve)
              .finally(() => responseLatch.promise)
          : undefined;
      const pendingReceive = receiver.receive(1, controller.signal);
      await messageDequeued.promise;
      controller.abort();
      expect(await pendingReceive).toEqual([]);
      responseLatch.resolve();
      const peekMessage = async () =>
        (await queueService.getQueueClient(queue.name).peekMessages()).peekedMessageItems[0];
      expect(await fixture.waitUntil("the message is visible again", peekMessage)).toMatchObject({ dequeueCount: 1 });
      await receiver.close();
    },
    { lockMs: 600_000 },
  );
}
