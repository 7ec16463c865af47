import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeString, encodeString, hashToId } from "./text-encoding.ts";

test("any string is encoded as printable ASCII and decodes to the original", async () => {
  const specialCharacterString = fc.string({ unit: fc.constantFrom("\0", "\\", '"', "\x7f", "\ud800", "u") });
  const property = fc.property(fc.oneof(fc.string({ unit: "binary" }), specialCharacterString), (value) => {
    expect(encodeString(value)).toMatch(/^[ -~]*$/);
    expect(decodeString(encodeString(value))).toBe(value);
  });
  await fc.assert(property, { seed: 4, numRuns: 200 });
});

test("hashToId returns the first eight bytes of the SHA-256 digest as a signed integer", () => {
  // SHA-256("abc") starts with ba7816bf8f01cfea.
  expect(hashToId("abc")).toBe(0xba7816bf8f01cfean - 2n ** 64n);
});
