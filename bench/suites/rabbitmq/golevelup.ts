import { createOrderFactory, type OrderFields } from "../../harness/index.ts";
import { getQueueOptions, prefetch, type RabbitMqOpenerFactory, socketOptions } from "./client-settings.ts";

export const createGolevelupOpener: RabbitMqOpenerFactory = (run, workload) => async (onReceived) => {
  const { Logger } = await import("@nestjs/common");
  const { AmqpConnection } = await import("@golevelup/nestjs-rabbitmq");
  Logger.overrideLogger(["error"]);
  const openConnection = async () => {
    const connection = new AmqpConnection({
      uri: run.connectionString,
      prefetchCount: prefetch,
      enableDirectReplyTo: false,
      connectionManagerOptions: { connectionOptions: socketOptions },
    });
    await connection.init();
    return connection;
  };
  const [sendConnection, receiveConnection] = await Promise.all([openConnection(), openConnection()]);
  await receiveConnection.createSubscriber<OrderFields>(
    async (order) => onReceived((order as OrderFields).n),
    { queue: run.name, queueOptions: getQueueOptions(workload) },
    "orders",
  );

  const createFields = createOrderFactory(workload.bodyBytes);
  const publishOptions = { persistent: workload.durability === "durable" };
  return {
    send: (sequence) => sendConnection.publish("", run.name, createFields(sequence), publishOptions),
    async close() {
      await Promise.all([sendConnection.close(), receiveConnection.close()]);
    },
  };
};
