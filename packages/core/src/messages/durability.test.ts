import * as fc from "fast-check";
import { expect, test } from "vitest";
import { propertyTestOptions } from "../common/property-test.fixture.ts";
import { Durable, Express } from "./decorators.ts";
import { resolveDurability } from "./durability.ts";
import { createMessageType } from "./message-metadata.ts";

test("for any combination of rules, the first applicable rule determines the durability", async () => {
  const arbitraryDurability = fc.constantFrom(undefined, "durable", "express");
  const arbitraryRules = fc.record({
    sendOption: arbitraryDurability,
    derivedDurability: arbitraryDurability,
    baseDurability: arbitraryDurability,
    conventionResults: fc.array(fc.boolean(), { maxLength: 3 }),
    durableMessages: fc.boolean(),
  });
  const property = fc.property(arbitraryRules, (rules) => {
    const { sendOption, derivedDurability, baseDurability, conventionResults, durableMessages } = rules;
    class Base {}
    class Derived extends Base {}
    const decorators = { durable: Durable, express: Express };
    if (baseDurability) decorators[baseDurability](Base);
    if (derivedDurability) decorators[derivedDurability](Derived);
    const declaredDurability = derivedDurability ?? baseDurability;
    const settings = { conventions: conventionResults.map((result) => () => result), durableMessages };
    const getDecision = () => resolveDurability(createMessageType(Derived), settings, sendOption);
    if (sendOption === "express" && declaredDurability === "durable")
      return void expect(getDecision).toThrow(/@Durable/);
    const decisionsByPrecedence = [
      { rule: "send-option", durability: sendOption },
      { rule: "decorator", durability: declaredDurability },
      { rule: "convention", durability: conventionResults.includes(true) ? "express" : undefined },
      { rule: "endpoint-setting", durability: durableMessages ? undefined : "express" },
      { rule: "default", durability: "durable" },
    ];
    expect(getDecision()).toEqual(decisionsByPrecedence.find(({ durability }) => durability !== undefined));
  });
  await fc.assert(property, propertyTestOptions);
});
