import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import {
  type Delivery,
  EndpointConfiguration,
  type Envelope,
  type Failures,
  isWaybillError,
  provisioningPlan,
  type Queue,
  type Receiver,
} from "waybill";
import { bodyToBuffer, getEndpointQueue, parseAddress, withTimeout } from "#internal";
import type { TransportFixture } from "../fixture/transport-fixture.ts";
import { createEnvelope, peekEnvelopes, sendEnvelopes, toOutgoing } from "./link-helpers.ts";
import type { TestCase } from "./test-case.ts";

async function receiveDelivery(fixture: TransportFixture, receiver: Receiver): Promise<Delivery> {
  const signal = AbortSignal.timeout(60_000);
  return fixture.waitUntil("a message is received", async () => (await receiver.receive(1, signal))[0]);
}

/** Simulates a crashed process: leaves an instance queue with a binding and no receiver. */
async function createAbandonedInstanceQueue(fixture: TransportFixture, type: string): Promise<Queue> {
  const queue = parseAddress(`${fixture.prefix}-crashed.instance.${randomBytes(8).toString("hex")}`);
  const link = await fixture.connect();
  try {
    await link.provision(queue);
    await link.leases?.renew(queue, 60_000);
    await link.bind(queue, [{ type, pattern: "#" }]);
    await (await link.open(queue, { prefetch: 1, wake() {} })).close();
    await link.leases?.renew(queue, 1);
  } finally {
    await link.close();
  }
  return queue;
}

/** Returns the error of a single-entry batch: either the entry's error or the rejection reason of `batchResult`. */
function getBatchError(batchResult: Promise<Failures>): Promise<unknown> {
  return batchResult.then(
    (failures) => failures.get(0),
    (error) => error,
  );
}

function assertLockLost(failure: unknown, operation: string): void {
  assert.ok(
    isWaybillError(failure, "lock-lost"),
    `${operation} must fail with code lock-lost, but the result was ${failure ?? "no error"}.`,
  );
}

function normalizeEnvelope(envelope: Envelope | undefined): unknown {
  return envelope && JSON.parse(JSON.stringify({ ...envelope, body: bodyToBuffer(envelope.body).toString("hex") }));
}

