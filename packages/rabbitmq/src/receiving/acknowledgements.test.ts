import type { Message } from "amqplib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { UnackedDeliveryTags } from "./acknowledgements.ts";

test("cumulative acknowledgements settle exactly the requested deliveries, in any request order", async () => {
  const tags = Array.from({ length: 12 }, (_, index) => index + 1);
  const step = fc.tuple(fc.shuffledSubarray(tags), fc.constantFrom("ack" as const, "release" as const));
  const property = fc.property(fc.array(step), (steps) => {
    const expectedOutcomes = new Map<number, string>();
    const actualOutcomes = new Map<number, string>();
    const createSettleMock = (outcome: string) => (message: Message, isCumulative: boolean) => {
      const { deliveryTag } = message.fields;
      expect(actualOutcomes.has(deliveryTag)).toBe(false);
      for (const tag of isCumulative ? tags.slice(0, deliveryTag) : [deliveryTag]) {
        actualOutcomes.getOrInsert(tag, outcome);
      }
    };
    const unackedTags = new UnackedDeliveryTags({ ack: createSettleMock("ack"), nack: createSettleMock("release") });
    for (const tag of tags) unackedTags.add(tag);
    for (const [batchTags, outcome] of steps) {
      for (const tag of batchTags) expectedOutcomes.getOrInsert(tag, outcome);
      const batch = batchTags.map((tag) => ({ tag }));
      unackedTags.settle(batch, outcome);
      expect(actualOutcomes).toEqual(expectedOutcomes);
    }
  });
  await fc.assert(property, { seed: 20270104, numRuns: 500 });
});
