import type { Durability } from "waybill";
import {
  type Benchmark,
  createWaybillOpener,
  measureLatency,
  measureThroughput,
  type Suite,
  type Target,
} from "../harness/index.ts";
import { createAmqplibOpener } from "./rabbitmq/amqplib.ts";
import type { RabbitMqOpenerFactory } from "./rabbitmq/client-settings.ts";
import { createGolevelupOpener } from "./rabbitmq/golevelup.ts";
import { createNestjsOpener } from "./rabbitmq/nestjs.ts";
import { createRascalOpener } from "./rabbitmq/rascal.ts";
import { createSubjects, type MeasureSession } from "./rabbitmq/subjects.ts";

/** A `concurrency` of 0 selects Waybill's default. */
function createWaybillFactory({ packing = false, concurrency = 0 }): RabbitMqOpenerFactory {
  return (run, { publish, ...workload }) =>
    async (onReceived) => {
      const { RabbitMqTransport } = await import("waybill/rabbitmq");
      const openSession = createWaybillOpener(run, new RabbitMqTransport({ url: run.connectionString, packing }), {
        ...workload,
        publish: publish ? { topic: "market/price/ACME", pattern: "market/price/#" } : undefined,
        configure: (config) => concurrency && config.concurrency(concurrency),
      });
      return openSession(onReceived);
    };
}

const waybillFactories = {
  "waybill-packed": createWaybillFactory({ packing: true }),
  waybill: createWaybillFactory({}),
};
const driverFactories = {
  amqplib: (run, workload) => createAmqplibOpener(run, workload, { sendProperties: false }),
  "amqplib-with-properties": (run, workload) => createAmqplibOpener(run, workload, { sendProperties: true }),
} satisfies Record<string, RabbitMqOpenerFactory>;
const frameworkFactories = { golevelup: createGolevelupOpener, nestjs: createNestjsOpener, rascal: createRascalOpener };
const waybillAndAmqplibFactories = { waybill: waybillFactories.waybill, amqplib: driverFactories.amqplib };

/** The warm-up is long because JIT compilation competes with the broker for CPU during the first 50,000 messages. */
const measureSessionThroughput: MeasureSession = (run, openSession) =>
  measureThroughput(run, { maxCount: 300_000, warmUpMs: 2500, durationMs: 2000 }, openSession);

const measureSessionLatency: MeasureSession = (run, openSession) =>
  measureLatency(run, { messageCount: 1000, warmUpCount: 4000 }, openSession);

const driverTargets: Target[] = [
  { subject: "waybill-packed", baseline: "amqplib", min: 3 },
  { subject: "waybill", baseline: "amqplib", min: 1 },
  { subject: "waybill", baseline: "amqplib-with-properties" },
];
const frameworkTarget: Target = { subject: "waybill", baseline: Object.keys(frameworkFactories), min: 1 };

function createPublishBenchmark(durability: Durability): Benchmark {
  return {
    name: `publish-${durability}`,
    title: `Publishing ${durability} events through a topic exchange`,
    subjects: createSubjects(
      { ...waybillFactories, ...driverFactories },
      { durability, publish: true },
      measureSessionThroughput,
    ),
    targets: driverTargets,
  };
}

function createLatencyBenchmark(durability: Durability): Benchmark {
  const expressTarget = { subject: "waybill", baseline: "latency-durable/waybill", metric: "p50Ms", max: 1 / 3 };
  return {
    name: `latency-${durability}`,
    title: `One ${durability} message at a time`,
    subjects: createSubjects(waybillAndAmqplibFactories, { durability }, measureSessionLatency),
    targets: [
      { subject: "waybill", baseline: "amqplib", metric: "p50Ms", max: 1.25 },
      ...(durability === "express" ? [expressTarget] : []),
    ],
  };
}

export default {
  title: "RabbitMQ",
  description:
    "1,000 senders and one handler in one process, with 256-byte JSON bodies, on one local node. Every subject awaits " +
    "a publisher confirm for each send and acknowledges after the handler, on a quorum queue (durable) or a classic " +
    "queue (express). The compared libraries use a prefetch of 2,000, `noDelay` and separate connections for sending " +
    "and receiving, and rascal uses 200 channels. `amqplib` sends only the body, and `amqplib-with-properties` adds " +
    "the id, type, timestamp and other properties that Waybill sends. Waybill uses its defaults: `packed` adds " +
    "`packing: true`, and `tuned` adds `concurrency(1000)`. Throughput is measured after a warm-up of 2.5 s or " +
    "150,000 messages, whichever ends first.",
  broker: "rabbitmq",
  packages: ["amqplib", "@golevelup/nestjs-rabbitmq", "@nestjs/microservices", "rascal"],
  benchmarks: [
    {
      name: "durable",
      title: "Durable sends",
      subjects: createSubjects(
        {
          "waybill-packed": waybillFactories["waybill-packed"],
          "waybill-packed-tuned": createWaybillFactory({ packing: true, concurrency: 1000 }),
          waybill: waybillFactories.waybill,
          "waybill-tuned": createWaybillFactory({ concurrency: 1000 }),
          ...driverFactories,
          ...frameworkFactories,
        },
        { durability: "durable" },
        measureSessionThroughput,
      ),
      targets: [
        ...driverTargets,
        frameworkTarget,
        { subject: "waybill-packed", baseline: "waybill-packed-tuned", min: 0.7 },
        { subject: "waybill", baseline: "waybill-tuned", min: 0.7 },
      ],
    },
    {
      name: "express",
      title: "Express sends",
      subjects: createSubjects(
        { ...waybillFactories, ...driverFactories, ...frameworkFactories },
        { durability: "express" },
        measureSessionThroughput,
      ),
      targets: [...driverTargets, frameworkTarget],
    },
    createPublishBenchmark("durable"),
    createPublishBenchmark("express"),
    {
      name: "large-body",
      title: "Durable sends of 16 KiB",
      subjects: createSubjects(
        waybillAndAmqplibFactories,
        { durability: "durable", bodyBytes: 16 * 1024 },
        measureSessionThroughput,
      ),
      targets: [{ subject: "waybill", baseline: "amqplib", min: 1 }],
    },
    createLatencyBenchmark("durable"),
    createLatencyBenchmark("express"),
  ],
} satisfies Suite;
