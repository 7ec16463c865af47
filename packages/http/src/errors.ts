import { type ErrorCode, WaybillError } from "waybill";

/** A failed HTTP request, as an adapter extracts it from the SDK's error. */
export interface HttpErrorDetails {
  /** The service's error name, or the system error code of a failed connection. */
  readonly name: string;
  readonly message: string;
  /** The code that `name` maps to. If `undefined`, the code is derived from `status`. */
  readonly code: ErrorCode | undefined;
  /** `undefined` if no response was received. */
  readonly status?: number | undefined;
  /** Whether the request may have taken effect. Overrides the value derived from `name` and `status`. */
  readonly outcomeUnknown?: boolean | undefined;
  readonly cause?: unknown;
}

/** Omits 404: a wrong URL also returns it, so only the error name shows that a queue does not exist. */
const codesByStatus: ReadonlyMap<number, ErrorCode> = new Map([
  [401, "access-denied"],
  [403, "access-denied"],
  [408, "unavailable"],
  [413, "too-large"],
  [429, "throttled"],
]);

const suggestionsByCode: Partial<Record<ErrorCode, string>> = {
  "no-such-destination": "Check the name and the account, and that the resource has been created.",
  "access-denied": "Check the credentials and their permissions.",
  unavailable: "Check the service's address and the network connection.",
};

/** System errors that occur before any byte of the request is sent. */
const connectErrorNames = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN"];

/** `operation` is a verb phrase that follows "Could not" in the error message. */
export function createHttpError(operation: string, details: HttpErrorDetails): WaybillError {
  const { name, message, status = 0, cause } = details;
  const isClientError = status >= 400 && status < 500;
  const code = details.code ?? codesByStatus.get(status) ?? (isClientError ? "refused" : "unavailable");
  const outcomeUnknown =
    details.outcomeUnknown ?? (code === "unavailable" && !isClientError && !connectErrorNames.includes(name));
  // Only the first line is safe: the response to an invalid signature quotes the request, with its session token.
  const reason = (message.split("\n", 1)[0] as string).replace(/\.$/, "") || "no error message";
  const problem = `Could not ${operation}: ${reason} (${name || status || "no response"}).`;
  return new WaybillError(code, `${problem} ${suggestionsByCode[code] ?? ""}`.trimEnd(), { cause, outcomeUnknown });
}
