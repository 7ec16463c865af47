import { configurationError } from "waybill";
import type { HttpAgents } from "#http";

/**
 * Creates a client that uses `agents`. The agent depends on the URL scheme, so a first client is created only to
 * resolve the URL from the connection string.
 */
export function createClientWithAgent<C extends { readonly url: string }>(
  agents: HttpAgents,
  createClient: (options: object) => C,
): C {
  const defaultClient = createClient({});
  const agent = agents.findAgent(defaultClient.url);
  return agent === undefined ? defaultClient : createClient({ agent });
}

/** Calls `create`, and replaces any SDK error, which may quote the connection string and its account key. */
export function createFromConnectionString<T>(serviceNames: string, create: () => T): T {
  try {
    return create();
  } catch {
    const suggestion = `Copy the complete value from the storage account. It must include the ${serviceNames} service.`;
    throw configurationError(`The Azure Storage connectionString is invalid. ${suggestion}`);
  }
}
