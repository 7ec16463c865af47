import { types } from "node:util";
import { configurationError } from "../common/errors.ts";
import { formatValue, isPlainObject, validateOptionNames } from "../common/validation.ts";
import type { Envelope } from "../envelope/envelope.ts";

/** A message must match every field that is specified. */
export interface FailedFilter {
  readonly ids?: readonly string[];
  /** A wire name. */
  readonly type?: string;
  /** A case-insensitive substring of the error's name, code or message. */
  readonly error?: string;
  readonly failedBefore?: Date;
  readonly failedAfter?: Date;
}

/** An array of message ids, or a filter. */
export type FailedSelection = readonly string[] | FailedFilter;

export type EnvelopePredicate = (envelope: Envelope) => boolean;

/** A blank string, such as an unset environment variable, would match every error. */
const isNonBlankString = (value: unknown): boolean => typeof value === "string" && value.trim() !== "";
const isMessageId = (value: unknown): boolean => typeof value === "string" && value !== "";
const isValidDate = (value: unknown): boolean => types.isDate(value) && !Number.isNaN(Number(value));

const fieldRules: Record<keyof FailedFilter, readonly [isValid: (value: unknown) => boolean, expected: string]> = {
  ids: [(value) => Array.isArray(value) && value.every(isMessageId), "an array of message ids"],
  type: [isNonBlankString, "a wire name"],
  error: [isNonBlankString, "a string that is not blank"],
  failedBefore: [isValidDate, "a valid Date"],
  failedAfter: [isValidDate, "a valid Date"],
};

export function createPredicate(selection: FailedSelection): EnvelopePredicate {
  const filter = parseSelection(selection);
  const ids = filter.ids && new Set(filter.ids);
  const errorSubstring = filter.error?.toLowerCase();
  return ({ id, type, sentAt, details }) => {
    const { name = "", code = "", message = "", at: failedAt = sentAt } = details?.failure ?? {};
    return (
      (ids === undefined || ids.has(id)) &&
      (filter.type === undefined || filter.type === type) &&
      (errorSubstring === undefined || `${name}\n${code}\n${message}`.toLowerCase().includes(errorSubstring)) &&
      (filter.failedBefore === undefined || failedAt < Number(filter.failedBefore)) &&
      (filter.failedAfter === undefined || failedAt > Number(filter.failedAfter))
    );
  };
}

/** For `replay` and `discard`. Rejects a field whose value is `undefined`, which would otherwise match every message. */
export function createStrictPredicate(selection: FailedSelection): EnvelopePredicate {
  const [field] = Object.entries(parseSelection(selection)).find(([, value]) => value === undefined) ?? [];
  if (field === undefined) return createPredicate(selection);
  throw configurationError(
    `The field ${field} of a failed message filter is undefined. Set a value, or omit the field.`,
  );
}

/** Accepts only a plain object, because any value without keys, such as a promise, would match every message. */
function parseSelection(selection: FailedSelection): FailedFilter {
  const filter: unknown = Array.isArray(selection) ? { ids: selection } : selection;
  if (!isPlainObject(filter)) {
    const actual = formatValue(selection);
    throw configurationError(`A selection of failed messages must be an array of ids or a filter, but is ${actual}.`);
  }
  validateOptionNames("A failed message filter", filter, Object.keys(fieldRules));
  for (const [field, [isValid, expected]] of Object.entries(fieldRules)) {
    const value = filter[field];
    if (value === undefined || isValid(value)) continue;
    throw configurationError(`In a failed message filter, ${field} must be ${expected}, but is ${formatValue(value)}.`);
  }
  return filter;
}
