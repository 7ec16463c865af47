import type { Message } from "@aws-sdk/client-sqs";
import type { Failures, InvisibleDelivery, QueueRole, Receiver } from "waybill";
import { PendingReceives, withTimeout } from "#internal";
import { attributeName, decodeExternalMessage, decodeMessage, isPollInterrupt, pollInterruptMessage } from "./codec.ts";
import type { SqsSettings } from "./options.ts";
import type { QueueClient } from "./queue-client.ts";

/** Maximum time that `close` spends interrupting long polls. */
const closeTimeoutMs = 1000;

/** Time to wait for an interrupt message to end a poll before sending the next one. */
const pollInterruptIntervalMs = 100;

export class SqsReceiver implements Receiver<InvisibleDelivery> {
  readonly lock: NonNullable<Receiver<InvisibleDelivery>["lock"]>;
  readonly #queue: QueueClient;
  readonly #role: QueueRole;
  readonly #waitSeconds: number;
  readonly #polls = new PendingReceives<InvisibleDelivery>((batch) => this.settle(batch, "release"));
  #pendingPollCount = 0;
  /** Interrupt messages that this receiver has sent and not yet received. */
  #pendingInterruptCount = 0;

  constructor(queue: QueueClient, role: QueueRole, { lockMs, longPollMs }: SqsSettings) {
    this.#waitSeconds = longPollMs / 1000;
    this.#queue = queue;
    this.#role = role;
    this.lock = { ms: lockMs, renew: (batch) => queue.setVisibilityTimeout(batch, lockMs / 1000) };
  }

  receive(maxCount: number, signal: AbortSignal): Promise<readonly InvisibleDelivery[]> {
    return this.#polls.run(() => this.#poll(maxCount, this.#waitSeconds), signal);
  }

  settle(batch: readonly InvisibleDelivery[], outcome: "ack" | "release"): Promise<Failures> {
    return this.#queue.settle(batch, outcome);
  }

  /** Never rejects. If the polls cannot be interrupted, a message may stay invisible until its visibility timeout. */
  async close(): Promise<void> {
    // An instance queue is about to be deleted, and another system's queue must not receive interrupt messages.
    if (this.#role === "instance" || this.#role === "external") return;
    await withTimeout(
      this.#interruptPolls(Date.now() + closeTimeoutMs),
      closeTimeoutMs,
      "Interrupting long polls",
    ).catch(() => {});
  }

  /** SQS can still deliver the next message to a disconnected poll, and only a message ends a poll early. */
  async #interruptPolls(deadline: number): Promise<void> {
    while (this.#pendingPollCount > 0 && Date.now() < deadline) {
      this.#pendingInterruptCount++;
      await this.#queue.send([{ message: pollInterruptMessage }], AbortSignal.timeout(closeTimeoutMs));
      // On an emulator, one message ends every poll. On the service it ends one poll, possibly another replica's.
      await this.#polls.waitUntilSettled(
        this.#pendingPollCount > 1 && this.#queue.isEventuallyConsistent ? 0 : pollInterruptIntervalMs,
      );
    }
    await this.#polls.waitUntilSettled(closeTimeoutMs);
    if (this.#pendingInterruptCount > 0 && Date.now() < deadline) {
      const deliveries = await this.#poll(Math.min(this.#pendingInterruptCount, 10), 0);
      if (deliveries.length > 0) await this.settle(deliveries, "release");
    }
  }

  async #poll(maxCount: number, waitSeconds: number): Promise<InvisibleDelivery[]> {
    const isExternal = this.#role === "external";
    this.#pendingPollCount++;
    const pendingMessages = this.#queue.receive({
      MaxNumberOfMessages: maxCount,
      WaitTimeSeconds: waitSeconds,
      VisibilityTimeout: this.lock.ms / 1000,
      MessageAttributeNames: [isExternal ? "All" : attributeName],
      MessageSystemAttributeNames: [isExternal ? "All" : "ApproximateReceiveCount"],
    });
    const messages = await pendingMessages.finally(() => this.#pendingPollCount--);
    if (isExternal) return messages.map(decodeExternalMessage);
    if (!messages.some(isPollInterrupt)) return messages.map(decodeMessage);
    await this.#deleteInterruptMessages(messages.filter(isPollInterrupt));
    return messages.filter((message) => !isPollInterrupt(message)).map(decodeMessage);
  }

  async #deleteInterruptMessages(interruptMessages: readonly Message[]): Promise<void> {
    this.#pendingInterruptCount = Math.max(0, this.#pendingInterruptCount - interruptMessages.length);
    // A failed deletion is repeated at the next delivery, and must not fail the other messages of this poll.
    await this.settle(interruptMessages.map(decodeMessage), "ack").catch(() => {});
  }
}
