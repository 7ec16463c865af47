import { inspect } from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { AzureBlobBodyStore } from "waybill/azure-blob";
import { AzureStorageQueuesTransport } from "waybill/azure-storage-queues";
import { createConnectionStringArbitrary, propertyTestOptions, secret } from "../cloud/arbitraries.ts";

const connectionString = "UseDevelopmentStorage=true";

test.each([
  { prefix: "Upper" },
  { prefix: "-a" },
  { prefix: "a--" },
  { lockMs: 0 },
  { maxPollMs: Number.NaN },
  { pollMs: 5 },
])("the options %j throw an error that names the option", (options) =>
  expect(() => new AzureStorageQueuesTransport({ connectionString, ...options })).toThrow(Object.keys(options)[0]),
);

test("a missing or invalid connection string throws an error that omits the key", () => {
  expect(() => new AzureStorageQueuesTransport({})).toThrow("connectionString");
  expect(() => new AzureStorageQueuesTransport({ connectionString: "AccountKey=hunter22" })).toThrow(
    expect.toSatisfy((error) => error.code === "invalid-configuration" && !inspect(error).includes("hunter22")),
  );
});

test("every connection string is accepted or rejected without exposing its key", async () => {
  const endpoints = ["Blob", "Queue", "Table"].map((name) => [`${name}Endpoint`, "http://127.0.0.1:1/shop"] as const);
  const arbitraryConnectionString = createConnectionStringArbitrary(
    [["DefaultEndpointsProtocol", "http"], ["AccountName", "shop"], ["AccountKey", secret], ...endpoints],
    [
      ["SharedAccessSignature", `sv=2025&sig=${secret}`],
      ["EndpointSuffix", "localhost"],
      ["AccountKey", ""],
    ],
  );
  const resultCounts = { accepted: 0, rejected: 0 };
  const property = fc.property(arbitraryConnectionString, fc.boolean(), (connectionString, isBodyStore) => {
    try {
      const instance = new (isBodyStore ? AzureBlobBodyStore : AzureStorageQueuesTransport)({ connectionString });
      expect(inspect(instance, { depth: 9 })).not.toContain(secret);
      resultCounts.accepted++;
    } catch (error) {
      expect(error).toMatchObject({ code: "invalid-configuration" });
      expect(inspect(error)).not.toContain(secret);
      resultCounts.rejected++;
    }
  });
  await fc.assert(property, propertyTestOptions);
  expect(Math.min(resultCounts.accepted, resultCounts.rejected)).toBeGreaterThan(20);
});
