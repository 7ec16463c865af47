import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Endpoint } from "waybill";
import { bodyToBuffer, getEndpointQueue, limits } from "#internal";
import type { MessageRecorder } from "../fixture/message-recorder.ts";
import { createNumberedLabels } from "../fixture/test-message.ts";
import type { TransportFixture } from "../fixture/transport-fixture.ts";
import { createEnvelope, peekEnvelopes, sendEnvelopes } from "./link-helpers.ts";
import { noRetries, type TestCase, throwTestError } from "./test-case.ts";

/** Puts one message per id in the error queue. The handler then succeeds, and records messages in `recorder`. */
async function startWithFailedMessages(
  fixture: TransportFixture,
  ids: string[],
  ttlMs?: number,
): Promise<{ receiver: Endpoint; recorder: MessageRecorder }> {
  const [Order, recorder] = [fixture.createMessageClass("Order"), fixture.createRecorder()];
  let shouldSucceed = false;
  const receiver = await fixture.startEndpoint("receiver", (config) =>
    config
      .recoverability(noRetries)
      .handle(Order, (order, context) => (shouldSucceed ? recorder.handler(order, context) : throwTestError())),
  );
  const destination = fixture.getEndpointName("receiver");
  await Promise.all(ids.map((id) => receiver.send(new Order(id), { to: destination, messageId: id, ttlMs })));
  await fixture.waitForFailedMessages(receiver, ids.length);
  shouldSucceed = true;
  return { receiver, recorder };
}

async function listFailedIds(endpoint: Endpoint): Promise<string[]> {
  return (await endpoint.failedMessages.list()).map(({ id }) => id).sort();
}

