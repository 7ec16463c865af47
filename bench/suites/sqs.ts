import { createClientConfig } from "../../test/brokers/sqs-client-config.ts";
import { type Benchmark, type BenchmarkRun, createWaybillOpener, type Suite } from "../harness/index.ts";
import { createBacklogBenchmark } from "./cloud/backlog.ts";
import {
  createCountingSubject,
  createIdleSubject,
  type OpenerFactory,
  startHttpRequestCounter,
} from "./cloud/request-counting.ts";
import { createSqsConsumerOpener } from "./sqs/sqs-consumer.ts";

async function createTransport(run: BenchmarkRun, longPollMs?: number) {
  const { SqsTransport } = await import("waybill/sqs");
  return new SqsTransport({ clientConfig: createClientConfig(run.connectionString), longPollMs });
}

const createDefaultOpener: OpenerFactory = async (run) => createWaybillOpener(run, await createTransport(run));

/** Shortens the 20 s long poll and the 60 s interval of the expired-queue cleanup by a factor of 20. */
const createShortPollOpener: OpenerFactory = async (run) =>
  createWaybillOpener(run, await createTransport(run, 1000), {
    configure: (config) => config.timeouts({ leaseMs: 3000 }),
  });

/** Longer than the default duration, because JIT compilation of the AWS SDK lasts several seconds. */
const load = { maxCount: 40_000, durationMs: 2000 };
const batchedLoad = { ...load, senderCount: 100, batchSize: 10 };

function createSendBenchmark(name: string, title: string, addedLatencyMs: number): Benchmark {
  const countingOptions = { startCounter: startHttpRequestCounter, addedLatencyMs };
  return {
    name,
    title,
    units: { requests: "requests/msg" },
    subjects: {
      waybill: createCountingSubject(createDefaultOpener, load, countingOptions),
      "sqs-consumer": createCountingSubject(createSqsConsumerOpener, load, countingOptions),
      "sqs-consumer-batched": createCountingSubject(createSqsConsumerOpener, batchedLoad, countingOptions),
    },
    targets: [
      { subject: "waybill", baseline: "sqs-consumer", min: 3 },
      { subject: "waybill", baseline: "sqs-consumer-batched" },
      { subject: "waybill", metric: "requests", max: 0.35 },
    ],
  };
}

export default {
  title: "Amazon SQS",
  description:
    "Runs on the fauxqs emulator, so the results compare clients and do not predict the performance of SQS. 1,000 " +
    "senders each await one send at a time. `sqs-consumer` runs 16 consumers with a batch handler and sends with " +
    "`SendMessage`. `sqs-consumer-batched` sends explicit batches of 10. Idle counts are extrapolated from 3 s, with " +
    "the poll and cleanup intervals shortened by a factor of 20.",
  broker: "sqs",
  packages: ["sqs-consumer", "@aws-sdk/client-sqs"],
  benchmarks: [
    createSendBenchmark("sends", "One send call per message", 0),
    createSendBenchmark("latency", "Sends with 10 ms of added round-trip latency", 10),
    createBacklogBenchmark(createTransport, { messageCount: 20_000, bodyBytes: 10_000 }),
    {
      name: "idle",
      title: "An idle endpoint",
      runCount: 1,
      units: { requests: "requests/hour" },
      subjects: {
        waybill: createIdleSubject(createShortPollOpener, startHttpRequestCounter, {
          warmUpMs: 500,
          durationMs: 3000,
          timeScale: 20,
        }),
      },
    },
  ],
} satisfies Suite;
