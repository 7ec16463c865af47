import type { ErrorCode, WaybillError } from "waybill";
import { createHttpError } from "#http";
import { getErrorMessage } from "#internal";

/** The fields of an SDK error that identify the failure. */
interface SdkError {
  readonly statusCode?: number;
  readonly code?: string;
  readonly details?: { readonly errorCode?: string; readonly odataError?: { readonly code?: string } };
}

const codesByName: ReadonlyMap<string, ErrorCode> = new Map([
  ["QueueNotFound", "no-such-destination"],
  ["TableNotFound", "no-such-destination"],
  ["ContainerNotFound", "no-such-destination"],
  ["MessageNotFound", "lock-lost"],
  ["PopReceiptMismatch", "lock-lost"],
  ["QueueBeingDeleted", "no-such-destination"],
  ["TableBeingDeleted", "unavailable"],
  ["MessageTooLarge", "too-large"],
  ["ServerBusy", "throttled"],
]);

/** Returns the service's error name, such as `QueueNotFound`. */
export function getErrorName(error: unknown): string {
  const { details, code } = error as SdkError;
  return details?.errorCode ?? details?.odataError?.code ?? code ?? "";
}

/**
 * `operation` is a verb phrase that follows "Could not" in the error message. The SDK error is not set as `cause`,
 * because it contains the signed request.
 */
export function toWaybillError(error: unknown, operation: string): WaybillError {
  const name = getErrorName(error);
  const status = (error as SdkError).statusCode;
  return createHttpError(operation, { name, message: getErrorMessage(error), code: codesByName.get(name), status });
}
