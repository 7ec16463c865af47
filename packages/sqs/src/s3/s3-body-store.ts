import { GetObjectCommand, PutObjectCommand, S3Client, type S3ClientConfig } from "@aws-sdk/client-s3";
import { type BodyStore, configurationError } from "waybill";
import { socketIdleTimeoutMs } from "#http";
import { quoteString, validateOptionNames } from "#internal";
import { toWaybillError } from "../errors.ts";

export interface S3BodyStoreOptions {
  /** Name of an existing bucket. */
  readonly bucket: string;
  /** Prefix of every object key, for a lifecycle rule to match. Defaults to `waybill/`. */
  readonly prefix?: string;
  /** Configures the client that the store creates. Omitted settings use the SDK's defaults. */
  readonly clientConfig?: S3ClientConfig;
  /** An existing client to use instead of `clientConfig`. */
  readonly client?: S3Client;
}

const agentOptions = { timeout: socketIdleTimeoutMs };

/** Stores claim check bodies in an S3 bucket. Never deletes a body, so the bucket needs a lifecycle rule. */
export class S3BodyStore implements BodyStore {
  readonly #client: S3Client;
  readonly #bucket: string;
  readonly #prefix: string;

  constructor(options: S3BodyStoreOptions) {
    validateOptionNames("S3BodyStore", options, ["bucket", "prefix", "clientConfig", "client"]);
    const { bucket, prefix = "waybill/", client, clientConfig } = options;
    if (typeof bucket !== "string" || bucket === "") {
      throw configurationError('The option bucket of S3BodyStore must be a non-empty string, such as "shop-bodies".');
    }
    if (client && clientConfig) {
      throw configurationError(
        "The options client and clientConfig of S3BodyStore are mutually exclusive. Remove either option.",
      );
    }
    this.#client =
      client ??
      new S3Client({ requestHandler: { httpAgent: agentOptions, httpsAgent: agentOptions }, ...clientConfig });
    this.#bucket = bucket;
    this.#prefix = prefix;
  }

  async put(key: string, body: Uint8Array, abortSignal?: AbortSignal): Promise<void> {
    const command = new PutObjectCommand({ Bucket: this.#bucket, Key: this.#prefix + key, Body: body });
    try {
      await this.#client.send(command, { abortSignal });
    } catch (error) {
      throw toWaybillError(error, `store a body in the S3 bucket ${quoteString(this.#bucket)}`);
    }
  }

  async get(key: string, abortSignal?: AbortSignal): Promise<Uint8Array | undefined> {
    const command = new GetObjectCommand({ Bucket: this.#bucket, Key: this.#prefix + key });
    try {
      const { Body } = await this.#client.send(command, { abortSignal });
      return await Body?.transformToByteArray();
    } catch (error) {
      if ((error as Error).name === "NoSuchKey") return undefined;
      throw toWaybillError(error, `read a body from the S3 bucket ${quoteString(this.#bucket)}`);
    }
  }
}
