import { type ErrorCode, WaybillError } from "waybill";
import { getErrorMessage } from "#internal";

/** A `number` must be a safe integer. Pass a larger integer as a `bigint`. */
export type Parameter = string | number | bigint | boolean | Buffer;

/** A 64-bit column value. Drivers return a string unless the user has configured a parser. Convert it with `Number`. */
export type Integer = string | number | bigint;

export interface Statement {
  /** The placeholders are `$1`, `$2`... on PostgreSQL and `@p1`, `@p2`... on SQL Server. */
  readonly text: string;
  readonly values?: readonly Parameter[];
  /** The prepared statement name, for a frequently executed statement. Must be unique to `text`. */
  readonly name?: string;
}

/** A driver-independent connection pool. */
export interface Database {
  /**
   * Executes `statement` in autocommit mode, and returns the rows of all its result sets. Rejects with a `WaybillError`
   * whose `cause` is the driver's error. Rejects immediately when `signal` aborts, and after `statementTimeoutMs` if the
   * server is unresponsive.
   */
  query<Row>(statement: Statement, signal?: AbortSignal): Promise<Row[]>;
  /** Aborts in-progress statements and closes every socket promptly. A user-provided pool stays open. */
  close(): Promise<void>;
}

/**
 * Maximum duration of one of Waybill's own statements, including lock waits. The timeout is far longer than any
 * statement needs on a working server. Its purpose is to release a connection whose server is unresponsive.
 */
export const statementTimeoutMs = 30_000;

const suggestionsByErrorCode: Partial<Record<ErrorCode, string>> = {
  unavailable: "Check the server's status and the network connection.",
  throttled: "The server has exhausted a resource: check its disk, memory and connection limits.",
  "access-denied": "Check the user name, the password and the privileges that the transport's documentation lists.",
  "invalid-configuration": "Check the connection settings.",
  "no-such-destination":
    "Waybill's schema, tables or functions are missing: start the receiving endpoint, or run the DDL from provisioningPlan().",
  "topology-mismatch": "The schema contains other objects with Waybill's names: move them, or use another schema.",
};

/** Wraps the driver error `cause`. `outcomeUnknown` is true if the statement may have been committed. */
export function createDatabaseError(
  productName: string,
  code: ErrorCode,
  cause: unknown,
  outcomeUnknown: boolean,
): WaybillError {
  const problem = getErrorMessage(cause).replace(/\.$/, "");
  const suggestion = suggestionsByErrorCode[code] ?? "See the server's log.";
  return new WaybillError(code, `${productName}: ${problem}. ${suggestion}`, { cause, outcomeUnknown });
}
