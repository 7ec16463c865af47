import * as fc from "fast-check";
import { expect, test } from "vitest";
import { propertyTestOptions } from "../common/property-test.fixture.ts";
import { createArbitraryEnvelope } from "./envelope.fixture.ts";
import { rawEnvelope, withDetails } from "./envelope.ts";
import { isExpired } from "./envelope-validation.ts";
import { decodeEnvelope, encodeEnvelope } from "./native-format.ts";
import { decodePack, encodePack } from "./pack.ts";

test("a corrupted envelope or pack is decoded to envelopes with valid field types, without throwing", async () => {
  const arbitraryMutations = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.property(createArbitraryEnvelope(fc.json()), arbitraryMutations, fc.nat(), (envelope, mutations, truncation) => {
      const corruptBytes = (bytes) => {
        for (const [offset, byte] of mutations) bytes[offset % bytes.length] = byte;
        return bytes.subarray(0, bytes.length - (truncation % 3) * (truncation % 50));
      };
      const decodedEnvelopes = [
        decodeEnvelope(corruptBytes(encodeEnvelope(envelope))),
        ...decodePack(corruptBytes(encodePack([envelope, envelope]))),
      ];
      expect(decodedEnvelopes.length).toBeGreaterThanOrEqual(2);
      for (const decoded of decodedEnvelopes) {
        expect(decoded).toMatchObject({ id: expect.any(String), type: expect.any(String), sentAt: expect.any(Number) });
      }
    }),
    { ...propertyTestOptions, numRuns: 2000 },
  );
});

test("random bytes are preserved as the body of an envelope with a decode error", async () => {
  await fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      for (const envelope of [decodeEnvelope(bytes), ...decodePack(bytes)]) {
        expect([[...envelope.body], typeof envelope.details.defect]).toEqual([[...bytes], "string"]);
      }
    }),
    propertyTestOptions,
  );
});

test("an envelope is expired at and after expiresAt", () => {
  const envelope = withDetails(rawEnvelope("{}"), { expiresAt: 1000 });
  expect([999, 1000, 1001].map((now) => isExpired(envelope, { now: () => now }))).toEqual([false, true, true]);
});

test("an envelope without expiresAt never expires", () => {
  expect(isExpired(rawEnvelope("{}"), { now: () => Number.MAX_SAFE_INTEGER })).toBe(false);
});
