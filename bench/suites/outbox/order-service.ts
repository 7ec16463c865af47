import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { startBroker } from "../../../test/brokers/launcher.ts";
import {
  type BenchmarkRun,
  type BenchmarkSubject,
  createOrderFactory,
  type Metrics,
  Order,
  type OrderFields,
  ReceivedCounter,
  sendRange,
} from "../../harness/index.ts";
import { getQueueOptions, socketOptions } from "../rabbitmq/client-settings.ts";
import { deleteQueues } from "../rabbitmq/delete-queues.ts";

export interface OrderServiceDependencies {
  readonly run: BenchmarkRun;
  readonly pool: pg.Pool;
  /** The destination of the handler's messages. The input queue is `run.name`. */
  readonly invoiceQueue: string;
  /** The handler's business logic, which is the same for every subject. */
  insertOrder(client: pg.PoolClient, order: OrderFields): Promise<unknown>;
}

export interface OrderService {
  /** The table that stores an outgoing message until the broker confirms it. */
  readonly outboxTable: string;
  stop(): Promise<void>;
}

export const poolSize = 16;

/** Starts a new server, so that the dead rows and checkpoints of earlier runs cannot affect `operation`. */
export async function withDatabase<T>(run: BenchmarkRun, operation: (pool: pg.Pool) => Promise<T>): Promise<T> {
  const { Pool } = await import("pg");
  const server = await startBroker("postgres");
  const pool = new Pool({ connectionString: server.connectionString, max: poolSize }).on("error", () => {});
  try {
    await pool.query(`CREATE SCHEMA ${run.name}`);
    const result = await operation(pool);
    await pool.query(`DROP SCHEMA ${run.name} CASCADE`);
    await pool.end();
    return result;
  } finally {
    await server.stop();
  }
}

/** The subject measures a service that drains a backlog of orders. The first third of the backlog is the warm-up. */
export function createBacklogSubject(
  orderCount: number,
  startService: (dependencies: OrderServiceDependencies) => Promise<OrderService>,
): BenchmarkSubject {
  const measureService = async (run: BenchmarkRun, pool: pg.Pool): Promise<Metrics> => {
    const { connect } = await import("amqplib");
    const totalCount = run.scale(orderCount);
    const invoiceQueue = `${run.name}x`;
    const connection = await connect(run.connectionString, socketOptions);
    const channel = await connection.createConfirmChannel();
    await channel.assertQueue(invoiceQueue, getQueueOptions({ durability: "durable" }));
    await enqueueOrders(run, totalCount);
    await pool.query(`CREATE TABLE ${run.name}.orders (id integer PRIMARY KEY, price numeric NOT NULL)`);
    const insertQuery = { name: "order", text: `INSERT INTO ${run.name}.orders VALUES ($1, $2)` };

    const counter = new ReceivedCounter(totalCount);
    const warmUpPromise = counter.waitForCount(Math.ceil(totalCount / 3));
    const insertOrder: OrderServiceDependencies["insertOrder"] = (client, order) => {
      counter.onReceived(order.n);
      return client.query({ ...insertQuery, values: [order.n, order.price] });
    };
    const service = await startService({ run, pool, invoiceQueue, insertOrder });
    await warmUpPromise;
    const startedAt = performance.now();
    const cpuUsageBefore = process.cpuUsage();
    const measuredCount = totalCount - counter.distinctCount;
    await counter.waitForCount(totalCount);
    const completionQuery = `SELECT count(*) = ${totalCount} AND NOT EXISTS (SELECT FROM ${service.outboxTable}) AS is_complete
      FROM ${run.name}.orders`;
    while (!(await pool.query(completionQuery)).rows[0].is_complete) await sleep(10);
    const elapsedSeconds = (performance.now() - startedAt) / 1000;
    const cpuUsage = process.cpuUsage(cpuUsageBefore);

    await service.stop();
    assert.equal((await channel.checkQueue(run.name)).messageCount, 0);
    assert.equal((await channel.deleteQueue(invoiceQueue)).messageCount, totalCount);
    await connection.close();
    return { rate: measuredCount / elapsedSeconds, cpuUs: (cpuUsage.user + cpuUsage.system) / measuredCount };
  };
  return (run) => withDatabase(run, (pool) => measureService(run, pool)).finally(() => deleteQueues(run));
}

/** Sends with Waybill for every subject, because an amqplib consumer can read Waybill's JSON body and message id. */
async function enqueueOrders(run: BenchmarkRun, orderCount: number): Promise<void> {
  const { Endpoint, EndpointConfiguration, Operator } = await import("waybill");
  const { RabbitMqTransport } = await import("waybill/rabbitmq");
  const config = new EndpointConfiguration(run.name).useTransport(new RabbitMqTransport({ url: run.connectionString }));
  const operator = await Operator.connect(config, { provisioning: true });
  await operator.provision().finally(() => operator.close());
  const sender = await Endpoint.start(config.sendOnly().route(Order, run.name));
  const createFields = createOrderFactory();
  await sendRange({ send: (sequence) => sender.send(new Order(createFields(sequence))) }, {}, 0, orderCount);
  await sender.stop();
}
