import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Durability, Endpoint, EndpointConfiguration, Operator, silentLogger, type Transport } from "waybill";
import { Backoff, isTransient, retry } from "#internal";
import {
  createProbeClass,
  type DeliveryPath,
  deliveryPaths,
  type Probe,
  type ProbeClass,
  sentinelSequenceNumber,
} from "./probe-messages.ts";

/** The probes with one durability and one delivery path. */
export interface ProbeGroup {
  readonly durability: Durability;
  readonly deliveryPath: DeliveryPath;
  readonly probeClass: ProbeClass;
  /** The sequence numbers received for the current fault, including the sentinel's. */
  readonly receivedNumbers: Set<number>;
}

const maxConcurrentSends = 1000;
const pollIntervalMs = 100;
const maxReconnectDelayMs = 250;

/** The temporary sender and consumer of one drill. Random names isolate them from the application's queues. */
export class DrillEndpoints {
  readonly consumerName: string = `waybill-drill-${randomBytes(4).toString("hex")}`;
  readonly probeGroups: readonly ProbeGroup[];
  readonly consumerConfiguration: EndpointConfiguration;
  readonly #senderConfiguration: EndpointConfiguration;
  readonly #timeoutMs: number;
  #faultNumber = 0;

  constructor(transport: Transport, transactions: boolean, timeoutMs: number) {
    const createConfiguration = (endpointName: string): EndpointConfiguration => {
      const configuration = new EndpointConfiguration(endpointName).useTransport(transport).useLogger(silentLogger);
      return transactions ? configuration : configuration.disableTransactions();
    };
    this.#timeoutMs = timeoutMs;
    this.consumerConfiguration = createConfiguration(this.consumerName);
    this.#senderConfiguration = createConfiguration(`${this.consumerName}-sender`).sendOnly();
    const durabilities: Durability[] = canSendExpress(transport, this.consumerName, transactions)
      ? ["durable", "express"]
      : ["durable"];
    this.probeGroups = durabilities.flatMap(createProbeGroups);
    for (const group of this.probeGroups) this.#registerHandler(group);
  }

  /** Enqueues `probeCount` probes of each class for the next fault. Resolves after both endpoints have stopped. */
  async enqueueProbes(probeCount: number): Promise<void> {
    this.#faultNumber++;
    for (const { receivedNumbers } of this.probeGroups) receivedNumbers.clear();
    // Starting the consumer provisions its queues and subscriptions.
    await (await Endpoint.start(this.consumerConfiguration)).stop();
    const sender = await Endpoint.start(this.#senderConfiguration);
    try {
      for (let sentCount = 0; sentCount < probeCount; sentCount += maxConcurrentSends) {
        const length = Math.min(maxConcurrentSends, probeCount - sentCount);
        await Promise.all(Array.from({ length }, (_, index) => this.#sendProbes(sender, sentCount + index + 1)));
      }
    } finally {
      await sender.stop();
    }
  }

  /**
   * Runs the consumer until every group has received its sentinel and satisfies `isComplete`, or the timeout expires.
   * In both cases, the consumer continues until a poll interval passes without a new probe.
   */
  async receiveProbes(isComplete: (group: ProbeGroup) => boolean, signal: AbortSignal | undefined): Promise<void> {
    const consumer = await this.#connectWithRetry(() => Endpoint.start(this.consumerConfiguration), signal);
    try {
      await this.#sendProbes(consumer, sentinelSequenceNumber);
      const deadline = Date.now() + this.#timeoutMs;
      let previousCount: number | undefined;
      for (;;) {
        const canStop =
          Date.now() > deadline || this.probeGroups.every((group) => hasSentinel(group) && isComplete(group));
        const receivedCount = this.probeGroups.reduce((sum, { receivedNumbers }) => sum + receivedNumbers.size, 0);
        if (canStop && receivedCount === previousCount) return;
        previousCount = canStop ? receivedCount : undefined;
        await sleep(pollIntervalMs, undefined, { signal });
      }
    } finally {
      await consumer.stop();
    }
  }

  async deleteQueues(): Promise<void> {
    const operator = await this.#connectWithRetry(() => Operator.connect(this.consumerConfiguration), undefined);
    await operator.removeQueues().finally(() => operator.close());
  }

  #registerHandler({ deliveryPath, probeClass, receivedNumbers }: ProbeGroup): void {
    const recordProbe = ({ faultNumber, sequenceNumber }: Probe): void => {
      if (faultNumber === this.#faultNumber) receivedNumbers.add(sequenceNumber);
    };
    if (deliveryPath === "send") {
      this.consumerConfiguration.handle(probeClass, recordProbe);
    } else {
      const durable = deliveryPath === "durable subscription";
      this.consumerConfiguration.subscribe(probeClass, recordProbe, { topic: this.consumerName, durable });
    }
  }

  #sendProbes(endpoint: Endpoint, sequenceNumber: number): Promise<unknown> {
    return Promise.all(
      this.probeGroups.map(({ deliveryPath, probeClass }) => {
        // Both subscriptions receive the event that is published for the durable subscription's group.
        if (deliveryPath === "non-durable subscription") return undefined;
        const probe = new probeClass(this.#faultNumber, sequenceNumber);
        return deliveryPath === "send"
          ? endpoint.send(probe, { to: this.consumerName })
          : endpoint.publish(probe, { topic: this.consumerName });
      }),
    );
  }

  /** Retries transient errors until the timeout expires, because the broker may still be starting. */
  async #connectWithRetry<T>(connect: () => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    const deadline = Date.now() + this.#timeoutMs;
    try {
      return await retry(connect, {
        shouldRetry: (error) => isTransient(error) && Date.now() <= deadline,
        backoff: new Backoff(maxReconnectDelayMs),
        signal,
      });
    } catch (error) {
      signal?.throwIfAborted();
      throw error;
    }
  }
}

export function hasSentinel({ receivedNumbers }: ProbeGroup): boolean {
  return receivedNumbers.has(sentinelSequenceNumber);
}

function createProbeGroups(durability: Durability): ProbeGroup[] {
  const commandClass = createProbeClass(durability, "command");
  const eventClass = createProbeClass(durability, "event");
  return deliveryPaths.map((deliveryPath) => ({
    durability,
    deliveryPath,
    probeClass: deliveryPath === "send" ? commandClass : eventClass,
    receivedNumbers: new Set(),
  }));
}

function canSendExpress(transport: Transport, endpointName: string, transactions: boolean): boolean {
  try {
    transport.check?.({ name: endpointName, transactions, expressTypes: ["*"] });
    return true;
  } catch {
    return false;
  }
}
