import * as fc from "fast-check";
import { expect, test } from "vitest";
import { propertyTestOptions } from "../../common/property-test.fixture.ts";
import { brokerName } from "./broker-name.ts";

const rules = { maxLength: 40, valid: /^[a-z0-9]+(-[a-z0-9]+)*$/, separator: "-" };

test("any name maps to a valid broker name, and distinct names map to distinct broker names", async () => {
  const arbitraryName = fc.oneof(
    fc.string({ unit: "binary", minLength: 1, maxLength: 60 }),
    fc.stringMatching(/^[aA.-]{1,50}$/),
  );
  await fc.assert(
    fc.property(arbitraryName, arbitraryName, (name, otherName) => {
      const mappedName = brokerName(name, rules);
      expect([rules.valid.test(mappedName), mappedName.length <= 40]).toEqual([true, true]);
      for (const candidate of [otherName, mappedName]) {
        if (candidate !== name) expect(brokerName(candidate, rules)).not.toBe(mappedName);
      }
    }),
    propertyTestOptions,
  );
});

test("a valid name is unchanged, and an invalid name maps to a prefix and a stable hash", () => {
  expect([brokerName("sales", rules), brokerName("sales.error", rules)]).toEqual([
    "sales",
    "sales-error-043372aa519b6fc1",
  ]);
});
