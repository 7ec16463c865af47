import type { Durability } from "waybill";
import { type Benchmark, measureLatency, measureThroughput, type Suite } from "../harness/index.ts";
import type { RabbitMqOpenerFactory } from "./rabbitmq/client-settings.ts";
import { createSubjects } from "./rabbitmq/subjects.ts";
import { createNestjsRequestOpener } from "./requests/nestjs.ts";
import { createWaybillRequestOpener } from "./requests/waybill.ts";

const openerFactories: Record<string, RabbitMqOpenerFactory> = {
  "waybill-packed": (run, workload) => createWaybillRequestOpener(run, workload, { packing: true }),
  waybill: (run, workload) => createWaybillRequestOpener(run, workload, { packing: false }),
  nestjs: createNestjsRequestOpener,
};

function createThroughputBenchmark(durability: Durability): Benchmark {
  return {
    name: durability,
    title: `1,000 concurrent ${durability} requests`,
    units: { rate: "replies/s", cpuUs: "client CPU, µs/reply" },
    subjects: createSubjects(openerFactories, { durability }, (run, openSession) =>
      measureThroughput(run, { maxCount: 200_000 }, openSession),
    ),
    targets: [
      { subject: "waybill-packed", baseline: "nestjs", min: 2 },
      { subject: "waybill", baseline: "nestjs" },
    ],
  };
}

function createLatencyBenchmark(durability: Durability): Benchmark {
  return {
    name: `latency-${durability}`,
    title: `One ${durability} request at a time`,
    subjects: createSubjects(openerFactories, { durability }, (run, openSession) =>
      measureLatency(run, { messageCount: 1000, warmUpCount: 4000 }, openSession),
    ),
    targets: ["waybill-packed", "waybill"].map((subject) => ({ subject, baseline: "nestjs", metric: "p50Ms", max: 1 })),
  };
}

export default {
  title: "Request and reply",
  description:
    "A caller and a service in one process, on one local RabbitMQ node. A 256-byte request is sent to a quorum queue " +
    "(durable) or a classic queue (express), and its handler acknowledges it. The reply has the same size and is not " +
    "persistent. NestJS uses a prefetch of 2,000, `noDelay` and RabbitMQ's direct reply-to. Waybill acknowledges a " +
    "request after the broker confirms the reply, and NestJS before it replies.",
  broker: "rabbitmq",
  packages: ["amqplib", "@nestjs/microservices"],
  benchmarks: [
    createThroughputBenchmark("durable"),
    createThroughputBenchmark("express"),
    createLatencyBenchmark("durable"),
    createLatencyBenchmark("express"),
  ],
} satisfies Suite;
