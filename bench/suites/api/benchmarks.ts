import { setTimeout as sleep } from "node:timers/promises";
import type { Benchmark } from "../../harness/index.ts";
import { BenchmarkFixture, type Scenario } from "./benchmark-fixture.ts";
import { type BodyShape, createBodyScenario } from "./body-shapes.ts";
import {
  createLifecycleScenario,
  createScalingScenario,
  measureBacklog,
  measureDelayedBacklog,
  measureReplay,
} from "./bulk-operations.ts";
import {
  createMultiClassScenario,
  createPublishScenario,
  createRetryScenario,
  createSendScenario,
  measureClaimCheck,
  measureRequests,
} from "./operations.ts";
import { measureOutbox, measureSagaSteps } from "./outbox.ts";
import { measureSeparateProcesses } from "./separate-processes.ts";
import type { TransportName } from "./transport-factories.ts";

type Scenarios = Record<string, Scenario>;

export const methodDescription =
  "Default settings, 1,000 senders, 256-byte durable messages and one process, unless the subject's name says " +
  "otherwise. Each result is one short run after a warm-up, so small differences are not significant. In the `retry` " +
  "subjects, each message fails once. An event counts when all its subscribers have handled it. A `rich` body has a " +
  "date, a bigint and a set per 100 bytes.";

const bodySizes = { "100B": 100, "16KiB": 16 * 1024, "1MiB": 1024 * 1024 };

const bulkOperations = { backlog: measureBacklog, delayed: measureDelayedBacklog, replay: measureReplay };

/** These scenarios run only in memory: their overhead is the same on every broker, and broker latency would mask it. */
const inMemoryScenarios: Scenarios = {
  "send-with-options": createSendScenario({
    sendOptions: { headers: { tenant: "north" }, correlationId: "A-1", ttlMs: 60_000 },
  }),
  "publish-50-non-durable": createPublishScenario(50, "non-durable"),
  "retry-immediate": createRetryScenario({ immediate: 1 }),
  "outbox-in-memory": measureOutbox,
  "saga-in-memory": measureSagaSteps,
  "claim-check-4MiB": measureClaimCheck,
};

function createSlowHandlerScenario(concurrency: number): Scenario {
  return createSendScenario({
    senderCount: concurrency,
    maxCount: concurrency * 50,
    onAttempt: () => sleep(10),
    configure: (config) => config.concurrency(concurrency),
  });
}

/** The `scaling` benchmark compares `scalingMessageCount` messages with 10 times as many. */
export function createApiBenchmarks(transportName: TransportName, scalingMessageCount: number): Benchmark[] {
  const isInMemory = transportName === "mq";
  const createBenchmark = (
    name: string,
    title: string,
    scenarios: Scenarios,
    options: Pick<Benchmark, "units" | "targets"> = {},
  ): Benchmark => ({
    name,
    title,
    subjects: BenchmarkFixture.createSubjects(transportName, scenarios),
    runCount: 1,
    ...options,
  });
  const shapes: BodyShape[] = isInMemory ? ["flat", "nested", "rich"] : ["flat", "rich"];
  const bodyScenarios = Object.entries(bodySizes).flatMap(([sizeLabel, bodyBytes]) =>
    shapes.map((shape) => [`${shape}-${sizeLabel}`, createBodyScenario(shape, bodyBytes)] as const),
  );
  const scalingScenarios = Object.entries(bulkOperations).map(
    ([name, operation]) => [name, createScalingScenario(operation, scalingMessageCount)] as const,
  );
  return [
    createBenchmark("operations", "Each messaging operation", {
      send: createSendScenario(),
      "publish-1": createPublishScenario(1, "durable"),
      "publish-50": createPublishScenario(50, "durable"),
      request: measureRequests,
      delay: createSendScenario({ sendOptions: { delayMs: 1 } }),
      "retry-delayed": createRetryScenario({ immediate: 0, delayMs: 1 }),
      ...(isInMemory && inMemoryScenarios),
    }),
    createBenchmark("bodies", "Message bodies, by shape and size", Object.fromEntries(bodyScenarios), {
      units: { jsonUs: "JSON round trip, µs/msg" },
    }),
    createBenchmark(
      "workloads",
      "Sender, class and process counts, and 10 ms handlers (a concurrency of 16 allows 1,600 msg/s)",
      {
        "1-sender": createSendScenario({ senderCount: 1 }),
        "5-classes": createMultiClassScenario(5),
        "500-classes": createMultiClassScenario(500),
        "10ms-handlers-16": createSlowHandlerScenario(16),
        "10ms-handlers-500": createSlowHandlerScenario(500),
        ...(!isInMemory && { "separate-processes": measureSeparateProcesses }),
      },
    ),
    createBenchmark(
      "lifecycle",
      "Start and stop, by the number of subscribed classes",
      { "5-classes": createLifecycleScenario(5), "500-classes": createLifecycleScenario(500) },
      { units: { startMs: "restart, ms", firstMs: "first start, ms", stopMs: "stop, ms" } },
    ),
    createBenchmark(
      "scaling",
      `${scalingMessageCount.toLocaleString("en-US")} messages, and 10 times as many`,
      Object.fromEntries(scalingScenarios),
      {
        units: { durationRatio: "duration ratio", largeMs: "10x messages, ms", growthMb: "retained heap, MB" },
        targets: Object.keys(bulkOperations).map((subject) => ({ subject, metric: "durationRatio", max: 15 })),
      },
    ),
  ];
}
