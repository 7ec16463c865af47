import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "amqplib";
import { getRowCounts } from "./invariants.ts";
import { replicaIndexes, type ShopFixture, sagaTimeoutMs, serviceNames } from "./shop-fixture.ts";

/** Exceeds the saga timeout and the retry delay, during which a message is in none of the inspected queues. */
const minIdleMs = sagaTimeoutMs + 2000;
const idleTimeoutMs = 180_000;

async function getQueueStatuses(shop: ShopFixture, suffixes: readonly string[]) {
  const connection = await connect(shop.broker.connectionString, { noDelay: true });
  const channel = await connection.createChannel();
  const queueNames = serviceNames.flatMap((service) => suffixes.map((suffix) => service + suffix));
  return Promise.all(queueNames.map((name) => channel.checkQueue(name))).finally(() => connection.close());
}

/**
 * Waits until every replica is consuming, the queues and the outbox are empty, and the row counts are stable.
 * Returns false after a timeout or a service's unexpected exit.
 */
export async function waitUntilIdle(shop: ShopFixture): Promise<boolean> {
  const deadline = performance.now() + idleTimeoutMs;
  let [previousState, changedAt] = ["", 0];
  while (performance.now() < deadline && shop.unexpectedExits.length === 0) {
    const [rowCounts, queues] = await Promise.all([getRowCounts(shop.pool), getQueueStatuses(shop, ["", ".suspect"])]);
    const isDrained = queues.every((queue) => queue.messageCount === 0 && queue.consumerCount >= replicaIndexes.length);
    const state = JSON.stringify(rowCounts);
    if (!isDrained || rowCounts.outbox > 0 || state !== previousState) {
      [previousState, changedAt] = [state, performance.now()];
    } else if (performance.now() - changedAt > minIdleMs) {
      return true;
    }
    await sleep(500);
  }
  return false;
}

/** Returns one line for each queue that contains messages. The services must be stopped first. */
export async function describeNonEmptyQueues(shop: ShopFixture): Promise<string[]> {
  const queues = await getQueueStatuses(shop, ["", ".suspect", ".error"]);
  return queues
    .filter(({ messageCount }) => messageCount > 0)
    .map(({ queue, messageCount }) => `${messageCount} messages in ${queue}`);
}
