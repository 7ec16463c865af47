import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { Endpoint, EndpointConfiguration, Express, Operator, silentLogger } from "waybill";
import { waitUntil } from "#testing";
import type { RunningBroker } from "../brokers/launcher.ts";
import { createClientConfig } from "../brokers/sqs-client-config.ts";
import { driverNames, UserProject } from "../package/user-project.ts";
import { findFreePort } from "../support/free-ports.ts";
import { runCli, spawnCli } from "./run-cli.ts";

class Order {}
@Express
class Tick {}

/** For each broker, returns the name of the transport class and its options. */
const transportDefinitions = {
  rabbitmq: (url) => ["RabbitMqTransport", { url }],
  postgres: (connectionString) => ["PostgresTransport", { connectionString, lockMs: 2000 }],
  sqlserver: (connectionString) => ["SqlServerTransport", { connectionString, lockMs: 5000 }],
  sqs: (connectionString) => ["SqsTransport", { clientConfig: createClientConfig(connectionString), lockMs: 2000 }],
  "azure-storage-queues": (connectionString) => ["AzureStorageQueuesTransport", { connectionString, lockMs: 2000 }],
  "azure-service-bus": (connectionString) => [
    "AzureServiceBusTransport",
    { connectionString, lockMs: 2000, emulator: false },
  ],
};

function createModuleSource(brokerName: string, connectionString: string, endpointName: string): string {
  const [className, options] = transportDefinitions[brokerName](connectionString);
  return `import { EndpointConfiguration } from "waybill";
    import { ${className} } from "waybill/${brokerName}";
    export default new EndpointConfiguration("${endpointName}").useTransport(new ${className}(${JSON.stringify(options)}));`;
}

async function createCliFixture(broker: RunningBroker) {
  const endpointName = `cli${crypto.randomUUID().slice(0, 8)}`;
  const project = await UserProject.create({ packages: driverNames });
  await project.write({
    "waybill.config.js": createModuleSource(broker.provider.name, broker.connectionString, endpointName),
  });
  const config = new EndpointConfiguration(endpointName)
    .useTransport(await broker.createTransport({ lockMs: 2000 }))
    .useLogger(silentLogger);
  onTestFinished(async () => {
    await using operator = await Operator.connect(config);
    await operator.removeQueues();
  });
  return { endpointName, project, config };
}

async function createFailedMessages(config: EndpointConfiguration, ids: readonly string[]): Promise<void> {
  const failingConfig = config.clone().recoverability({ immediate: 0, delayed: 0 });
  failingConfig.handle(Order, (_, { messageId }) => Promise.reject(new Error(`No stock for ${messageId}.`)));
  await using endpoint = await Endpoint.start(failingConfig);
  await Promise.all(ids.map((messageId) => endpoint.send(new Order(), { to: endpoint.name, messageId })));
  await waitUntil("all messages are in the error queue", () => endpoint.health().counts.parked >= ids.length);
}

