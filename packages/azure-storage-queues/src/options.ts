import { TableClient } from "@azure/data-tables";
import { QueueServiceClient } from "@azure/storage-queue";
import { configurationError } from "waybill";
import { HttpAgents } from "#http";
import { quoteString, validateIntegerRange, validateOptionNames, validateWholeSeconds } from "#internal";
import { createClientWithAgent, createFromConnectionString } from "./clients.ts";

export interface AzureStorageClients {
  readonly queues: QueueServiceClient;
  /** The table that stores subscriptions and leases. All endpoints of a system must use the same table. */
  readonly table: TableClient;
}

export interface AzureStorageQueuesOptions {
  /** Connection string of a storage account, with an account key or a shared access signature. */
  readonly connectionString?: string;
  /** Existing clients to use instead of `connectionString`. Required for a token credential. */
  readonly clients?: AzureStorageClients;
  /** Prefix of every queue name, so that several systems can share an account. */
  readonly prefix?: string;
  /** Visibility timeout of a received message, rounded up to seconds and renewed as needed. Defaults to 30,000. */
  readonly lockMs?: number;
  /** Maximum interval between polls of an empty queue. Each poll is a billed request. Defaults to 1,000. */
  readonly maxPollMs?: number;
}

export interface StorageSettings extends Required<Omit<AzureStorageQueuesOptions, "connectionString" | "clients">> {
  readonly tableName: string;
  /** Returns the clients that the user provided, or creates clients for one link. */
  getClients(agents: HttpAgents): AzureStorageClients;
}

/** The service's maximum visibility timeout, which limits both locks and delays. */
export const maxVisibilityTimeoutSeconds: number = 7 * 24 * 3600;

const apiName = "AzureStorageQueuesTransport";
const defaultTableName = "WaybillSubscriptions";

export function validateOptions(options: AzureStorageQueuesOptions): StorageSettings {
  validateOptionNames(apiName, options, ["connectionString", "clients", "prefix", "lockMs", "maxPollMs"]);
  const { prefix = "", maxPollMs = 1000 } = options;
  if (typeof prefix !== "string" || prefix.length > 30 || !/^(?!-)(?!.*--)[a-z0-9-]*$/.test(prefix)) {
    const expected = "at most 30 lowercase letters, digits and single hyphens, without a leading hyphen";
    throw configurationError(
      `The option prefix of ${apiName} must be ${expected}, but is ${quoteString(String(prefix))}.`,
    );
  }
  const lockMs = validateWholeSeconds(apiName, "lockMs", options.lockMs ?? 30_000, maxVisibilityTimeoutSeconds * 1000);
  validateIntegerRange(apiName, "maxPollMs", maxPollMs, 1, maxVisibilityTimeoutSeconds * 1000);
  const getClients = createClientFactory(options);
  // Creating the clients validates the connection string, and opens no socket.
  const { tableName } = getClients(new HttpAgents()).table;
  return { getClients, tableName, prefix, lockMs, maxPollMs };
}

function createClientFactory({ connectionString, clients }: AzureStorageQueuesOptions): StorageSettings["getClients"] {
  if (connectionString === undefined && clients?.queues && clients.table) return () => clients;
  if (typeof connectionString !== "string" || clients !== undefined) {
    const alternatives = "connectionString and clients ({ queues: QueueServiceClient, table: TableClient })";
    throw configurationError(`${apiName} requires exactly one of the options ${alternatives}.`);
  }
  // SDK retries are disabled: their delays start at 4 s, and core retries within the operation's timeout.
  return (agents) =>
    createFromConnectionString("queue and table", () => ({
      queues: createClientWithAgent(agents, (agentOptions) =>
        QueueServiceClient.fromConnectionString(connectionString, { ...agentOptions, retryOptions: { maxTries: 1 } }),
      ),
      table: createClientWithAgent(agents, (agentOptions) =>
        TableClient.fromConnectionString(connectionString, defaultTableName, {
          ...agentOptions,
          retryOptions: { maxRetries: 0 },
          // The connection string selects HTTP or HTTPS, as it does for the queue client.
          allowInsecureConnection: true,
        }),
      ),
    }));
}
