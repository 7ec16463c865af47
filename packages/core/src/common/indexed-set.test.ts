import * as fc from "fast-check";
import { expect, test } from "vitest";
import { IndexedSet } from "./indexed-set.ts";

test("an IndexedSet has the same contents as a Set after any sequence of additions and deletions", async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), fc.nat(7))), (operations) => {
      const items = Array.from({ length: 8 }, (_, id) => ({ id, index: -1 }));
      const [actual, expected] = [new IndexedSet(), new Set()];
      for (const [isAddition, id] of operations) {
        if (!isAddition) expect(actual.delete(items[id])).toBe(expected.delete(items[id]));
        else if (!expected.has(items[id])) for (const set of [actual, expected]) set.add(items[id]);
      }
      expect(new Set(actual.toArray())).toEqual(expected);
      expect(actual.size).toBe(expected.size);
    }),
    { seed: 11 },
  );
});
