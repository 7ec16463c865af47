import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getQueueName } from "../../packages/azure-storage-queues/src/topology/names.ts";
import { findQueueViolation } from "../brokers/azure-storage-queues-limits.ts";
import { arbitraryString, propertyTestOptions } from "../cloud/arbitraries.ts";

test("distinct names map to distinct valid queue names", async () => {
  const prefixes = fc.constantFrom("", "a", `${"p".repeat(29)}-`);
  const property = fc.property(prefixes, arbitraryString, arbitraryString, (prefix, firstName, secondName) => {
    const toQueueName = (name: string) => getQueueName({ name, role: "input" }, prefix);
    expect(findQueueViolation("PUT", `/account/${encodeURIComponent(toQueueName(firstName))}`, 0)).toBeUndefined();
    expect(toQueueName(firstName) === toQueueName(secondName)).toBe(firstName === secondName);
  });
  await fc.assert(property, propertyTestOptions);
});
