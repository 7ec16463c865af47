import { configurationError } from "waybill";
import { validateOptionNames } from "#internal";

/** A connection string, or a pool that the user owns. */
export type ConnectionSource<Pool> = string | Pool;

/**
 * Returns `options.connectionString` or `options.pool`, of which exactly one must be set. Rejects any option other than
 * those two, `schema` and `extraOptionNames`. Errors omit the connection string, which may contain a password.
 */
export function getValidatedConnectionSource<Pool extends { connect(): unknown }>(
  apiName: string,
  options: { readonly connectionString?: string; readonly pool?: Pool },
  extraOptionNames: readonly string[],
): ConnectionSource<Pool> {
  validateOptionNames(apiName, options, ["connectionString", "pool", "schema", ...extraOptionNames]);
  const { connectionString, pool } = options;
  if (pool === undefined && typeof connectionString === "string" && connectionString !== "") return connectionString;
  if (connectionString === undefined && typeof pool?.connect === "function") return pool;
  throw configurationError(
    `${apiName} requires either a connectionString or a pool, but not both. ` +
      "A connectionString must be a non-empty string, and a pool must have a connect() method.",
  );
}
