import { setTimeout as sleep } from "node:timers/promises";
import type { DemoBroker } from "./brokers.ts";
import { createDeliveryPaths, type DeliveryPath, startBilling, startSales, startTicker } from "./endpoints.ts";
import { type ExpectedResult, getExpectedResult } from "./expected-results.ts";
import { ChargeOrder, OrderPlaced, PriceTick } from "./messages.ts";

/** The counts of the messages that were sent on one `DeliveryPath` while billing was stopped. */
export interface PathResult extends DeliveryPath, ExpectedResult {
  readonly sentCount: number;
  readonly handledCount: number;
}

const deliveryTimeoutMs = 60_000;

const createRange = (start: number, count: number) => Array.from({ length: count }, (_, offset) => start + offset);
const initialNumbers = createRange(0, 10);
const backlogNumbers = createRange(10, 1000);
const finalNumbers = createRange(1010, 10);

export async function runScenario({ transport, crashDescription, crash }: DemoBroker): Promise<PathResult[]> {
  const paths = createDeliveryPaths();
  await using billing = await startBilling(transport, paths);
  await using sales = await startSales(transport);
  await using ticker = await startTicker(transport);
  const senderReports = [sales.durabilityReport(), ticker.durabilityReport()];
  const pathsWithExpectations = paths.map((path) => ({
    ...path,
    ...getExpectedResult(path, senderReports, billing.durabilityReport()),
  }));
  const sendMessages = (sequenceNumbers: readonly number[]) =>
    Promise.all(
      sequenceNumbers.flatMap((sequenceNumber) => [
        sales.send(new ChargeOrder(sequenceNumber)),
        sales.publish(new OrderPlaced(sequenceNumber)),
        ticker.publish(new PriceTick(sequenceNumber)),
      ]),
    );

  console.log(`\nThree endpoints run on ${transport.name}:`);
  console.log("  sales    sends ChargeOrder and publishes OrderPlaced, which are durable");
  console.log("  ticker   publishes PriceTick, which is @Express");
  console.log("  billing  handles ChargeOrder, and has a durable and a non-durable subscription to each event\n");

  await sendMessages(initialNumbers);
  await waitForDelivery(paths, initialNumbers);
  console.log(`1. With all three running, ${initialNumbers.length} messages of each class are sent and handled.`);

  await billing.stop();
  await sendMessages(backlogNumbers);
  const backlogSize = backlogNumbers.length.toLocaleString("en-US");
  console.log(`2. billing stops. ${backlogSize} more of each class are sent, and the broker accepts them.`);

  console.log(`3. ${crashDescription}`);
  await crash();

  await using _restartedBilling = await startBilling(transport, paths);
  await sendMessages(finalNumbers);
  await waitForDelivery(paths, finalNumbers);
  console.log(`4. billing restarts and the senders reconnect. ${finalNumbers.length} more of each class are handled.`);

  return pathsWithExpectations.map((path) => {
    const handledCount = backlogNumbers.filter((sequenceNumber) => path.receivedNumbers.has(sequenceNumber)).length;
    return { ...path, sentCount: backlogNumbers.length, handledCount };
  });
}

/** Waits until each of `paths` has delivered `sequenceNumbers`, and 250 ms pass without a new message. */
async function waitForDelivery(paths: readonly DeliveryPath[], sequenceNumbers: readonly number[]): Promise<void> {
  const expectedNumbers = new Set(sequenceNumbers);
  const countReceived = () => paths.reduce((sum, { receivedNumbers }) => sum + receivedNumbers.size, 0);
  const deadline = Date.now() + deliveryTimeoutMs;
  while (Date.now() < deadline) {
    const previousCount = countReceived();
    await sleep(250);
    const isComplete = paths.every(({ receivedNumbers }) => receivedNumbers.isSupersetOf(expectedNumbers));
    if (isComplete && countReceived() === previousCount) return;
  }
  throw new Error(`Messages sent while billing was running were not handled within ${deliveryTimeoutMs} ms.`);
}
