import type { Endpoint, EndpointConfiguration } from "waybill";
import {
  type BenchmarkRun,
  createOrderFactory,
  type OnReceived,
  type OpenSession,
  Order,
} from "../../harness/index.ts";

export async function createConfig(run: BenchmarkRun, endpointName: string): Promise<EndpointConfiguration> {
  const { EndpointConfiguration } = await import("waybill");
  const { PostgresTransport } = await import("waybill/postgres");
  const transport = new PostgresTransport({ connectionString: run.connectionString, schema: run.name });
  return new EndpointConfiguration(endpointName).useTransport(transport);
}

export async function startConsumer(
  run: BenchmarkRun,
  onReceived: OnReceived,
  concurrency?: number,
): Promise<Endpoint> {
  const { Endpoint } = await import("waybill");
  const config = (await createConfig(run, "orders")).handle(Order, (order) => onReceived(order.n));
  return Endpoint.start(concurrency === undefined ? config : config.concurrency(concurrency));
}

export async function startProducer(run: BenchmarkRun): Promise<Endpoint> {
  const { Endpoint } = await import("waybill");
  return Endpoint.start((await createConfig(run, "producer")).sendOnly().route(Order, "orders"));
}

/** Uses two endpoints, because an endpoint that sends to itself notifies its receiver in process. */
export function createTwoEndpointOpener(run: BenchmarkRun, concurrency?: number): OpenSession {
  return async (onReceived) => {
    const consumer = await startConsumer(run, onReceived, concurrency);
    const producer = await startProducer(run);
    const createFields = createOrderFactory();
    return {
      send: (sequence) => producer.send(new Order(createFields(sequence))),
      close: async () => void (await Promise.all([producer.stop(), consumer.stop()])),
    };
  };
}
