import mssql from "mssql";
import { configurationError } from "waybill";
import { type ConnectionSource, getValidatedConnectionSource } from "../common/connection-options.ts";
import type { QueueOptions } from "../transport/options.ts";

export interface SqlServerTransportOptions extends SqlServerConnectionOptions, QueueOptions {}

/** The structural type of an `mssql.ConnectionPool`, so that users do not need `@types/mssql`. */
export interface SqlServerPool {
  connect(): Promise<unknown>;
  request(): unknown;
  readonly connected: boolean;
}

export interface SqlServerConnectionOptions {
  /** For example, `Server=host,1433;Database=shop;User Id=sales;Password=...`. */
  readonly connectionString?: string;
  /**
   * An existing `mssql.ConnectionPool` to use instead of `connectionString`. Waybill connects it if necessary, and
   * never closes it.
   */
  readonly pool?: SqlServerPool;
  /** The schema that contains Waybill's tables. Defaults to "waybill". */
  readonly schema?: string;
}

export function getValidatedSqlServerSource(
  apiName: string,
  options: SqlServerConnectionOptions,
  extraOptionNames: readonly string[] = [],
): ConnectionSource<SqlServerPool> {
  const source = getValidatedConnectionSource(apiName, options, extraOptionNames);
  if (typeof source === "string" && !hasValidServerAddress(source)) {
    const format = "Server=host,1433;Database=name;User Id=user;Password=password";
    throw configurationError(
      `The connectionString of ${apiName} cannot be parsed, or has no valid server or port. Use the format ${format}.`,
    );
  }
  if (typeof source !== "string" && typeof source.request !== "function") {
    throw configurationError(`The option pool of ${apiName} is not an mssql.ConnectionPool.`);
  }
  return source;
}

function hasValidServerAddress(connectionString: string): boolean {
  try {
    const { server, port = 0 } = mssql.ConnectionPool.parseConnectionString(connectionString);
    return Boolean(server) && port > 0 && port < 65_536;
  } catch {
    // The parser's error is discarded, because it can quote any part of the string, including the password.
    return false;
  }
}
