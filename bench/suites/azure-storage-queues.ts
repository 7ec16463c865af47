import { type Benchmark, type BenchmarkRun, createWaybillOpener, type Suite } from "../harness/index.ts";
import { createSdkOpener } from "./azure-storage-queues/sdk.ts";
import { createBacklogBenchmark } from "./cloud/backlog.ts";
import {
  createCountingSubject,
  createIdleSubject,
  type OpenerFactory,
  startHttpRequestCounter,
} from "./cloud/request-counting.ts";

async function createTransport({ connectionString }: BenchmarkRun) {
  const { AzureStorageQueuesTransport } = await import("waybill/azure-storage-queues");
  return new AzureStorageQueuesTransport({ connectionString });
}

const createDefaultOpener: OpenerFactory = async (run) => createWaybillOpener(run, await createTransport(run));

const load = { maxCount: 4000, senderCount: 100 };

function createSendBenchmark(name: string, title: string, addedLatencyMs: number): Benchmark {
  const countingOptions = { startCounter: startHttpRequestCounter, addedLatencyMs };
  return {
    name,
    title,
    units: { requests: "requests/msg" },
    subjects: {
      waybill: createCountingSubject(createDefaultOpener, load, countingOptions),
      sdk: createCountingSubject(createSdkOpener, load, countingOptions),
    },
    targets: [{ subject: "waybill", baseline: "sdk", min: 1 }],
  };
}

export default {
  title: "Azure Storage Queues",
  description:
    "Runs on the Azurite emulator, which is the bottleneck. 100 senders each await one send at a time. `sdk` uses the " +
    "calls of the SDK's samples, in four loops that each receive 32 messages and delete them concurrently. Idle counts " +
    "are extrapolated from 3 s, which excludes the one request per minute that looks for expired queues.",
  broker: "azure-storage-queues",
  packages: ["@azure/storage-queue"],
  benchmarks: [
    createSendBenchmark("sends", "One send call per message", 0),
    createSendBenchmark("latency", "Sends with 10 ms of added round-trip latency", 10),
    createBacklogBenchmark(createTransport, { messageCount: 3000, bodyBytes: 40_000 }),
    {
      name: "idle",
      title: "An idle endpoint",
      runCount: 1,
      units: { requests: "requests/hour" },
      subjects: {
        waybill: createIdleSubject(createDefaultOpener, startHttpRequestCounter, { warmUpMs: 2100, durationMs: 3000 }),
      },
    },
  ],
} satisfies Suite;
