import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getQueueName } from "./names.ts";

test("distinct names map to distinct queue names that are valid on the broker", async () => {
  const segment = fc.constantFrom("amq.", "waybill.v1.", "a", "A", "\n", "_", "é".repeat(70));
  const names = fc.array(segment, { minLength: 1, maxLength: 4 }).map((segments) => segments.join(""));
  const toBrokerName = (name: string) => getQueueName({ name, role: "input" });
  const property = fc.property(names, names, (name, otherName) => {
    const brokerName = toBrokerName(name);
    expect(brokerName === toBrokerName(otherName)).toBe(name === otherName);
    expect(brokerName).not.toMatch(/^amq\.|\n/);
    expect(Buffer.byteLength(brokerName)).toBeLessThanOrEqual(255);
    if (brokerName !== name) expect(toBrokerName(brokerName)).not.toBe(brokerName);
  });
  await fc.assert(property, { seed: 20270104, numRuns: 500 });
});
