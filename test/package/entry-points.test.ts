import { cp, readdir } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { driverNames, manifest, UserProject } from "./user-project.ts";

const driversByEntryPoint: Record<string, string[]> = {
  waybill: [],
  "waybill/mq": [],
  "waybill/msmq": [],
  "waybill/rabbitmq": ["amqplib"],
  "waybill/postgres": ["pg"],
  "waybill/sqlserver": ["mssql"],
  "waybill/azure-service-bus": ["@azure/service-bus"],
  "waybill/azure-storage-queues": ["@azure/storage-queue", "@azure/data-tables"],
  "waybill/sqs": ["@aws-sdk/client-sqs", "@aws-sdk/client-sns"],
  "waybill/s3": ["@aws-sdk/client-s3"],
  "waybill/azure-blob": ["@azure/storage-blob"],
  "waybill/inversify": ["inversify"],
  "waybill/opentelemetry": ["@opentelemetry/api"],
  "waybill/testing": [],
  "waybill/tools": [],
};

const entryPoints = Object.keys(manifest.exports)
  .filter((subpath) => subpath !== "./package.json")
  .map((subpath) => join("waybill", subpath));

let project: UserProject;
beforeAll(async () => {
  project = await UserProject.create({ packages: driverNames });
});

test.concurrent.for(entryPoints)(
  "%s loads with only its drivers installed, and import and require return identical exports",
  async (entryPoint, { expect }) => {
    const isolatedProject = await UserProject.create({ packages: driversByEntryPoint[entryPoint] });
    await isolatedProject.write({
      "main.cjs": `
        const requiredModule = require("${entryPoint}");
        import("${entryPoint}").then((importedModule) => {
          const names = Object.keys(importedModule);
          console.log(names.length > 0 && names.every((name) => importedModule[name] === requiredModule[name]));
        });`,
    });
    expect(await isolatedProject.runNode("--no-warnings", "main.cjs")).toBe("true\n");
  },
);

test("the type declarations depend only on the drivers and Node's types", async () => {
  await project.write({
    "all.ts": entryPoints.map((name, index) => `export * as entryPoint${index} from "${name}";`).join("\n"),
  });
  const { output } = await project.compile(["all.ts"], { skipLibCheck: false, noEmit: true });
  // Errors in the drivers' declarations are excluded. Drivers are symlinked, so their paths are outside the project.
  expect(output.split("\n").filter((line) => /error TS/.test(line) && !line.startsWith("../"))).toEqual([]);
});

test("the tarball's root contains only dist, the manifest, the README, the changelog and the license", async () => {
  const packageDirectory = join(project.path, "node_modules/waybill");
  expect((await readdir(packageDirectory)).sort()).toEqual([
    "CHANGELOG.md",
    "LICENSE",
    "README.md",
    "dist",
    "package.json",
  ]);
});

test("message classes decorated by a second copy of the package keep their wire names and durability", async () => {
  await cp(join(project.path, "node_modules/waybill"), join(project.path, "contracts/node_modules/waybill"), {
    recursive: true,
  });
  await project.write({
    "contracts/index.js": `
      import { Compliance, Durable, Express, Message } from "waybill";
      export { Express };
      export class Tick { static { Express(this); Message("market.Tick")(this); } createdAt = new Date(5); }
      export class Payment { static { Durable(this); } }
      export class Audit { static { Compliance("SOX")(this); } }`,
    "two-copies.js": `
      import { Endpoint, EndpointConfiguration, Express, Message } from "waybill";
      import { MqTransport, QueueManager } from "waybill/mq";
      import * as contracts from "./contracts/index.js";

      class LocalTick { static { Message("market.Tick")(this); } }
      const transport = new MqTransport({ queueManager: new QueueManager("QM1") });
      const createConfig = (name) => new EndpointConfiguration(name).useTransport(transport);
      const handledTick = Promise.withResolvers();
      const receiver = await Endpoint.start(
        createConfig("receiver").handle(LocalTick, (tick, { durability }) =>
          handledTick.resolve([tick.createdAt.getTime(), durability])),
      );
      const sender = await Endpoint.start(createConfig("sender").sendOnly());
      const getSendError = (Type, options) =>
        sender.send(new Type(), { to: "receiver", ...options }).then(() => "sent", (error) => error.message);

      await sender.send(new contracts.Tick(), { to: "receiver" });
      console.log(JSON.stringify({
        isSameCopy: Express === contracts.Express,
        tick: await handledTick.promise,
        expressOverrideError: await getSendError(contracts.Payment, { durability: "express" }),
        ttlError: await getSendError(contracts.Audit, { ttlMs: 1000 }),
      }));
      await Promise.all([sender.stop(), receiver.stop()]);`,
  });
  expect(JSON.parse(await project.runNode("two-copies.js"))).toEqual({
    isSameCopy: false,
    tick: [5, "express"],
    expressOverrideError: expect.stringContaining("@Durable"),
    ttlError: expect.stringContaining("SOX"),
  });
});
