import type { RmqContext, RmqOptions } from "@nestjs/microservices";
import { createOrderFactory, type OrderFields } from "../../harness/index.ts";
import { getQueueOptions, prefetch, type RabbitMqOpenerFactory, socketOptions } from "./client-settings.ts";

export const createNestjsOpener: RabbitMqOpenerFactory = (run, workload) => async (onReceived) => {
  await import("reflect-metadata");
  const { Controller, Module } = await import("@nestjs/common");
  const { NestFactory } = await import("@nestjs/core");
  const { ClientProxyFactory, Ctx, EventPattern, Payload, Transport } = await import("@nestjs/microservices");
  const { lastValueFrom } = await import("rxjs");

  class OrderController {
    handleOrder(order: OrderFields, context: RmqContext): void {
      onReceived(order.n);
      context.getChannelRef().ack(context.getMessage());
    }
  }
  class SalesModule {}
  // Node does not support decorator syntax, so the decorators are applied explicitly.
  const { prototype } = OrderController;
  const descriptor = Object.getOwnPropertyDescriptor(prototype, "handleOrder") as PropertyDescriptor;
  Payload()(prototype, "handleOrder", 0);
  Ctx()(prototype, "handleOrder", 1);
  EventPattern("placed")(prototype, "handleOrder", descriptor);
  Controller()(OrderController);
  Module({ controllers: [OrderController] })(SalesModule);

  const options: RmqOptions["options"] & object = {
    urls: [run.connectionString],
    queue: run.name,
    queueOptions: getQueueOptions(workload),
    prefetchCount: prefetch,
    persistent: workload.durability === "durable",
    socketOptions: { connectionOptions: socketOptions },
  };
  const server = await NestFactory.createMicroservice(SalesModule, {
    transport: Transport.RMQ,
    options: { ...options, noAck: false },
    logger: ["error"],
  });
  await server.listen();
  const client = ClientProxyFactory.create({ transport: Transport.RMQ, options });
  await client.connect();

  const createFields = createOrderFactory(workload.bodyBytes);
  return {
    send: (sequence) => lastValueFrom(client.emit("placed", createFields(sequence)), { defaultValue: undefined }),
    async close() {
      await Promise.all([client.close(), server.close()]);
    },
  };
};
