import { Order, type Suite } from "../harness/index.ts";
import { startBaselineService } from "./outbox/baseline.ts";
import {
  createBacklogSubject,
  type OrderService,
  type OrderServiceDependencies,
  poolSize,
} from "./outbox/order-service.ts";
import { createSagaSubject } from "./outbox/saga-steps.ts";

const orderCount = 24_000;

async function startWaybillService(dependencies: OrderServiceDependencies): Promise<OrderService> {
  const { run, pool, invoiceQueue, insertOrder } = dependencies;
  const { Endpoint, EndpointConfiguration } = await import("waybill");
  const { PostgresStore } = await import("waybill/postgres");
  const { RabbitMqTransport } = await import("waybill/rabbitmq");
  const store = new PostgresStore({ pool, schema: run.name });
  const config = new EndpointConfiguration(run.name)
    .useTransport(new RabbitMqTransport({ url: run.connectionString }))
    .useOutbox(store)
    .concurrency(2 * poolSize)
    .route(Order, invoiceQueue)
    .handle(Order, async (order, context) => {
      await insertOrder(store.transactionOf(context), order);
      await context.send(order);
    });
  const endpoint = await Endpoint.start(config);
  return { outboxTable: `${run.name}.waybill_outbox`, stop: () => endpoint.stop() };
}

export default {
  title: "Outbox and sagas",
  description:
    "Each run has a new PostgreSQL server with default settings and a pool of 16 connections. A handler receives a " +
    "256-byte order from a RabbitMQ quorum queue, inserts a row and sends one confirmed message. Every subject has an " +
    "inbox, a relay and one transaction per order. `baseline` implements them directly on `pg` and amqplib, with " +
    "prepared statements and a prefetch of 2,000. `baseline-batched` also deletes sent rows in batches. Waybill has a " +
    "concurrency of 32. The sagas receive their messages from the MQ emulator.",
  broker: "rabbitmq",
  packages: ["pg", "amqplib"],
  benchmarks: [
    {
      name: "handler",
      title: "A handler that inserts a row and sends a message",
      subjects: {
        waybill: createBacklogSubject(orderCount, startWaybillService),
        baseline: createBacklogSubject(orderCount, (dependencies) =>
          startBaselineService(dependencies, { batchDeletes: false }),
        ),
        "baseline-batched": createBacklogSubject(orderCount, (dependencies) =>
          startBaselineService(dependencies, { batchDeletes: true }),
        ),
      },
      targets: [
        { subject: "waybill", baseline: "baseline", min: 2 },
        { subject: "waybill", baseline: "baseline-batched" },
      ],
    },
    {
      name: "sagas",
      title: "A saga step, by the number of stored sagas",
      units: { us: "µs/step" },
      subjects: { "waybill-10000": createSagaSubject(10_000), "waybill-1000000": createSagaSubject(1_000_000) },
      targets: [
        { subject: "waybill-1000000", baseline: "waybill-10000", metric: "us", max: 1.5 },
        { subject: "waybill-1000000", baseline: "waybill-10000", metric: "heapMb", max: 1.25 },
        { subject: "waybill-1000000", metric: "growthMb", max: 2 },
      ],
    },
  ],
} satisfies Suite;
