import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Envelope } from "waybill";
import { bodyToBuffer, getEndpointQueue } from "#internal";
import { createEnvelope, toOutgoing } from "#testing";
import { decodeRows, encodeBatch } from "../../packages/sql/src/transport/codec.ts";

const propertyTestOptions = { seed: 4, numRuns: 200 };
const anyString = fc.string({ unit: "binary" });
const anyMessages = fc.array(
  fc.record({ id: anyString, body: fc.oneof(anyString, fc.uint8Array()), copyCount: fc.nat(2) }),
);

/** Encodes each message for `copyCount` queues, starting with the queue id "1". */
function encodeMessages(messages) {
  const copyCounts = new Map<Envelope, number>(
    messages.map(({ id, body, copyCount }) => [createEnvelope(id, "T", body), copyCount]),
  );
  const getQueueIds = (envelope: Envelope) => ["1", "2"].slice(0, copyCounts.get(envelope));
  return { copyCounts, ...encodeBatch([...copyCounts.keys()].map(toOutgoing), getQueueIds) };
}

test("each row of an encoded batch decodes to its original envelope", async () => {
  const property = fc.property(anyMessages, (messages) => {
    const { copyCounts, payload, rows } = encodeMessages(messages);
    const storedRows = rows.map(({ startPosition, headerBytes, bodyBytes }, id) => {
      const bodyOffset = startPosition - 1 + headerBytes;
      const head = payload.toString("ascii", startPosition - 1, bodyOffset);
      const body = payload.subarray(bodyOffset, bodyOffset + bodyBytes);
      return { id, due_ms: 0, claims: 1, lapsed: false, head, body };
    });
    const expectedEnvelopes = [...copyCounts].flatMap(([envelope, copyCount]) =>
      Array(copyCount).fill({ ...envelope, body: bodyToBuffer(envelope.body) }),
    );
    const deliveries = decodeRows(getEndpointQueue("sales", "input"), storedRows);
    expect(deliveries.flatMap(({ envelopes }) => envelopes)).toEqual(expectedEnvelopes);
  });
  await fc.assert(property, propertyTestOptions);
});

test("a batch's payload contains a message once if it has destinations, and omits a message without destinations", async () => {
  const property = fc.property(anyMessages, (messages) => {
    const { payload, rows } = encodeMessages(messages);
    const firstCopies = rows.filter(({ queueId }) => queueId === "1");
    expect(payload.length).toBe(firstCopies.reduce((sum, row) => sum + row.headerBytes + row.bodyBytes, 0));
  });
  await fc.assert(property, propertyTestOptions);
});
