import { type EventEmitter, once } from "node:events";
import { createRequire } from "node:module";
import { createOrderFactory, type OrderFields } from "../../harness/index.ts";
import { getQueueOptions, prefetch, type RabbitMqOpenerFactory, socketOptions } from "./client-settings.ts";

/** The subset of rascal's API that this module uses. The package has no type declarations. */
interface Rascal {
  readonly BrokerAsPromised: {
    create(config: object): Promise<{
      publish(name: string, body: object): Promise<EventEmitter>;
      subscribe(name: string): Promise<EventEmitter>;
      shutdown(): Promise<void>;
    }>;
  };
}

const channelCount = 200;

export const createRascalOpener: RabbitMqOpenerFactory = (run, workload) => async (onReceived) => {
  const { BrokerAsPromised }: Rascal = createRequire(import.meta.url)("rascal");
  const createBroker = (confirmPool: object) =>
    BrokerAsPromised.create({
      vhosts: {
        "/": {
          connection: { url: run.connectionString, socketOptions },
          publicationChannelPools: { confirmPool },
          queues: { [run.name]: { options: getQueueOptions(workload) } },
          publications: { orders: { queue: run.name, options: { persistent: workload.durability === "durable" } } },
          subscriptions: { orders: { queue: run.name, prefetch, closeTimeout: 10 } },
        },
      },
    });
  const sendBroker = await createBroker({ min: channelCount, max: channelCount, autostart: true });
  const receiveBroker = await createBroker({});
  const subscription = await receiveBroker.subscribe("orders");
  subscription.on("message", (_message: unknown, order: OrderFields, acknowledge: () => void) => {
    onReceived(order.n);
    acknowledge();
  });

  const createFields = createOrderFactory(workload.bodyBytes);
  return {
    send: async (sequence) => once(await sendBroker.publish("orders", createFields(sequence)), "success"),
    async close() {
      await Promise.all([sendBroker.shutdown(), receiveBroker.shutdown()]);
    },
  };
};
