import type { Broker, BrokerProvider } from "./broker-provider.ts";
import { type RabbitMqNode, startRabbitMq } from "./rabbitmq-node.ts";

export const provider: BrokerProvider = {
  name: "rabbitmq",
  environmentVariable: "WAYBILL_RABBITMQ",
  requiredInCi: true,

  async launchProcess(): Promise<Broker> {
    const { nodes, stop } = await startRabbitMq();
    const node = nodes[0] as RabbitMqNode;
    return { connectionString: node.url, control: node, stop };
  },

  async startContainer(): Promise<Broker> {
    const { GenericContainer, Wait } = await import("testcontainers");
    const container = await new GenericContainer("rabbitmq:4.2")
      .withExposedPorts(5672)
      .withWaitStrategy(Wait.forLogMessage(/Server startup complete/))
      .withStartupTimeout(180_000)
      .start();
    return {
      connectionString: `amqp://guest:guest@${container.getHost()}:${container.getMappedPort(5672)}`,
      async stop() {
        await container.stop();
      },
    };
  },

  /**
   * `?queueType=classic` in `url` selects classic queues, and amqplib ignores it. The setting is part of the URL so
   * that child processes receive it.
   */
  async createTransport(url, { lockMs, packing } = {}) {
    const { RabbitMqTransport } = await import("waybill/rabbitmq");
    const queueType = new URL(url).searchParams.get("queueType") === "classic" ? "classic" : "quorum";
    const heartbeatSeconds = lockMs === undefined ? undefined : Math.max(2, Math.ceil(lockMs / 1000));
    return new RabbitMqTransport({ url, packing, queueType, heartbeatSeconds });
  },
};
