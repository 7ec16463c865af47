import { InvalidArgumentError } from "commander";
import ms from "ms";

// Commander prefixes the message of an InvalidArgumentError with the option's name and value.

export function parsePositiveInteger(argument: string): number {
  if (/^[1-9]\d{0,8}$/.test(argument)) return Number(argument);
  throw new InvalidArgumentError("Expected an integer from 1 to 999999999.");
}

/** Requires a unit, because `--older-than 7` interpreted as milliseconds would select almost every message. */
export function parseDurationMs(argument: string): number {
  if (/[\d. ]M$/.test(argument)) {
    throw new InvalidArgumentError("The unit M could mean months or minutes. Use m for minutes, or days, as in 30d.");
  }
  const durationMs = /^[\d.]+ *[a-z]+$/i.test(argument) ? ms(argument as ms.StringValue) : undefined;
  if (durationMs !== undefined) return durationMs;
  throw new InvalidArgumentError("Expected a duration with a unit, such as 90s, 15m, 2h or 7d.");
}

export function collectValues(argument: string, previousValues: string[] = []): string[] {
  return [...previousValues, argument];
}

export function collectKeyValuePairs(argument: string, previousPairs: [string, string][] = []): [string, string][] {
  const separatorIndex = argument.indexOf("=");
  if (separatorIndex < 1) throw new InvalidArgumentError("Expected the format key=value.");
  return [...previousPairs, [argument.slice(0, separatorIndex), argument.slice(separatorIndex + 1)]];
}
