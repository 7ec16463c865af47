import * as fc from "fast-check";
import { expect, test } from "vitest";
import { propertyTestOptions } from "../common/property-test.fixture.ts";
import { defaultRecoverability, getScheduledAction } from "./policy.ts";

test("jitter only shortens a retry delay, by at most the configured fraction", async () => {
  await fc.assert(
    fc.property(fc.double({ min: 0, max: 1, noNaN: true }), fc.integer({ min: 1, max: 3 }), (jitter, round) => {
      const { delayMs } = getScheduledAction({ ...defaultRecoverability, jitter }, round, 5);
      expect(delayMs).toBeLessThanOrEqual(10_000 * round);
      expect(delayMs).toBeGreaterThanOrEqual(10_000 * round * (1 - jitter) - 1);
    }),
    propertyTestOptions,
  );
});
