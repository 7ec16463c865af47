import { waitUntil } from "#testing";
import { cycleShuffled } from "../support/seeded-random.ts";
import { replicaIndexes, type ServiceName, type ShopFixture, serviceNames } from "./shop-fixture.ts";

export interface Fault {
  /** Describes the processes that the fault kills. */
  readonly target: string;
  kill(): Promise<void>;
  /** `orderId` identifies an order that is submitted during the outage. */
  recover(orderId: string): Promise<void>;
}

/** Yields one fault for each service, the broker and the database in random order, and repeats indefinitely. */
export function* generateFaults(shop: ShopFixture, random: () => number): Generator<Fault, never> {
  const targets = cycleShuffled([...serviceNames, "broker", "database"] as const, random);
  for (;;) {
    const target = targets.next().value;
    if (target === "broker") yield createBrokerFault(shop);
    else if (target === "database") yield createDatabaseFault(shop);
    else yield createServiceFault(shop, target, [[0], [1], replicaIndexes][Math.floor(random() * 3)] ?? replicaIndexes);
  }
}

function createDatabaseFault({ database: { control } }: ShopFixture): Fault {
  return { target: "PostgreSQL", kill: () => control.kill(), recover: () => control.start() };
}

function createServiceFault(shop: ShopFixture, service: ServiceName, targetIndexes: readonly number[]): Fault {
  return {
    target: targetIndexes.length === 1 ? `one replica of ${service}` : `both replicas of ${service}`,
    kill: () => shop.killService(service, targetIndexes),
    recover: () => shop.startService(service, targetIndexes),
  };
}

/** Also kills the `orders` service during the outage, after it commits an order and before it can publish the event. */
function createBrokerFault(shop: ShopFixture): Fault {
  const { control } = shop.broker;
  return {
    target: "RabbitMQ, and both replicas of orders during its outage",
    kill: () => control.kill(),
    async recover(orderId) {
      const isOrderCommitted = async () =>
        (await shop.pool.query("SELECT 1 FROM orders WHERE id = $1", [orderId])).rowCount === 1;
      await waitUntil("an order is committed during the broker outage", isOrderCommitted);
      await shop.killService("orders", replicaIndexes);
      await control.start();
      await shop.startService("orders", replicaIndexes);
    },
  };
}
