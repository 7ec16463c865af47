import { join } from "node:path";
import { createConnectionString } from "../emulators/service-bus/authorization.ts";
import { ManagedProcess } from "../support/child-process.ts";
import { findFreePort } from "../support/free-ports.ts";
import { createTempDirectory } from "../support/temp-directory.ts";
import type { Broker, BrokerProvider } from "./broker-provider.ts";

/** Matches the administration port of Microsoft's emulator, which `startContainers` adds to the connection string. */
const administrationPortPattern = /;AdministrationPort=(\d+)/;

const emulatorMinLockMs = 5000;

export const provider: BrokerProvider = {
  name: "azure-service-bus",
  environmentVariable: "WAYBILL_AZURE_SERVICE_BUS",
  requiredInCi: true,
  launchProcess: launchLocalEmulator,
  startContainer: startContainers,

  async createTransport(brokerConnectionString, { lockMs } = {}) {
    const { AzureServiceBusTransport } = await import("waybill/azure-service-bus");
    const administrationPort = administrationPortPattern.exec(brokerConnectionString)?.[1];
    // This project's emulator retains messages as Azure does, so `emulator` is false. Its connection string contains
    // `UseDevelopmentEmulator` only to disable TLS.
    if (administrationPort === undefined) {
      return new AzureServiceBusTransport({ connectionString: brokerConnectionString, lockMs, emulator: false });
    }
    const connectionString = brokerConnectionString.replace(administrationPortPattern, "");
    return new AzureServiceBusTransport({
      connectionString,
      administrationConnectionString: connectionString.replace(/(sb:\/\/[^:;/]+)(:\d+)?/, `$1:${administrationPort}`),
      lockMs: lockMs && Math.max(lockMs, emulatorMinLockMs),
    });
  },
};

async function launchLocalEmulator(): Promise<Broker> {
  const port = await findFreePort();
  const directory = await createTempDirectory("service-bus");
  const program = new URL("../emulators/service-bus/main.ts", import.meta.url);
  const args = ["--port", String(port), "--journal", join(directory.path, "journal")];
  const startProcess = () => ManagedProcess.spawnTypeScript(program, args).waitUntilReady(/^Serving /m);
  let child = await startProcess();
  return {
    connectionString: createConnectionString(port),
    control: {
      kill: () => child.kill(),
      shutDown: () => child.stop(),
      async start() {
        child = await startProcess();
      },
    },
    async stop() {
      await child.kill();
      await directory.remove();
    },
  };
}

/** Starts Microsoft's emulator and the SQL Server that it requires. Sets `ACCEPT_EULA` for both containers. */
async function startContainers(): Promise<Broker> {
  const { GenericContainer, Network, Wait } = await import("testcontainers");
  const environment = { ACCEPT_EULA: "Y", MSSQL_SA_PASSWORD: "Waybill-test-1" };
  const network = await new Network().start();
  const database = await new GenericContainer("mcr.microsoft.com/mssql/server:2022-latest")
    .withNetwork(network)
    .withNetworkAliases("database")
    .withEnvironment(environment)
    .withWaitStrategy(Wait.forLogMessage(/Recovery is complete/))
    .withStartupTimeout(180_000)
    .start();
  const emulator = await new GenericContainer("mcr.microsoft.com/azure-messaging/servicebus-emulator:latest")
    .withNetwork(network)
    .withEnvironment({ ...environment, SQL_SERVER: "database" })
    .withExposedPorts(5672, 5300)
    .withWaitStrategy(Wait.forHttp("/health", 5300))
    .withStartupTimeout(180_000)
    .start();
  const amqpConnectionString = createConnectionString(emulator.getMappedPort(5672)).replace(
    "127.0.0.1",
    emulator.getHost(),
  );
  return {
    connectionString: `${amqpConnectionString};AdministrationPort=${emulator.getMappedPort(5300)}`,
    async stop() {
      await emulator.stop();
      await database.stop();
      await network.stop();
    },
  };
}
