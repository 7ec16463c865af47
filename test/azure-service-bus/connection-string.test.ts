import { inspect } from "node:util";
import { ServiceBusClient } from "@azure/service-bus";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { AzureServiceBusTransport } from "waybill/azure-service-bus";
import { Connection } from "../../packages/azure-service-bus/src/connection.ts";
import { isEmulatorConnectionString } from "../../packages/azure-service-bus/src/options.ts";
import { AdministrationClient } from "../../packages/azure-service-bus/src/topology/administration-client.ts";
import { createConnectionStringArbitrary, propertyTestOptions, secret } from "../cloud/arbitraries.ts";

const requiredParts = [
  ["Endpoint", "sb://127.0.0.1:1"],
  ["SharedAccessKeyName", "policy"],
  ["SharedAccessKey", secret],
] as const;

const arbitraryConnectionString = createConnectionStringArbitrary(requiredParts, [
  ["UseDevelopmentEmulator", "true"],
  ["UseDevelopmentEmulator", "false"],
  ["UseDevelopmentEmulator", "True"],
  ["Note", "UseDevelopmentEmulator=true"],
  ["SharedAccessSignature", `SharedAccessSignature sr=x&sig=${secret}`],
  ["EntityPath", "orders"],
]);

/** Creating a client does not open a connection. */
function isTlsDisabledBySdk(connectionString: string): boolean {
  const client = new ServiceBusClient(connectionString) as unknown as {
    _connectionContext: { config: { useDevelopmentEmulator: boolean } };
  };
  return client._connectionContext.config.useDevelopmentEmulator;
}

test("every connection string is either rejected without exposing its key, or parsed as the SDK parses it", async () => {
  const resultCounts = { rejected: 0, emulator: 0, service: 0 };
  const property = fc.property(arbitraryConnectionString, (connectionString) => {
    try {
      new AzureServiceBusTransport({ connectionString });
    } catch (error) {
      expect(error).toMatchObject({ code: "invalid-configuration" });
      expect(inspect(error)).not.toContain(secret);
      resultCounts.rejected++;
      return;
    }
    // An accepted string must not fail later with an SDK error that quotes it.
    new AdministrationClient({ connectionString }).close();
    new Connection({ connectionString }).destroy(new Error("The test has finished"));
    expect(isEmulatorConnectionString(connectionString)).toBe(isTlsDisabledBySdk(connectionString));
    resultCounts[isEmulatorConnectionString(connectionString) ? "emulator" : "service"]++;
  });
  await fc.assert(property, { ...propertyTestOptions, numRuns: 1000 });
  expect(Math.min(...Object.values(resultCounts))).toBeGreaterThan(30);
});
