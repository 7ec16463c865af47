import pg from "pg";
import { configurationError } from "waybill";
import { getErrorMessage } from "#internal";
import { type ConnectionSource, getValidatedConnectionSource } from "../common/connection-options.ts";
import type { QueueOptions } from "../transport/options.ts";

export interface PostgresTransportOptions extends PostgresConnectionOptions, QueueOptions {
  /**
   * Set to false to omit the `LISTEN` connection, for example behind a pooler that does not support it. Receivers then
   * only poll. Defaults to true.
   */
  readonly listen?: boolean;
}

/** The structural type of a `pg.Pool`, so that users do not need `@types/pg`. */
export interface PostgresPool {
  connect(): Promise<unknown>;
  readonly totalCount: number;
}

export interface PostgresConnectionOptions {
  /** For example, `postgres://user:password@host:5432/database`. */
  readonly connectionString?: string;
  /** An existing `pg.Pool` to use instead of `connectionString`. Waybill never ends it. */
  readonly pool?: PostgresPool;
  /** The schema that contains Waybill's tables. Defaults to "waybill". */
  readonly schema?: string;
}

export function getValidatedPostgresSource(
  apiName: string,
  options: PostgresConnectionOptions,
  extraOptionNames: readonly string[] = [],
): ConnectionSource<PostgresPool> {
  const source = getValidatedConnectionSource(apiName, options, extraOptionNames);
  if (typeof source === "string") validateConnectionString(apiName, source);
  else if (typeof source.totalCount !== "number") {
    throw configurationError(`The option pool of ${apiName} is not a pg.Pool. A single pg.Client is not supported.`);
  }
  return source;
}

function validateConnectionString(apiName: string, connectionString: string): void {
  const problem = findConnectionStringProblem(connectionString);
  if (problem === undefined) return;
  const suggestion =
    "Use the format postgres://user:password@host:5432/database, and percent-encode special characters.";
  throw configurationError(`The connectionString of ${apiName} ${problem}. ${suggestion}`);
}

function findConnectionStringProblem(connectionString: string): string | undefined {
  // The driver would parse any other string as a database name on the host "base".
  if (!/^(postgres(ql)?:\/\/|pg:\/\/|socket:|\/)/i.test(connectionString)) return "is not a PostgreSQL URL";
  // An unescaped / ? or # terminates a password. Parts of the password would then be parsed as a host and a port, and
  // appear in error messages.
  const afterHost = /^\w+:\/\/[^/?#]*(.*)/s.exec(connectionString)?.[1] ?? "";
  if (afterHost.replace(/[?&](user|password)=[^&]*/g, "").includes("@")) return "has an @ after its host";
  try {
    const { port } = new pg.Client({ connectionString });
    return port > 0 && port < 65_536 ? undefined : "has no valid port (expected 1 to 65535)";
  } catch (error) {
    return `is invalid: ${getErrorMessage(error)}`;
  }
}
