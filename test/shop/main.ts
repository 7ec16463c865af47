import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { createSeededRandom } from "../support/seeded-random.ts";
import { type Fault, generateFaults } from "./faults.ts";
import { findInvariantViolations, getRowCounts } from "./invariants.ts";
import { generateOrders, type OrderRequest, submitOrders } from "./order-generator.ts";
import { ShopFixture } from "./shop-fixture.ts";
import { describeNonEmptyQueues, waitUntilIdle } from "./wait-until-idle.ts";

const usage = `Usage: pnpm test:shop [--orders 5000] [--seed N] [--no-outbox]
--orders must be an integer of at least 120, and --seed must be an integer.
The exit code is 1 if an invariant is violated, and 2 if the test could not run.`;

/** A cycle kills each service, the broker and the database once. */
const faultsPerCycle = 6;
const ordersPerCycle = 1000;
const ordersPerOutage = 4;

function parseArguments(): { orderCount: number; seed: number; usesOutbox: boolean } {
  const { values } = parseArgs({
    options: { orders: { type: "string" }, seed: { type: "string" }, "no-outbox": { type: "boolean" } },
  });
  const [orderCount, seed] = [Number(values.orders ?? 5000), Number(values.seed ?? randomInt(1_000_000))];
  if (!Number.isSafeInteger(orderCount) || orderCount < 120 || !Number.isSafeInteger(seed)) throw new Error(usage);
  return { orderCount, seed, usesOutbox: !values["no-outbox"] };
}

/**
 * Submits `orders`, the last `ordersPerOutage` during the outage. `triggerFraction`, in [0, 1), selects when
 * `fault` is injected: after 40% to 100% of the other orders are accepted.
 */
async function submitOrdersWithFault(
  shop: ShopFixture,
  fault: Fault,
  orders: readonly OrderRequest[],
  triggerFraction: number,
): Promise<void> {
  const [initialOrders, outageOrders] = [orders.slice(0, -ordersPerOutage), orders.slice(-ordersPerOutage)];
  const triggerCount = Math.ceil(initialOrders.length * (0.4 + 0.6 * triggerFraction));
  const trigger = Promise.withResolvers<void>();
  const outagePromise = trigger.promise.then(async () => {
    await fault.kill();
    console.log(`After ${initialOrders[triggerCount - 1]?.id}: killed ${fault.target}`);
    await Promise.all([submitOrders(outageOrders, shop.ports), fault.recover((outageOrders[0] as OrderRequest).id)]);
  });
  const onAccepted = (acceptedCount: number) => acceptedCount === triggerCount && trigger.resolve();
  await Promise.all([submitOrders(initialOrders, shop.ports, onAccepted), outagePromise]);
}

/** Returns a description of each failure. */
async function runShopTest(
  shop: ShopFixture,
  orders: readonly OrderRequest[],
  random: () => number,
): Promise<string[]> {
  const faultCount = faultsPerCycle * Math.ceil(orders.length / ordersPerCycle);
  const faults = generateFaults(shop, random);
  const getBatchOffset = (index: number): number => Math.round((orders.length * index) / faultCount);
  for (let index = 0; index < faultCount && shop.unexpectedExits.length === 0; index++) {
    const batch = orders.slice(getBatchOffset(index), getBatchOffset(index + 1));
    await submitOrdersWithFault(shop, faults.next().value, batch, random());
  }
  const idleErrors = (await waitUntilIdle(shop)) ? [] : ["The services did not become idle"];
  await shop.stopServices();
  const { charges, shipments, refunds, orders: storedOrderCount } = await getRowCounts(shop.pool);
  console.log(`${storedOrderCount} orders, ${charges} charges, ${shipments} shipments, ${refunds} refunds`);
  const acceptedIds = orders.map(({ id }) => id);
  const violations = await findInvariantViolations(shop.pool, acceptedIds);
  return [...shop.unexpectedExits, ...idleErrors, ...violations, ...(await describeNonEmptyQueues(shop))];
}

try {
  const { orderCount, seed, usesOutbox } = parseArguments();
  console.log(`${orderCount} orders, seed ${seed}, ${usesOutbox ? "with" : "without"} the outbox`);
  const random = createSeededRandom(seed);
  const shop = await ShopFixture.start(usesOutbox);
  const failures = await runShopTest(shop, generateOrders(orderCount, random), random).finally(() => shop.close());
  for (const failure of failures) console.log(`FAILED: ${failure}`);
  if (failures.length === 0)
    console.log("Each order was charged once, and shipped or refunded once. Stock is consistent.");
  process.exit(failures.length === 0 ? 0 : 1);
} catch (error) {
  console.error((error as Error).message);
  process.exit(2);
}
