import type { Transport } from "waybill";
import {
  type BenchmarkRun,
  type BenchmarkSubject,
  createOrderFactory,
  type HeapMetrics,
  type Metrics,
  Order,
  ReceivedCounter,
  type Suite,
  sendRange,
  startHeapSampler,
} from "../harness/index.ts";
import { deleteQueues } from "./rabbitmq/delete-queues.ts";

const sampleCount = 10;

/** The queue has no consumer, so only the broker limits the send rate. */
async function fillQueue(run: BenchmarkRun, transport: Transport, messageCount: number): Promise<HeapMetrics> {
  const { Endpoint, EndpointConfiguration } = await import("waybill");
  const config = new EndpointConfiguration(`${run.name}-producer`).useTransport(transport);
  const producer = await Endpoint.start(config.sendOnly().route(Order, run.name));
  const createFields = createOrderFactory();
  const heapSampler = startHeapSampler();
  const messagesPerSample = messageCount / sampleCount;
  const sendOrder = (sequence: number) => {
    if ((sequence + 1) % messagesPerSample === 0) heapSampler.sample();
    return producer.send(new Order(createFields(sequence)));
  };
  await sendRange({ send: sendOrder }, {}, 0, messageCount);
  const metrics = heapSampler.stop();
  await producer.stop();
  return metrics;
}

async function drainQueue(run: BenchmarkRun, transport: Transport, messageCount: number): Promise<Metrics> {
  const heapSampler = startHeapSampler();
  const counter = new ReceivedCounter(messageCount);
  const messagesPerSample = messageCount / sampleCount;
  let handledCount = 0;
  let firstHandledAt = 0;
  const startedAt = performance.now();
  const consumer = await startConsumer(run, transport, (order) => {
    firstHandledAt ||= performance.now();
    // Samples in the middle of each interval, so that the queue is not empty at the last sample.
    if (++handledCount % messagesPerSample === messagesPerSample / 2) heapSampler.sample();
    counter.onReceived(order.n);
  });
  await counter.waitForCount(messageCount);
  const metrics = heapSampler.stop();
  await consumer.stop();
  return { ...metrics, firstMs: firstHandledAt - startedAt };
}

async function startConsumer(run: BenchmarkRun, transport: Transport, handler: (order: Order) => void) {
  const { Endpoint, EndpointConfiguration } = await import("waybill");
  return Endpoint.start(new EndpointConfiguration(run.name).useTransport(transport).handle(Order, handler));
}

function createSubject({ packing }: { packing: boolean }): BenchmarkSubject {
  return async (run) => {
    const { RabbitMqTransport } = await import("waybill/rabbitmq");
    const transport = new RabbitMqTransport({ url: run.connectionString, packing });
    const messageCount = run.scale(1_000_000);
    try {
      // Starting the consumer provisions its queues.
      await (await startConsumer(run, transport, () => {})).stop();
      const fillMetrics = await fillQueue(run, transport, messageCount);
      const drainMetrics = await drainQueue(run, transport, messageCount);
      return { fillHeapMb: fillMetrics.heapMb, fillGrowthMb: fillMetrics.growthMb, ...drainMetrics };
    } finally {
      await deleteQueues(run);
    }
  };
}

export default {
  title: "Memory usage",
  description:
    "1,000 senders, each awaiting its send, enqueue one million durable messages on RabbitMQ at the broker's maximum " +
    "rate. An endpoint then starts and drains the queue. The peak includes garbage and buffers. Growth is the live " +
    "heap, after a full garbage collection, in the last third of the workload minus that in the first third.",
  broker: "rabbitmq",
  packages: ["amqplib"],
  benchmarks: [
    {
      name: "backlog",
      title: "One million queued messages",
      runCount: 1,
      units: {
        fillHeapMb: "filling: peak, MB",
        fillGrowthMb: "filling: growth, MB",
        heapMb: "draining: peak, MB",
        growthMb: "draining: growth, MB",
        firstMs: "time to first message, ms",
      },
      subjects: { waybill: createSubject({ packing: false }), "waybill-packed": createSubject({ packing: true }) },
      targets: ["waybill", "waybill-packed"].flatMap((subject) => [
        { subject, metric: "fillHeapMb", max: 150 },
        { subject, metric: "fillGrowthMb", max: 10 },
        { subject, metric: "heapMb", max: 150 },
        { subject, metric: "growthMb", max: 10 },
      ]),
    },
  ],
} satisfies Suite;
