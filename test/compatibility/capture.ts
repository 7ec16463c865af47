// Writes the fixtures of the checked-out version. Run it once for each release, at the released commit:
//   pnpm --dir test exec tsx compatibility/capture.ts
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startBroker } from "../brokers/launcher.ts";
import { listPagePaths, readPage } from "../docs/pages.ts";
import { repositoryRoot } from "../package/install.ts";
import { captureBrokerFixture } from "./broker-fixture.ts";
import { serviceBusDriver } from "./drivers/azure-service-bus.ts";
import { storageQueuesDriver } from "./drivers/azure-storage-queues.ts";
import { postgresDriver } from "./drivers/postgres.ts";
import { rabbitMqDriver } from "./drivers/rabbitmq.ts";
import { sqsDriver } from "./drivers/sqs.ts";
import { getSqlServerPlan } from "./sqlserver-plan.ts";

const drivers = {
  postgres: postgresDriver,
  sqs: sqsDriver,
  "azure-service-bus": serviceBusDriver,
  "azure-storage-queues": storageQueuesDriver,
  rabbitmq: rabbitMqDriver,
};

const { version } = JSON.parse(await readFile(join(repositoryRoot, "package.json"), "utf8"));
const outputDirectory = join(import.meta.dirname, "fixtures", version);
await mkdir(outputDirectory, { recursive: true });

/** Throws if the file exists, because a released version's fixture must never be replaced. */
function writeFixture(name: string, data: unknown) {
  // The stack traces of failed messages contain this machine's paths.
  const json = JSON.stringify(data, undefined, 2).replaceAll(repositoryRoot, "/app/");
  return writeFile(join(outputDirectory, `${name}.json`), `${json}\n`, { flag: "wx" });
}

const blocks = listPagePaths()
  .flatMap((path) => readPage(path).blocks)
  .filter(({ label }) => label.startsWith("ts"))
  .map(({ location, label, code }) => ({ location, label, code }));
const examplePath = "examples/sqlite-transport.ts";
const exampleCode = await readFile(join(repositoryRoot, examplePath), "utf8");
await writeFixture("manual", [...blocks, { location: `${examplePath}:1`, label: "ts check", code: exampleCode }]);
await writeFixture("sqlserver", getSqlServerPlan());

for (const [name, driver] of Object.entries(drivers)) {
  const broker = await startBroker(name, { requireLocalProcess: true });
  try {
    await writeFixture(name, await captureBrokerFixture(broker, driver));
  } finally {
    await broker.stop();
  }
}
