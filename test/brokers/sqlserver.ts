import type { Broker, BrokerProvider } from "./broker-provider.ts";

const password = "Waybill-test-1";

/** SQL Server has no conda-forge package, so it requires a connection string or Microsoft's container image. */
export const provider: BrokerProvider = {
  name: "sqlserver",
  environmentVariable: "WAYBILL_SQLSERVER",
  requiredInCi: false,
  startContainer,
  async createTransport(connectionString, { lockMs } = {}) {
    const { SqlServerTransport } = await import("waybill/sqlserver");
    return new SqlServerTransport({ connectionString, ...(lockMs !== undefined && { lockMs, maxPollMs: 250 }) });
  },
};

async function startContainer(): Promise<Broker> {
  const { GenericContainer, Wait } = await import("testcontainers");
  const container = await new GenericContainer("mcr.microsoft.com/mssql/server:2022-latest")
    .withEnvironment({ ACCEPT_EULA: "Y", MSSQL_PID: "Developer", MSSQL_SA_PASSWORD: password })
    .withExposedPorts(1433)
    .withWaitStrategy(Wait.forLogMessage(/Recovery is complete/))
    .withStartupTimeout(180_000)
    .start();
  const serverAddress = `${container.getHost()},${container.getMappedPort(1433)}`;
  return {
    connectionString: `Server=${serverAddress};Database=master;User Id=sa;Password=${password};TrustServerCertificate=true`,
    stop: async () => void (await container.stop()),
  };
}
