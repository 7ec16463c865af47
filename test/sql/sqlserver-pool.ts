import { createRequire } from "node:module";

const { ConnectionPool } = createRequire(import.meta.url)("mssql");

/** Creates an unconnected pool that any number of transports and stores can share. */
export function createSqlServerPool(connectionString: string, overrides: object = {}) {
  const config = ConnectionPool.parseConnectionString(connectionString);
  const pool = new ConnectionPool({ ...config, requestTimeout: 30_000, validateConnection: "socket", ...overrides });
  return pool.on("error", () => {}).setMaxListeners(0);
}
