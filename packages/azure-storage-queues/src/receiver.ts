import { eachEntry, type Failures, type Receiver } from "waybill";
import { PendingReceives } from "#internal";
import type { StorageDelivery } from "./codec.ts";
import type { StorageQueueClient } from "./queue-client.ts";

/** Maximum time that `close` waits for pending polls, in order to release the messages that they return. */
const closeTimeoutMs = 1000;

export class StorageReceiver implements Receiver<StorageDelivery> {
  readonly lock: NonNullable<Receiver<StorageDelivery>["lock"]>;
  readonly #queue: StorageQueueClient;
  readonly #polls = new PendingReceives<StorageDelivery>((batch) => this.settle(batch, "release"));
  readonly #onClose: () => void;

  constructor(queue: StorageQueueClient, lockMs: number, onClose: () => void) {
    const renew = async (delivery: StorageDelivery): Promise<void> => {
      delivery.receipt = await queue.setVisibilityTimeout(delivery, lockMs);
    };
    this.lock = { ms: lockMs, renew: (batch) => eachEntry(batch, renew) };
    this.#queue = queue;
    this.#onClose = onClose;
  }

  receive(maxCount: number, signal: AbortSignal): Promise<readonly StorageDelivery[]> {
    return this.#polls.run(() => this.#queue.receive(maxCount, this.lock.ms), signal);
  }

  settle(batch: readonly StorageDelivery[], outcome: "ack" | "release"): Promise<Failures> {
    return this.#queue.settle(batch, outcome);
  }

  close(): Promise<void> {
    this.#onClose();
    return this.#polls.waitUntilSettled(closeTimeoutMs);
  }
}
