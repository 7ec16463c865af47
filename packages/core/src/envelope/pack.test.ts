import * as fc from "fast-check";
import { expect, test } from "vitest";
import { propertyTestOptions } from "../common/property-test.fixture.ts";
import { createArbitraryEnvelope } from "./envelope.fixture.ts";
import { decodePack, encodePack } from "./pack.ts";

test("any list of envelopes survives a round trip through a pack", async () => {
  await fc.assert(
    fc.property(
      fc.array(createArbitraryEnvelope(fc.json()), { minLength: 1 }),
      (envelopes) => void expect(decodePack(encodePack(envelopes))).toEqual(envelopes),
    ),
    propertyTestOptions,
  );
});

test("a pack of 10,001 messages is decoded as one invalid envelope", () => {
  const pack = Buffer.from(`{"v":1,"heads":[${Array(10_001).fill("[]")}]}${"\n{}".repeat(10_001)}`);
  expect(decodePack(pack)).toMatchObject([{ body: pack, details: { defect: expect.stringMatching(/10000/) } }]);
});