/** Requirements on `Link` that core relies on, but that cannot be observed through an endpoint. */
export const linkCases: readonly TestCase[] = [
  {
    name: "the provisioning plan is a list of strings",
    async run(fixture) {
      const config = new EndpointConfiguration(`${fixture.prefix}-planned`).useTransport(fixture.transport);
      config.subscribe(fixture.createMessageClass("Tick"), () => {});
      for (const line of provisioningPlan(config)) assert.equal(typeof line, "string");
    },
  },
  {
    name: "an envelope is received unchanged, and is marked as redelivered after its receiver closes",
    requiredFeatures: ["transactions"],
    async run(fixture) {
      const [link, queue] = [await fixture.getLink(), getEndpointQueue(fixture.getEndpointName("raw"), "input")];
      const envelope: Envelope = {
        ...createEnvelope("id", fixture.getWireName("Raw"), randomBytes(300)),
        replyTo: fixture.getEndpointName("raw"),
        details: { ancestors: ["Base"], correlationId: "c", attempts: 7, baggage: { traceparent: "00-1" } },
      };
      await link.provision(queue);
      await sendEnvelopes(link, queue, [envelope]);
      for (const redelivered of [false, true]) {
        const receiver = await link.open(queue, { prefetch: 1, wake() {} });
        const delivery = await receiveDelivery(fixture, receiver);
        assert.deepEqual(delivery.envelopes.map(normalizeEnvelope), [normalizeEnvelope(envelope)]);
        assert.equal(delivery.redelivered, redelivered);
        await receiver.close();
      }
    },
  },
  {
    name: "a message that is released 30 times is not lost",
    requiredFeatures: ["transactions"],
    async run(fixture) {
      const [link, queue] = [await fixture.getLink(), getEndpointQueue(fixture.getEndpointName("raw"), "input")];
      await link.provision(queue);
      await sendEnvelopes(link, queue, [createEnvelope("id", fixture.getWireName("Raw"), "{}")]);
      const receiver = await link.open(queue, { prefetch: 1, wake() {} });
      for (let releaseCount = 0; releaseCount <= 30; releaseCount++) {
        const delivery = await receiveDelivery(fixture, receiver);
        assert.deepEqual([...(await receiver.settle([delivery], releaseCount < 30 ? "release" : "ack"))], []);
      }
      await receiver.close();
      assert.deepEqual(await peekEnvelopes(link, queue), []);
    },
  },
  {
    name: "renewing or releasing a delivery that another receiver has received fails with lock-lost",
    requiredFeatures: ["transactions"],
    async run(fixture) {
      const [link, queue] = [await fixture.getLink(), getEndpointQueue(fixture.getEndpointName("raw"), "input")];
      await link.provision(queue);
      await sendEnvelopes(link, queue, [createEnvelope("id", fixture.getWireName("Raw"), "{}")]);
      const firstReceiver = await link.open(queue, { prefetch: 1, wake() {} });
      const staleBatch = [await receiveDelivery(fixture, firstReceiver)];
      // A lock expires automatically. Without locks, a receiver owns its delivery until it closes.
      await (firstReceiver.lock ? firstReceiver.setPrefetch?.(0) : firstReceiver.close());
      const secondReceiver = await link.open(queue, { prefetch: 1, wake() {} });
      assert.deepEqual([...(await secondReceiver.settle([await receiveDelivery(fixture, secondReceiver)], "ack"))], []);
      if (firstReceiver.lock) assertLockLost(await getBatchError(firstReceiver.lock.renew(staleBatch)), "The renewal");
      // Uses a release, because SQS confirms an ack even for an expired receipt.
      assertLockLost(await getBatchError(firstReceiver.settle(staleBatch, "release")), "The release");
      await Promise.all([firstReceiver.lock && firstReceiver.close(), secondReceiver.close()]);
    },
  },
  {
    name: "receive rejects after its queue is deleted",
    async run(fixture) {
      const [link, queue] = [await fixture.getLink(), getEndpointQueue(fixture.getEndpointName("raw"), "input")];
      await link.provision(queue);
      await sendEnvelopes(link, queue, [createEnvelope("id", fixture.getWireName("Raw"), "{}")]);
      const receiver = await link.open(queue, { prefetch: 1, wake() {} });
      await receiver.settle([await receiveDelivery(fixture, receiver)], "ack");
      const otherLink = await fixture.connect();
      await otherLink.remove(queue).finally(() => otherLink.close());
      await fixture.waitUntil("receive rejects", () =>
        receiver.receive(1, AbortSignal.timeout(1000)).then(
          () => false,
          () => true,
        ),
      );
      await receiver.close();
    },
  },
  {
    name: "aborting the signal resolves a pending receive with no deliveries",
    async run(fixture) {
      const [link, queue] = [await fixture.getLink(), getEndpointQueue(fixture.getEndpointName("raw"), "input")];
      await link.provision(queue);
      const receiver = await link.open(queue, { prefetch: 1, wake() {} });
      const pendingReceive = receiver.receive(1, AbortSignal.timeout(50));
      const { waitMs } = fixture.transport.traits.receive;
      const timeoutMs = waitMs >= 10_000 ? Math.min(waitMs / 2, 10_000) : 10_000;
      assert.deepEqual(await withTimeout(pendingReceive, timeoutMs, "An aborted receive"), []);
      await receiver.close();
    },
  },
  {
    name: "provisioning a queue again preserves its messages and bindings, and removing it deletes both",
    async run(fixture) {
      const [link, queue] = [await fixture.getLink(), getEndpointQueue(fixture.getEndpointName("raw"), "input")];
      const binding = { type: fixture.getWireName("Raw"), pattern: "it's/+/#" };
      const event = toOutgoing({
        ...createEnvelope("id", binding.type, "{}"),
        details: { event: true, topic: "it's/1" },
      });
      const publishEvent = async () =>
        assert.deepEqual([...(await link.publish([event], new AbortController().signal))], []);
      await Promise.all([1, 2, 3].map(() => link.provision(queue)));
      await Promise.all([link.bind(queue, [binding]), link.bind(queue, [binding])]);
      await publishEvent();
      await link.provision(queue);
      await publishEvent();
      await fixture.waitUntil(
        "the queue contains both events",
        async () => (await peekEnvelopes(link, queue)).length === 2,
      );
      if (fixture.transport.traits.filtering === "coarse")
        assert.ok(link.bindings, "A transport with coarse filtering must implement Link.bindings.");
      if (link.bindings) assert.deepEqual(await link.bindings(queue), [binding]);

      await link.remove(queue);
      await link.remove(queue);
      await publishEvent();
      await link.provision(queue);
      await publishEvent();
      assert.deepEqual(await peekEnvelopes(link, queue), []);
    },
  },
  {
    name: "publishing succeeds when a subscribed instance has crashed",
    async run(fixture) {
      const [Tick, recorder] = [fixture.createMessageClass("Tick"), fixture.createRecorder()];
      const queue = await createAbandonedInstanceQueue(fixture, fixture.getWireName("Tick"));
      const subscriber = await fixture.startEndpoint("subscriber", (config) =>
        config.subscribe(Tick, recorder.handler),
      );
      await subscriber.publish(new Tick("before cleanup"));
      await (await fixture.getLink()).remove(queue);
      await subscriber.publish(new Tick("after cleanup"));
      await recorder.waitForExactLabels(["before cleanup", "after cleanup"]);
    },
  },
  {
    name: "concurrent cleanups delete a crashed instance's queue, and no running instance's queue",
    getSkipReason: async (fixture) =>
      (await fixture.getLink()).leases
        ? undefined
        : "The broker automatically deletes the queues of crashed instances.",
    async run(fixture) {
      const [Tick, recorder, link] = [
        fixture.createMessageClass("Tick"),
        fixture.createRecorder(),
        await fixture.getLink(),
      ];
      const queue = await createAbandonedInstanceQueue(fixture, fixture.getWireName("Other"));
      const startSubscriber = () =>
        fixture.startEndpoint("subscriber", (config) =>
          config.timeouts({ leaseMs: 6000 }).subscribe(Tick, recorder.handler, { durable: false }),
        );
      const [subscriber] = await Promise.all([startSubscriber(), startSubscriber()]);
      const probe = toOutgoing(createEnvelope("id", fixture.getWireName("Other"), "{}"));
      await fixture.waitUntil("the queue is deleted", async () => {
        const failure = await getBatchError(link.send(queue, [probe], new AbortController().signal));
        return isWaybillError(failure, "no-such-destination");
      });
      await fixture.waitUntil(
        "the queue's lease is deleted",
        async () => (await link.leases?.renew(queue, 1000)) === false,
      );
      await subscriber.publish(new Tick("sentinel"));
      await recorder.waitForExactLabels(["sentinel", "sentinel"]);
    },
  },
];
