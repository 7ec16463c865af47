import assert from "node:assert/strict";
import type { Message } from "amqplib";
import * as fc from "fast-check";
import { decodeEnvelope, type Envelope, encodeEnvelope } from "waybill";
import { QueueManager } from "waybill/mq";
import { bodyToBuffer, decodePack, isTopicMatch } from "#internal";
import { normalizePattern, validateTopic } from "../../packages/core/src/envelope/topics.ts";
import { decodeMessage, encodeMessage } from "../../packages/rabbitmq/src/codec/message-codec.ts";
import { createBindingKey, RoutingKeyFactory } from "../../packages/rabbitmq/src/topology/routing-key.ts";
import { catchWaybillError } from "./assert-waybill-error.ts";
import { createInputArbitrary, type FuzzTarget } from "./inputs.ts";

const jsonTokens = [...'{}[]",:\n\\', "null", "-1", "1e999", '"v":1', '"details":', '"heads":', '"a"', "[],", "\n{}"];
const detailNames = ["headers", "ancestors", "topic", "attempts", "dueAt", "failure", "external", "defect", "future"];

const nestedArrays = fc.constantFrom(2, 200, 20_000).map((depth) => "[".repeat(depth) + "]".repeat(depth));
const failures = nestedArrays.map(
  (nestedArray) => `{"name":"Error","message":"Failed.","at":1,"future":${nestedArray}}`,
);
const values = fc.oneof(
  fc.json({ maxDepth: 2 }),
  fc.constantFrom('{"a":"b"}', '["a"]', '"a"', "1"),
  nestedArrays,
  failures,
);
const details = fc
  .array(fc.tuple(fc.constantFrom(...detailNames), values), { maxLength: 2 })
  .map((entries) => `{${entries.map(([name, value]) => `"${name}":${value}`)}}`);

/** Every decoded envelope must be encodable, or it could be neither retried nor moved to the error queue. */
function assertEncodable(envelope: Envelope): void {
  const { id, type, sentAt } = envelope;
  assert.ok(typeof id === "string" && typeof type === "string" && Number.isFinite(sentAt));
  encodeEnvelope(envelope);
  encodeMessage(envelope, { published: false, persistent: true, maxHeaderBytes: 50_000 }, undefined);
}

export const envelopeTarget: FuzzTarget = {
  inputs: createInputArbitrary(
    details.map((detailsJson) => `{"v":1,"id":"m1","type":"Order","sentAt":5,"details":${detailsJson}}\n{"id":1}`),
    jsonTokens,
  ),
  verify(input) {
    const storedBytes = Buffer.from(input);
    const envelope = decodeEnvelope(storedBytes);
    assertEncodable(envelope);
    const body = bodyToBuffer(envelope.body);
    assert.ok(
      body.equals(storedBytes) || body.equals(storedBytes.subarray(storedBytes.indexOf("\n") + 1)),
      "Decoding modified the body.",
    );

    const properties = { messageId: "m1", type: "Order", headers: { waybill: input.split("\n", 1)[0] } };
    decodeMessage({ content: storedBytes, fields: { exchange: "" }, properties } as unknown as Message).forEach(
      assertEncodable,
    );
  },
};

export const packTarget: FuzzTarget = {
  inputs: createInputArbitrary(
    fc.array(details, { minLength: 1, maxLength: 4 }).map((detailsList) => {
      const headers = detailsList.map((detailsJson) => `["m1","Order","durable",5,null,${detailsJson}]`);
      return `{"v":1,"heads":[${headers}]}${'\n{"id":1}'.repeat(detailsList.length)}`;
    }),
    jsonTokens,
  ),
  verify(input) {
    const storedBytes = Buffer.from(input);
    const envelopes = decodePack(storedBytes);
    envelopes.forEach(assertEncodable);
    if (envelopes[0]?.body === storedBytes) return assert.ok(envelopes.length === 1 && envelopes[0].details?.defect);
    assert.deepEqual(
      envelopes.map(({ body }) => body),
      storedBytes.toString().split("\n").slice(1),
    );
  },
};

const levels = ["a", "b", "", "+", "#", "a#", "*", "a.b", "a-long-level"];
const topics = fc
  .array(fc.constantFrom(...levels), { minLength: 1, maxLength: 6 })
  .map((topicLevels) => topicLevels.join("/"));
const toTopic = (key: string) => key.replaceAll(".", "/").replaceAll("*", "+");

/** The input is `<pattern> <topic>`. Topic matching must be identical in core, the MQ emulator and RabbitMQ. */
export const patternTarget: FuzzTarget = {
  inputs: createInputArbitrary(
    fc.tuple(topics, topics).map((pair) => pair.join(" ")),
    [...levels, "/", "#/", "+/"],
  ),
  verify(input) {
    const [pattern, topic] = input.split(" ", 2).map((part) => catchWaybillError(() => validateTopic(part, "refused")));
    if (typeof pattern !== "string" || typeof topic !== "string") return;
    const [isMatch, normalizedPattern] = [isTopicMatch(pattern, topic), normalizePattern(pattern)];
    const connection = new QueueManager("QM1").connect();
    const subscription = connection.subscribe(pattern);
    connection.publish(topic, "x");
    const bindingKey = createBindingKey("durable", { type: "Tick", pattern: normalizedPattern });
    const routingKey = new RoutingKeyFactory().createRoutingKey("durable", "Tick", topic);
    assert.ok(
      bindingKey.length <= 255 && routingKey.length <= 255,
      "The binding key or routing key exceeds 255 characters.",
    );
    assert.deepEqual(
      [
        isTopicMatch(normalizedPattern, topic),
        subscription.get() !== undefined,
        isTopicMatch(toTopic(bindingKey), toTopic(routingKey)),
      ],
      [isMatch, isMatch, isMatch],
    );
  },
};
