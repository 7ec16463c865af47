import { quoteString } from "#internal";
import { type AttributeRule, attributeRules } from "../objects/attribute-rules.ts";
import { type ObjectType, objectNamePattern } from "../objects/definition.ts";
import { createDuplicateParameterError, getSingleValue, getStringValue } from "./command.ts";
import { CommandError, createUnknownKeywordError, findClosestName } from "./command-error.ts";
import { flagAttributes, ignoredAttributes, listAttributes, secretAttributes } from "./ignored-attributes.ts";
import type { Parameter } from "./parse-command.ts";

/** The parsed parameters of a `DEFINE` or `ALTER` command. */
export interface ParsedAttributes {
  readonly values: Record<string, string>;
  /** The script line number of each parameter, keyed by canonical name. */
  readonly lines: ReadonlyMap<string, number>;
  /** Parameters that control the command instead of setting an attribute, such as `REPLACE` and `LIKE`. */
  readonly options: ReadonlyMap<string, Parameter>;
  readonly notEmulated: readonly string[];
}

const attributeSynonyms = new Map([["TARGQ", "TARGET"]]);

export function toCanonicalAttribute(keyword: string): string {
  const isNegatedFlag = keyword.startsWith("NO") && flagAttributes.has(keyword.slice(2));
  return isNegatedFlag ? keyword.slice(2) : (attributeSynonyms.get(keyword) ?? keyword);
}

/** Returns the names of all attributes of `type`, with the emulated attributes first. */
export function getAttributeNames(type: ObjectType): string[] {
  return [...Object.keys(attributeRules[type] ?? {}), ...(ignoredAttributes.get(type) ?? [])];
}

export function parseAttributes(
  type: ObjectType,
  parameters: readonly Parameter[],
  optionNames: readonly string[],
): ParsedAttributes {
  const values: Record<string, string> = {};
  const lines = new Map<string, number>();
  const options = new Map<string, Parameter>();
  const notEmulated: string[] = [];
  for (const parameter of parameters) {
    const { keyword, line } = parameter;
    const name = keyword === "NOREPLACE" ? "REPLACE" : toCanonicalAttribute(keyword);
    if (lines.has(name)) throw createDuplicateParameterError(parameter);
    lines.set(name, line);
    const rule = attributeRules[type]?.[name];
    if (optionNames.includes(keyword)) options.set(keyword, parameter);
    else if (rule) values[name] = parseEmulatedValue(name, rule, parameter);
    else if (ignoredAttributes.get(type)?.has(name)) {
      values[name] = parseIgnoredValue(name, parameter);
      notEmulated.push(name);
    } else {
      const names = getAttributeNames(type);
      const negatedFlags = names
        .filter((attributeName) => flagAttributes.has(attributeName))
        .map((flag) => `NO${flag}`);
      throw createUnknownKeywordError(parameter, `an attribute of a ${type}`, [
        ...names,
        ...negatedFlags,
        ...optionNames,
      ]);
    }
  }
  return { values, lines, options, notEmulated };
}

function parseFlagValue(name: string, { keyword, values, line }: Parameter): string {
  if (values)
    throw new CommandError(line, `${keyword} does not accept a value. Write ${name} or NO${name} without parentheses.`);
  return keyword === name ? "YES" : "NO";
}

function parseIgnoredValue(name: string, parameter: Parameter): string {
  if (flagAttributes.has(name)) return parseFlagValue(name, parameter);
  const { values } = parameter;
  const text =
    values && values.length > 1 && listAttributes.has(name)
      ? values.map((value) => value.text).join(",")
      : getSingleValue(parameter);
  return secretAttributes.has(name) && text !== "" ? "********" : text;
}

function parseEmulatedValue(name: string, rule: AttributeRule, parameter: Parameter): string {
  if (rule.kind === "flag") return parseFlagValue(name, parameter);
  const throwInvalidValue = (text: string, suggestion: string): never => {
    throw new CommandError(
      parameter.line,
      `${name} cannot be ${quoteString(text)}. ${suggestion}`,
      "MQRCCF_ATTR_VALUE_ERROR",
    );
  };
  const parseName = (paddedName: string): string => {
    const text = paddedName.trimEnd();
    return text === "" || objectNamePattern.test(text) ? text : throwInvalidValue(text, getNameSuggestion(text, 48));
  };
  if (rule.kind === "list") {
    const values = parameter.values ?? [{ text: getSingleValue(parameter) }];
    return values.flatMap(({ text }) => text.split(",").flatMap((name) => parseName(name.trim()) || [])).join(",");
  }
  const text = getStringValue(parameter);
  const { keywords = [], min = 0, max = 0 } = rule;
  if (rule.kind === "name") return parseName(text);
  if (rule.kind === "text")
    return text.length <= max ? text : throwInvalidValue(text, `The maximum length is ${max} characters.`);
  const word = text.trim().toUpperCase();
  if (keywords.includes(word)) return word;
  if (rule.kind === "choice")
    return throwInvalidValue(
      text,
      `Did you mean ${findClosestName(word, keywords)}? Valid values: ${keywords.join(", ")}.`,
    );
  if (/^\+?\d+$/.test(word) && Number(word) >= min && Number(word) <= max) return String(Number(word));
  return throwInvalidValue(text, `Use ${[`an integer from ${min} to ${max}`, ...keywords].join(" or ")}.`);
}

export function getNameSuggestion(name: string, maxLength: number): string {
  if (/\+[A-Z]+\+/.test(name)) return "Provide the value of each +INSERT+ in the `inserts` option.";
  return `Use 1 to ${maxLength} characters from A-Z a-z 0-9 . _ / %.`;
}
