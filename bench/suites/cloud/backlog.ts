import type { Transport } from "waybill";
import {
  type Benchmark,
  type BenchmarkRun,
  createOrderFactory,
  type Metrics,
  measureLiveHeapMb,
  Order,
  ReceivedCounter,
  sendRange,
  startHeapSampler,
} from "../../harness/index.ts";

export interface BacklogOptions {
  readonly messageCount: number;
  readonly bodyBytes: number;
}

const sampleCount = 6;

/** Fills the queue of a stopped endpoint, then samples the heap while the endpoint drains the queue. */
async function measureDrainHeap(run: BenchmarkRun, transport: Transport, backlog: BacklogOptions): Promise<Metrics> {
  const { Endpoint, EndpointConfiguration } = await import("waybill");
  const createConfig = () => new EndpointConfiguration(run.name).useTransport(transport);
  const messageCount = run.scale(backlog.messageCount);
  await (await Endpoint.start(createConfig())).stop();
  const producer = await Endpoint.start(createConfig().sendOnly().route(Order, run.name));
  const createFields = createOrderFactory(backlog.bodyBytes);
  const senderCount = Math.min(1000, Math.ceil(messageCount / 50));
  const sendOrder = (sequence: number) => producer.send(new Order(createFields(sequence)));
  await sendRange({ send: sendOrder }, { senderCount }, 0, messageCount);
  await producer.stop();

  // This call also collects the producer's garbage, which must not count toward the consumer's peak.
  let maxLiveMb = measureLiveHeapMb();
  const heapSampler = startHeapSampler();
  const counter = new ReceivedCounter(messageCount);
  const messagesPerSample = Math.floor(messageCount / (sampleCount + 1));
  let handledCount = 0;
  const consumer = await Endpoint.start(
    createConfig().handle(Order, (order) => {
      counter.onReceived(order.n);
      if (++handledCount % messagesPerSample !== 0) return;
      heapSampler.sample();
      maxLiveMb = Math.max(maxLiveMb, measureLiveHeapMb());
    }),
  );
  await counter.waitForCount(messageCount);
  await consumer.stop();
  return { ...heapSampler.stop(), liveMb: maxLiveMb };
}

/** The total size of `backlog` should exceed the 150 MB target, or a client that buffers the entire queue also passes. */
export function createBacklogBenchmark(
  createTransport: (run: BenchmarkRun) => Promise<Transport>,
  backlog: BacklogOptions,
): Benchmark {
  return {
    name: "backlog",
    title: `Draining ${backlog.messageCount.toLocaleString("en")} queued messages of ${backlog.bodyBytes / 1000} KB`,
    runCount: 1,
    units: { liveMb: "peak live heap, MB" },
    subjects: { waybill: async (run) => measureDrainHeap(run, await createTransport(run), backlog) },
    targets: ["liveMb", "heapMb"].map((metric) => ({ subject: "waybill", metric, max: 150 })),
  };
}
