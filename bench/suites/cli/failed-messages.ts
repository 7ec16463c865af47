import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { type Benchmark, type BenchmarkSubject, createOrderFactory, Order, sendRange } from "../../harness/index.ts";
import { runCommand, runJsonCommand } from "./run-command.ts";

/** The names with which a generated configuration module imports and constructs a transport. */
export interface TransportImport {
  /** The export path after `waybill/`. */
  readonly subpath: string;
  readonly className: string;
  /** The constructor option for the connection string. */
  readonly connectionOption: string;
}

function createSubject(
  { subpath, className, connectionOption }: TransportImport,
  unscaledCount: number,
): BenchmarkSubject {
  return async (run) => {
    const messageCount = run.scale(unscaledCount);
    const transportOptions = { [connectionOption]: run.connectionString };
    const { Endpoint, EndpointConfiguration, Operator, silentLogger, UnrecoverableError } = await import("waybill");
    const transport = new (await import(`waybill/${subpath}`))[className](transportOptions);
    const config = new EndpointConfiguration(run.name).useTransport(transport).useLogger(silentLogger);
    const handlerError = new UnrecoverableError("Out of stock.");
    const endpoint = await Endpoint.start(config.handle(Order, () => Promise.reject(handlerError)));
    const createFields = createOrderFactory();
    const sendOrder = (sequence: number) => endpoint.send(new Order(createFields(sequence)), { to: run.name });
    await sendRange({ send: sendOrder }, {}, 0, messageCount);
    while (endpoint.health().counts.parked < messageCount) await sleep(50);
    await endpoint.stop();

    const files = {
      "waybill.config.js": `import { EndpointConfiguration } from "waybill"; import { ${className} } from "waybill/${subpath}";
        export default new EndpointConfiguration("${run.name}").useTransport(new ${className}(${JSON.stringify(transportOptions)}));`,
    };
    const listResult = await runCommand("failed list", { files, sampleHeap: true });
    // The table has a heading line and one line per message.
    assert.equal(listResult.lineCount, 1 + messageCount);
    const replayResult = await runCommand("failed replay", { files, sampleHeap: true });
    assert.equal((await runJsonCommand<unknown[]>("browse", { files })).length, messageCount);
    assert.deepEqual(await runJsonCommand("failed list", { files }), []);

    const operator = await Operator.connect(config);
    await operator.removeQueues().finally(() => operator.close());
    return {
      listMs: listResult.durationMs,
      listMb: listResult.maxLiveMb,
      replayMs: replayResult.durationMs,
      replayMb: replayResult.maxLiveMb,
    };
  };
}

export function createFailedMessagesBenchmark(transportImport: TransportImport): Benchmark {
  return {
    name: "failed-messages",
    title: "`failed list` and `failed replay`",
    runCount: 1,
    units: { listMs: "list, ms", listMb: "list, live MB", replayMs: "replay, ms", replayMb: "replay, live MB" },
    subjects: { "10k": createSubject(transportImport, 10_000), "100k": createSubject(transportImport, 100_000) },
    targets: ["listMb", "replayMb"].map((metric) => ({ subject: "100k", baseline: "10k", metric, max: 1.5 })),
  };
}
