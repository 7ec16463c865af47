import { operationCountsPath } from "../../test/emulators/service-bus/operation-counter.ts";
import { type Benchmark, type BenchmarkRun, createWaybillOpener, type Metrics, type Suite } from "../harness/index.ts";
import { createSdkOpener } from "./azure-service-bus/sdk-session.ts";
import { createBacklogBenchmark } from "./cloud/backlog.ts";
import {
  createCountingSubject,
  createIdleSubject,
  type OpenerFactory,
  type StartRequestCounter,
} from "./cloud/request-counting.ts";

async function createTransport({ connectionString }: BenchmarkRun) {
  const { AzureServiceBusTransport } = await import("waybill/azure-service-bus");
  return new AzureServiceBusTransport({ connectionString });
}

const createDefaultOpener: OpenerFactory = async (run) => createWaybillOpener(run, await createTransport(run));

/** Reads the emulator's operation counters. */
const startOperationCounter: StartRequestCounter = async (run) => {
  const emulatorAddress = /sb:\/\/([^;/]+)/.exec(run.connectionString)?.[1];
  const fetchCounts = async () =>
    (await (await fetch(`http://${emulatorAddress}${operationCountsPath}`)).json()) as Metrics;
  const initialCounts = await fetchCounts();
  return async () => {
    const currentCounts = await fetchCounts();
    const countOperations = (...operations: string[]) =>
      operations.reduce((sum, operation) => sum + (currentCounts[operation] ?? 0) - (initialCounts[operation] ?? 0), 0);
    return {
      operations: countOperations("send", "deliver", "settle", "renew", "peek", "admin"),
      transfers: countOperations("transfer"),
    };
  };
};

function createSendBenchmark(
  name: string,
  title: string,
  addedLatencyMs: number,
  sdkSamplesMaxCount: number,
): Benchmark {
  const countingOptions = { startCounter: startOperationCounter, addedLatencyMs };
  const load = { maxCount: 20_000, durationMs: 1000 };
  const sdkSamplesLoad = { maxCount: sdkSamplesMaxCount, senderCount: 4, batchSize: 25 };
  const sdkTunedLoad = { ...load, senderCount: 4, batchSize: 250 };
  return {
    name,
    title,
    units: { operations: "operations/msg", transfers: "send calls/msg" },
    subjects: {
      waybill: createCountingSubject(createDefaultOpener, load, countingOptions),
      "sdk-samples": createCountingSubject((run) => createSdkOpener(run), sdkSamplesLoad, countingOptions),
      "sdk-tuned": createCountingSubject((run) => createSdkOpener(run, 1000), sdkTunedLoad, countingOptions),
    },
    targets: [
      { subject: "waybill", baseline: "sdk-samples", min: 2 },
      { subject: "waybill", baseline: "sdk-tuned" },
    ],
  };
}

export default {
  title: "Azure Service Bus",
  description:
    "Runs on this project's emulator, so the results compare clients and do not predict Azure's performance. " +
    "`sdk-samples` follows the SDK's samples: it sends batches and subscribes with the default concurrency of 1. " +
    "`sdk-tuned` sends explicit batches of 250 and subscribes with a concurrency of 1,000. Idle counts are " +
    "extrapolated from 3 s.",
  broker: "azure-service-bus",
  packages: ["@azure/service-bus"],
  benchmarks: [
    createSendBenchmark("sends", "One send call per message", 0, 2000),
    { ...createSendBenchmark("latency", "Sends with 10 ms of added round-trip latency", 10, 100), runCount: 1 },
    createBacklogBenchmark(createTransport, { messageCount: 20_000, bodyBytes: 10_000 }),
    {
      name: "idle",
      title: "An idle endpoint",
      runCount: 1,
      units: { operations: "operations/hour", transfers: "send calls/hour" },
      subjects: {
        waybill: createIdleSubject(createDefaultOpener, startOperationCounter, { warmUpMs: 200, durationMs: 3000 }),
      },
    },
  ],
} satisfies Suite;
