import * as fc from "fast-check";
import { expect, test } from "vitest";
import { propertyTestOptions } from "../common/property-test.fixture.ts";
import { isTopicMatch, normalizePattern } from "./topics.ts";

/** The recursive definition of topic matching, on arrays of levels. */
function isReferenceMatch(pattern, topic) {
  const [level, ...remainingPattern] = pattern;
  if (level === undefined) return topic.length === 0;
  if (level === "#") {
    return isReferenceMatch(remainingPattern, topic) || (topic.length > 0 && isReferenceMatch(pattern, topic.slice(1)));
  }
  return (
    topic.length > 0 && (level === "+" || level === topic[0]) && isReferenceMatch(remainingPattern, topic.slice(1))
  );
}

test("any pattern matches the same topics as the reference implementation, before and after normalization", async () => {
  const arbitraryLevels = fc.array(fc.constantFrom("a", "b", "", "+", "#", "a#"), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.property(arbitraryLevels, arbitraryLevels, (pattern, topic) => {
      const expected = isReferenceMatch(pattern, topic);
      expect(isTopicMatch(pattern.join("/"), topic.join("/"))).toBe(expected);
      expect(isTopicMatch(normalizePattern(pattern.join("/")), topic.join("/"))).toBe(expected);
    }),
    { ...propertyTestOptions, numRuns: 5000 },
  );
});

test("an event without a topic matches only the pattern #", () => {
  expect(["#", "+", "a/#"].map((pattern) => isTopicMatch(pattern, undefined))).toEqual([true, false, false]);
});

test("matching completes for a pattern that causes exponential backtracking in a naive matcher", () => {
  expect(isTopicMatch(`${"#/a/".repeat(15)}b`, Array(32).fill("a").join("/"))).toBe(false);
});
