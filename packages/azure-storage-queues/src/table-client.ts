import type { TableClient, TableEntity } from "@azure/data-tables";
import { WaybillError } from "waybill";
import type { HttpRequest, HttpRequestExecutor } from "#http";
import { ignoreNotFound, quoteString } from "#internal";

export interface RowKey {
  readonly partitionKey: string;
  readonly rowKey: string;
}

/** A row has a single JSON property, so that user strings are not subject to the table's types and limits. */
type StoredProperties = { json: string };

/** Stores JSON values in the table of subscriptions and leases. Keys are hashes, so filters contain no user input. */
export class JsonTableClient {
  readonly #client: TableClient;
  readonly #executor: HttpRequestExecutor;
  readonly #canCreateTable: boolean;
  readonly #description: string;

  constructor(client: TableClient, executor: HttpRequestExecutor, canCreateTable: boolean) {
    this.#client = client;
    this.#executor = executor;
    this.#canCreateTable = canCreateTable;
    this.#description = `the table ${quoteString(client.tableName)}`;
  }

  /** Returns the values of the rows that match `filter`, or an empty array if the table does not exist. */
  async query<T>(filter: string, signal?: AbortSignal): Promise<T[]> {
    const readRows = async (abortSignal: AbortSignal): Promise<string[]> => {
      const jsonValues: string[] = [];
      for await (const { json } of this.#client.listEntities<StoredProperties>({
        queryOptions: { filter },
        abortSignal,
      })) {
        jsonValues.push(json);
      }
      return jsonValues;
    };
    const jsonValues = await this.#executor
      .executeWithRetry(`read ${this.#description}`, readRows, signal)
      .catch(ignoreNotFound);
    return (jsonValues ?? []).map((json) => JSON.parse(json) as T);
  }

  async upsert(key: RowKey, value: unknown): Promise<void> {
    const upsert = (): Promise<unknown> =>
      this.#executor.executeWithRetry(`write to ${this.#description}`, (abortSignal) =>
        this.#client.upsertEntity(toEntity(key, value), "Replace", { abortSignal }),
      );
    try {
      await upsert();
    } catch (error) {
      if (!this.#canCreateTable) throw error;
      ignoreNotFound(error);
      await this.#executor.executeWithRetry(`create ${this.#description}`, (abortSignal) =>
        this.#client.createTable({ abortSignal }),
      );
      await upsert();
    }
  }

  /** Rejects with `no-such-destination` if the row does not exist. */
  replace(key: RowKey, value: unknown): Promise<void> {
    return this.#executeRowRequest(`write to ${this.#description}`, (abortSignal) =>
      this.#client.updateEntity(toEntity(key, value), "Replace", { abortSignal }),
    );
  }

  delete({ partitionKey, rowKey }: RowKey): Promise<void> {
    return this.#executeRowRequest(`delete from ${this.#description}`, (abortSignal) =>
      this.#client.deleteEntity(partitionKey, rowKey, { abortSignal }),
    ).catch(ignoreNotFound);
  }

  /** Treats status 404 as a missing row. In other requests, the same `ResourceNotFound` error means a wrong URL. */
  async #executeRowRequest(operation: string, request: HttpRequest<unknown>): Promise<void> {
    await this.#executor.executeWithRetry(operation, (abortSignal) =>
      request(abortSignal).catch((error: { statusCode?: number }) => {
        if (error.statusCode !== 404) throw error;
        throw new WaybillError("no-such-destination", `Could not ${operation}: the row does not exist.`);
      }),
    );
  }
}

function toEntity({ partitionKey, rowKey }: RowKey, value: unknown): TableEntity<StoredProperties> {
  return { partitionKey, rowKey, json: JSON.stringify(value) };
}
