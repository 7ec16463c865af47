import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeTags, encodeTags } from "../../packages/sqs/src/subscriptions/tag-codec.ts";
import { findSqsViolation } from "../brokers/sqs-limits.ts";
import { arbitraryString, propertyTestOptions } from "../cloud/arbitraries.ts";

test("strings round-trip through valid tags, and a string with a missing chunk is omitted", async () => {
  const property = fc.property(fc.uniqueArray(arbitraryString, { minLength: 1, maxLength: 5 }), (values) => {
    const tags = Object.assign({ team: "sales" }, ...values.map((value) => encodeTags("binding", value)));
    expect(findSqsViolation("TagQueue", { Tags: tags })).toBeUndefined();
    expect(decodeTags("binding", tags)).toEqual(values);
    delete tags[Object.keys(tags).at(-1) as string];
    expect(decodeTags("binding", tags)).toEqual(values.slice(0, -1));
  });
  await fc.assert(property, propertyTestOptions);
});
