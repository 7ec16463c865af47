import type { Message } from "amqplib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Envelope } from "waybill";
import { bodyToBuffer } from "#internal";
import { eventExchange } from "../topology/names.ts";
import { decodeMessage, encodeMessage } from "./message-codec.ts";

const propertyTestOptions = { seed: 20270104, numRuns: 500 };
const unicodeStrings = fc.string({ unit: "binary" });
const reservedOrInvalidStrings = fc.constantFrom(
  "CC",
  "BCC",
  "x-death",
  "waybill",
  "waybill-topic",
  "!",
  "__proto__",
  "",
  "é".repeat(200),
  "\ud800",
);
const strings = fc.oneof(unicodeStrings, reservedOrInvalidStrings);
const headers = fc.array(fc.tuple(strings, strings), { minLength: 1 }).map((entries) => Object.fromEntries(entries));
const envelopes = fc.record({
  id: strings,
  type: strings,
  durability: fc.constantFrom("durable" as const, "express" as const),
  sentAt: fc.nat().map((seconds) => seconds * 1000),
  replyTo: fc.option(strings.filter(Boolean), { nil: undefined }),
  details: fc.record({ headers, correlationId: strings, topic: strings, attempts: fc.nat() }, { requiredKeys: [] }),
  body: fc.uint8Array(),
});

function normalizeEnvelope(envelope: Envelope) {
  const body = [...bodyToBuffer(envelope.body)];
  return JSON.parse(JSON.stringify({ ...envelope, details: { ...envelope.details }, body }));
}

test("any published, sent or failed envelope round-trips, with a small or a large header limit", async () => {
  const kinds = fc.constantFrom("published", "sent", "failed");
  const property = fc.property(envelopes, kinds, fc.constantFrom(60, 50_000), (input, kind, maxHeaderBytes) => {
    const published = kind === "published";
    const envelope = published ? { ...input, details: { ...input.details, event: true } } : input;
    const persistent = kind === "failed" || envelope.durability === "durable";
    const { content, options } = encodeMessage(envelope, { published, persistent, maxHeaderBytes }, undefined);
    const properties = { ...options, deliveryMode: options.persistent ? 2 : 1 };
    const message = { content, properties, fields: { exchange: published ? eventExchange : "" } } as Message;
    expect(decodeMessage(message).map(normalizeEnvelope)).toEqual([normalizeEnvelope(envelope)]);
    expect(Object.keys(options.headers ?? {}).filter((name) => /^(x-|B?CC$|!$)/.test(name))).toEqual([]);
  });
  await fc.assert(property, propertyTestOptions);
});

test("decoding an arbitrary AMQP message does not throw, and preserves its body", async () => {
  const metadataHeaders = fc.oneof(
    fc.anything(),
    fc.json(),
    fc.jsonValue().map((details) => JSON.stringify({ v: 1, details })),
  );
  const contentTypes = fc.constantFrom(undefined, "application/vnd.waybill.pack", "application/vnd.waybill.envelope");
  const property = fc.property(
    metadataHeaders,
    fc.dictionary(unicodeStrings, fc.anything()),
    contentTypes,
    unicodeStrings,
    (metadataHeader, otherHeaders, contentType, body) => {
      const properties = { contentType, headers: { ...otherHeaders, waybill: metadataHeader } };
      const message = { content: Buffer.from(body), properties, fields: { exchange: "" } } as unknown as Message;
      expect(decodeMessage(message).map((envelope) => bodyToBuffer(envelope.body).toString())).toEqual([body]);
    },
  );
  await fc.assert(property, propertyTestOptions);
});
