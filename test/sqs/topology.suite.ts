import { parseArgs } from "node:util";
import { CreateTopicCommand, SubscribeCommand } from "@aws-sdk/client-sns";
import { CreateQueueCommand, SetQueueAttributesCommand } from "@aws-sdk/client-sqs";
import { expect } from "vitest";
import { type Binding, silentLogger } from "waybill";
import { SqsTransport } from "waybill/sqs";
import { getEndpointQueue, parseAddress, systemClock } from "#internal";
import { createEnvelope, createNumberedLabels, peekEnvelopes, toOutgoing } from "#testing";
import type { RunningBroker } from "../brokers/launcher.ts";
import { createClientConfig } from "../brokers/sqs-client-config.ts";
import { parseShellArguments } from "../cloud/parse-shell-arguments.ts";
import { expectLeaseToStayExpired, expectResubscriptionAfterPartialCleanup } from "../cloud/partial-cleanup.ts";
import { type AwsInspector, createErrorResponse, createTestFunction, getAction, getRequestBodies } from "./fixture.ts";

const maxRetention = { MessageRetentionPeriod: "1209600" };
const toSortedJson = (bindings: readonly Binding[]) => bindings.map((binding) => JSON.stringify(binding)).sort();

/** Parses the plan with a shell, and sends the SDK request that corresponds to each AWS CLI command. */
async function executePlan({ sqs, sns }: AwsInspector, plan: readonly string[]): Promise<void> {
  const env = { PARTITION: "aws", REGION: "us-east-1", ACCOUNT: "000000000000" };
  const optionNames = ["name", "queue-name", "attributes", "tags", "topic-arn", "protocol", "notification-endpoint"];
  const options = Object.fromEntries(optionNames.map((name) => [name, { type: "string" as const }]));
  for (const args of parseShellArguments("aws", plan, env)) {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const { attributes = "{}", tags = "{}" } = values;
    if (positionals[1] === "create-topic") await sns.send(new CreateTopicCommand({ Name: values.name }));
    else if (positionals[1] === "create-queue") {
      const queue = { QueueName: values["queue-name"], Attributes: JSON.parse(attributes), tags: JSON.parse(tags) };
      await sqs.send(new CreateQueueCommand(queue));
    } else {
      const subscription = {
        TopicArn: values["topic-arn"],
        Protocol: values.protocol,
        Endpoint: values["notification-endpoint"],
      };
      await sns.send(
        new SubscribeCommand({ ...subscription, Attributes: Object.fromEntries([attributes.split("=")]) }),
      );
    }
  }
}

