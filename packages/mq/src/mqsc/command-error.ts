import { distance } from "fastest-levenshtein";
import { quoteString } from "#internal";
import { MqError } from "../errors/mq-error.ts";
import type { Reason } from "../errors/reason-codes.ts";

/** An error that is attributed to one line of a command. */
export class CommandError extends MqError {
  readonly line: number;

  constructor(line: number, detail: string, reason: Reason = "MQRCCF_COMMAND_FAILED") {
    super(reason, detail);
    this.line = line;
  }
}

/**
 * Finds the name with the smallest edit distance to `word`. If `word` has at least 3 characters, a name that starts
 * with `word` has a distance of at most 1.5.
 */
export function findClosestName(word: string, names: Iterable<string>): string | undefined {
  const input = word.slice(0, 16);
  let closest: { name: string; editCount: number } | undefined;
  for (const name of names) {
    const editCount = Math.min(distance(input, name), input.length > 2 && name.startsWith(input) ? 1.5 : Infinity);
    if (!closest || editCount < closest.editCount) closest = { name, editCount };
  }
  return closest?.name;
}

/** `expected` completes the sentence "KEYWORD is not ...". */
export function createUnknownKeywordError(
  { keyword, line }: { keyword: string; line: number },
  expected: string,
  validNames: Iterable<string>,
): CommandError {
  const closestName = findClosestName(keyword, validNames);
  const suggestion = closestName === undefined ? "Remove it." : `Did you mean ${closestName}?`;
  return new CommandError(line, `${quoteString(keyword)} is not ${expected}. ${suggestion}`);
}
