import { readFile } from "node:fs/promises";
import pg from "pg";
import type { BrokerControl } from "../brokers/broker-provider.ts";
import { type RunningBroker, startBroker } from "../brokers/launcher.ts";
import { ManagedProcess } from "../support/child-process.ts";
import { findFreePorts } from "../support/free-ports.ts";

export const serviceNames = ["orders", "payments", "stock", "shipping"] as const;
export type ServiceName = (typeof serviceNames)[number];

export const replicaIndexes = [0, 1] as const;

/** The stock reservation timeout. Shorter than an outage, so that timeouts race with reservations. */
export const sagaTimeoutMs = 3000;

const exampleDirectory = new URL("../../examples/shop/", import.meta.url);

type ControllableServer = RunningBroker & { readonly control: BrokerControl };

/** The example shop: RabbitMQ, PostgreSQL and two processes for each service. */
export class ShopFixture {
  readonly broker: ControllableServer;
  readonly database: ControllableServer;
  readonly pool: pg.Pool;
  /** The HTTP port of each replica of `orders`. */
  readonly ports: readonly number[];
  /** Describes each service process that crashed or failed to shut down gracefully. */
  readonly unexpectedExits: string[] = [];
  readonly #usesOutbox: boolean;
  readonly #processes = new Map<string, ManagedProcess>();

  private constructor(broker: ControllableServer, database: ControllableServer, ports: number[], usesOutbox: boolean) {
    this.broker = broker;
    this.database = database;
    this.ports = ports;
    this.#usesOutbox = usesOutbox;
    this.pool = new pg.Pool({ connectionString: database.connectionString, max: 2 }).on("error", () => {});
  }

  static async start(usesOutbox: boolean): Promise<ShopFixture> {
    const startServer = (name: string) =>
      startBroker(name, { requireLocalProcess: true }) as Promise<ControllableServer>;
    const [broker, database, ports] = await Promise.all([
      startServer("rabbitmq"),
      startServer("postgres"),
      findFreePorts(2),
    ]);
    const shop = new ShopFixture(broker, database, ports, usesOutbox);
    await shop.pool.query(await readFile(new URL("schema.sql", exampleDirectory), "utf8"));
    await Promise.all(serviceNames.map((service) => shop.startService(service, replicaIndexes)));
    return shop;
  }

  async startService(service: ServiceName, targetIndexes: readonly number[]): Promise<void> {
    await Promise.all(targetIndexes.map((replicaIndex) => this.#startReplica(service, replicaIndex)));
  }

  async killService(service: ServiceName, targetIndexes: readonly number[]): Promise<void> {
    await Promise.all(targetIndexes.map((replicaIndex) => this.#removeProcess(`${service} ${replicaIndex}`)?.kill()));
  }

  /** Sends SIGTERM to every service process, which must drain and exit with code 0. */
  async stopServices(): Promise<void> {
    const stopProcess = async (replicaName: string): Promise<void> => {
      const child = this.#removeProcess(replicaName) as ManagedProcess;
      await child.stop();
      if ((await child.exited) !== 0) await this.#recordUnexpectedExit(replicaName, child);
    };
    await Promise.all([...this.#processes.keys()].map(stopProcess));
  }

  async close(): Promise<void> {
    await Promise.all([...serviceNames.map((service) => this.killService(service, replicaIndexes)), this.pool.end()]);
    await Promise.all([this.broker.stop(), this.database.stop()]);
  }

  async #startReplica(service: ServiceName, replicaIndex: number): Promise<void> {
    const replicaName = `${service} ${replicaIndex}`;
    const env = {
      BROKER_URL: this.broker.connectionString,
      DATABASE_URL: this.database.connectionString,
      OUTBOX: this.#usesOutbox ? "on" : "off",
      PORT: String(this.ports[replicaIndex]),
      RESERVATION_TIMEOUT_MS: String(sagaTimeoutMs),
    };
    const child = ManagedProcess.spawnTypeScript(new URL(`${service}.ts`, exampleDirectory), [], { env });
    this.#processes.set(replicaName, child);
    await child.waitUntilReady(/is ready/);
    void child.exited.then(async () => {
      if (this.#processes.get(replicaName) !== child) return;
      this.#processes.delete(replicaName);
      await this.#recordUnexpectedExit(replicaName, child);
    });
  }

  #removeProcess(replicaName: string): ManagedProcess | undefined {
    const child = this.#processes.get(replicaName);
    this.#processes.delete(replicaName);
    return child;
  }

  async #recordUnexpectedExit(replicaName: string, child: ManagedProcess): Promise<void> {
    this.unexpectedExits.push(
      `${replicaName} exited with ${await child.exited}. Output:\n${child.output.slice(-2000)}`,
    );
  }
}
