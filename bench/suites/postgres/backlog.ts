import {
  type BenchmarkRun,
  createOrderFactory,
  type Metrics,
  Order,
  ReceivedCounter,
  sendRange,
  startHeapSampler,
} from "../../harness/index.ts";
import { runQuery } from "./schema.ts";
import { createConfig, startConsumer, startProducer } from "./waybill.ts";

export interface BacklogSize {
  readonly readyCount: number;
  readonly delayedCount: number;
}

const dayMs = 86_400_000;

/** Each handler call sends one new message, so the queue depth is constant and every depth has the same workload. */
export async function measureRateWithBacklog(
  run: BenchmarkRun,
  { readyCount, delayedCount }: BacklogSize,
): Promise<Metrics> {
  const { Endpoint } = await import("waybill");
  const [warmUpCount, measuredCount] = [run.scale(20_000), run.scale(80_000)];
  const createFields = createOrderFactory();
  const heapSampler = startHeapSampler();
  const sampleHeap = (): void => {
    for (let index = 0; index < 3; index++) heapSampler.sample();
  };

  await (await startConsumer(run, () => {})).stop();
  const producer = await startProducer(run);
  const sendDelayed = (sequence: number) => producer.send(new Order(createFields(sequence)), { delayMs: dayMs });
  await sendRange({ send: sendDelayed }, {}, 0, delayedCount);
  await sendRange({ send: (sequence) => producer.send(new Order(createFields(sequence))) }, {}, 0, readyCount);
  await producer.stop();
  // Flushes the backlog's dirty pages, so that writing them does not reduce the measured rate.
  await runQuery(run, "CHECKPOINT");
  sampleHeap();

  let nextSequence = readyCount;
  let firstHandledAt = 0;
  const counter = new ReceivedCounter(2 * (readyCount + warmUpCount + measuredCount));
  const config = (await createConfig(run, "orders")).concurrency(1000).route(Order, "orders");
  config.handle(Order, (order, context) => {
    firstHandledAt ||= performance.now();
    counter.onReceived(order.n);
    return context.send(new Order(createFields(nextSequence++)));
  });
  const consumerStartedAt = performance.now();
  const consumer = await Endpoint.start(config);
  await counter.waitForCount(warmUpCount);
  const initialCount = counter.distinctCount;
  const measurementStartedAt = performance.now();
  await counter.waitForCount(initialCount + measuredCount);
  const rate = ((counter.distinctCount - initialCount) * 1000) / (performance.now() - measurementStartedAt);
  await consumer.stop();
  sampleHeap();
  return { rate, heapMb: heapSampler.stop().heapMb, firstMs: firstHandledAt - consumerStartedAt };
}
