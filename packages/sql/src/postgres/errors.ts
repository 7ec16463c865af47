import type { ErrorCode, WaybillError } from "waybill";
import { createDatabaseError } from "../common/database.ts";
import { postgresDialect } from "./dialect.ts";

/** Keyed by SQLSTATE, or by SQLSTATE class (the first two characters). */
const errorCodesBySqlState: Readonly<Record<string, ErrorCode>> = {
  "08": "unavailable", // connection exception
  "25006": "unavailable", // read-only transaction: connected to a standby during a failover
  "28": "access-denied",
  "3D000": "invalid-configuration", // no such database
  "3F000": "no-such-destination", // no such schema
  "40": "unavailable", // deadlock or serialization failure
  "42501": "access-denied",
  "42703": "topology-mismatch", // no such column
  "42710": "topology-mismatch", // duplicate object
  "42723": "topology-mismatch", // duplicate function
  "42883": "no-such-destination", // no such function
  "42P01": "no-such-destination", // no such table
  "42P06": "topology-mismatch", // duplicate schema
  "42P07": "topology-mismatch", // duplicate table
  "53": "throttled", // out of disk, memory or connections
  "54": "too-large",
  "55P03": "unavailable", // lock timeout
  "57": "unavailable", // shutting down, starting up, canceled or terminated
  "58": "unavailable", // I/O error
  XX: "unavailable", // internal error
};

/** Returns `undefined` unless the server reported `error`. */
export function getSqlState(error: unknown): string | undefined {
  const { code, severity } = (error ?? {}) as { code?: unknown; severity?: unknown };
  return typeof code === "string" && typeof severity === "string" ? code : undefined;
}

/** True for a serialization failure or a deadlock. In both cases the server has aborted the whole transaction. */
export function isSerializationFailure(error: unknown): boolean {
  const sqlState = getSqlState(error);
  return sqlState === "40P01" || sqlState === "40001";
}

/**
 * True if a prepared statement is missing or already exists, which happens behind a pooler in transaction mode. The
 * statement was not executed.
 */
export function isPreparedStatementMismatch(error: unknown): boolean {
  const sqlState = getSqlState(error);
  return sqlState === "26000" || sqlState === "42P05";
}

/** `wasSent` is true if the statement may have reached the server. */
export function fromPostgresError(error: unknown, wasSent: boolean): WaybillError {
  const sqlState = getSqlState(error);
  const code =
    sqlState === undefined
      ? getDriverErrorCode(error)
      : (errorCodesBySqlState[sqlState] ?? errorCodesBySqlState[sqlState.slice(0, 2)] ?? "refused");
  // A driver error, and the SQLSTATEs for a connection exception, an unknown completion, a shutdown, an I/O error and
  // an internal error, can occur after the commit. Any other server error implies that the statement was rolled back.
  const outcomeUnknown = wasSent && (sqlState === undefined || /^(08|40003|57P|58|XX)/.test(sqlState));
  return createDatabaseError(postgresDialect.productName, code, error, outcomeUnknown);
}

function getDriverErrorCode(error: unknown): ErrorCode {
  return error instanceof Error && error.message.startsWith("SASL:") ? "access-denied" : "unavailable";
}
