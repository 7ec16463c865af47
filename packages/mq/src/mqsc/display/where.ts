import { quoteString } from "#internal";
import { attributeRules } from "../../objects/attribute-rules.ts";
import type { DisplayRow } from "../command.ts";
import { CommandError, createUnknownKeywordError } from "../command-error.ts";
import { toCanonicalAttribute } from "../parse-attributes.ts";
import type { Parameter } from "../parse-command.ts";
import type { DisplayView } from "./view.ts";

export interface Condition {
  readonly field: string;
  isMatch(row: DisplayRow): boolean;
}

type ComparisonOperator = (actual: string, expected: string) => boolean;

const isInteger = (text: string): boolean => /^-?\d+$/.test(text);

function compareValues(actual: string, expected: string): number {
  if (isInteger(actual) && isInteger(expected)) return Number(actual) - Number(expected);
  return actual < expected ? -1 : Number(actual > expected);
}

const isGenericMatch: ComparisonOperator = (actual, expected) =>
  expected.endsWith("*") ? actual.startsWith(expected.slice(0, -1)) : actual === expected;

const operators: ReadonlyMap<string, ComparisonOperator> = new Map<string, ComparisonOperator>([
  ["EQ", (actual, expected) => compareValues(actual, expected) === 0],
  ["NE", (actual, expected) => compareValues(actual, expected) !== 0],
  ["LT", (actual, expected) => compareValues(actual, expected) < 0],
  ["LE", (actual, expected) => compareValues(actual, expected) <= 0],
  ["GT", (actual, expected) => compareValues(actual, expected) > 0],
  ["GE", (actual, expected) => compareValues(actual, expected) >= 0],
  ["LK", isGenericMatch],
  ["NL", (actual, expected) => !isGenericMatch(actual, expected)],
  ["CT", (actual, expected) => actual.split(",").includes(expected)],
  ["EX", (actual, expected) => !actual.split(",").includes(expected)],
  ["CTG", (actual, expected) => actual.split(",").some((item) => isGenericMatch(item, expected))],
  ["EXG", (actual, expected) => !actual.split(",").some((item) => isGenericMatch(item, expected))],
]);

const statusChoices: Readonly<Record<string, readonly string[]>> = {
  DURABLE: ["YES", "NO"],
  SUBTYPE: ["ADMIN", "API", "PROXY"],
  DEFTYPE: ["PREDEFINED"],
  STATUS: ["INACTIVE", "RUNNING", "RETRYING", "STOPPED", "BINDING", "STARTING", "STOPPING", "PAUSED"],
};

/** Returns the valid keywords of `field` across all object types, or an empty array if it is not an enumeration. */
function getChoices(field: string): string[] {
  const keywordLists = Object.values(attributeRules).flatMap((rulesByName) =>
    rulesByName[field]?.kind === "choice" ? rulesByName[field].keywords : [],
  );
  return [...(statusChoices[field] ?? []), ...keywordLists.flatMap((keyword) => keyword ?? [])];
}

/** Rejects a misspelled keyword, because an empty result would wrongly suggest that no such objects exist. */
export function createCondition(field: string, operator: string, value: string, line: number): Condition {
  const applyOperator = operators.get(operator);
  if (!applyOperator)
    throw createUnknownKeywordError({ keyword: operator, line }, "an operator of WHERE", operators.keys());
  const choices = operator === "EQ" || operator === "NE" ? getChoices(field) : [];
  const expected = choices.length > 0 ? value.toUpperCase() : value.trim() === "" ? "" : value;
  if (choices.length > 0 && !choices.includes(expected))
    throw createUnknownKeywordError({ keyword: expected, line }, `a value of ${field}`, choices);
  return { field, isMatch: (row) => row[field] !== undefined && applyOperator(row[field], expected) };
}

export function parseWhere({ values = [], line }: Parameter, view: DisplayView): Condition {
  const [attributeName, operator, value, unexpectedToken] = values.map(({ text }) => text);
  if (attributeName === undefined || operator === undefined || value === undefined || unexpectedToken !== undefined) {
    throw new CommandError(line, "WHERE requires an attribute, an operator and a value, such as WHERE(DURABLE EQ NO).");
  }
  const field = toCanonicalAttribute(attributeName);
  if (view.ignoredFields?.includes(field) && !view.fields.has(field)) {
    throw new CommandError(
      line,
      `${quoteString(field)} is not emulated, so WHERE cannot filter on it. Use another attribute.`,
    );
  }
  if (!view.fields.has(field))
    throw createUnknownKeywordError(
      { keyword: attributeName, line },
      "an attribute that WHERE can filter on",
      view.fields,
    );
  return createCondition(field, operator, value, line);
}
