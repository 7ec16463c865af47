import { type ErrorCode, isWaybillError, WaybillError } from "waybill";
import { getErrorMessage } from "#internal";

interface SdkError {
  readonly name?: string;
  readonly code?: string;
  readonly statusCode?: number;
}

/** Error codes of the messaging client, followed by those of the administration client. */
const codesBySdkCode: ReadonlyMap<string | undefined, ErrorCode> = new Map([
  ["MessagingEntityNotFound", "no-such-destination"],
  ["MessageLockLost", "lock-lost"],
  ["MessageSizeExceeded", "too-large"],
  ["MessagingEntityDisabled", "refused"],
  ["QuotaExceeded", "throttled"],
  ["ServiceBusy", "throttled"],
  ["UnauthorizedAccess", "access-denied"],
  ["MessageEntityNotFoundError", "no-such-destination"],
  ["InvalidOperationError", "refused"],
  // The response describes a different kind of entity.
  ["PARSE_ERROR", "topology-mismatch"],
  ["QuotaExceededError", "refused"],
  ["ServerBusyError", "throttled"],
  ["UnauthorizedRequestError", "access-denied"],
]);

const codesByStatus: ReadonlyMap<number | undefined, ErrorCode> = new Map([
  [400, "refused"],
  [429, "throttled"],
]);

/** The SDK reports these as `GeneralError`, with the original code at the start of the message. */
const invalidRequestPattern = /^(Argument|ArgumentOutOfRange|InvalidOperation|NotImplemented)Error: /;

const suggestionsByCode: Partial<Record<ErrorCode, string>> = {
  "no-such-destination": "Check the name, and that its endpoint has been started or provisioned.",
  "lock-lost": "The message will be delivered again.",
  "too-large": "Lower maxMessageBytes to the namespace's limit, and use a claim check for larger bodies.",
  "topology-mismatch": "The name may belong to a different kind of entity. Use a different name.",
  throttled: "Reduce the request rate, drain the queue or upgrade the tier.",
  "access-denied": "Check the key or identity, and that it has the required rights.",
  unavailable: "Check the namespace's address and the network connection.",
};

/**
 * `operation` is a verb phrase that follows "Service Bus could not" in the error message. `wasSent` is true if a
 * message may have reached the broker.
 */
export function toWaybillError(thrown: unknown, operation: string, wasSent = false): WaybillError {
  // A client with retries reports the errors of all attempts. The last error reflects the current state.
  const error = thrown instanceof AggregateError ? (thrown.errors.at(-1) ?? thrown) : thrown;
  if (isWaybillError(error)) return error;
  const code = getErrorCode(error);
  const reason = getErrorMessage(error).replace(/[.\s]+$/, "");
  const message = `Service Bus could not ${operation}: ${reason}. ${suggestionsByCode[code] ?? ""}`.trimEnd();
  // A `RestError` contains the request, including its token.
  const cause = (error as SdkError | undefined)?.name === "RestError" ? undefined : error;
  return new WaybillError(code, message, { cause, outcomeUnknown: wasSent && code === "unavailable" });
}

/** Classifies an HTTP 409: the entity already exists, or another operation on it is in progress. */
export function getConflictKind(error: unknown): "exists" | "in-progress" | undefined {
  const { code, statusCode }: SdkError = error ?? {};
  if (code === "MessageEntityAlreadyExistsError") return "exists";
  return statusCode === 409 ? "in-progress" : undefined;
}

function getErrorCode(error: unknown): ErrorCode {
  const { name = "", code, statusCode }: SdkError = error ?? {};
  if (/Authentication|CredentialUnavailable/.test(name)) return "access-denied";
  if (invalidRequestPattern.test(getErrorMessage(error))) return "refused";
  return codesBySdkCode.get(code) ?? codesByStatus.get(statusCode) ?? "unavailable";
}
