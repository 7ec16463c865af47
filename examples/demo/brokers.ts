import { setTimeout as sleep } from "node:timers/promises";
import type { Transport } from "waybill";
import { MqTransport, QueueManager } from "waybill/mq";

export interface DemoBroker {
  readonly transport: Transport;
  /** Describes `crash` in the demo's output. */
  readonly crashDescription: string;
  /** Terminates the broker abruptly, restarts it, and resolves when it accepts connections. */
  crash(): Promise<void>;
  stop(): Promise<void>;
}

async function startMqEmulator(): Promise<DemoBroker> {
  const queueManager = new QueueManager("QM1");
  return {
    transport: new MqTransport({ queueManager }),
    crashDescription: "The queue manager crashes and restarts.",
    crash: () => queueManager.crash(),
    stop: async () => {},
  };
}

async function startRabbitMq(): Promise<DemoBroker> {
  console.log("Starting a temporary RabbitMQ node...");
  const { RabbitMqTransport } = await import("waybill/rabbitmq");
  const { startBroker } = await import("../../test/brokers/launcher.ts");
  const { connectionString, control, stop } = await startBroker("rabbitmq", { requireLocalProcess: true });
  if (!control) throw new Error("The demo requires a local RabbitMQ process, so that it can simulate a crash.");
  return {
    transport: new RabbitMqTransport({ url: connectionString }),
    crashDescription: "RabbitMQ is killed with SIGKILL and restarts.",
    async crash() {
      // RabbitMQ 4.2 cannot recover a quorum queue that was declared immediately before the node was killed.
      await sleep(1500);
      await control.kill();
      await control.start();
    },
    stop,
  };
}

export const brokerLaunchers = new Map([
  ["mq", startMqEmulator],
  ["rabbitmq", startRabbitMq],
]);
