import assert from "node:assert/strict";
import { limits } from "#internal";
import type { TransportFixture } from "../fixture/transport-fixture.ts";
import { noRetries, type TestCase } from "./test-case.ts";

/** Characters with a special meaning in SQL, XML, JSON, routing keys or terminals, or that some broker disallows. */
const specialCharacterText = `'; DROP TABLE t; -- "\\ %_* #+ <&]]> $1 @p \0\r\n\t\x1b[2J\u2028\ufffe\uffff é 名 🚚 `;

/** Sends and publishes one message, and asserts that both copies are received unchanged. */
async function assertRoundTrip(
  fixture: TransportFixture,
  payload: unknown,
  headers: Record<string, string> = {},
): Promise<void> {
  const [Order, Placed, recorder] = [
    fixture.createMessageClass("Order"),
    fixture.createMessageClass("Placed"),
    fixture.createRecorder(),
  ];
  await fixture.startEndpoint("receiver", (config) =>
    config.handle(Order, recorder.handler).subscribe(Placed, recorder.handler),
  );
  const sender = await fixture.startSender(Order);
  await sender.send(new Order("sent", payload), { headers });
  await sender.publish(new Placed("published", payload), { headers });
  for (const label of ["sent", "published"]) {
    const { message, context } = await recorder.waitForMessage(label);
    assert.deepEqual(message.payload, payload);
    assert.deepEqual(Object.entries(context.headers).sort(), Object.entries(headers).sort());
  }
}

/** Returns a string of `bytes` bytes in UTF-8, with characters that an adapter's encoding would expand. */
function createPadding(bytes: number): string {
  const unit = "<é&名>";
  const unitCount = Math.floor(bytes / Buffer.byteLength(unit));
  return unit.repeat(unitCount) + "x".repeat(bytes - unitCount * Buffer.byteLength(unit));
}

/** Reserved for the envelope header. */
const envelopeHeaderBytes = 1024;
/** Keeps the suite fast on a broker that accepts hundreds of megabytes. */
const maxTestedBytes = 16 * 1024 * 1024;

