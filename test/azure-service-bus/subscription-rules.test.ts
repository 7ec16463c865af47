import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bindingMatches, type Envelope } from "waybill";
import { limits } from "#internal";
import { createEnvelope } from "#testing";
import {
  getRoutingProperties,
  toBinding,
  toRule,
} from "../../packages/azure-service-bus/src/topology/subscription-rules.ts";
import { propertyTestOptions } from "../cloud/arbitraries.ts";
import { quotas } from "../emulators/service-bus/quotas.ts";
import { compileFilter } from "../emulators/service-bus/sql-filter.ts";

const arbitraryText = fc.string({ unit: "binary", maxLength: 30 });
const createPathArbitrary = (level: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(level, { minLength: 1, maxLength }).map((levels) => levels.join("/"));

test("a rule matches exactly the events that its binding matches", async () => {
  const level = fc.constantFrom("a", "A", "", "%", "_", "' OR 1=1", "+", "#");
  const type = fc.constantFrom("Base", "base", "Derived", "%");
  const event = fc.record({
    type,
    ancestors: fc.array(type),
    topic: fc.option(createPathArbitrary(level, 4), { nil: undefined }),
  });
  const binding = fc.record({ type, pattern: createPathArbitrary(fc.oneof(level, fc.constantFrom("+", "#")), 4) });
  let matchCount = 0;
  const property = fc.property(binding, event, (binding, { type, ...details }) => {
    const envelope: Envelope = { ...createEnvelope("id", type, "{}"), details };
    const { sqlExpression, sqlParameters = {} } = toRule(binding).filter;
    const isMatch = compileFilter(sqlExpression, sqlParameters)(getRoutingProperties(envelope));
    expect(isMatch).toBe(bindingMatches(binding, envelope));
    matchCount += Number(isMatch);
  });
  await fc.assert(property, { ...propertyTestOptions, numRuns: 5000 });
  expect(matchCount).toBeGreaterThan(300);
});

test("every binding converts to a rule within the service's limits, and back to an equal binding", async () => {
  const binding = fc.record({ type: arbitraryText, pattern: createPathArbitrary(arbitraryText, limits.topicLevels) });
  const property = fc.property(binding, ({ type, pattern }) => {
    const rule = toRule({ type, pattern });
    expect(rule.filter.sqlExpression.length).toBeLessThanOrEqual(quotas.sqlFilterLength);
    expect(rule.name.length).toBeLessThanOrEqual(quotas.childNameLength);
    expect(toBinding(rule)).toEqual({ type, pattern });
  });
  await fc.assert(property, propertyTestOptions);
});

test("toBinding returns undefined for a rule that Waybill did not create", () => {
  expect(toBinding({ name: "audit", filter: { sqlExpression: "region <> '%:x'" } })).toBeUndefined();
  expect(toBinding({ name: "byLabel", filter: { subject: "x" } })).toBeUndefined();
});

test("a rule has the stored name and filter format", () => {
  expect(toRule({ type: "PriceTick", pattern: "market/+/#" })).toMatchInlineSnapshot(`
      {
        "filter": {
          "sqlExpression": "waybill_types LIKE '%/9a05759bbba92e8b%' AND waybill_topic LIKE '/e4d693d24e646cb7/________________%' AND waybill_types <> 'PriceTick:market%2F%2B%2F%23'",
        },
        "name": "v1-a2326fcd5adb306b",
      }
    `);
});
