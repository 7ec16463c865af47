import { setMaxListeners } from "node:events";
import { expect, test } from "vitest";
import { getEndpointQueue } from "#internal";
import { createEnvelope, createNumberedLabels, peekEnvelopes, sendEnvelopes } from "#testing";
import type { RunningBroker } from "../brokers/launcher.ts";
import { createTestFunction, failEntries, getAction, getRequestBodies, withSqsFixture } from "./fixture.ts";

export function definePollingTests(broker: RunningBroker): void {
  const it = createTestFunction(broker);

  it("an idle endpoint has one 20 s long poll on each of its two queues, with a visibility timeout of 30 s", async ({
    fixture,
    proxy,
  }) => {
    await fixture.startEndpoint("receiver", (config) => config.handle(fixture.createMessageClass("Job"), () => {}));
    await fixture.waitUntil("both queues are polled", () => getRequestBodies(proxy, "ReceiveMessage").length >= 2);
    const poll = { WaitTimeSeconds: 20, VisibilityTimeout: 30 };
    expect(getRequestBodies(proxy, "ReceiveMessage")).toMatchObject([poll, poll]);
  });

  it("a message that an aborted poll receives is released", async ({ fixture, proxy, aws }) => {
    const link = await fixture.getLink();
    const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
    const controller = new AbortController();
    await link.provision(queue);
    const receiver = await link.open(queue, { prefetch: 1, wake() {} });
    const pendingReceive = receiver.receive(10, controller.signal);
    await fixture.waitUntil("the poll is sent", () => getRequestBodies(proxy, "ReceiveMessage").length === 1);
    controller.abort();
    expect(await pendingReceive).toEqual([]);
    await sendEnvelopes(link, queue, [createEnvelope("id", "Raw", "{}")]);
    await fixture.waitUntil(
      "the message is released",
      () => getRequestBodies(proxy, "ChangeMessageVisibilityBatch").length === 1,
    );
    await receiver.close();
    expect(await aws.getMessageCounts(queue.name)).toEqual({ visible: 1, invisible: 0 });
  });

  it("a send is not queued behind more long polls than the SDK's default socket limit", async ({ fixture, proxy }) => {
    const link = await fixture.getLink();
    const controller = new AbortController();
    const polledQueue = getEndpointQueue(fixture.getEndpointName("polled"), "input");
    const otherQueue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
    await Promise.all([link.provision(polledQueue), link.provision(otherQueue)]);
    const receiver = await link.open(polledQueue, { prefetch: 1, wake() {} });
    const responseLatch = fixture.createLatch();
    proxy.intercept = (request) =>
      getAction(request) === "ReceiveMessage"
        ? responseLatch.promise.then(() => ({ status: 200, body: "{}" }))
        : undefined;
    setMaxListeners(0, controller.signal);
    const polls = createNumberedLabels(60).map(() => receiver.receive(1, controller.signal));
    await fixture.waitUntil("all polls are sent", () => getRequestBodies(proxy, "ReceiveMessage").length === 60);
    await sendEnvelopes(link, otherQueue, [createEnvelope("id", "Raw", "{}")]);
    responseLatch.resolve();
    expect((await Promise.all(polls)).flat()).toEqual([]);
    await receiver.close();
  });

  it(
    "a message that is redelivered after a successful deletion is handled again and not moved to the error queue",
    async ({ fixture, proxy, aws }) => {
      const Job = fixture.createMessageClass("Job");
      const recorder = fixture.createRecorder();
      let deletionCount = 0;
      proxy.intercept = (request) =>
        getAction(request) === "DeleteMessageBatch" && deletionCount++ === 0 ? { status: 200, body: "{}" } : undefined;
      const endpoint = await fixture.startEndpoint("receiver", (config) => config.handle(Job, recorder.handler));
      await endpoint.send(new Job("twice"), { to: fixture.getEndpointName("receiver") });
      await recorder.waitForLabels(["twice", "twice"]);
      await aws.waitUntilEmpty(fixture.getEndpointName("receiver"));
      expect(await endpoint.failedMessages.list()).toEqual([]);
    },
    { lockMs: 2000, longPollMs: 1000 },
  );

  // The next two tests must end their polls within one second, so they do not run concurrently with other tests.
  test(
    "after an endpoint stops, no poll receives the next message and no interrupt message remains",
    { concurrent: false },
    withSqsFixture(broker, async ({ fixture, aws }) => {
      const Job = fixture.createMessageClass("Job");
      const recorder = fixture.createRecorder();
      const receiver = await fixture.startEndpoint("receiver", (config) => config.handle(Job, recorder.handler));
      const sender = await fixture.startSender(Job);
      await Promise.all(createNumberedLabels(100).map((label) => sender.send(new Job(label))));
      await recorder.waitForExactLabels(createNumberedLabels(100));
      await receiver.stop();
      await sender.send(new Job("after the stop"));
      expect(await aws.getMessageCounts(fixture.getEndpointName("receiver"))).toEqual({ visible: 1, invisible: 0 });
    }),
  );

  test(
    "one replica's interrupt message is neither handled nor moved to the error queue by another replica",
    { concurrent: false },
    withSqsFixture(broker, async ({ fixture, proxy, aws }) => {
      const Job = fixture.createMessageClass("Job");
      const recorder = fixture.createRecorder();
      const runningReplica = await fixture.startEndpoint("receiver", (config) => config.handle(Job, recorder.handler));
      await fixture.waitUntil("the first replica polls", () => getRequestBodies(proxy, "ReceiveMessage").length === 2);
      const stoppedReplica = await fixture.startEndpoint("receiver", (config) => config.handle(Job, recorder.handler));
      await fixture.waitUntil("the second replica polls", () => getRequestBodies(proxy, "ReceiveMessage").length === 4);
      await stoppedReplica.stop();
      await runningReplica.send(new Job("real"), { to: fixture.getEndpointName("receiver") });
      await recorder.waitForExactLabels(["real"]);
      await aws.waitUntilEmpty(fixture.getEndpointName("receiver"));
      expect(await runningReplica.failedMessages.list()).toEqual([]);
    }),
  );

  it(
    'a renewal that SQS rejects aborts the handler with code "lock-lost"',
    async ({ fixture, proxy }) => {
      const Job = fixture.createMessageClass("Job");
      const abortReasons: unknown[] = [];
      const Message = "Value for parameter ReceiptHandle is invalid. Reason: The receipt handle has expired.";
      proxy.intercept = (request, forward) =>
        getAction(request) === "ChangeMessageVisibilityBatch"
          ? failEntries(request, forward, () => true, { Code: "InvalidParameterValue", SenderFault: true, Message })
          : undefined;
      const endpoint = await fixture.startEndpoint("receiver", (config) =>
        config.handle(Job, async (_, { signal }) => {
          if (abortReasons.length > 0) return;
          await new Promise((resolve) => signal.addEventListener("abort", resolve));
          abortReasons.push(signal.reason);
        }),
      );
      await endpoint.send(new Job("slow"), { to: fixture.getEndpointName("receiver") });
      expect(await fixture.waitUntil("the handler is aborted", () => abortReasons[0])).toMatchObject({
        code: "lock-lost",
      });
    },
    { lockMs: 2000 },
  );

  it("with an HTTPS queue URL, provisioning waits one second and scans use long polls", async ({ fixture, proxy }) => {
    // Only the queue URL uses HTTPS. The requests are still sent to the proxy.
    proxy.intercept = async (request, forward) => {
      const response = await forward({ body: request.body.replace('"QueueUrl":"https:', '"QueueUrl":"http:') });
      return { ...response, body: response.body.replace('"QueueUrl":"http:', '"QueueUrl":"https:') };
    };
    const link = await fixture.getLink();
    const queue = getEndpointQueue(fixture.getEndpointName("raw"), "error");
    const startedAt = performance.now();
    await link.provision(queue);
    expect(performance.now() - startedAt).toBeGreaterThan(990);
    await sendEnvelopes(link, queue, [createEnvelope("id", "Raw", "{}")]);
    expect(await peekEnvelopes(link, queue)).toHaveLength(1);
    expect(new Set(getRequestBodies(proxy, "ReceiveMessage").map((call) => call.WaitTimeSeconds))).toEqual(
      new Set([2]),
    );
  });
}
