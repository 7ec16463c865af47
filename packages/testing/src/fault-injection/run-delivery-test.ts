import type { Endpoint, EndpointConfiguration, Transport } from "waybill";
import { TransportFixture } from "../fixture/transport-fixture.ts";
import { Ledger, type LedgerTotals } from "./delivery-tracker.ts";

export interface LedgerDrillOptions {
  readonly transport: Transport;
  /**
   * Injects a fault and restores normal operation, such as by killing and restarting the broker. Called when half of
   * the sends have completed.
   */
  fault(): Promise<void>;
  /** The number of messages to send. Defaults to 2,000. */
  readonly messages?: number;
  /** A "stopped" consumer starts only after the last send. Defaults to "running". */
  readonly consumer?: "running" | "stopped";
  /** Called with the configuration of the sender and of the consumer. */
  configure?(config: EndpointConfiguration): void;
  /** How long to wait for the last messages before counting them as lost. Defaults to 60 seconds. */
  readonly timeoutMs?: number;
}

const concurrentSendCount = 50;

/**
 * A fault-injection test: sends numbered durable messages during a fault, and reports the outcome of each. Sends are in
 * flight when the fault begins, and the last 10% of the messages are sent after it ends. Creates and deletes its own
 * queues.
 */
export function ledgerDrill(options: LedgerDrillOptions): Promise<LedgerTotals> {
  return TransportFixture.use(
    options.transport,
    (fixture) => runDeliveryTest(fixture, options),
    options.timeoutMs ?? 60_000,
  );
}

async function runDeliveryTest(fixture: TransportFixture, options: LedgerDrillOptions): Promise<LedgerTotals> {
  const { messages: messageCount = 2000 } = options;
  const ledger = new Ledger();
  const Numbered = fixture.createMessageClass("Numbered");
  const startConsumer = (): Promise<Endpoint> =>
    fixture.startEndpoint("receiver", (config) => {
      config.handle(Numbered, ({ label }) => ledger.handled(Number(label)));
      options.configure?.(config);
    });

  let consumer = await startConsumer();
  if (options.consumer === "stopped") await consumer.stop();
  const sender = await fixture.startEndpoint("sender", (config) => {
    config.sendOnly().route(Numbered, fixture.getEndpointName("receiver"));
    options.configure?.(config);
  });

  const halfwayLatch = fixture.createLatch();
  let completedCount = 0;
  const sendMessages = async (sendCount: number): Promise<void> => {
    let remainingCount = sendCount;
    const sendSequentially = async (): Promise<void> => {
      while (remainingCount-- > 0) {
        await ledger.send((sequence) => sender.send(new Numbered(String(sequence))));
        if (++completedCount >= Math.floor(messageCount / 2)) halfwayLatch.resolve();
      }
    };
    await Promise.all(Array.from({ length: concurrentSendCount }, sendSequentially));
    halfwayLatch.resolve();
  };
  const countAfterFault = Math.ceil(messageCount / 10);
  await Promise.all([sendMessages(messageCount - countAfterFault), halfwayLatch.promise.then(() => options.fault())]);
  await sendMessages(countAfterFault);
  if (options.consumer === "stopped") consumer = await startConsumer();

  const hasNoLostMessages = async (): Promise<boolean> => {
    if (ledger.totals().lost === 0) return true;
    for (const { body } of await consumer.failedMessages.list()) ledger.parked(Number(JSON.parse(body).label));
    return ledger.totals().lost === 0;
  };
  // A timeout is not an error: the totals report the missing messages as lost.
  await fixture.waitUntil("every accepted message is handled or in the error queue", hasNoLostMessages).catch(() => {});
  await consumer.stop();
  return ledger.totals();
}
