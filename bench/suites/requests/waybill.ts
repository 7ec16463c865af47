import {
  type BenchmarkRun,
  createOrderFactory,
  type OpenSession,
  Order,
  type OrderFields,
} from "../../harness/index.ts";
import type { Workload } from "../rabbitmq/client-settings.ts";

class Receipt {
  readonly order: OrderFields;

  constructor(order: OrderFields) {
    this.order = order;
  }
}

export function createWaybillRequestOpener(
  run: BenchmarkRun,
  { durability }: Workload,
  { packing }: { packing: boolean },
): OpenSession {
  return async (onReceived) => {
    const { Endpoint, EndpointConfiguration, Express } = await import("waybill");
    const { RabbitMqTransport } = await import("waybill/rabbitmq");
    Express(Receipt);
    if (durability === "express") Express(Order);
    const createConfig = (name: string) =>
      new EndpointConfiguration(name).useTransport(new RabbitMqTransport({ url: run.connectionString, packing }));
    const service = await Endpoint.start(
      createConfig(run.name).handle(Order, (order, context) => context.reply(new Receipt(order))),
    );
    const caller = await Endpoint.start(createConfig(`${run.name}-caller`).sendOnly().route(Order, run.name));
    const createFields = createOrderFactory();
    return {
      send: async (sequence) => onReceived((await caller.request(new Order(createFields(sequence)), Receipt)).order.n),
      close: async () => void (await Promise.all([caller.stop(), service.stop()])),
    };
  };
}