/** Tests the installed `provision`, `browse` and `failed` commands against `broker`. */
export function testOperatorCommands(broker: RunningBroker): void {
  test("provision creates the queues, the failed subcommands apply their filters, and browse consumes no messages", async () => {
    const { endpointName, project, config } = await createCliFixture(broker);
    const runAsJson = async (args: string) => (await runCli(project, `${args} --json`)).parseJson();
    expect((await runCli(project, "provision --dry-run")).stdout).toContain(endpointName);
    expect(await runCli(project, "provision")).toMatchObject({
      exitCode: 0,
      stdout: `Endpoint ${endpointName} is provisioned.\n`,
    });

    await createFailedMessages(config.clone().disableProvisioning(), ["a", "b", "c"]);
    expect(await runAsJson("failed show --error no_such_error")).toEqual([]);
    expect(await runAsJson("failed replay --id a")).toEqual({ replayed: 1 });
    expect(await runAsJson("failed discard --yes --type Order --id b")).toEqual({ discarded: 1 });
    expect(await runAsJson("failed list")).toMatchObject([{ id: "c", error: { message: "No stock for c." } }]);

    await using sender = await Endpoint.start(config.clone().sendOnly());
    await sender.send(new Tick(), { to: endpointName, messageId: "t" });
    const browseResult = await runCli(project, "browse --json");
    expect(
      browseResult
        .parseJson()
        .map(({ id, durability }) => `${id} ${durability}`)
        .sort(),
    ).toEqual(["a durable", "t express"]);
    expect(browseResult.stderr.includes("cannot peek")).toBe(config.settings.transport.lookingCost !== undefined);

    const handledAttempts = [];
    const recordAttempt = (_, { messageId, attempt }) => void handledAttempts.push(`${messageId} ${attempt}`);
    await using _consumer = await Endpoint.start(config.handle(Order, recordAttempt).handle(Tick, recordAttempt));
    await waitUntil("both messages are handled", () => handledAttempts.length === 2);
    expect(handledAttempts.sort()).toEqual(["a 1", "t 1"]);
  });
}

/** Defines the tests that require a real broker. The test of `drill` kills and restarts `broker`. */
export function testBrokerFailures(broker: RunningBroker, listDrillQueues: () => Promise<string[]>): void {
  test("an unreachable broker results in exit code 2 and a one-line error without the password", async () => {
    const project = await UserProject.create({ packages: driverNames });
    const url = Object.assign(new URL(broker.connectionString), {
      host: `127.0.0.1:${await findFreePort()}`,
      password: "hunter2",
    });
    await project.write({ "waybill.config.js": createModuleSource(broker.provider.name, url.href, "sales") });
    const { exitCode, stderr } = await runCli(project, "failed list");
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/^waybill: .*ECONNREFUSED.*\n$/)]);
    expect(stderr).not.toContain("hunter2");
  });

  test("no message is lost if the process is killed during a replay", async () => {
    const { project, config } = await createCliFixture(broker);
    const ids = Array.from({ length: 4000 }, (_, index) => `m${index}`);
    await createFailedMessages(config, ids);
    const handledIds = new Set();
    const { child, exitPromise } = spawnCli(project, ["failed", "replay"]);
    config.handle(Order, (_, { messageId }) => handledIds.add(messageId).size === 1 && child.kill("SIGKILL"));
    await using endpoint = await Endpoint.start(config);
    await exitPromise;
    await waitUntil("every message is handled", async () => {
      await endpoint.failedMessages.replay();
      return handledIds.size === ids.length;
    });
    expect([...handledIds].sort()).toEqual(ids.sort());
  });

  test("drill matches the durability report after a broker crash, and deletes its queues", async ({ skip }) => {
    const { control } = broker;
    if (!control) skip("Requires a broker that the test launcher started.");
    const { project } = await createCliFixture(broker);
    const queuesDuringDrill = [];
    const crashServer = createServer(async (_, response) => {
      queuesDuringDrill.push(...(await listDrillQueues()));
      await control.kill();
      await control.start();
      response.end();
    });
    await new Promise((resolve) => crashServer.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => crashServer.close());
    const crashCommand = `"${process.execPath}" -e "fetch('http://127.0.0.1:${crashServer.address().port}')"`;
    const { parseJson, exitCode } = await runCli(project, ["drill", "--crash", crashCommand, "--json"]);
    const expressSurvivedCount = broker.provider.name === "postgres" ? 100 : 0;
    const crashRows = parseJson().rows.filter(({ fault }) => fault === "brokerCrash");
    expect([exitCode, crashRows.map(({ survived }) => survived)]).toEqual([
      0,
      [100, 100, 0, expressSurvivedCount, expressSurvivedCount, 0],
    ]);
    expect([queuesDuringDrill.length > 0, await listDrillQueues()]).toEqual([true, []]);
  });
}
