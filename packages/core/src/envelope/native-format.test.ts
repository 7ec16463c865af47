import * as fc from "fast-check";
import { expect, test } from "vitest";
import { propertyTestOptions } from "../common/property-test.fixture.ts";
import { createArbitraryEnvelope } from "./envelope.fixture.ts";
import { bodyToBuffer } from "./envelope.ts";
import { decodeEnvelope, decodeHead, encodeEnvelope, encodeHead, estimateEnvelopeSize } from "./native-format.ts";

const storedVersion1 =
  '{"v":1,"id":"m1","type":"Order","durability":"express","sentAt":5,"replyTo":"web","details":{"topic":"a/b"}}\n{"id":1}';

const normalizeBody = (envelope) => ({ ...envelope, body: [...bodyToBuffer(envelope.body)] });

test("any envelope survives a round trip, and its encoded size is at most the estimate", async () => {
  await fc.assert(
    fc.property(createArbitraryEnvelope(fc.oneof(fc.json(), fc.uint8Array())), (envelope) => {
      const encoded = encodeEnvelope(envelope);
      expect(normalizeBody(decodeEnvelope(encoded))).toEqual(normalizeBody(envelope));
      expect(decodeHead(encodeHead(envelope), envelope.body)).toEqual(envelope);
      expect(estimateEnvelopeSize(envelope)).toBeGreaterThanOrEqual(encoded.length);
    }),
    propertyTestOptions,
  );
});

test("a stored version 1 envelope is decoded and re-encoded to the same bytes", () => {
  expect(encodeEnvelope(decodeEnvelope(Buffer.from(storedVersion1))).toString()).toBe(storedVersion1);
});

test("an envelope of an unknown version has a decode error that names the supported version", () => {
  expect(decodeEnvelope(Buffer.from(storedVersion1.replace('"v":1', '"v":2'))).details.defect).toMatch(/version 1/);
});

test("an envelope with a detail of the wrong type has a decode error that names the detail", () => {
  expect(decodeEnvelope(Buffer.from(storedVersion1.replace('"a/b"', "7"))).details.defect).toMatch(/"topic"/);
});

test("an envelope whose details are nested too deeply to re-encode has a decode error", () => {
  const encoded = `{"v":1,"id":"m1","details":{"future":${"[".repeat(20_000)}${"]".repeat(20_000)}}}\n{}`;
  expect(decodeEnvelope(Buffer.from(encoded)).details).toEqual({ defect: expect.stringMatching(/nested deeper/) });
});
