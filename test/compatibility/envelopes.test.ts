import { expect, test } from "vitest";
import { decodeEnvelope, decodeHead, encodeEnvelope, encodeHead } from "waybill";
import type { BrokerFixture } from "./broker-fixture.ts";
import { readFixture, releasedVersion } from "./read-fixture.ts";

const envelopes = Object.values({
  ...readFixture<BrokerFixture>("postgres").envelopes,
  ...readFixture<BrokerFixture>("rabbitmq").envelopes,
}).map(({ fields, body, encoded }) => ({
  id: fields.id,
  envelope: { ...fields, body: Buffer.from(body, "latin1") },
  encoded: Buffer.from(encoded, "latin1"),
}));

test(`the envelopes of ${releasedVersion} contain every key of details`, () => {
  const keys = new Set(envelopes.flatMap(({ envelope }) => Object.keys(envelope.details ?? {})));
  const expectedKeys = `ancestors attempts baggage claim conversationId correlationId defect dueAt event expiresAt external
    failure headers inReplyTo replay rounds suspicions topic unsent`;
  expect([...keys].sort()).toEqual(expectedKeys.split(/\s+/));
});

test(`the envelopes of ${releasedVersion} contain every $waybill tag`, () => {
  const bodies = envelopes.map(({ envelope }) => envelope.body).join();
  const tags = new Set(bodies.match(/(?<="\$waybill":")[^"]+/g));
  expect([...tags].sort()).toEqual("Buffer Date Map Object Set Uint8Array bigint codec:Money undefined".split(" "));
});

test.for(envelopes)(`envelope $id of ${releasedVersion} is decoded with every field`, ({ envelope, encoded }) => {
  expect(decodeEnvelope(encoded)).toEqual(envelope);
  expect(decodeHead(encoded.toString().split("\n")[0], envelope.body)).toEqual(envelope);
});

test.for(envelopes)(`envelope $id is encoded to the bytes that ${releasedVersion} wrote`, ({ envelope, encoded }) => {
  expect(encodeEnvelope(envelope).toString("latin1")).toBe(encoded.toString("latin1"));
  expect(encodeHead(envelope)).toBe(encoded.toString().split("\n")[0]);
});
