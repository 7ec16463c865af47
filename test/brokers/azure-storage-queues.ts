import { ManagedProcess } from "../support/child-process.ts";
import { findFreePorts } from "../support/free-ports.ts";
import { createTempDirectory } from "../support/temp-directory.ts";
import type { Broker, BrokerProvider } from "./broker-provider.ts";
import { createViolationCollector } from "./limit-violations.ts";

const accountName = "waybill";
const accountKey = Buffer.from("not a secret").toString("base64");

export const provider: BrokerProvider = {
  name: "azure-storage-queues",
  environmentVariable: "WAYBILL_AZURE_STORAGE_QUEUES",
  requiredInCi: true,

  /** Azurite persists its metadata only periodically, so it runs in memory and has no `control`. */
  async launchProcess(): Promise<Broker> {
    const ports = await findFreePorts(3);
    const services = ["blob", "queue", "table"].map((name, index) => ({ name, port: String(ports[index]) }));
    const directory = await createTempDirectory("azurite");
    const violations = createViolationCollector();
    const child = ManagedProcess.spawnTypeScript(
      new URL("./azure-storage-queues-server.ts", import.meta.url),
      [
        ...services.flatMap(({ name, port }) => [`--${name}Host`, "127.0.0.1", `--${name}Port`, port]),
        ...services.flatMap(({ name }) => [`--${name}KeepAliveTimeout`, "120"]),
        ...["--inMemoryPersistence", "--disableTelemetry", "--skipApiVersionCheck", "--silent"],
      ],
      { cwd: directory.path, env: { AZURITE_ACCOUNTS: `${accountName}:${accountKey}` }, onLine: violations.onLine },
    );
    await child.waitUntilReady(/Table service is successfully listening/);
    const endpoints = services.map(
      ({ name, port }) => `${name[0]?.toUpperCase()}${name.slice(1)}Endpoint=http://127.0.0.1:${port}/${accountName}`,
    );
    return {
      connectionString: `DefaultEndpointsProtocol=http;AccountName=${accountName};AccountKey=${accountKey};${endpoints.join(";")}`,
      stop: () => child.kill().then(directory.remove).then(violations.assertNoViolations),
    };
  },

  async createTransport(connectionString, { lockMs } = {}) {
    const { AzureStorageQueuesTransport } = await import("waybill/azure-storage-queues");
    return new AzureStorageQueuesTransport({ connectionString, lockMs, maxPollMs: lockMs && 250 });
  },
};
