import { expect, test } from "vitest";
import { Durable, Express } from "./decorators.ts";
import { createMessageType } from "./message-metadata.ts";

test("@Express, @Express() and Express(type) are equivalent", () => {
  @Express
  class WithoutParentheses {}
  @Express()
  class WithParentheses {}
  class WithFunctionCall {}
  expect(Express(WithFunctionCall)).toBe(WithFunctionCall);
  const types = [WithoutParentheses, WithParentheses, WithFunctionCall];
  expect(types.map((type) => createMessageType(type).declaredDurability)).toEqual(["express", "express", "express"]);
});

test("Durable throws for a class that is already @Express", () => {
  class Tick {}
  Express(Tick);
  expect(() => Durable(Tick)).toThrow(/both @Express and @Durable/);
});

test("Express throws for a value that is not a class", () => {
  expect(() => Express("Tick" as never)).toThrow(/must be applied to a class/);
});
