import {
  type OperationOptions,
  parseServiceBusConnectionString,
  ServiceBusAdministrationClient,
} from "@azure/service-bus";
import { WaybillError } from "waybill";
import { HttpAgents, HttpRequestExecutor } from "#http";
import { Backoff, ignoreNotFound, retry } from "#internal";
import { getConflictKind, toWaybillError } from "../errors.ts";
import type { ConnectionOptions } from "../options.ts";

export type AdministrationRequest<T> = (
  client: ServiceBusAdministrationClient,
  options: OperationOptions,
) => Promise<T>;

const requestTimeoutMs = 30_000;
const maxConflictDelayMs = 300;

/** The namespace's HTTP administration API. Each `operation` follows "Service Bus could not" in error messages. */
export class AdministrationClient {
  readonly #client: ServiceBusAdministrationClient | undefined;
  readonly #executor = new HttpRequestExecutor({ name: "Service Bus", requestTimeoutMs, toWaybillError });
  readonly #agents = new HttpAgents();

  constructor(connectionOptions: ConnectionOptions) {
    if (connectionOptions.administrationClient) {
      this.#client = connectionOptions.administrationClient;
      return;
    }
    this.#client = createClient(connectionOptions);
    this.#client?.pipeline.addPolicy({
      name: "waybillAgent",
      sendRequest: (request, next) => {
        request.agent ??= this.#agents.findAgent(request.url);
        return next(request);
      },
    });
  }

  async execute<T>(operation: string, request: AdministrationRequest<T>): Promise<T> {
    const client = this.#client;
    if (!client) {
      const message = `Service Bus could not ${operation}: the transport has no administration credentials. Set the option administrationClient, or an administrationConnectionString with a SharedAccessKey.`;
      throw new WaybillError("access-denied", message);
    }
    return this.#executor.executeWithRetry(operation, (abortSignal) =>
      retry(() => request(client, { abortSignal }), {
        // Replicas that start concurrently modify the same entities, and the service rejects all but one request.
        shouldRetry: (error) => getConflictKind(error) === "in-progress",
        backoff: new Backoff(maxConflictDelayMs, maxConflictDelayMs),
        signal: abortSignal,
      }),
    );
  }

  /** Returns `undefined` if the entity does not exist. */
  executeIfExists<T>(operation: string, request: AdministrationRequest<T>): Promise<T | undefined> {
    return this.execute(operation, request).catch(ignoreNotFound);
  }

  /** Returns `undefined` if the entity already exists. */
  create<T>(entityDescription: string, request: AdministrationRequest<T>): Promise<T | undefined> {
    return this.execute(`create ${entityDescription}`, (client, options) =>
      request(client, options).catch((error) => {
        if (getConflictKind(error) === "exists") return undefined;
        throw error;
      }),
    );
  }

  close(): void {
    this.#executor.close();
    this.#agents.close();
  }
}

function createClient(connectionOptions: ConnectionOptions): ServiceBusAdministrationClient | undefined {
  const options = { retryOptions: { maxRetries: 0 } };
  const createFromConnectionString = (connectionString: string): ServiceBusAdministrationClient | undefined =>
    // The administration client needs the key to sign requests, and cannot use a pre-generated signature.
    parseServiceBusConnectionString(connectionString).sharedAccessKey
      ? new ServiceBusAdministrationClient(connectionString, options)
      : undefined;
  if (connectionOptions.administrationConnectionString) {
    return createFromConnectionString(connectionOptions.administrationConnectionString);
  }
  if ("connectionString" in connectionOptions) return createFromConnectionString(connectionOptions.connectionString);
  if ("client" in connectionOptions) return undefined;
  return new ServiceBusAdministrationClient(
    connectionOptions.fullyQualifiedNamespace,
    connectionOptions.credential,
    options,
  );
}
