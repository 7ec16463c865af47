import { buffer } from "node:stream/consumers";
import { BlobServiceClient, type ContainerClient } from "@azure/storage-blob";
import { type BodyStore, configurationError } from "waybill";
import { HttpAgents } from "#http";
import { bodyToBuffer, quoteString, validateOptionNames } from "#internal";
import { createClientWithAgent, createFromConnectionString } from "../clients.ts";
import { getErrorName, toWaybillError } from "../errors.ts";

export interface AzureBlobBodyStoreOptions {
  /** Connection string of a storage account, with an account key or a shared access signature. */
  readonly connectionString?: string;
  /** Container name, used with `connectionString`. Defaults to `waybill-bodies`. */
  readonly container?: string;
  /** An existing client to use instead of `connectionString` and `container`. Required for a token credential. */
  readonly client?: ContainerClient;
}

/**
 * Stores claim check bodies in a blob container, and creates the container if it is missing. Never deletes a body, so
 * the account needs a lifecycle rule.
 */
export class AzureBlobBodyStore implements BodyStore {
  readonly #container: ContainerClient;
  readonly #description: string;

  constructor(options: AzureBlobBodyStoreOptions) {
    validateOptionNames("AzureBlobBodyStore", options, ["connectionString", "container", "client"]);
    const { connectionString, container, client } = options;
    if (client && connectionString === undefined && container === undefined) {
      this.#container = client;
    } else if (!client && typeof connectionString === "string") {
      // The SDK's default retry delay of 4 s would consume much of the send timeout.
      const retryOptions = { retryDelayInMs: 100 };
      const createServiceClient = (agentOptions: object): BlobServiceClient =>
        BlobServiceClient.fromConnectionString(connectionString, { ...agentOptions, retryOptions });
      this.#container = createFromConnectionString("blob", () =>
        createClientWithAgent(new HttpAgents(), createServiceClient).getContainerClient(container ?? "waybill-bodies"),
      );
    } else {
      throw configurationError(
        "AzureBlobBodyStore requires exactly one of the options connectionString and client (a ContainerClient). The option container requires connectionString.",
      );
    }
    this.#description = `the blob container ${quoteString(this.#container.containerName)}`;
  }

  async put(key: string, body: Uint8Array, abortSignal?: AbortSignal): Promise<void> {
    const blob = this.#container.getBlockBlobClient(key);
    const upload = (): Promise<unknown> => blob.upload(bodyToBuffer(body), body.byteLength, { abortSignal });
    try {
      await upload().catch(async (error) => {
        if (getErrorName(error) !== "ContainerNotFound") throw error;
        await this.#container.createIfNotExists({ abortSignal });
        await upload();
      });
    } catch (error) {
      throw toWaybillError(error, `store a body in ${this.#description}`);
    }
  }

  async get(key: string, abortSignal?: AbortSignal): Promise<Uint8Array | undefined> {
    try {
      const { readableStreamBody } = await this.#container.getBlobClient(key).download(0, undefined, { abortSignal });
      return await buffer(readableStreamBody as NodeJS.ReadableStream);
    } catch (error) {
      if (getErrorName(error) === "BlobNotFound") return undefined;
      throw toWaybillError(error, `read a body from ${this.#description}`);
    }
  }
}
