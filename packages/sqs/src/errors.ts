import type { ErrorCode, WaybillError } from "waybill";
import { createHttpError } from "#http";
import { getErrorMessage } from "#internal";

/** The fields of an SDK error that identify the failure. */
interface SdkError {
  readonly name?: string;
  readonly code?: string;
  /** Present if the response was XML. */
  readonly Error?: { readonly Code?: string };
  readonly $metadata?: {
    readonly httpStatusCode?: number;
    readonly attempts?: number;
    readonly clockSkewCorrected?: boolean;
  };
}

/** An entry in the `Failed` list of a batch response. */
export interface FailedEntry {
  readonly Id: string | undefined;
  readonly Code: string | undefined;
  readonly Message?: string | undefined;
  readonly SenderFault: boolean | undefined;
}

const codesByName: readonly (readonly [RegExp, ErrorCode])[] = [
  [/QueueDoesNotExist|NonExistentQueue|^NotFound|NoSuchBucket/, "no-such-destination"],
  [/ReceiptHandleIsInvalid|MessageNotInflight/, "lock-lost"],
  [/Throttl|OverLimit|RequestLimitExceeded|SlowDown/, "throttled"],
  [/QueueDeletedRecently|ConcurrentAccess|ExpiredToken|RequestExpired/, "unavailable"],
  [/QueueNameExists|QueueAlreadyExists/, "topology-mismatch"],
  [/BatchRequestTooLong|EntityTooLarge/, "too-large"],
  [
    /AccessDenied|AuthorizationError|InvalidClientTokenId|UnrecognizedClient|Signature|InvalidSecurity/,
    "access-denied",
  ],
];

/** `operation` is a verb phrase that follows "Could not" in the error message. */
export function toWaybillError(cause: unknown, operation: string): WaybillError {
  const { name = "Error", code: systemCode, Error: responseError, $metadata } = cause as SdkError;
  const status = $metadata?.httpStatusCode;
  const message = getErrorMessage(cause);
  // The SDK names any 404 `NotFound`, including a gateway's. Treating that as a missing topic would lose the event.
  let code = name.startsWith("NotFound") && responseError?.Code === undefined ? undefined : findErrorCode(name);
  // The SDK has corrected its clock offset, so the next attempt is signed correctly.
  if ($metadata?.clockSkewCorrected) code = "unavailable";
  if (message === "Region is missing") code = "invalid-configuration";
  let outcomeUnknown = name === "CredentialsProviderError" ? false : undefined;
  // A client that the user provided may have retried, and the error describes only the last attempt.
  if (($metadata?.attempts ?? 1) > 1) outcomeUnknown = true;
  return createHttpError(operation, {
    name: (!status && systemCode) || name,
    message,
    code,
    status,
    outcomeUnknown,
    cause,
  });
}

export function toEntryError(
  { Code = "Error", Message = "", SenderFault }: FailedEntry,
  operation: string,
): WaybillError {
  // SQS reports an expired receipt handle as an invalid parameter.
  const isReceiptExpired = /receipt ?handle/i.test(Message);
  const code = isReceiptExpired ? "lock-lost" : (findErrorCode(Code) ?? (SenderFault ? "refused" : "unavailable"));
  return createHttpError(operation, { name: Code, message: Message, code, outcomeUnknown: false });
}

function findErrorCode(name: string): ErrorCode | undefined {
  return codesByName.find(([pattern]) => pattern.test(name))?.[1];
}
