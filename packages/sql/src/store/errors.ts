import { UnrecoverableError, WaybillError } from "waybill";
import { getErrorMessage } from "#internal";

const maxCauseChainLength = 10;

/** Returns `error` and its nested causes, because a handler or a query builder may have wrapped the driver's error. */
export function getCauseChain(error: unknown): unknown[] {
  const causes: unknown[] = [];
  for (let cause = error; cause && causes.length < maxCauseChainLength; cause = (cause as Error).cause) {
    causes.push(cause);
  }
  return causes;
}

/** The only locks that Waybill's own statements wait for are those on an inbox record or a saga. */
export function createLockConflictError(cause: unknown): WaybillError {
  const message = `Another transaction has locked the message's inbox record or its saga: ${getErrorMessage(cause)}`;
  return new WaybillError("conflict", message, { cause });
}

/** A commit by the handler would store the inbox record without the handler's outgoing messages. */
export function createTransactionControlError(): UnrecoverableError {
  return new UnrecoverableError(
    "A handler tried to begin or end context.transaction, which is committed and rolled back by Waybill. " +
      "Return from the handler to commit, throw to roll back, or use a savepoint.",
  );
}

export function createInvalidTransactionError(expectedDescription: string, cause?: unknown): WaybillError {
  const message = `The option transaction must be ${expectedDescription}. The message was not sent.`;
  return new WaybillError("invalid-message", message, { cause });
}
