import * as fc from "fast-check";

export const arbitraryString = fc.string({ unit: "binary", minLength: 1, maxLength: 20 });

export function createArbitraryEnvelope(body) {
  return fc.record({
    id: arbitraryString,
    type: arbitraryString,
    durability: fc.constantFrom("durable", "express"),
    sentAt: fc.integer({ min: 0, max: 2 ** 43 }),
    replyTo: fc.option(arbitraryString, { nil: undefined }),
    details: fc.option(
      fc.record(
        {
          topic: arbitraryString,
          ancestors: fc.array(arbitraryString),
          headers: fc.dictionary(arbitraryString, arbitraryString),
          attempts: fc.nat(),
        },
        { requiredKeys: [] },
      ),
      { nil: undefined },
    ),
    body,
  });
}
