import { randomBytes } from "node:crypto";
import { CreateQueueCommand, SendMessageCommand } from "@aws-sdk/client-sqs";
import { expect } from "vitest";
import { bodyToBuffer, estimateEnvelopeSize, getEndpointQueue } from "#internal";
import { createEnvelope, createNumberedLabels, peekEnvelopes, sendEnvelopes, toOutgoing } from "#testing";
import type { RunningBroker } from "../brokers/launcher.ts";
import { sendUntilRejected } from "../cloud/send-until-rejected.ts";
import { OffsetClock } from "../support/offset-clock.ts";
import { createErrorResponse, createTestFunction, failEntries, getAction, getRequestBodies } from "./fixture.ts";

export function defineMessageTests(broker: RunningBroker): void {
  const it = createTestFunction(broker);

  it("in a send batch with status 200, only the send of the invalid entry rejects, and an entry with a server error is retried", async ({
    fixture,
    proxy,
  }) => {
    const Job = fixture.createMessageClass("Job");
    const recorder = fixture.createRecorder();
    await fixture.startEndpoint("receiver", (config) => config.handle(Job, recorder.handler));
    const sender = await fixture.startSender(Job);
    let attemptCount = 0;
    proxy.intercept = (request, forward) => {
      if (getAction(request) !== "SendMessageBatch") return undefined;
      if (request.body.includes("refused")) {
        const failure = { Code: "InvalidMessageContents", SenderFault: true };
        return failEntries(request, forward, (entry) => entry.MessageBody.includes("refused"), failure);
      }
      const shouldFail = (entry: { MessageBody: string }) =>
        entry.MessageBody.includes("retried") && attemptCount++ === 0;
      return failEntries(request, forward, shouldFail, { Code: "InternalError", SenderFault: false });
    };
    const labels = [...createNumberedLabels(9), "refused", "retried", "last"];
    const outcomes = await Promise.allSettled(labels.map((label) => sender.send(new Job(label))));
    expect(outcomes.map((outcome) => outcome.status === "rejected" && outcome.reason.code)).toEqual(
      labels.map((label) => label === "refused" && "refused"),
    );
    expect(attemptCount).toBe(2);
    await recorder.waitForExactLabels(labels.filter((label) => label !== "refused"));
  });

  it("a failed entry of a delete batch is retried, so the message is not redelivered", async ({
    fixture,
    proxy,
    aws,
  }) => {
    const Job = fixture.createMessageClass("Job");
    const recorder = fixture.createRecorder();
    let entryCount = 0;
    proxy.intercept = (request, forward) =>
      getAction(request) === "DeleteMessageBatch"
        ? failEntries(request, forward, () => entryCount++ < 3, { Code: "InternalError", SenderFault: false })
        : undefined;
    await fixture.startEndpoint("receiver", (config) => config.handle(Job, recorder.handler));
    const sender = await fixture.startSender(Job);
    await Promise.all(createNumberedLabels(10).map((label) => sender.send(new Job(label))));
    await aws.waitUntilEmpty(fixture.getEndpointName("receiver"));
    expect(entryCount).toBe(13);
    await recorder.waitForExactLabels(createNumberedLabels(10));
  });

  it("a failed entry of an SNS batch rejects only that publish", async ({ fixture, proxy }) => {
    const Tick = fixture.createMessageClass("Tick");
    const publisher = await fixture.startSender();
    const failedEntryXml =
      "<Failed><member><Id>1</Id><Code>InvalidParameter</Code><SenderFault>true</SenderFault></member></Failed>";
    const body = `<PublishBatchResponse><PublishBatchResult>${failedEntryXml}</PublishBatchResult></PublishBatchResponse>`;
    proxy.intercept = (request) => (request.body.includes("member.2.Id") ? { status: 200, body } : undefined);
    const events = [
      new (fixture.createMessageClass("Other"))("other topic"),
      new Tick("a"),
      new Tick("b"),
      new Tick("c"),
    ];
    const outcomes = await Promise.allSettled(events.map((event) => publisher.publish(event)));
    expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "fulfilled", "rejected", "fulfilled"]);
  });

  it("a 404 that does not come from SNS rejects the publish instead of counting as a missing topic", async ({
    fixture,
    proxy,
  }) => {
    const Tick = fixture.createMessageClass("Tick");
    const publisher = await fixture.startSender();
    await publisher.publish(new Tick("missing topic"));
    for (const body of ["", "<html><body>Not found</body></html>", "no route"]) {
      proxy.intercept = (request) => (getAction(request) === "PublishBatch" ? { status: 404, body } : undefined);
      await expect(publisher.publish(new Tick("wrong address"))).rejects.toMatchObject({ code: "refused" });
    }
  });

  it('a throttled send is retried, and rejects with code "throttled" when it times out', async ({ fixture, proxy }) => {
    const Job = fixture.createMessageClass("Job");
    const recorder = fixture.createRecorder();
    const to = fixture.getEndpointName("receiver");
    await fixture.startEndpoint("receiver", (config) => config.handle(Job, recorder.handler));
    const sender = await fixture.startEndpoint("sender", (config) => config.sendOnly().timeouts({ sendMs: 4000 }));
    let remainingRejections = 2;
    proxy.intercept = (request) =>
      getAction(request) === "SendMessageBatch" && remainingRejections-- > 0
        ? createErrorResponse("RequestThrottled")
        : undefined;
    await sender.send(new Job("retried"), { to });
    remainingRejections = Number.POSITIVE_INFINITY;
    expect((await sendUntilRejected(fixture, () => sender.send(new Job("timed out"), { to }))).code).toBe("throttled");
    remainingRejections = 0;
    await recorder.waitForExactLabels(["retried"]);
  });

  it("a delay of 40 minutes is split into steps of at most 15 minutes", async ({ fixture, proxy }) => {
    const Job = fixture.createMessageClass("Job");
    const recorder = fixture.createRecorder();
    const clock = new OffsetClock();
    const delaySteps: number[] = [];
    proxy.intercept = (request, forward) => {
      const seconds = Number(/"DelaySeconds":(\d+)/.exec(request.body)?.[1]);
      if (getAction(request) !== "SendMessageBatch" || !seconds) return undefined;
      delaySteps.push(seconds);
      clock.offsetMs += seconds * 1000;
      return forward({ body: request.body.replace(/"DelaySeconds":\d+/, '"DelaySeconds":0') });
    };
    const endpoint = await fixture.startEndpoint("receiver", (config) =>
      config.useClock(clock).handle(Job, recorder.handler),
    );
    await endpoint.send(new Job("later"), { to: fixture.getEndpointName("receiver"), delayMs: 2_400_000 });
    await recorder.waitForExactLabels(["later"]);
    expect(delaySteps).toEqual([900, 900, expect.closeTo(600, -2)]);
  });

  it("40 headers are sent in one message attribute, and the body stays plain JSON", async ({ fixture, proxy }) => {
    const Tick = fixture.createMessageClass("Tick");
    const recorder = fixture.createRecorder();
    const headers = Object.fromEntries(
      createNumberedLabels(40).map((label) => [`AWS. ${label}..`, label === "0" ? "" : label]),
    );
    const endpoint = await fixture.startEndpoint("receiver", (config) => config.subscribe(Tick, recorder.handler));
    await endpoint.publish(new Tick("published"), { headers });
    await endpoint.send(new Tick("sent"), { headers, to: fixture.getEndpointName("receiver") });
    expect((await recorder.waitForMessage("published")).context.headers).toEqual(headers);
    const [entry] = getRequestBodies(proxy, "SendMessageBatch").flatMap(({ Entries }) => Entries);
    expect(Object.keys(entry?.MessageAttributes ?? {})).toEqual(["waybill"]);
    expect(JSON.parse(entry?.MessageBody ?? "")).toEqual({ label: "sent" });
  });

  it("binary bodies of the maximum size for a queue, a topic and a batch are delivered intact", async ({ fixture }) => {
    const link = await fixture.getLink();
    const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
    const type = fixture.getWireName("Raw");
    const { maxMessageBytes, send } = fixture.transport.traits;
    const createEnvelopeOfSize = (bytes: number) => {
      const overheadBytes = estimateEnvelopeSize(createEnvelope("id", type, Buffer.alloc(10_000))) - 10_000;
      return createEnvelope("id", type, randomBytes(bytes - overheadBytes));
    };
    await link.provision(queue);
    await link.bind(queue, [{ type, pattern: "#" }]);
    const sentEnvelope = createEnvelopeOfSize(maxMessageBytes.queue);
    const batches = [
      [createEnvelopeOfSize(maxMessageBytes.topic)],
      createNumberedLabels(10).map(() => createEnvelopeOfSize(Math.floor((send.bytes ?? 0) / 10))),
    ];
    await sendEnvelopes(link, queue, [sentEnvelope]);
    for (const batch of batches) {
      expect((await link.publish(batch.map(toOutgoing), new AbortController().signal)).size).toBe(0);
    }
    const getSortedBodies = (envelopes: { body: string | Uint8Array }[]) =>
      envelopes.map(({ body }) => bodyToBuffer(body)).sort(Buffer.compare);
    expect(
      Buffer.concat(getSortedBodies(await peekEnvelopes(link, queue))).equals(
        Buffer.concat(getSortedBodies([sentEnvelope, ...batches.flat()])),
      ),
    ).toBe(true);
  });

  it("a message in an unknown format is moved to the error queue with its body unchanged", async ({ fixture, aws }) => {
    const endpoint = await fixture.startEndpoint("receiver", (config) =>
      config.handle(fixture.createMessageClass("Job"), () => {}),
    );
    const QueueUrl = await aws.getQueueUrl(fixture.getEndpointName("receiver"));
    const base64Attributes = { waybill: { DataType: "String", StringValue: "base64" } };
    await aws.sqs.send(new SendMessageCommand({ QueueUrl, MessageBody: "plain text" }));
    await aws.sqs.send(
      new SendMessageCommand({ QueueUrl, MessageBody: "not Base64!", MessageAttributes: base64Attributes }),
    );
    await fixture.waitForFailedMessages(endpoint, 2);
    const failedEnvelopes = await peekEnvelopes(
      await fixture.getLink(),
      getEndpointQueue(fixture.getEndpointName("receiver"), "error"),
    );
    expect(failedEnvelopes.map(({ body }) => bodyToBuffer(body).toString()).sort()).toEqual([
      "not Base64!",
      "plain text",
    ]);
  });

  it("an external queue's message attributes are read as headers, and stopping sends no long-poll interrupt to that queue", async ({
    fixture,
    proxy,
    aws,
  }) => {
    const Job = fixture.createMessageClass("Job");
    const recorder = fixture.createRecorder();
    const QueueName = `${fixture.prefix}_External`;
    const { QueueUrl } = await aws.sqs.send(new CreateQueueCommand({ QueueName }));
    const MessageAttributes = { origin: { DataType: "String", StringValue: "legacy" } };
    await aws.sqs.send(new SendMessageCommand({ QueueUrl, MessageBody: "external", MessageAttributes }));
    const endpoint = await fixture.startEndpoint("receiver", (config) =>
      config
        .handle(Job, recorder.handler)
        .readExternal(QueueName, (body, { headers }) => new Job(`${Buffer.from(body)}`, headers)),
    );
    expect((await recorder.waitForMessage("external")).message.payload).toEqual({ origin: "legacy" });
    await endpoint.stop();
    expect(getRequestBodies(proxy, "SendMessageBatch").filter((call) => call.QueueUrl === QueueUrl)).toEqual([]);
  });
}
