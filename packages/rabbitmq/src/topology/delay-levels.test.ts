import * as fc from "fast-check";
import { expect, test } from "vitest";
import { delayLevelCount, delayTickMs, getDelayRoute } from "./delay-levels.ts";

test("a delay's routing key encodes the delay, rounded up to a tick and capped at the maximum", async () => {
  const maxDelayMs = (2 ** delayLevelCount - 1) * delayTickMs;
  const delays = fc.oneof(fc.integer({ min: 1, max: 5000 }), fc.integer({ min: 1, max: 1e13 }));
  const property = fc.property(delays, (delayMs) => {
    const { level, routingKey } = getDelayRoute(delayMs, "sales");
    const bits = routingKey.split(".").slice(0, -1);
    const expectedMs = Math.min(Math.ceil(delayMs / delayTickMs) * delayTickMs, maxDelayMs);
    expect(Number.parseInt(bits.join(""), 2) * delayTickMs).toBe(expectedMs);
    expect(level).toBe(delayLevelCount - 1 - bits.indexOf("1"));
  });
  await fc.assert(property, { seed: 20270104, numRuns: 500 });
});