export const errorQueueCases: readonly TestCase[] = [
  {
    name: "replay and discard affect only the messages with the specified ids",
    async run(fixture) {
      const { receiver, recorder } = await startWithFailedMessages(fixture, ["a", "b", "c", "d"]);
      await receiver.failedMessages.discard(["c"]);
      await receiver.failedMessages.replay(["b", "no such id"]);
      await recorder.waitForExactLabels(["b"]);
      assert.deepEqual(await listFailedIds(receiver), ["a", "d"]);
    },
  },
  {
    name: "all failed messages are listed and replayed when they span several pages",
    async run(fixture) {
      const ids = createNumberedLabels(120);
      const { receiver, recorder } = await startWithFailedMessages(fixture, ids);
      assert.deepEqual(await listFailedIds(receiver), [...ids].sort());
      await receiver.failedMessages.replay();
      await recorder.waitForExactLabels(ids);
      assert.deepEqual(await listFailedIds(receiver), []);
    },
  },
  {
    name: "a failedMessages call rejects during an iteration, and succeeds after the iteration ends",
    async run(fixture) {
      const { receiver } = await startWithFailedMessages(fixture, ["a", "b"]);
      const { failedMessages } = receiver;
      const expectedError = { code: "invalid-configuration", message: /Collect the ids/ };
      for await (const { id } of failedMessages.iterate()) {
        await assert.rejects(failedMessages.replay([id]), expectedError);
        await assert.rejects(failedMessages.discard([id]), expectedError);
        await assert.rejects(failedMessages.iterate().next(), expectedError);
        await assert.rejects(failedMessages.list(), expectedError);
        break;
      }
      const [discardedCount, remainingMessages] = await Promise.all([
        failedMessages.discard(["a"]),
        Array.fromAsync(failedMessages.iterate()),
      ]);
      assert.deepEqual([discardedCount, remainingMessages.map(({ id }) => id)], [1, ["b"]]);
    },
  },
  {
    name: "listing the error queue 30 times loses no message",
    async run(fixture) {
      const { receiver, recorder } = await startWithFailedMessages(fixture, ["a", "b"]);
      for (let listCount = 0; listCount < 30; listCount++) assert.deepEqual(await listFailedIds(receiver), ["a", "b"]);
      await receiver.failedMessages.replay();
      await recorder.waitForExactLabels(["a", "b"]);
    },
  },
  {
    name: "a message in the error queue does not expire, and is replayed without a time to live",
    async run(fixture) {
      const [Order, recorder] = [fixture.createMessageClass("Order"), fixture.createRecorder()];
      const receiver = await fixture.startEndpoint("receiver", (config) =>
        config.recoverability(noRetries).handle(Order, (order, context) => {
          recorder.handler(order, context);
          if (recorder.receivedMessages.length === 1) throwTestError();
        }),
      );
      // On a slow machine a message may expire before its first attempt, so each iteration doubles the time to live.
      for (let ttlMs = 1500; recorder.receivedMessages.length === 0; ttlMs *= 2) {
        assert.ok(ttlMs < 30_000, "No message with a time to live arrived.");
        await receiver.send(new Order("one"), { to: fixture.getEndpointName("receiver"), ttlMs });
        await sleep(ttlMs + 1000);
      }
      await fixture.waitForFailedMessages(receiver, 1);
      await receiver.failedMessages.replay();
      await fixture.waitUntil("the replay is handled", () => recorder.receivedMessages.length === 2);
    },
  },
  {
    name: "a replay terminates even if the replayed messages fail again",
    async run(fixture) {
      const [Order, recorder, labels] = [
        fixture.createMessageClass("Order"),
        fixture.createRecorder(),
        createNumberedLabels(15),
      ];
      const receiver = await fixture.startEndpoint("receiver", (config) =>
        config.recoverability(noRetries).handle(Order, (order, context) => {
          recorder.handler(order, context);
          throwTestError();
        }),
      );
      await Promise.all(
        labels.map((label) => receiver.send(new Order(label), { to: fixture.getEndpointName("receiver") })),
      );
      await fixture.waitForFailedMessages(receiver, labels.length);
      await receiver.failedMessages.replay();
      await fixture.waitUntil(
        "every message has failed again",
        () => recorder.receivedMessages.length >= 2 * labels.length,
      );
      assert.equal((await fixture.waitForFailedMessages(receiver, labels.length)).length, labels.length);
      await recorder.waitForExactLabels([...labels, ...labels]);
    },
  },
  {
    name: "a poison message is moved to the error queue with an error and its original bytes, and blocks no others",
    async run(fixture) {
      const [Order, recorder, labels] = [
        fixture.createMessageClass("Order"),
        fixture.createRecorder(),
        createNumberedLabels(20),
      ];
      const receiver = await fixture.startEndpoint("receiver", (config) =>
        config.concurrency(1).recoverability({ delayed: 0 }).handle(Order, recorder.handler),
      );
      const [link, type] = [await fixture.getLink(), fixture.getWireName("Order")];
      const depth = limits.nestingDepth * 40;
      const poisonEnvelopes = [
        createEnvelope("bad JSON", type, '{"label": '),
        createEnvelope("empty", type, ""),
        createEnvelope("not UTF-8", type, Uint8Array.of(0xff, 0xfe, 0, 10, 0xc3)),
        createEnvelope("not an object", type, "12"),
        createEnvelope("too deep", type, `{"label":${"[".repeat(depth)}${"]".repeat(depth)}}`),
        createEnvelope("", type, '{"label":"no id"}'),
        createEnvelope("no type", "", '{"label":"no type"}'),
        createEnvelope("unknown type", fixture.getWireName("Unknown"), '{"label":"unknown type"}'),
      ];
      await sendEnvelopes(link, getEndpointQueue(fixture.getEndpointName("receiver"), "input"), poisonEnvelopes);
      await Promise.all(
        labels.map((label) => receiver.send(new Order(label), { to: fixture.getEndpointName("receiver") })),
      );
      await recorder.waitForExactLabels(labels);

      for (const { error } of await fixture.waitForFailedMessages(receiver, poisonEnvelopes.length)) {
        assert.match(error.message, /\w/);
      }
      const storedEnvelopes = await peekEnvelopes(link, getEndpointQueue(fixture.getEndpointName("receiver"), "error"));
      const getSortedBodies = (envelopes: typeof poisonEnvelopes): string[] =>
        envelopes.map(({ body }) => bodyToBuffer(body).toString("latin1")).sort();
      assert.deepEqual(getSortedBodies(storedEnvelopes), getSortedBodies(poisonEnvelopes));
    },
  },
  {
    name: "while the error queue is missing, a failed message is retained and the move is retried with backoff",
    async run(fixture) {
      const [Order, recorder, link] = [
        fixture.createMessageClass("Order"),
        fixture.createRecorder(),
        await fixture.getLink(),
      ];
      const receiver = await fixture.startEndpoint("receiver", (config) =>
        config.recoverability(noRetries).handle(Order, (order, context) => {
          recorder.handler(order, context);
          throwTestError();
        }),
      );
      const errorQueue = getEndpointQueue(fixture.getEndpointName("receiver"), "error");
      await link.remove(errorQueue);
      await receiver.send(new Order("one"), { to: fixture.getEndpointName("receiver"), messageId: "order 1" });
      await recorder.waitForLabels(["one"]);
      await sleep(1000);
      const retryCount = Math.max(recorder.receivedMessages.length, fixture.logger.warningCount);
      assert.ok(retryCount < 20, `The message was retried ${retryCount} times in one second; expected fewer than 20.`);
      await link.provision(errorQueue);
      assert.equal((await fixture.waitForFailedMessages(receiver, 1))[0]?.id, "order 1");
    },
  },
];
