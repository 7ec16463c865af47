import {
  type BenchmarkRun,
  type BenchmarkSubject,
  measureLatency,
  measureThroughput,
  type OpenSession,
  type Suite,
} from "../harness/index.ts";
import { measureIdleLoad } from "./postgres/idle.ts";
import { createGraphileOpener, createPgBossOpener } from "./postgres/other-libraries.ts";
import { withIsolatedSchema } from "./postgres/schema.ts";
import { createTwoEndpointOpener } from "./postgres/waybill.ts";

type OpenerFactory = (run: BenchmarkRun) => OpenSession;

const singleLoad = { maxCount: 100_000, durationMs: 1200 };
const bulkLoad = { ...singleLoad, senderCount: 1, batchSize: 1000 };
const latencyOptions = { messageCount: 200, warmUpCount: 500, intervalMs: 5 };

const createSingleSendSubject = (createOpener: OpenerFactory): BenchmarkSubject =>
  withIsolatedSchema((run) => measureThroughput(run, singleLoad, createOpener(run)));

const createBulkSendSubject = (createOpener: OpenerFactory): BenchmarkSubject =>
  withIsolatedSchema((run) => measureThroughput(run, bulkLoad, createOpener(run)));

const createLatencySubject = (createOpener: OpenerFactory): BenchmarkSubject =>
  withIsolatedSchema((run) => measureLatency(run, latencyOptions, createOpener(run)));

export default {
  title: "PostgreSQL",
  description:
    "One process sends and handles 256-byte messages on a server with default settings: `fsync` and " +
    "`synchronous_commit` are on, and every table is logged. Waybill runs as two endpoints with default settings. " +
    "`waybill-tuned` sets `concurrency(1000)`.",
  broker: "postgres",
  packages: ["pg", "pg-boss", "graphile-worker"],
  benchmarks: [
    {
      name: "single",
      title: "1,000 concurrent single sends",
      subjects: {
        waybill: createSingleSendSubject(createTwoEndpointOpener),
        "waybill-tuned": createSingleSendSubject((run) => createTwoEndpointOpener(run, 1000)),
        "pg-boss": createSingleSendSubject((run) => createPgBossOpener(run, { notify: false })),
        "graphile-worker": createSingleSendSubject((run) => createGraphileOpener(run, { localQueueSize: 500 })),
      },
      targets: [
        { subject: "waybill", baseline: ["pg-boss", "graphile-worker"], min: 20 },
        { subject: "waybill", baseline: "waybill-tuned", min: 0.7 },
      ],
    },
    {
      name: "bulk",
      title: "Batches of 1,000 sends",
      subjects: {
        waybill: createBulkSendSubject(createTwoEndpointOpener),
        "pg-boss": createBulkSendSubject((run) => createPgBossOpener(run, { notify: true })),
        "graphile-worker": createBulkSendSubject((run) => createGraphileOpener(run, { localQueueSize: 2000 })),
      },
      targets: [{ subject: "waybill", baseline: ["pg-boss", "graphile-worker"], min: 2 }],
    },
    {
      name: "latency",
      title: "One message at a time, on an idle queue",
      subjects: {
        waybill: createLatencySubject(createTwoEndpointOpener),
        "graphile-worker": createLatencySubject((run) => createGraphileOpener(run, { localQueueSize: 500 })),
      },
      targets: [{ subject: "waybill", baseline: "graphile-worker", metric: "p50Ms", max: 0.7 }],
    },
    {
      name: "idle",
      title: "An idle endpoint",
      runCount: 1,
      units: { statements: "statements/s", busyMs: "statement time, ms/s", writes: "rows written" },
      subjects: { waybill: withIsolatedSchema(measureIdleLoad) },
    },
  ],
} satisfies Suite;
