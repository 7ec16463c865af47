import type { ErrorCode, WaybillError } from "waybill";
import { createDatabaseError } from "../common/database.ts";
import { sqlServerDialect } from "./dialect.ts";

/** Deadlock victim and snapshot update conflict. Both roll back the whole transaction. */
const serializationFailureNumbers: readonly number[] = [1205, 3960];

/** The database is offline, read-only or failing over to another node. */
const failoverNumbers: readonly number[] = [976, 978, 983, 3906, 4060, 4221, 40143, 40197, 40540, 40613];

/** The transient error numbers are those that tedious and Microsoft.Data.SqlClient retry. */
const errorNumbersByCode: readonly (readonly [ErrorCode, readonly number[]])[] = [
  ["unavailable", serializationFailureNumbers],
  // Lock timeout, and a NOLOCK scan that failed because of data movement.
  ["unavailable", [1222, 601]],
  // Connection lost.
  ["unavailable", [233, 596, 997, 6005, 10053, 10054, 10060]],
  ["unavailable", failoverNumbers],
  // Out of locks, memory, disk space, log space or quota.
  ["throttled", [701, 1101, 1105, 1204, 8645, 9002, 10928, 10929, 40501, 40544, 49918, 49919, 49920]],
  ["access-denied", [229, 230, 262, 297, 916, 2760, 15247, 18456]],
  // Table not found, on SQL Server and on Babelfish.
  ["no-such-destination", [208, 33557097]],
  // Column not found, or object already exists.
  ["topology-mismatch", [207, 1913, 2714]],
];

interface DriverError {
  readonly code?: unknown;
  readonly number?: unknown;
  /** The severity. At 20 or higher, the server closes the connection. */
  readonly class?: unknown;
  readonly isTransient?: unknown;
  readonly originalError?: DriverError;
  readonly precedingErrors?: readonly DriverError[];
}

/** Returns the numbers of all errors that the server reported for one request, in order. */
export function getErrorNumbers(error: unknown): number[] {
  const lastError = (error ?? {}) as DriverError;
  return [...(lastError.precedingErrors ?? []), lastError]
    .map(({ number }) => number)
    .filter((number) => typeof number === "number");
}

export function isSerializationFailure(error: unknown): boolean {
  return getErrorNumbers(error).some((number) => serializationFailureNumbers.includes(number));
}

export function isFailover(error: unknown): boolean {
  return getErrorNumbers(error).some((number) => failoverNumbers.includes(number));
}

/**
 * `hasLoggedIn` is true if the credentials have been accepted before. A login failure is then treated as transient,
 * because the server can reject valid credentials for minutes during a failover.
 */
export function fromSqlServerError(error: unknown, hasLoggedIn = false): WaybillError {
  const { code, class: severity, originalError } = (error ?? {}) as DriverError;
  const errorNumbers = getErrorNumbers(error);
  const createError = (errorCode: ErrorCode, outcomeUnknown: boolean): WaybillError =>
    createDatabaseError(sqlServerDialect.productName, errorCode, error, outcomeUnknown);

  if (code === "ELOGIN")
    return createError(hasLoggedIn || originalError?.isTransient ? "unavailable" : "access-denied", false);
  // Only a RequestError implies that the statement was sent. Other errors come from connecting or from pool exhaustion.
  if (errorNumbers.length === 0)
    return createError("unavailable", (error as Error | undefined)?.name === "RequestError");
  // Azure reports a failover only as error 40197. Like a fatal error, that error can occur after the commit.
  const isFatal = Number(severity) >= 20 || errorNumbers.includes(40197);
  for (const number of errorNumbers) {
    const entry = errorNumbersByCode.find(([, entryNumbers]) => entryNumbers.includes(number));
    if (entry) return createError(entry[0], isFatal);
  }
  return createError(isFatal ? "unavailable" : "refused", isFatal);
}
