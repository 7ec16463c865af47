import type { Transport } from "waybill";
import type { BenchmarkRun } from "../../harness/index.ts";

type ConnectionOptions = Pick<BenchmarkRun, "connectionString" | "name">;

/** Each factory imports only its own driver and uses default settings. */
export const transportFactories = {
  async mq() {
    const { MqTransport, QueueManager } = await import("waybill/mq");
    return new MqTransport({ queueManager: new QueueManager("QM1") });
  },
  async rabbitmq({ connectionString }) {
    const { RabbitMqTransport } = await import("waybill/rabbitmq");
    return new RabbitMqTransport({ url: connectionString });
  },
  async postgres({ connectionString, name }) {
    const { PostgresTransport } = await import("waybill/postgres");
    return new PostgresTransport({ connectionString, schema: name });
  },
} satisfies Record<string, (options: ConnectionOptions) => Promise<Transport>>;

export type TransportName = keyof typeof transportFactories;
