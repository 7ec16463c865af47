import type {
  CreateQueueOptions,
  CreateSubscriptionOptions,
  CreateTopicOptions,
  ServiceBusAdministrationClient,
} from "@azure/service-bus";
import { expect, test, vi } from "vitest";
import { EndpointConfiguration, Operator } from "waybill";
import { getEndpointQueue, parseAddress } from "#internal";
import { createEnvelope, createNumberedLabels, toOutgoing } from "#testing";
import {
  createNumberedMessages,
  getEnvelopeId,
  neverAbortedSignal,
  receiveExactly,
  withServiceBus,
} from "./fixture.ts";

const instanceQueue = parseAddress("raw.instance.0123456789abcdef");
const rawBinding = { type: "Raw", pattern: "#" };
const ttlOptions = { defaultMessageTimeToLive: "P14D" };
const defaultRuleOptions = { name: "custom", filter: { sqlExpression: "waybill_types LIKE 'none'" } };

async function createSubscribedQueue(
  admin: ServiceBusAdministrationClient,
  name: string,
  options: CreateSubscriptionOptions,
  topicOptions?: CreateTopicOptions,
): Promise<void> {
  await admin.createQueue(name);
  await admin.createTopic("waybill.events", topicOptions);
  await admin.createSubscription("waybill.events", name, options);
}

test.each<[CreateQueueOptions, string]>([
  [{ requiresSession: true }, "requiresSession is true"],
  [{ enableExpress: true }, "enableExpress is true"],
  [{ forwardTo: "elsewhere" }, "forwardTo is elsewhere"],
  [{ autoDeleteOnIdle: "PT10M" }, "autoDeleteOnIdle is PT10M"],
  [{ defaultMessageTimeToLive: "P14D" }, "defaultMessageTimeToLive is P14D"],
])("an existing queue with %o fails the start and is not modified", (options, difference) =>
  withServiceBus(async ({ fixture, admin, namespace }) => {
    await admin.createQueue("elsewhere");
    await admin.createQueue(fixture.getEndpointName("receiver"), options);
    const initialEntity = namespace.get(fixture.getEndpointName("receiver"));
    const error = await fixture.startEndpoint("receiver").catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "topology-mismatch", message: expect.stringContaining(difference) });
    expect(namespace.get(fixture.getEndpointName("receiver"))).toBe(initialEntity);
  }),
);

test.each([
  ["does not forward to the queue", {}, "forwardTo is unset, not raw"],
  ["has the default rule", { forwardTo: "raw" }, "matches every event"],
])("bind rejects if an existing subscription %s", (_, options, expectedMessage) =>
  withServiceBus(async ({ fixture, admin }) => {
    const link = await fixture.getLink();
    await createSubscribedQueue(admin, "raw", options);
    await expect(link.bind(getEndpointQueue("raw", "input"), [rawBinding])).rejects.toThrow(expectedMessage);
  }),
);

test("provision rejects if a topic has the queue's name", () =>
  withServiceBus(async ({ fixture, admin }) => {
    const link = await fixture.getLink();
    await admin.createTopic("raw");
    await expect(link.provision(getEndpointQueue("raw", "input"))).rejects.toMatchObject({ code: "topology-mismatch" });
  }));

test.each<[string, (admin: ServiceBusAdministrationClient, name: string) => Promise<unknown>, string]>([
  ["queue", (admin, name) => admin.createQueue(name, ttlOptions), "P14D"],
  ["error queue", (admin, name) => admin.createQueue(`${name}.error`, ttlOptions), "P14D"],
  ["suspect queue", (admin, name) => admin.createQueue(`${name}.suspect`, ttlOptions), "P14D"],
  ["subscription", (admin, name) => createSubscribedQueue(admin, name, {}), "forwardTo is unset"],
  ["rule", (admin, name) => createSubscribedQueue(admin, name, { forwardTo: name }), "matches every event"],
  [
    "topic",
    (admin, name) => createSubscribedQueue(admin, name, { forwardTo: name, defaultRuleOptions }, ttlOptions),
    "P14D",
  ],
])(
  "an existing %s with incompatible settings fails the start, with provisioning enabled or disabled",
  (_, createEntity, difference) =>
    withServiceBus(async ({ fixture, admin }) => {
      const name = fixture.getEndpointName("receiver");
      await createEntity(admin, name);
      for (const path of [name, `${name}.error`, `${name}.suspect`]) {
        if (!(await admin.queueExists(path))) await admin.createQueue(path);
      }
      const mismatch = { code: "topology-mismatch", message: expect.stringContaining(difference) };
      await expect(fixture.startEndpoint("receiver", (config) => config.disableProvisioning())).rejects.toMatchObject(
        mismatch,
      );
      const pendingStart = fixture.startEndpoint("receiver", (config) =>
        config.subscribe(fixture.createMessageClass("Placed"), () => {}),
      );
      await expect(pendingStart).rejects.toMatchObject(mismatch);
    }),
);

