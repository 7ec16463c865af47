import assert from "node:assert/strict";
import type { Audit, DrillResult } from "waybill/tools";
import type { BenchmarkSubject, Suite } from "../harness/index.ts";
import { createFailedMessagesBenchmark } from "./cli/failed-messages.ts";
import { runCommand, runJsonCommand } from "./cli/run-command.ts";

const objectsPerApplication = 5;

/** The alias overrides its target's default persistence, so the audit reports one error per application. */
const createApplicationScript = (index: number): string => `
  DEFINE QLOCAL(APP.${index}) DEFPSIST(YES) CLUSTER(ALL)
  DEFINE QALIAS(APP.${index}.IN) TARGET(APP.${index})
  DEFINE QREMOTE(APP.${index}.OUT) RNAME(APP.${index}) RQMNAME(FAR)
  DEFINE TOPIC(APP.${index}) TOPICSTR('app/${index}') DEFPSIST(YES)
  DEFINE SUB(APP.${index}) TOPICOBJ(APP.${index}) TOPICSTR('#') DEST(APP.${index})`;

const createScript = (objectCount: number): string =>
  `DEFINE QLOCAL(FAR) USAGE(XMITQ)\nDEFINE CHANNEL(FAR) CHLTYPE(SDR) CONNAME('far') XMITQ(FAR)
  ${Array.from({ length: objectCount / objectsPerApplication }, (_, index) => createApplicationScript(index)).join("")}`;

function createAuditSubject(objectCount: number): BenchmarkSubject {
  return async () => {
    const { audit } = await import("waybill/tools");
    const scripts = [{ text: createScript(objectCount) }];
    const runAudit = (): void => assert.equal(audit({ scripts }).counts.error, objectCount / objectsPerApplication);
    const iterationCount = 30_000 / objectCount;
    runAudit();
    const startedAt = performance.now();
    for (let iteration = 0; iteration < iterationCount; iteration++) runAudit();
    return { ms: (performance.now() - startedAt) / iterationCount };
  };
}

const configModule = `import { EndpointConfiguration, Express } from "waybill";
  import { MqTransport, QueueManager } from "waybill/mq";
  @Express class Tick {}
  export default new EndpointConfiguration("sales").useTransport(new MqTransport({ queueManager: new QueueManager("QM1") })).publishes(Tick);`;

/**
 * The subject measures the command with its default output. `assertOutput`, if provided, receives the output of a
 * second, unmeasured run with `--json`.
 */
function createCommandSubject<Output>(
  commandLine: string,
  expectedExitCode: number,
  assertOutput?: (output: Output) => void,
): BenchmarkSubject {
  return async () => {
    const files = { "waybill.config.ts": configModule, "large.mqsc": createScript(10_000) };
    const { durationMs, lineCount } = await runCommand(commandLine, { files, expectedExitCode });
    assert.notEqual(lineCount, 0);
    if (assertOutput) assertOutput(await runJsonCommand<Output>(commandLine, { files, expectedExitCode }));
    return { ms: durationMs };
  };
}

export default {
  title: "The CLI",
  description:
    "Each command is timed from the start of Node to its exit. The error queue is on PostgreSQL. The times of the " +
    "`failed` commands include a full garbage collection every 200 ms, which measures the live heap.",
  broker: "postgres",
  benchmarks: [
    {
      name: "audit",
      title: "Auditing MQSC objects through the library API",
      subjects: { "1k": createAuditSubject(1000), "10k": createAuditSubject(10_000) },
      targets: [{ subject: "10k", baseline: "1k", metric: "ms", max: 15 }],
    },
    {
      name: "commands",
      title: "Each command, on the MQ emulator",
      subjects: {
        help: createCommandSubject("--help", 0),
        "audit-module": createCommandSubject<Audit>("audit waybill.config.ts", 0, ({ counts }) =>
          assert.equal(counts.error, 0),
        ),
        "audit-10k": createCommandSubject<Audit>("audit large.mqsc", 1, ({ counts }) =>
          assert.equal(counts.error, 2000),
        ),
        "mqsc-10k": createCommandSubject<unknown[]>("mqsc large.mqsc", 0, (results) =>
          assert.equal(results.length, 10_002),
        ),
        provision: createCommandSubject<{ provisioned: boolean }>("provision", 0, ({ provisioned }) =>
          assert.equal(provisioned, true),
        ),
        drill: createCommandSubject<DrillResult>("drill", 0, ({ agrees }) => assert.equal(agrees, true)),
      },
    },
    createFailedMessagesBenchmark({
      subpath: "postgres",
      className: "PostgresTransport",
      connectionOption: "connectionString",
    }),
  ],
} satisfies Suite;
