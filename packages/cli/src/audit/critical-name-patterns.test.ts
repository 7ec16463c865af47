import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createCriticalNameMatcher } from "./critical-name-patterns.ts";

test("a pattern matches case-insensitively, and only the asterisk is a wildcard", async () => {
  const arbitraryString = fc.string({ unit: fc.constantFrom(..."aB.+#/*"), maxLength: 6 });
  await fc.assert(
    fc.property(arbitraryString, arbitraryString.filter(Boolean), (pattern, name) => {
      const equivalentRegExp = new RegExp(`^${pattern.replace(/[.+/]/g, "\\$&").replaceAll("*", ".*")}$`, "i");
      expect(createCriticalNameMatcher([pattern])(name) !== undefined).toBe(equivalentRegExp.test(name));
    }),
    { seed: 7, numRuns: 2000 },
  );
});
