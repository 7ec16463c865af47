import * as fc from "fast-check";
import type { Envelope } from "waybill";

export const propertyTestOptions = { seed: 5, numRuns: 300 };

const specialCharacter = fc.constantFrom(..."aA0-_. /\0\r\n<&'\"é\uFFFF😀");

/** Well-formed strings. The short ones from a small alphabet are often nearly equal. */
export const arbitraryString = fc.oneof(
  fc.string({ unit: "binary", maxLength: 200, size: "max" }),
  fc.string({ unit: specialCharacter, maxLength: 3 }),
  fc.string({ maxLength: 100, size: "max" }),
);

const arbitraryName = arbitraryString.map((text) => [...text].slice(0, 50).join(""));

export const arbitraryEnvelope: fc.Arbitrary<Envelope> = fc.record({
  id: arbitraryName,
  type: arbitraryName,
  durability: fc.constantFrom("durable", "express"),
  sentAt: fc.nat(),
  replyTo: fc.constant(undefined),
  details: fc.option(
    arbitraryString.map((value) => ({ headers: { name: value } })),
    { nil: undefined },
  ),
  body: fc.oneof(arbitraryString, fc.uint8Array()),
});

/** The key in generated connection strings. Valid Base64. */
export const secret = "Hunter22";

type ConnectionStringPart = readonly [name: string, value: string];

/**
 * Generates connection strings with all `requiredParts` and some `optionalParts`, in random order, with random
 * whitespace, and often corrupted.
 */
export function createConnectionStringArbitrary(
  requiredParts: readonly ConnectionStringPart[],
  optionalParts: readonly ConnectionStringPart[],
): fc.Arbitrary<string> {
  const whitespace = fc.constantFrom("", "", "", "", "", " ", "\n");
  const formatPart = (part: fc.Arbitrary<ConnectionStringPart>) =>
    fc
      .tuple(part, whitespace, whitespace, whitespace)
      .map(
        ([[name, value], leading, beforeEquals, trailing]) => `${leading}${name}${beforeEquals}=${value}${trailing}`,
      );
  const parts = fc
    .tuple(
      fc.tuple(...requiredParts.map((part) => formatPart(fc.constant(part)))),
      fc.array(formatPart(fc.constantFrom(...optionalParts)), { maxLength: 3 }),
    )
    .chain((lists) => fc.shuffledSubarray(lists.flat(), { minLength: lists.flat().length }));
  const arbitraryCorruption = fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.string({ unit: fc.constantFrom(..."=;: /%é\0"), maxLength: 2 }),
  );
  return fc.tuple(parts, fc.option(arbitraryCorruption, { freq: 2 })).map(([partList, corruption]) => {
    const text = partList.join(";");
    if (corruption === null) return text;
    const [offset, deleteCount, insertion] = corruption;
    return text.slice(0, offset % text.length) + insertion + text.slice((offset % text.length) + deleteCount);
  });
}
