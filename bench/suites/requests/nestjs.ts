import type { RmqContext } from "@nestjs/microservices";
import { createOrderFactory, type OrderFields } from "../../harness/index.ts";
import { getQueueOptions, prefetch, type RabbitMqOpenerFactory, socketOptions } from "../rabbitmq/client-settings.ts";

interface Reply {
  readonly order: OrderFields;
}

class RequestController {
  handleRequest(order: OrderFields, context: RmqContext): Reply {
    context.getChannelRef().ack(context.getMessage());
    return { order };
  }
}

class RequestModule {}

const messagePattern = "rpc";

export const createNestjsRequestOpener: RabbitMqOpenerFactory = (run, workload) => async (onReceived) => {
  await import("reflect-metadata");
  const [nestCommon, nestCore, microservices, { firstValueFrom }] = await Promise.all([
    import("@nestjs/common"),
    import("@nestjs/core"),
    import("@nestjs/microservices"),
    import("rxjs"),
  ]);
  // Node does not support decorator syntax, so the decorators are applied explicitly.
  const { prototype } = RequestController;
  microservices.Payload()(prototype, "handleRequest", 0);
  microservices.Ctx()(prototype, "handleRequest", 1);
  const descriptor = { value: prototype.handleRequest, writable: true };
  Reflect.decorate([microservices.MessagePattern(messagePattern)], prototype, "handleRequest", descriptor);
  Reflect.decorate([nestCommon.Controller()], RequestController);
  Reflect.decorate([nestCommon.Module({ controllers: [RequestController] })], RequestModule);

  const createOptions = ({ noAck }: { noAck: boolean }) => ({
    transport: microservices.Transport.RMQ as typeof microservices.Transport.RMQ,
    options: {
      noAck,
      queue: run.name,
      urls: [run.connectionString],
      persistent: workload.durability === "durable",
      prefetchCount: prefetch,
      queueOptions: getQueueOptions(workload),
      socketOptions: { connectionOptions: socketOptions },
    },
  });
  const service = await nestCore.NestFactory.createMicroservice(RequestModule, {
    ...createOptions({ noAck: false }),
    logger: ["error"],
  });
  await service.listen();
  // Direct reply-to does not support acknowledgements.
  const caller = microservices.ClientProxyFactory.create(createOptions({ noAck: true }));
  await caller.connect();

  const createFields = createOrderFactory();
  return {
    send: async (sequence) =>
      onReceived((await firstValueFrom(caller.send<Reply>(messagePattern, createFields(sequence)))).order.n),
    close: async () => void (await Promise.all([caller.close(), service.close()])),
  };
};
