import { inspect } from "node:util";
import { expect, test } from "vitest";
import type { AzureServiceBusOptions } from "./options.ts";
import { AzureServiceBusTransport } from "./transport.ts";

const connectionString =
  "Endpoint=sb://127.0.0.1:1;SharedAccessKeyName=policy;SharedAccessKey=SAS_KEY_VALUE;UseDevelopmentEmulator=true";

test.each([
  [undefined, "expects an options object"],
  [connectionString, "expects an options object"],
  [{ connectionString, lockDuration: 1 }, 'no option "lockDuration"'],
  [{ connectionString: undefined }, "but received none"],
  [{ connectionString, client: {} }, "connectionString and client"],
  [{ connectionString: "SAS_KEY_VALUE" }, "connectionString is malformed"],
  [{ connectionString, administrationConnectionString: "" }, "administrationConnectionString is malformed"],
  [{ client: {}, administrationConnectionString: "" }, "administrationConnectionString is malformed"],
  [
    { client: {}, administrationClient: {}, administrationConnectionString: connectionString },
    "are mutually exclusive",
  ],
  [{ connectionString, fullyQualifiedNamespace: "127.0.0.1" }, "fullyQualifiedNamespace but no credential"],
  [{ connectionString: `${connectionString};EntityPath=orders` }, 'limited to the entity "orders"'],
  [{ credential: {}, fullyQualifiedNamespace: "sb://127.0.0.1/" }, "requires fullyQualifiedNamespace"],
  [
    { connectionString, lockMs: 300_001 },
    "lockMs of AzureServiceBusTransport must be an integer from 1000 to 300000, but is 300001",
  ],
  [
    { connectionString, maxMessageBytes: Number.NaN },
    "maxMessageBytes of AzureServiceBusTransport must be an integer from 262144 to 104857600, but is NaN",
  ],
  [{ connectionString, topic: "a b" }, "not a valid name"],
])("invalid options %# throw an error that describes the problem and omits the key", (options, expectedMessage) => {
  const createTransport = () => new AzureServiceBusTransport(options as AzureServiceBusOptions);
  expect(createTransport).toThrow(expectedMessage);
  expect(createTransport).toThrow(expect.objectContaining({ code: "invalid-configuration" }));
  expect(createTransport).not.toThrow("SAS_KEY_VALUE");
});

test("inspecting a transport does not expose the key", () => {
  expect(inspect(new AzureServiceBusTransport({ connectionString }), { depth: 9 })).not.toContain("SAS_KEY_VALUE");
});

test("the storage guarantees state that express is ignored, and that Microsoft's emulator is not durable", () => {
  const service = new AzureServiceBusTransport({ connectionString, emulator: false });
  expect(service.storage("express")).toMatchObject({ ignored: true, survivesRestart: true, survivesCrash: true });
  expect(service.storage("durable")).toMatchObject({ ignored: false, survivesRestart: true, survivesCrash: true });
  const emulator = new AzureServiceBusTransport({ connectionString });
  expect(emulator.storage("durable")).toMatchObject({ survivesRestart: false, survivesCrash: false });
});
