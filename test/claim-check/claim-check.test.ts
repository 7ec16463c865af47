import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { inspect } from "node:util";
import { CreateBucketCommand, ListObjectsV2Command, S3Client } from "@aws-sdk/client-s3";
import { BlobServiceClient } from "@azure/storage-blob";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { FolderBodyStore } from "waybill";
import { AzureBlobBodyStore } from "waybill/azure-blob";
import { MqTransport, QueueManager } from "waybill/mq";
import { S3BodyStore } from "waybill/s3";
import { createClientConfig } from "../brokers/sqs-client-config.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";
import { createTempDirectory } from "../support/temp-directory.ts";
import { defineBodyStoreTests } from "./body-store.suite.ts";
import { defineUnresponsiveStoreTests } from "./unresponsive-store.suite.ts";

const body = Buffer.from("body");

describe("FolderBodyStore", async () => {
  const directory = await createTempDirectory("bodies");
  afterAll(() => directory.remove());
  defineBodyStoreTests(
    () => new FolderBodyStore(directory.path),
    () => new MqTransport({ queueManager: new QueueManager("QM1") }),
  );

  test("get rejects if the directory is missing, and put creates the directory", async () => {
    const store = new FolderBodyStore(join(directory.path, "not", "mounted"));
    await expect(store.get("key")).rejects.toThrow("mounted");
    await store.put("key", body);
    expect(await store.get("key")).toEqual(body);
  });
});

test("a body store constructor throws for an unknown option", () => {
  expect(() => new S3BodyStore({ bucket: "bodies", ...{ region: "eu-west-1" } })).toThrow('no option "region"');
  expect(() => new AzureBlobBodyStore({ container: undefined, ...{ containerName: "x" } })).toThrow("containerName");
});

await describeWithBroker("sqs", (broker) => {
  const clientConfig = { ...createClientConfig(broker.connectionString), forcePathStyle: true };
  const client = new S3Client(clientConfig);
  const bucket = `bodies-${randomUUID()}`;
  beforeAll(() => client.send(new CreateBucketCommand({ Bucket: bucket })).then(() => {}));

  defineBodyStoreTests(
    () => new S3BodyStore({ bucket, clientConfig }),
    () => broker.createTransport({ lockMs: 10_000 }),
  );

  defineUnresponsiveStoreTests(
    broker.connectionString,
    (proxyConnectionString) =>
      new S3BodyStore({ bucket, clientConfig: { ...clientConfig, ...createClientConfig(proxyConnectionString) } }),
  );

  test("S3BodyStore prepends the prefix to every key", async () => {
    await new S3BodyStore({ bucket, client, prefix: "custom/" }).put("key", body);
    const { Contents } = await client.send(new ListObjectsV2Command({ Bucket: bucket, Prefix: "custom/" }));
    expect(Contents).toMatchObject([{ Key: "custom/key" }]);
  });

  test("S3BodyStore rejects put and get if the bucket is missing", async () => {
    const store = new S3BodyStore({ bucket: "missing-bucket", client });
    await expect(store.put("key", body)).rejects.toThrow("missing-bucket");
    await expect(store.get("key")).rejects.toThrow("missing-bucket");
  });
});

await describeWithBroker("azure-storage-queues", (broker) => {
  const { connectionString } = broker;

  defineBodyStoreTests(
    () => new AzureBlobBodyStore({ connectionString }),
    () => broker.createTransport({ lockMs: 10_000 }),
  );

  defineUnresponsiveStoreTests(
    connectionString,
    (proxyConnectionString) => new AzureBlobBodyStore({ connectionString: proxyConnectionString }),
  );

  test("AzureBlobBodyStore rejects get if the container is missing, and put creates the container", async () => {
    const client = BlobServiceClient.fromConnectionString(connectionString).getContainerClient(`c${randomUUID()}`);
    const store = new AzureBlobBodyStore({ client });
    await expect(store.get("key")).rejects.toThrow(client.containerName);
    await store.put("key", body);
    expect(await client.getBlobClient("key").downloadToBuffer()).toEqual(body);
  });

  test('with a wrong account key, AzureBlobBodyStore rejects with code "access-denied" and omits the key', async () => {
    const store = new AzureBlobBodyStore({
      connectionString: connectionString.replace(/(?<=AccountKey=)[^;]+/, "Wr0ngKey"),
    });
    const error = await store.put("key", body).catch((error) => error);
    expect(error).toMatchObject({ code: "access-denied" });
    expect(inspect(error, { depth: 12 })).not.toContain("Wr0ngKey");
  });
});
