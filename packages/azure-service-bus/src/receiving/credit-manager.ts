import type { Connection } from "../connection.ts";
import { StreamingReceiver, type StreamingReceiverListener } from "./streaming-receiver.ts";

/** Maximum credit per link. Covers a round trip at full throughput, and bounds the deliveries to an idle link. */
const maxWindowSize = 256;

/**
 * Grants link credit for one entity, up to the prefetch count. Only the current receiver is granted credit. It is
 * replaced when an unsettled message blocks it or its window is too small, and is closed once all its messages are
 * settled.
 */
export class CreditManager {
  readonly #createReceiver: (windowSize: number) => StreamingReceiver;
  readonly #receivers = new Set<StreamingReceiver>();
  #currentReceiver: StreamingReceiver | undefined;
  #prefetch: number;
  #isStopped = false;

  constructor(connection: Connection, path: string, prefetch: number, listener: StreamingReceiverListener) {
    this.#createReceiver = (windowSize) => new StreamingReceiver(connection, path, windowSize, listener);
    this.#prefetch = prefetch;
    this.replenish();
  }

  replenish(): void {
    if (this.#isStopped) return;
    let availableCredit = this.#prefetch;
    for (const receiver of this.#receivers) {
      const usedCredit = receiver.receiverLink.unsettledCount + receiver.credit;
      availableCredit -= usedCredit;
      if (usedCredit === 0 && receiver !== this.#currentReceiver && this.#receivers.delete(receiver)) {
        void receiver.close();
      }
    }
    if (availableCredit <= 0) return;
    const currentReceiver = this.#currentReceiver;
    const windowSize = Math.min(availableCredit, maxWindowSize);
    const isWindowTooSmall =
      currentReceiver &&
      windowSize >= Math.min(2 * currentReceiver.windowSize, maxWindowSize) &&
      windowSize > currentReceiver.windowSize;
    if (currentReceiver && !currentReceiver.isBlocked && !isWindowTooSmall) {
      currentReceiver.grantCredit(availableCredit);
      return;
    }
    this.#currentReceiver = this.#createReceiver(windowSize);
    this.#receivers.add(this.#currentReceiver);
  }

  async setPrefetch(count: number): Promise<void> {
    this.#prefetch = count;
    const receiversToDrain = [...this.#receivers].filter((receiver) => receiver.credit > 2 * count);
    if (count === 0 || receiversToDrain.some((receiver) => receiver === this.#currentReceiver)) {
      this.#currentReceiver = undefined;
    }
    await Promise.all(receiversToDrain.map((receiver) => receiver.revokeCredit()));
    this.replenish();
  }

  removeExpiredLocks(lockMs: number): void {
    for (const { receiverLink } of this.#receivers) receiverLink.removeExpiredLocks(lockMs);
    this.replenish();
  }

  /** Stops opening links and granting credit. Received messages can still be settled. */
  stop(): void {
    this.#isStopped = true;
    for (const receiver of this.#receivers) receiver.stop();
  }

  async close(): Promise<void> {
    this.stop();
    const receivers = [...this.#receivers];
    await Promise.all(receivers.map((receiver) => receiver.revokeCredit()));
    await Promise.all(receivers.map((receiver) => receiver.close()));
  }
}
