import type { SendOptions } from "waybill";
import {
  createOrderFactory,
  getMedian,
  measureLiveHeapMb,
  Order,
  ReceivedCounter,
  sendRange,
} from "../../harness/index.ts";
import type { BenchmarkFixture, Scenario } from "./benchmark-fixture.ts";
import { createMessageClasses } from "./operations.ts";

/** Processes `messageCount` messages on a new endpoint. Resolves with the measured duration in milliseconds. */
export type BulkOperation = (fixture: BenchmarkFixture, messageCount: number, nameSuffix: string) => Promise<number>;

type GetSendOptions = (sequence: number) => SendOptions;

const createFields = createOrderFactory();

async function measureDurationMs(operation: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await operation();
  return performance.now() - startedAt;
}

async function enqueueOrders(
  fixture: BenchmarkFixture,
  messageCount: number,
  destination: string,
  getSendOptions?: GetSendOptions,
): Promise<void> {
  const sender = await fixture.startEndpoint((config) => config.sendOnly().route(Order, destination), "sender");
  const sendOrder = (sequence: number) => sender.send(new Order(createFields(sequence)), getSendOptions?.(sequence));
  await sendRange({ send: sendOrder }, {}, 0, messageCount);
  await sender.stop();
}

/** The operation measures filling the queue of a stopped endpoint, starting the endpoint and draining the queue. */
function createBacklogOperation(getSendOptions?: GetSendOptions): BulkOperation {
  return async (fixture, messageCount, nameSuffix) => {
    const counter = new ReceivedCounter(messageCount);
    const startConsumer = () =>
      fixture.startEndpoint((config) => config.handle(Order, (order) => counter.onReceived(order.n)), nameSuffix);
    // Starting the consumer provisions its queues.
    const consumer = await startConsumer();
    await consumer.stop();
    return measureDurationMs(async () => {
      await enqueueOrders(fixture, messageCount, consumer.name, getSendOptions);
      await startConsumer();
      await counter.waitForCount(messageCount);
    });
  };
}

export const measureBacklog: BulkOperation = createBacklogOperation();

export const measureDelayedBacklog: BulkOperation = createBacklogOperation((sequence) => ({
  delayMs: 1 + (sequence % 20),
}));

/** Moves every message to the error queue, then measures from the start of the replay to the last handler call. */
export const measureReplay: BulkOperation = async (fixture, messageCount, nameSuffix) => {
  const failedCounter = new ReceivedCounter(messageCount);
  const handledCounter = new ReceivedCounter(messageCount);
  let shouldFail = true;
  const endpoint = await fixture.startEndpoint((config) => {
    config
      .recoverability({ immediate: 0, delayed: 0 })
      .use({ parked: ({ body }) => failedCounter.onReceived(JSON.parse(body).n) });
    config.handle(Order, (order) =>
      shouldFail ? Promise.reject(new Error("Injected")) : handledCounter.onReceived(order.n),
    );
  }, nameSuffix);
  await enqueueOrders(fixture, messageCount, endpoint.name);
  await failedCounter.waitForCount(messageCount);
  shouldFail = false;
  return measureDurationMs(() =>
    Promise.all([endpoint.failedMessages.replay(), handledCounter.waitForCount(messageCount)]),
  );
};

/** Times `messageCount` messages, then 10 times as many. Also measures the live heap growth during the larger run. */
export function createScalingScenario(runOperation: BulkOperation, messageCount: number): Scenario {
  return async (fixture) => {
    const smallCount = fixture.run.scale(messageCount);
    const largeCount = 10 * smallCount;
    await runOperation(fixture, 2 * smallCount, "warm");
    const smallMs = await runOperation(fixture, smallCount, "small");
    const initialHeapMb = measureLiveHeapMb();
    const largeMs = await runOperation(fixture, largeCount, "large");
    return {
      durationRatio: largeMs / smallMs,
      ms: smallMs,
      largeMs,
      rate: (1000 * largeCount) / largeMs,
      growthMb: measureLiveHeapMb() - initialHeapMb,
    };
  };
}

/** The first start provisions the queues and subscriptions, so it is reported separately from the restarts. */
export function createLifecycleScenario(classCount: number): Scenario {
  return async (fixture) => {
    const types = createMessageClasses(fixture.waybill, classCount);
    const startDurationsMs: number[] = [];
    const stopDurationsMs: number[] = [];
    for (let iteration = 0; iteration < 4; iteration++) {
      const startedAt = performance.now();
      const endpoint = await fixture.startEndpoint((config) => {
        for (const type of types) config.subscribe(type, () => {});
      });
      startDurationsMs.push(performance.now() - startedAt);
      stopDurationsMs.push(await measureDurationMs(() => endpoint.stop()));
    }
    const [firstMs = 0, ...restartDurationsMs] = startDurationsMs;
    return { startMs: getMedian(restartDurationsMs), firstMs, stopMs: getMedian(stopDurationsMs) };
  };
}