export function defineTopologyTests(broker: RunningBroker): void {
  const it = createTestFunction(broker);

  it("queues are created with a retention period of 14 days, which the durability report states", async ({
    fixture,
    aws,
  }) => {
    const endpoint = await fixture.startEndpoint("receiver", (config) =>
      config.handle(fixture.createMessageClass("Job"), () => {}),
    );
    const urls = await aws.listQueueUrls(fixture.prefix);
    expect(await Promise.all(urls.map((url) => aws.getQueueAttributes(url)))).toMatchObject([
      maxRetention,
      maxRetention,
      maxRetention,
    ]);
    expect(JSON.stringify(await endpoint.durabilityReport())).toContain("14 days");
  });

  it("a queue receives one copy of an event that matches several bindings, and no event of an unbound type", async ({
    fixture,
  }) => {
    const link = await fixture.getLink();
    const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
    const [baseType, derivedType, unboundType] = ["Base", "Derived", "Other"].map((name) =>
      fixture.getWireName(name),
    ) as [string, string, string];
    await link.provision(queue);
    await link.bind(
      queue,
      [baseType, derivedType].flatMap((type) => ["#", "a/+"].map((pattern) => ({ type, pattern }))),
    );
    const events = [
      { ...createEnvelope(`${fixture.prefix} base`, baseType, "{}"), details: { event: true, topic: "a/b" } },
      {
        ...createEnvelope(`${fixture.prefix} derived`, derivedType, "{}"),
        details: { event: true, topic: "a/b", ancestors: [baseType] },
      },
      createEnvelope(`${fixture.prefix} other`, unboundType, "{}"),
    ];
    await link.publish(events.map(toOutgoing), new AbortController().signal);
    const ids = (await peekEnvelopes(link, queue)).map(({ id }) => id).filter((id) => id.startsWith(fixture.prefix));
    expect(ids.sort()).toEqual([`${fixture.prefix} base`, `${fixture.prefix} derived`]);
  });

  it("120 bindings from concurrent replicas are all stored, although a queue allows 50 tags", async ({
    fixture,
    proxy,
    aws,
  }) => {
    const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
    const links = await Promise.all([fixture.connect(), fixture.connect(), fixture.connect()]);
    const createBindings = (replica: number) =>
      createNumberedLabels(40).map((label) => ({
        type: fixture.getWireName(`T${replica}`),
        pattern: label === "0" ? "é\0'".repeat(250) : `a/${label}`,
      }));
    await Promise.all(
      links.map((link, replica) => link.provision(queue).then(() => link.bind(queue, createBindings(replica)))),
    );
    await Promise.all(links.map((link) => link.close()));
    const link = await fixture.getLink();
    expect(toSortedJson((await link.bindings?.(queue)) ?? [])).toEqual(toSortedJson([0, 1, 2].flatMap(createBindings)));
    expect(getRequestBodies(proxy, "SetQueueAttributes")).toEqual([]);

    await link.unbind(queue, [...createBindings(0), ...createBindings(1).slice(1)]);
    expect(toSortedJson((await link.bindings?.(queue)) ?? [])).toEqual(
      toSortedJson([...createBindings(1).slice(0, 1), ...createBindings(2)]),
    );
    expect(await aws.listSubscriptions(queue.name)).toHaveLength(3);
    await link.remove(queue);
    expect([...(await aws.listQueueUrls(fixture.prefix)), ...(await aws.listSubscriptions(queue.name))]).toEqual([]);
  });

  it(
    "removing an expired instance queue also deletes its SNS subscriptions",
    async ({ fixture, aws }) => {
      const queue = parseAddress(`${"ü".repeat(100)}.instance.0123456789abcdef`);
      const ownerLink = await fixture.connect();
      const cleanupLink = await fixture.getLink();
      await ownerLink.provision(queue);
      await ownerLink.bind(queue, [{ type: "Tick", pattern: "#" }]);
      expect(await cleanupLink.leases?.lapsed()).toEqual([]);
      await ownerLink.leases?.renew(queue, 1);
      await ownerLink.close();
      expect(await aws.listSubscriptions("cleanup-")).toHaveLength(2);
      expect(await cleanupLink.leases?.lapsed()).toEqual([queue]);
      await cleanupLink.remove(queue);
      expect([...(await aws.listQueueUrls("cleanup-")), ...(await aws.listSubscriptions("cleanup-"))]).toEqual([]);
    },
    { prefix: "cleanup-" },
  );

  it(
    "an expired lease cannot be renewed after its owner fails to delete the queue",
    ({ fixture, proxy }) => expectLeaseToStayExpired(fixture, proxy, (request) => getAction(request) === "DeleteQueue"),
    { prefix: "expired-" },
  );

  it(
    "an instance resubscribes after a partial cleanup has deleted its subscription",
    ({ fixture, proxy }) =>
      expectResubscriptionAfterPartialCleanup(fixture, proxy, (request) =>
        /^(Tag|Create|Delete|Unsubscribe)/.test(getAction(request)),
      ),
    { prefix: "partial-" },
  );

  for (const [difference, Attributes] of [
    ["MessageRetentionPeriod is 345600, not 1209600", {}],
    ["RedrivePolicy", { ...maxRetention, RedrivePolicy: '{"maxReceiveCount":3}' }],
    ["does not allow the SNS topic", maxRetention],
  ] as const) {
    it(`an incompatible queue fails the start and is not modified: ${difference}`, async ({ fixture, aws }) => {
      const { QueueUrl = "" } = await aws.sqs.send(
        new CreateQueueCommand({ QueueName: fixture.getEndpointName("receiver"), Attributes }),
      );
      const initialAttributes = await aws.getQueueAttributes(QueueUrl);
      const pendingStart = fixture.startEndpoint("receiver", (config) =>
        config.subscribe(fixture.createMessageClass("Tick"), () => {}),
      );
      await expect(pendingStart).rejects.toMatchObject({
        code: "topology-mismatch",
        message: expect.stringContaining(difference),
      });
      expect(await aws.getQueueAttributes(QueueUrl)).toEqual(initialAttributes);
    });
  }

  it("an error queue with a short retention period fails the start even with provisioning disabled", async ({
    fixture,
    aws,
  }) => {
    await fixture.startEndpoint("receiver", (config) => config.handle(fixture.createMessageClass("Job"), () => {}));
    const [QueueUrl] = await aws.listQueueUrls(`${fixture.getEndpointName("receiver")}-error`);
    await aws.sqs.send(new SetQueueAttributesCommand({ QueueUrl, Attributes: { MessageRetentionPeriod: "60" } }));
    const pendingStart = fixture.startEndpoint("receiver", (config) => config.disableProvisioning());
    await expect(pendingStart).rejects.toMatchObject({ code: "topology-mismatch" });
  });

  it("many events that match no subscription are discarded with few ListQueueTags requests", async ({
    fixture,
    proxy,
    aws,
  }) => {
    const Tick = fixture.createMessageClass("Tick");
    const recorder = fixture.createRecorder();
    const endpoint = await fixture.startEndpoint("receiver", (config) =>
      config.subscribe(Tick, recorder.handler, { topic: "a" }),
    );
    await Promise.all(
      createNumberedLabels(300).map((label) =>
        endpoint.publish(new Tick(label), { topic: label === "299" ? "a" : "b" }),
      ),
    );
    await aws.waitUntilEmpty(fixture.getEndpointName("receiver"));
    await recorder.waitForExactLabels(["299"]);
    expect(getRequestBodies(proxy, "ListQueueTags").length).toBeLessThan(30);
  });

  it("the policy in the mismatch error allows binding, and a subscription without raw delivery is a mismatch", async ({
    fixture,
    aws,
  }) => {
    const link = await fixture.getLink();
    const queue = getEndpointQueue(fixture.getEndpointName("raw"), "input");
    const bindType = (type: string) => link.bind(queue, [{ type, pattern: "#" }]);
    const { QueueUrl = "" } = await aws.sqs.send(
      new CreateQueueCommand({ QueueName: queue.name, Attributes: maxRetention }),
    );
    const Policy = await bindType("Tick").catch(({ message }) => message.slice(message.indexOf("{")));
    await aws.sqs.send(new SetQueueAttributesCommand({ QueueUrl, Attributes: { Policy } }));
    await bindType("Tick");
    const { TopicArn } = await aws.sns.send(new CreateTopicCommand({ Name: "waybill-events-of-Wrapped" }));
    await aws.sns.send(
      new SubscribeCommand({ TopicArn, Protocol: "sqs", Endpoint: (await aws.getQueueAttributes(QueueUrl)).QueueArn }),
    );
    await expect(bindType("Wrapped")).rejects.toMatchObject({ code: "topology-mismatch" });
  });

  it("an endpoint starts although each request first gets a connection reset and then a 429", async ({
    fixture,
    proxy,
  }) => {
    const attemptCounts = new Map<string, number>();
    proxy.intercept = (request) => {
      if (/^(Receive|Send|Publish)/.test(getAction(request))) return undefined;
      const attemptCount = (attemptCounts.get(request.body) ?? 0) + 1;
      attemptCounts.set(request.body, attemptCount);
      return attemptCount === 1
        ? Promise.reject(new Error("Simulated connection reset"))
        : attemptCount === 2
          ? { status: 429, body: "" }
          : undefined;
    };
    const Tick = fixture.createMessageClass("Tick");
    const recorder = fixture.createRecorder();
    const endpoint = await fixture.startEndpoint("receiver", (config) => config.subscribe(Tick, recorder.handler));
    await endpoint.publish(new Tick("event"));
    await recorder.waitForExactLabels(["event"]);
  });

  it("QueueDeletedRecently is reported as unavailable", async ({ fixture, proxy }) => {
    const link = await fixture.getLink();
    proxy.intercept = (request) =>
      getAction(request) === "CreateQueue" ? createErrorResponse("QueueDeletedRecently") : undefined;
    await expect(link.provision(getEndpointQueue(fixture.getEndpointName("raw"), "input"))).rejects.toMatchObject({
      code: "unavailable",
    });
  });

  it("the provisioning plan creates everything that an endpoint needs with provisioning disabled", async ({
    fixture,
    proxy,
    aws,
  }) => {
    const Tick = fixture.createMessageClass('"$(Tick)');
    const recorder = fixture.createRecorder();
    const name = fixture.getEndpointName("it's $HOME");
    const bindings = createNumberedLabels(45).map((label) => ({
      type: fixture.getWireName('"$(Tick)'),
      pattern: `a/${label}`,
    }));
    const roles = ["input", "error", "suspect"] as const;
    await executePlan(
      aws,
      fixture.transport.plan(
        roles.map((role) => ({ queue: getEndpointQueue(name, role), bindings: role === "input" ? bindings : [] })),
      ),
    );
    const endpoint = await fixture.startEndpoint("it's $HOME", (config) => {
      for (const { pattern } of bindings) config.subscribe(Tick, recorder.handler, { topic: pattern });
      config.disableProvisioning();
    });
    await endpoint.publish(new Tick("event"), { topic: "a/44" });
    await recorder.waitForExactLabels(["event"]);
    expect(proxy.requests.map(getAction).filter((action) => /^(Create|Tag|Set|Subscribe)/.test(action))).toEqual([]);
  });

  it("clients that the user provides are used, and are not destroyed when the endpoint stops", async ({
    fixture,
    aws,
  }) => {
    const { sqs, sns } = aws;
    let destroyCount = 0;
    for (const client of [sqs, sns]) client.destroy = () => void destroyCount++;
    const Tick = fixture.createMessageClass("Tick");
    const recorder = fixture.createRecorder();
    const transport = new SqsTransport({ clients: { sqs, sns } });
    const endpoint = await fixture.startEndpoint(
      "receiver",
      (config) => config.subscribe(Tick, recorder.handler),
      transport,
    );
    await endpoint.publish(new Tick("event"));
    await recorder.waitForExactLabels(["event"]);
    await endpoint.stop();
    expect(destroyCount).toBe(0);
    expect(await aws.listQueueUrls(fixture.prefix)).toHaveLength(3);
  });

  it('closing a link rejects a pending request with code "stopped"', async ({ fixture, proxy }) => {
    const context = {
      endpoint: "closing",
      logger: silentLogger,
      clock: systemClock,
      transactions: true,
      provisioning: true,
    };
    const link = await new SqsTransport({ clientConfig: createClientConfig(proxy.connectionString) }).connect(context);
    proxy.intercept = (request) => (request.body.includes("unresponsive") ? new Promise(() => {}) : undefined);
    const pendingProvision = link.provision(getEndpointQueue("unresponsive", "input")).catch((error) => error);
    await fixture.waitUntil("the request is sent", () =>
      proxy.requests.some(({ body }) => body.includes("unresponsive")),
    );
    await link.close();
    expect(await pendingProvision).toMatchObject({ code: "stopped" });
  });
}