test("a custom topic's name cannot be used as an endpoint or a destination, and removeQueues keeps the topic", () =>
  withServiceBus(async ({ fixture, createTransport, namespace }) => {
    const Order = fixture.createMessageClass("Order");
    const customTopicTransport = createTransport({ topic: fixture.getEndpointName("events").toUpperCase() });
    await expect(fixture.startEndpoint("events", undefined, customTopicTransport)).rejects.toMatchObject({
      code: "topology-mismatch",
    });
    const endpoint = await fixture.startEndpoint(
      "receiver",
      (config) => config.subscribe(Order, () => {}),
      customTopicTransport,
    );
    for (const delayMs of [undefined, 1000]) {
      const pendingSend = endpoint.send(new Order("lost"), { to: fixture.getEndpointName("events"), delayMs });
      await expect(pendingSend).rejects.toMatchObject({ code: "no-such-destination" });
    }
    await using operator = await Operator.connect(
      new EndpointConfiguration(fixture.getEndpointName("events")).useTransport(customTopicTransport),
    );
    await operator.removeQueues();
    expect(namespace.find(fixture.getEndpointName("events"))).toBeDefined();
  }));

test("the receiver uses the queue's actual lock duration", () =>
  withServiceBus(async ({ fixture, admin }) => {
    const link = await fixture.getLink();
    const queue = getEndpointQueue("raw", "input");
    await admin.createQueue("raw", { lockDuration: "PT7S" });
    await link.provision(queue);
    expect((await link.open(queue, { prefetch: 1, wake() {} })).lock?.ms).toBe(7000);
  }));

test("replicas that start concurrently share one subscription, although the service reports conflicts", () =>
  withServiceBus(async ({ fixture, namespace }) => {
    const Placed = fixture.createMessageClass("Placed");
    const recorder = fixture.createRecorder();
    namespace.remainingConflictCount = 8;
    const startReceiver = (topic: string) =>
      fixture.startEndpoint("receiver", (config) => config.subscribe(Placed, recorder.handler, { topic }));
    await Promise.all(["a/#", "+/b", "a/#", "#/b"].map(startReceiver));
    expect(namespace.remainingConflictCount).toBe(0);
    expect(namespace.get(`waybill.events/Subscriptions/${fixture.getEndpointName("receiver")}`).children.size).toBe(3);
    await (await fixture.startSender()).publish(new Placed("once"), { topic: "a/b" });
    await recorder.waitForExactLabels(["once"]);
    expect(namespace.operationCounter.counts.deliver).toBe(1);
  }));

test("bindings are listed across pages, including one that exceeds the filter length limit", () =>
  withServiceBus(async ({ fixture }) => {
    const link = await fixture.getLink();
    const queue = getEndpointQueue("raw", "input");
    const longBinding = { type: "Raw", pattern: `${"<é&'>/".repeat(31)}#` };
    const bindings = [longBinding, ...createNumberedLabels(101).map((type) => ({ type, pattern: "#" }))];
    await link.provision(queue);
    await link.bind(queue, bindings);
    expect(await link.bindings?.(queue)).toEqual(bindings);
  }));

test("a crashed instance's entities are deleted automatically, and no message is dead-lettered in the meantime", () =>
  withServiceBus(async ({ fixture, namespace }) => {
    const link = await fixture.getLink();
    await link.provision(instanceQueue);
    await link.bind(instanceQueue, [rawBinding]);
    for (let minutes = 0; minutes < 8; minutes++) {
      expect([...(await link.publish(createNumberedMessages(1), neverAbortedSignal))]).toEqual([]);
      expect(
        namespace.entities.filter(
          (entity) => entity.deadLetters.messageCount + entity.transferDeadLetters.messageCount > 0,
        ),
      ).toEqual([]);
      namespace.advance(60_000);
    }
    expect(namespace.entities.map(({ path }) => path)).toEqual(["waybill.events"]);
  }));

test("a running instance keeps its queue and subscription, and receives both replies and events", () =>
  withServiceBus(async ({ fixture, namespace }) => {
    const link = await fixture.getLink();
    await link.provision(instanceQueue);
    vi.useFakeTimers({ toFake: ["setInterval"] });
    try {
      const receiver = await link.open(instanceQueue, { prefetch: 5, wake() {} });
      await link.bind(instanceQueue, [rawBinding]);
      for (let iteration = 1; iteration <= 6; iteration++) {
        namespace.advance(100_000);
        vi.advanceTimersByTime(100_000);
        await fixture.waitUntil(
          "both entities have been peeked",
          () => namespace.operationCounter.counts.peek === 2 * iteration,
        );
      }
      await link.send(instanceQueue, [toOutgoing(createEnvelope("reply", "Raw", "{}"))], neverAbortedSignal);
      await link.publish([toOutgoing(createEnvelope("event", "Raw", "{}"))], neverAbortedSignal);
      expect((await receiveExactly(receiver, 2)).map(getEnvelopeId).sort()).toEqual(["event", "reply"]);
    } finally {
      vi.useRealTimers();
    }
  }));

test("the provisioning plan lists exactly the entities that provisioning creates", () =>
  withServiceBus(async ({ fixture, namespace }) => {
    const link = await fixture.getLink();
    const queue = getEndpointQueue("Sales", "input");
    await link.provision(queue);
    await link.bind(queue, [rawBinding]);
    const plannedEntities = fixture.transport
      .plan([{ queue, bindings: [rawBinding] }])
      .map((line) => line.split(" ", 2).join(" "));
    expect(plannedEntities).toEqual(
      namespace.entities.map((entity) => `${entity.description.kind.toLowerCase()} ${entity.path}`),
    );
  }));
