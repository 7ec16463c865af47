import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getEndpointQueue } from "#internal";
import {
  defaultTopic,
  getQueuePath,
  getSubscriptionName,
  isValidEntityName,
} from "../../packages/azure-service-bus/src/topology/names.ts";
import { propertyTestOptions } from "../cloud/arbitraries.ts";
import { quotas } from "../emulators/service-bus/quotas.ts";

const arbitraryText = fc.string({ unit: "binary", maxLength: 30 });

test("distinct names map to valid entity names that differ case-insensitively", async () => {
  const name = fc.oneof(
    arbitraryText,
    fc.stringMatching(/^[aA._-]{1,4}$/),
    fc.string({ minLength: 45, maxLength: 300 }),
  );
  const property = fc.property(fc.uniqueArray(name, { minLength: 2, maxLength: 20 }), (names) => {
    const queues = names.map((name) => getEndpointQueue(name, "input"));
    for (const entityNames of [queues.map(getQueuePath), queues.map(getSubscriptionName)]) {
      expect(entityNames.every(isValidEntityName)).toBe(true);
      expect(new Set(entityNames.map((name) => name.toLowerCase())).size).toBe(names.length);
    }
    expect(queues.every((queue) => getSubscriptionName(queue).length <= quotas.childNameLength)).toBe(true);
  });
  await fc.assert(property, propertyTestOptions);
});

test("a valid queue name is unchanged, unless it equals the default topic", () => {
  expect(getQueuePath(getEndpointQueue("sales", "error"))).toBe("sales.error");
  expect(getQueuePath(getEndpointQueue(defaultTopic, "input"))).not.toBe(defaultTopic);
});
