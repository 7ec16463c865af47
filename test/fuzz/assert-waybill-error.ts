import assert from "node:assert/strict";
import { isWaybillError, type WaybillError } from "waybill";

/**
 * Returns the result of `operation`, or the `WaybillError` that it throws, which must pass `assertReadableMessage`.
 * Rethrows any other error.
 */
export function catchWaybillError<T>(operation: () => T): T | WaybillError {
  try {
    return operation();
  } catch (error) {
    if (!isWaybillError(error)) throw error;
    assertReadableMessage(error.message);
    return error;
  }
}

/** Asserts that `message` has under 3,000 characters and no ASCII control character, "undefined" or "[object ". */
export function assertReadableMessage(message: string): void {
  assert.ok(message.length < 3000, `The error message has ${message.length} characters (limit: 2999).`);
  assert.doesNotMatch(message, /(?![\x7f-\x9f])\p{Cc}|\bundefined\b|\[object /u);
}
