import { inspect } from "node:util";
import { configurationError, type ErrorCode, WaybillError } from "./errors.ts";
import { limits } from "./limits.ts";
import { quoteString } from "./text.ts";

/** 100 years: longer than any real delay, and within the range that every broker and database can store. */
export const maxDurationMs: number = 100 * 365 * 24 * 3600 * 1000;

/** About 12 days. Leaves a margin below the limit of `setTimeout`, so that two timeouts can be added. */
const maxTimeoutMs = 2 ** 30;

/** Formats any value on one short line, for an error message. */
export function formatValue(value: unknown): string {
  return inspect(value, { depth: 0, maxStringLength: 80, maxArrayLength: 5, breakLength: Number.POSITIVE_INFINITY });
}

/** True for any object that is not an array. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** True for an object literal from any realm, and for an object with a null prototype. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * In each validator of this module, `parameter` is the subject of the error message, such as "The option messageId".
 */
export function validateName(name: unknown, parameter: string, code: ErrorCode): string {
  if (typeof name === "string" && name !== "" && name.isWellFormed() && Buffer.byteLength(name) <= limits.nameBytes) {
    return name;
  }
  const expected = `a well-formed string of 1 to ${limits.nameBytes} bytes`;
  throw new WaybillError(code, `${parameter} must be ${expected}, but is ${formatValue(name)}.`);
}

/** Returns the duration rounded up to an integer number of milliseconds. */
export function validateDuration(value: unknown, parameter: string, minMs: number, code: ErrorCode): number {
  if (typeof value === "number" && value >= 0 && Math.ceil(value) >= minMs && value <= maxDurationMs) {
    return Math.ceil(value);
  }
  const expected = `a number of milliseconds from ${minMs} up to 100 years`;
  throw new WaybillError(code, `${parameter} must be ${expected}, but is ${formatValue(value)}.`);
}

/** As `validateDuration`, but also accepts `Infinity`, and caps the result at about 12 days. */
export function validateTimeout(value: unknown, parameter: string, minMs: number): number {
  if (value === Number.POSITIVE_INFINITY) return maxTimeoutMs;
  return Math.min(maxTimeoutMs, validateDuration(value, parameter, minMs, "invalid-configuration"));
}

export function validateFunction(value: unknown, parameter: string): void {
  if (typeof value === "function") return;
  throw configurationError(`${parameter} must be a function, but is ${formatValue(value)}.`);
}

export function validateBoolean(value: unknown, parameter: string): boolean {
  if (typeof value === "boolean") return value;
  throw configurationError(`${parameter} must be true or false, but is ${formatValue(value)}.`);
}

/**
 * Throws unless `value` has all `methods`. The error omits the value, which is often a connection string passed by
 * mistake.
 */
export function validateMethods(
  value: unknown,
  methods: readonly string[],
  apiName: string,
  expectedDescription: string,
): void {
  if (methods.every((method) => typeof (value as Record<string, unknown> | undefined)?.[method] === "function")) return;
  throw configurationError(`${apiName} expects ${expectedDescription}.`);
}

/** Rejects an unknown option of the function or class `apiName`. The error omits values, which may be secrets. */
export function validateOptionNames(
  apiName: string,
  options: unknown,
  validNames: readonly string[],
  code: ErrorCode = "invalid-configuration",
): void {
  const createError = (problem: string): WaybillError =>
    new WaybillError(code, `${apiName} ${problem}. Valid options: ${validNames.join(", ")}.`);
  if (typeof options !== "object" || options === null) {
    throw createError(`expects an options object, but received ${options === null ? "null" : typeof options}`);
  }
  for (const name in options) {
    if (validNames.includes(name) || (options as Record<string, unknown>)[name] === undefined) continue;
    throw createError(`has no option ${quoteString(name)}`);
  }
}

/** Validates option `name` of the function or class `apiName`. The error shows only the type of a non-numeric value. */
export function validateIntegerRange(
  apiName: string,
  name: string,
  value: unknown,
  min: number,
  max: number = Number.POSITIVE_INFINITY,
): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= min && value <= max) return value;
  const range = Number.isFinite(max) ? `from ${min} to ${max}` : `of at least ${min}`;
  const actual = typeof value === "number" ? value : `of type ${typeof value}`;
  throw configurationError(`The ${name} of ${apiName} must be an integer ${range}, but is ${actual}.`);
}

/** For a duration that the broker accepts only in seconds. Returns milliseconds, rounded up to a multiple of 1000. */
export function validateWholeSeconds(apiName: string, name: string, durationMs: unknown, maxMs: number): number {
  return Math.ceil(validateIntegerRange(apiName, name, durationMs, 1, maxMs) / 1000) * 1000;
}
