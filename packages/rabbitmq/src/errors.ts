import { type ErrorCode, isWaybillError, WaybillError } from "waybill";
import { escapeControlCharacters, getErrorMessage } from "#internal";

export const replyCodes = { accessRefused: 403, notFound: 404, resourceLocked: 405, preconditionFailed: 406 } as const;

/** The broker also replies `NOT_FOUND` for an existing classic queue whose node is down. */
const queueUnavailablePattern = /is down or inaccessible|due to timeout|process is stopped|has crashed/;

/** Returns the AMQP reply code with which the broker closed a channel, or the code of a socket or TLS error. */
export function getErrorCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** Returns the broker's reply text without amqplib's prefix, or the whole message of any other error. */
export function getBrokerMessage(error: unknown): string {
  const message = getErrorMessage(error);
  return escapeControlCharacters(/with message "(.*)"$/s.exec(message)?.[1] ?? message);
}

/** Translates an amqplib error. `operation` completes the sentence "RabbitMQ could not …". */
export function toWaybillError(error: unknown, operation: string, outcomeUnknown = false): WaybillError {
  if (isWaybillError(error)) return error;
  const [code, suggestion] = classifyError(error);
  const message = `RabbitMQ could not ${operation}: ${getBrokerMessage(error)}. ${suggestion}`;
  return new WaybillError(code, message, { cause: error, outcomeUnknown });
}

function classifyError(error: unknown): [code: ErrorCode, suggestion: string] {
  const code = getErrorCode(error);
  const message = getErrorMessage(error);
  if (code === replyCodes.accessRefused)
    return ["access-denied", "Grant the user the missing permission on the vhost."];
  if (code === replyCodes.resourceLocked) return ["refused", "The queue is exclusive to another connection."];
  if (code === replyCodes.notFound && !queueUnavailablePattern.test(message)) {
    return ["no-such-destination", "Check the name, and start its endpoint once with provisioning enabled."];
  }
  if (code === replyCodes.preconditionFailed && message.includes("inequivalent")) {
    return ["topology-mismatch", "Nothing was changed. Match the existing arguments, or drain and delete the queue."];
  }
  if (code === replyCodes.preconditionFailed && message.includes("invalid arg")) {
    return ["invalid-configuration", "Check that Waybill supports this version of RabbitMQ."];
  }
  return ["unavailable", "Check the broker's status and the network connection."];
}
