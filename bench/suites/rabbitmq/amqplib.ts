import { randomUUID } from "node:crypto";
import { type BenchmarkRun, createOrderFactory, type OpenSession } from "../../harness/index.ts";
import { getQueueOptions, prefetch, socketOptions, type Workload } from "./client-settings.ts";

// These keys have Waybill's format: durability, message class hash, and then the topic or topic pattern.
const eventRoutingKey = "d.5f1c9a0e7b3d2c48.market.price.ACME";
const eventBindingKey = "d.5f1c9a0e7b3d2c48.market.price.#";

/** With `sendProperties`, each message has the AMQP properties that Waybill sets, and sends are `mandatory`. */
export function createAmqplibOpener(
  run: BenchmarkRun,
  workload: Workload,
  { sendProperties }: { sendProperties: boolean },
): OpenSession {
  return async (onReceived) => {
    const { connect } = await import("amqplib");
    const sendConnection = await connect(run.connectionString, socketOptions);
    const receiveConnection = await connect(run.connectionString, socketOptions);
    const publisher = await sendConnection.createConfirmChannel();
    const consumer = await receiveConnection.createChannel();

    await consumer.assertQueue(run.name, getQueueOptions(workload));
    const [exchange, routingKey] = workload.publish ? [run.name, eventRoutingKey] : ["", run.name];
    if (workload.publish) {
      await consumer.assertExchange(exchange, "topic", { autoDelete: true });
      await consumer.bindQueue(run.name, exchange, eventBindingKey);
    }
    await consumer.prefetch(prefetch);
    await consumer.consume(run.name, (message) => {
      if (!message) return;
      onReceived(JSON.parse(message.content.toString()).n);
      consumer.ack(message);
    });

    const createFields = createOrderFactory(workload.bodyBytes);
    const persistent = workload.durability === "durable";
    const minimalOptions = { persistent };
    const headers = workload.publish ? { topic: "market/price/ACME" } : undefined;
    const createFullOptions = () => ({
      persistent,
      mandatory: !workload.publish,
      contentType: "application/json",
      messageId: randomUUID(),
      type: "Order",
      timestamp: Math.floor(Date.now() / 1000),
      replyTo: run.name,
      headers,
    });
    return {
      send: (sequence) =>
        new Promise<void>((resolve, reject) => {
          const body = Buffer.from(JSON.stringify(createFields(sequence)));
          const options = sendProperties ? createFullOptions() : minimalOptions;
          publisher.publish(exchange, routingKey, body, options, (error) => (error ? reject(error) : resolve()));
        }),
      async close() {
        await Promise.all([sendConnection.close(), receiveConnection.close()]);
      },
    };
  };
}
