import assert from "node:assert/strict";
import type { Benchmark, BenchmarkSubject, Metrics, Suite } from "../harness/index.ts";

const body = "x".repeat(256);

/** Measures CPU time per item, including garbage collection, after one warm-up iteration. */
function measureCpuTime(iterationCount: number, itemsPerIteration: number, runIteration: () => void): Metrics {
  runIteration();
  const cpuUsageBefore = process.cpuUsage();
  for (let iteration = 0; iteration < iterationCount; iteration++) runIteration();
  const { user, system } = process.cpuUsage(cpuUsageBefore);
  return { us: (user + system) / (iterationCount * itemsPerIteration) };
}

/** Returns the MQSC definitions of five objects. */
function createApplicationScript(index: number): string {
  return `
    DEFINE QLOCAL(APP.${index}) DEFPSIST(YES) MAXDEPTH(20000) +
           DESCR('Application ${index}')
    DEFINE QALIAS(APP.${index}.IN) TARGET(APP.${index})
    DEFINE TOPIC(APP.${index}) TOPICSTR('app/${index}')
    DEFINE SUB(APP.${index}) TOPICOBJ(APP.${index}) TOPICSTR('#') DEST(APP.${index})
    DEFINE CHANNEL(APP.${index}) CHLTYPE(SVRCONN)`;
}

function createScriptSubject(objectCount: number): BenchmarkSubject {
  return async () => {
    const { QueueManager } = await import("waybill/mq");
    const script = Array.from({ length: objectCount / 5 }, (_, index) => createApplicationScript(index)).join("");
    return measureCpuTime(50_000 / objectCount, objectCount, () => {
      const { commands, failures } = new QueueManager("QM1").runScript(script);
      assert.deepEqual([commands.length, failures.length], [objectCount, 0]);
    });
  };
}

function createDepthSubject(depth: number): BenchmarkSubject {
  return async () => {
    const { QueueManager } = await import("waybill/mq");
    const queueManager = new QueueManager("QM1");
    queueManager.mqsc(`DEFINE QLOCAL(DEEP) MAXDEPTH(${depth})`);
    const connection = queueManager.connect();
    return measureCpuTime(2_000_000 / depth, depth, () => {
      for (let index = 0; index < depth; index++) connection.put("DEEP", body, { priority: index % 10 });
      let receivedCount = 0;
      while (connection.get("DEEP")) receivedCount++;
      assert.equal(receivedCount, depth);
    });
  };
}

/** The subject publishes to one matching subscription, while `nonMatchingCount` others filter by topic or by class. */
function createPublishSubject(nonMatchingCount: number, filterBy: "topic" | "class"): BenchmarkSubject {
  return async (run) => {
    const { QueueManager } = await import("waybill/mq");
    const queueManager = new QueueManager("QM1");
    queueManager.mqsc("DEFINE QLOCAL(OTHERS)");
    const connection = queueManager.connect();
    for (let index = 0; index < nonMatchingCount; index++) {
      // An endpoint's subscription to a class has a selector of this form.
      const selector = filterBy === "class" ? `type = 'Other${index}' OR extends_Other${index} = TRUE` : "";
      connection.subscribe(filterBy === "class" ? "#" : `market/${index}/#`, { destination: "OTHERS", selector });
    }
    const subscription = connection.subscribe("market/price/+");
    const messageCount = run.scale(50_000);
    return measureCpuTime(5, messageCount, () => {
      for (let index = 0; index < messageCount; index++) {
        connection.publish("market/price/ACME", body, { properties: { type: "PriceTick" } });
        assert.ok(subscription.get());
      }
      assert.equal(queueManager.depth("OTHERS"), 0);
    });
  };
}

function createScalingBenchmark(
  name: string,
  title: string,
  itemName: string,
  [smallSize, largeSize]: readonly [number, number],
  createSubject: (size: number) => BenchmarkSubject,
): Benchmark {
  const [smallName, largeName] = [`waybill-${smallSize}`, `waybill-${largeSize}`];
  return {
    name,
    title,
    units: { us: `µs/${itemName}` },
    subjects: { [smallName]: createSubject(smallSize), [largeName]: createSubject(largeSize) },
    targets: [{ subject: largeName, baseline: smallName, metric: "us", max: 2 }],
  };
}

export default {
  title: "MQ emulator scaling",
  description:
    "CPU time per object or message at two sizes, through the emulator's API, with the same total workload. A ratio " +
    "near 1 means that the cost per item does not depend on the size.",
  benchmarks: [
    createScalingBenchmark(
      "script",
      "Loading a script, by object count",
      "object",
      [1000, 10_000],
      createScriptSubject,
    ),
    createScalingBenchmark(
      "depth",
      "Filling and draining a queue, by depth",
      "msg",
      [100_000, 1_000_000],
      createDepthSubject,
    ),
    createScalingBenchmark("topics", "Publishing, by subscriptions to other topics", "msg", [100, 10_000], (size) =>
      createPublishSubject(size, "topic"),
    ),
    createScalingBenchmark("classes", "Publishing, by subscriptions to other classes", "msg", [100, 10_000], (size) =>
      createPublishSubject(size, "class"),
    ),
  ],
} satisfies Suite;
