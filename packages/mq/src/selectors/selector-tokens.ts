import { quoteString } from "#internal";
import { MqError } from "../errors/mq-error.ts";
import type { PropertyValue } from "../queues/message.ts";

export type SelectorToken =
  | { readonly kind: "symbol" | "name"; readonly text: string }
  | { readonly kind: "literal"; readonly text: string; readonly value: PropertyValue };

const keywords = new Set(["AND", "OR", "NOT", "BETWEEN", "LIKE", "ESCAPE", "IN", "IS", "NULL"]);

export function createSelectorError(selector: string, problem: string): MqError {
  const suggestion = "Write an SQL condition on properties, such as region = 'EU' AND amount > 100.";
  return new MqError(
    "MQRC_SELECTOR_SYNTAX_ERROR",
    `Invalid selector ${quoteString(selector)}: ${problem}. ${suggestion}`,
  );
}

export function tokenizeSelector(selector: string): SelectorToken[] {
  const tokenPattern =
    /\s*(?:'((?:[^']|'')*)'|((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)|([\p{L}_$][\p{L}\p{N}_$.]*)|(<[>=]?|>=?|[-+*/=(),]))/iuy;
  const tokens: SelectorToken[] = [];
  for (const end = selector.trimEnd().length; tokenPattern.lastIndex < end;) {
    const offset = tokenPattern.lastIndex;
    const [text, string, number, name, symbol] = tokenPattern.exec(selector) ?? [];
    if (text === undefined)
      throw createSelectorError(selector, `invalid token at ${quoteString(selector.slice(offset).trim())}`);
    const word = name?.toUpperCase() ?? "";
    if (string !== undefined) tokens.push({ kind: "literal", text, value: string.replaceAll("''", "'") });
    else if (number !== undefined) tokens.push({ kind: "literal", text, value: Number(number) });
    else if (word === "TRUE" || word === "FALSE") tokens.push({ kind: "literal", text, value: word === "TRUE" });
    else if (name !== undefined && !keywords.has(word)) tokens.push({ kind: "name", text: name });
    else tokens.push({ kind: "symbol", text: symbol ?? word });
  }
  return tokens;
}
