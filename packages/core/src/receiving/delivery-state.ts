import type { Indexed } from "../common/indexed-set.ts";
import type { Delivery } from "../transport/receiver.ts";

export type Settlement = "ack" | "release";

/** `returned` means that the broker can redeliver the message, after a release or the loss of its lock. */
export type SettlementStatus = "unsettled" | "settling" | "acknowledged" | "returned";

/** The state of one delivery, from its receipt until it is settled or lost. The messages of a pack share one. */
export class DeliveryState implements Indexed {
  readonly delivery: Delivery;
  status: SettlementStatus = "unsettled";
  /** The number of the delivery's messages that have not completed. */
  incompleteCount: number;
  lockedAt: number;
  isRenewing = false;
  /** A settlement that was requested during a lock renewal, and starts after it. */
  deferredSettlement: Settlement | undefined;
  index = -1;
  #abortReason: Error | undefined;
  #abortController: AbortController | undefined;
  #settled: PromiseWithResolvers<void> | undefined;

  constructor(delivery: Delivery, receivedAt: number) {
    this.delivery = delivery;
    this.incompleteCount = delivery.envelopes.length;
    this.lockedAt = receivedAt;
  }

  get isAborted(): boolean {
    return this.#abortReason !== undefined;
  }

  /** Created on first use, because most handlers never read it. */
  get signal(): AbortSignal {
    if (this.#abortController === undefined) {
      this.#abortController = new AbortController();
      if (this.#abortReason !== undefined) this.#abortController.abort(this.#abortReason);
    }
    return this.#abortController.signal;
  }

  abort(reason: Error): void {
    this.#abortReason ??= reason;
    this.#abortController?.abort(reason);
  }

  /** Resolves once the broker has confirmed the settlement, or the delivery is lost. */
  waitUntilSettled(): Promise<void> {
    if (this.status === "acknowledged" || this.status === "returned") return Promise.resolve();
    this.#settled ??= Promise.withResolvers();
    return this.#settled.promise;
  }

  markSettled(status: "acknowledged" | "returned"): void {
    this.status = status;
    this.#settled?.resolve();
  }
}
