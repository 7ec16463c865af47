import type { AmqpError } from "rhea";

/** An error response, with both its HTTP status and its AMQP condition. */
export class ServiceBusError extends Error {
  readonly status: number;
  readonly condition: string;

  constructor(status: number, condition: string, message: string) {
    super(message);
    this.status = status;
    this.condition = condition;
  }

  get amqpError(): AmqpError {
    return { condition: this.condition, description: this.message };
  }
}

export const errors = {
  createArgumentError: (reason: string) => new ServiceBusError(400, "com.microsoft:argument-error", reason),
  createNotAllowedError: (reason: string) => new ServiceBusError(400, "amqp:not-allowed", reason),
  createUnauthorizedError: (reason: string) => new ServiceBusError(401, "amqp:unauthorized-access", reason),
  createQuotaError: (reason: string) => new ServiceBusError(403, "amqp:resource-limit-exceeded", reason),
  createTooLargeError: (reason: string) => new ServiceBusError(403, "amqp:link:message-size-exceeded", reason),
  createDisabledError: (path: string) =>
    new ServiceBusError(403, "com.microsoft:entity-disabled", `The entity '${path}' is disabled.`),
  createNotFoundError: (path: string) =>
    new ServiceBusError(404, "amqp:not-found", `The messaging entity '${path}' could not be found.`),
  createAlreadyExistsError: (path: string) =>
    new ServiceBusError(
      409,
      "com.microsoft:entity-already-exists",
      `SubCode=40900. The entity '${path}' already exists.`,
    ),
  createConflictError: () =>
    new ServiceBusError(409, "amqp:not-allowed", "SubCode=40901. Another conflicting operation is in progress."),
  createLockLostError: () =>
    new ServiceBusError(410, "com.microsoft:message-lock-lost", "The lock supplied is invalid."),
  createServerBusyError: () =>
    new ServiceBusError(503, "com.microsoft:server-busy", "The entity is being throttled. Error code: 50009."),
};

/**
 * Returns the result of `run`, or the `ServiceBusError` that it throws. Other errors are emulator bugs, and propagate.
 */
export function catchServiceBusError<T>(run: () => T): T | ServiceBusError {
  try {
    return run();
  } catch (error) {
    if (error instanceof ServiceBusError) return error;
    throw error;
  }
}