export const messageContentCases: readonly TestCase[] = [
  {
    name: "dates, bigints, maps, sets and bytes are received unchanged",
    run: (fixture) =>
      assertRoundTrip(fixture, {
        createdAt: new Date("2024-02-29T12:00:00.123Z"),
        total: 2n ** 80n,
        stock: new Map<unknown, unknown>([
          [1, new Set(["a", 2n])],
          ["when", new Date(0)],
        ]),
        bytes: Uint8Array.from({ length: 256 }, (_, index) => index),
        lines: [{ price: 0.1, note: null, text: "2024-02-29T12:00:00.123Z" }],
      }),
  },
  {
    name: "special characters and a __proto__ key in a body are received unchanged",
    run: (fixture) =>
      assertRoundTrip(fixture, [
        specialCharacterText,
        { [specialCharacterText]: 1 },
        JSON.parse('{"__proto__":{"admin":true}}'),
      ]),
  },
  {
    name: "headers are received unchanged, including reserved names and a large number of headers",
    run(fixture) {
      const reservedNames = [
        "CC",
        "x-death",
        "AWS.TraceHeader",
        "id",
        "__proto__",
        "Case",
        "case",
        "a.b c",
        specialCharacterText,
      ];
      const numberedNames = Array.from({ length: 40 }, (_, index) => `header-${index}`);
      const entries = [...reservedNames, ...numberedNames].map((name) => [name, `${name} ${specialCharacterText}`]);
      return assertRoundTrip(fixture, undefined, Object.fromEntries([...entries, ["empty", ""]]));
    },
  },
  {
    name: "headers just below the size limit are received unchanged",
    run: (fixture) => assertRoundTrip(fixture, undefined, { long: createPadding(limits.headerBytes - 100) }),
  },
  {
    name: "special characters in a message id and a topic are received unchanged",
    async run(fixture) {
      const [Placed, recorder] = [fixture.createMessageClass("Placed"), fixture.createRecorder()];
      const receiver = await fixture.startEndpoint("receiver", (config) => config.subscribe(Placed, recorder.handler));
      const messageId = `'"; -- %_ <&> é 🚚 ${"x".repeat(150)}`;
      await receiver.publish(new Placed("one"), { messageId, topic: specialCharacterText });
      const { context } = await recorder.waitForMessage("one");
      assert.deepEqual([context.messageId, context.topic], [messageId, specialCharacterText]);
    },
  },
  ...(["queue", "topic"] as const).map(
    (target): TestCase => ({
      name: `a message at the size limit of a ${target} is received, and can be moved to the error queue with a very large error`,
      async run(fixture) {
        const [Bulk, recorder] = [fixture.createMessageClass("Bulk"), fixture.createRecorder()];
        const { maxMessageBytes } = fixture.transport.traits;
        const maxBytes = Math.min(maxMessageBytes[target], maxMessageBytes.queue, maxTestedBytes);
        const message = new Bulk("one", createPadding(maxBytes - limits.failureBytes - envelopeHeaderBytes));
        const receiver = await fixture.startEndpoint("receiver", (config) => {
          config.recoverability(noRetries)[target === "queue" ? "handle" : "subscribe"](Bulk, (received, context) => {
            recorder.handler(received, context);
            throw new Error(`Huge: ${specialCharacterText.repeat(20_000)}`);
          });
        });
        await (target === "queue"
          ? receiver.send(message, { to: fixture.getEndpointName("receiver") })
          : receiver.publish(message));
        assert.ok(
          (await recorder.waitForMessage("one")).message.payload === message.payload,
          "The received body differs from the sent body.",
        );
        const [failedMessage] = await fixture.waitForFailedMessages(receiver, 1);
        assert.match(failedMessage?.error.message ?? "", /^Huge: /);
        assert.ok(
          failedMessage?.body.includes(String(message.payload)),
          "The body in the error queue differs from the sent body.",
        );
      },
    }),
  ),
  {
    name: "a message that exceeds the size limit is rejected without failing concurrent sends",
    async run(fixture) {
      const [Bulk, recorder] = [fixture.createMessageClass("Bulk"), fixture.createRecorder()];
      await fixture.startEndpoint("receiver", (config) => config.handle(Bulk, recorder.handler));
      const sender = await fixture.startSender(Bulk);
      const createOversizedMessage = (target: "queue" | "topic"): InstanceType<typeof Bulk> =>
        new Bulk("too large", "x".repeat(Math.min(fixture.transport.traits.maxMessageBytes[target], limits.bodyBytes)));
      const expectedError = { code: "too-large", outcomeUnknown: false };
      await Promise.all([
        sender.send(new Bulk("before")),
        assert.rejects(sender.send(createOversizedMessage("queue")), expectedError),
        assert.rejects(sender.publish(createOversizedMessage("topic")), expectedError),
        sender.send(new Bulk("after")),
      ]);
      await recorder.waitForExactLabels(["after", "before"]);
    },
  },
  {
    name: "messages whose total size exceeds the batch limit are all received",
    async run(fixture) {
      const [Bulk, Posted, recorder] = [
        fixture.createMessageClass("Bulk"),
        fixture.createMessageClass("Posted"),
        fixture.createRecorder(),
      ];
      await fixture.startEndpoint("receiver", (config) =>
        config.handle(Bulk, recorder.handler).subscribe(Posted, recorder.handler),
      );
      const sender = await fixture.startSender(Bulk);
      const { queue: maxQueueBytes, topic: maxTopicBytes } = fixture.transport.traits.maxMessageBytes;
      const createHalfSizePayload = (maxBytes: number): string =>
        createPadding(Math.floor(Math.min(maxBytes, 1024 * 1024) / 2));
      await Promise.all([
        ...["a", "b", "c"].map((label) => sender.send(new Bulk(label, createHalfSizePayload(maxQueueBytes)))),
        ...["d", "e", "f"].map((label) => sender.publish(new Posted(label, createHalfSizePayload(maxTopicBytes)))),
      ]);
      await recorder.waitForExactLabels([..."abcdef"]);
    },
  },
];
