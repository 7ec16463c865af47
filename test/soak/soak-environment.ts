import { setTimeout as sleep } from "node:timers/promises";
import type { Transport } from "waybill";
import { startBroker } from "../brokers/launcher.ts";
import type { ConsumerOptions } from "../faults/consumer-process.ts";
import { BrokerProxy } from "../support/broker-proxy.ts";

/** Injects a fault for about `durationMs`, then restores normal operation. Instantaneous faults ignore `durationMs`. */
export type FaultInjector = (durationMs: number) => Promise<void>;

/** A broker, and the faults that can be injected into it. */
export interface SoakEnvironment {
  readonly transport: Transport;
  readonly faultInjectors: Readonly<Record<string, FaultInjector>>;
  /** The connection settings for a consumer process. Absent for an in-process emulator. */
  readonly consumerConnection?: Omit<ConsumerOptions, "endpointName" | "wireName">;
  getTableBytes?(): Promise<number>;
  close(): Promise<void>;
}

export const emulatorNames = ["mq", "msmq"];

export async function createSoakEnvironment(transportName: string, packing: boolean): Promise<SoakEnvironment> {
  if (transportName === "mq") {
    const { MqTransport, QueueManager } = await import("waybill/mq");
    const queueManager = new QueueManager("SOAK");
    const faultInjectors = {
      "crash broker": () => queueManager.crash(),
      "restart broker": () => queueManager.restart(),
    };
    return { transport: new MqTransport({ queueManager }), faultInjectors, close: async () => {} };
  }
  if (transportName === "msmq") {
    const { MsmqMachine, MsmqTransport } = await import("waybill/msmq");
    const machine = new MsmqMachine("soak");
    const faultInjectors = { "restart broker": async () => machine.restart() };
    return { transport: new MsmqTransport({ machine }), faultInjectors, close: async () => {} };
  }

  const broker = await startBroker(transportName);
  const { control, provider } = broker;
  const proxy = BrokerProxy.canProxy(broker.connectionString) && (await BrokerProxy.start(broker.connectionString));
  const { connectionString } = proxy || broker;
  const settings = { lockMs: 5000, packing };
  const faultInjectors: Record<string, FaultInjector> = {};
  if (control) {
    faultInjectors["kill broker"] = () => control.kill().then(() => control.start());
    faultInjectors["restart broker"] = () => control.shutDown().then(() => control.start());
  }
  if (proxy) {
    for (const fault of ["disconnect", "pause"] as const) {
      faultInjectors[fault === "disconnect" ? "close connections" : "pause connections"] = async (durationMs) => {
        proxy[fault]();
        await sleep(durationMs);
        proxy.resume();
      };
    }
  }
  return {
    transport: await provider.createTransport(connectionString, settings),
    faultInjectors,
    consumerConnection: { providerName: provider.name, connectionString, settings },
    getTableBytes: transportName === "postgres" ? () => getPostgresTableBytes(broker.connectionString) : undefined,
    async close() {
      if (proxy) await proxy.close();
      await broker.stop();
    },
  };
}

async function getPostgresTableBytes(connectionString: string): Promise<number> {
  const { default: pg } = await import("pg");
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    const { rows } = await client.query("select sum(pg_total_relation_size(relid)) as bytes from pg_stat_user_tables");
    return Number(rows[0].bytes);
  } finally {
    await client.end();
  }
}
