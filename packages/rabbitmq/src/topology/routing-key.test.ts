import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isTopicMatch, limits } from "#internal";
import { createBindingKey, RoutingKeyFactory } from "./routing-key.ts";

/** Applies the matching rules of an AMQP topic exchange. */
function isKeyMatch(pattern: string, routingKey: string): boolean {
  return isTopicMatch(pattern.replaceAll(".", "/").replaceAll("*", "+"), routingKey.replaceAll(".", "/"));
}

test("a binding key matches a routing key only if the durability, the type and the topic pattern match", async () => {
  const level = fc.constantFrom("a", "b", "", "a.b", "*", "+", "#", "a-long-level", "a-long-level2", "é");
  const topics = fc.array(level, { minLength: 1, maxLength: 4 }).map((levels) => levels.join("/"));
  const patterns = fc.array(fc.oneof(level, fc.constantFrom("+", "#")), { minLength: 1, maxLength: 5 });
  const property = fc.property(patterns, topics, (levels, topic) => {
    const pattern = levels.join("/");
    const routingKey = new RoutingKeyFactory().createRoutingKey("durable", "Tick", topic);
    expect(isKeyMatch(createBindingKey("durable", { type: "Tick", pattern }), routingKey)).toBe(
      isTopicMatch(pattern, topic),
    );
    expect(isKeyMatch(createBindingKey("express", { type: "Tick", pattern }), routingKey)).toBe(false);
    expect(isKeyMatch(createBindingKey("any", { type: "Tock", pattern }), routingKey)).toBe(false);
  });
  await fc.assert(property, { seed: 20270104, numRuns: 3000 });
});

test("the routing key of a topic with the maximum depth has at most 255 bytes", () => {
  const topic = Array.from({ length: limits.topicLevels }, () => "é".repeat(15)).join("/");
  expect(new RoutingKeyFactory().createRoutingKey("durable", "n".repeat(200), topic).length).toBeLessThanOrEqual(255);
});
