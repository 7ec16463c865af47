import pMap from "p-map";
import { isWaybillError, WaybillError } from "../../common/errors.ts";
import type { Failures } from "../failures.ts";
import type { Scan } from "../link.ts";
import type { Delivery } from "../receiver.ts";
import type { BatchLimits } from "../transport.ts";

/** Identifies a received message for settlement. */
export interface Receipt {
  /** The broker's message id, which is the same for every delivery. */
  readonly messageId: string;
  readonly receipt: string;
}

export interface InvisibleDelivery extends Delivery, Receipt {
  /** When the broker stored the message, as Unix time in milliseconds. */
  readonly storedAt: number;
}

/** The queue operations that `HidingScan` needs. */
export interface VisibilityTimeoutQueue<D extends InvisibleDelivery> {
  /** The approximate number of messages in the queue when the scan starts. */
  readonly depth: number;
  /** The minimum visibility timeout. */
  readonly lockMs: number;
  /** The broker's limit on the number of invisible messages. */
  readonly maxHidden: number;
  readonly settleLimits: BatchLimits;
  /**
   * Receives visible messages and sets their visibility timeout. Resolves with an empty array if no message is visible.
   */
  hide(visibilityTimeoutMs: number): Promise<readonly D[]>;
  settle(batch: readonly Receipt[], outcome: "ack" | "release"): Promise<Failures>;
}

const parallelReceiveCount = 4;

/**
 * A scan for a broker that cannot peek. Receives each message with a visibility timeout, and retains only its receipt.
 */
export class HidingScan<D extends InvisibleDelivery> implements Scan<D> {
  readonly #queue: VisibilityTimeoutQueue<D>;
  readonly #startedAt = Date.now();
  /**
   * Receipts by message id. A removed message keeps an entry with the value `undefined`, because the broker may
   * redeliver it.
   */
  readonly #receipts = new Map<string, string | undefined>();
  /** Removed messages that were redelivered. `close` removes them again. */
  readonly #redeliveredAfterRemoval: Receipt[] = [];
  #removedCount = 0;
  #hasEnded = false;

  constructor(queue: VisibilityTimeoutQueue<D>) {
    this.#queue = queue;
  }

  async next(): Promise<readonly D[]> {
    while (!this.#hasEnded) {
      const page = await this.#receivePage();
      if (page.length === 0) continue;
      // The depth may be stale and the clocks may differ, so both must indicate that only newer messages remain.
      this.#hasEnded =
        this.#receipts.size >= this.#queue.depth && page.every(({ storedAt }) => storedAt > this.#startedAt);
      return page;
    }
    return [];
  }

  async remove(batch: readonly D[]): Promise<Failures> {
    const failures = await this.#settle(
      batch.map(({ messageId, receipt }) => ({ messageId, receipt: this.#receipts.get(messageId) ?? receipt })),
      "ack",
    );
    for (const [index, { messageId }] of batch.entries()) {
      if (failures.has(index)) continue;
      this.#receipts.set(messageId, undefined);
      this.#removedCount++;
    }
    return failures;
  }

  async close(): Promise<void> {
    this.#hasEnded = true;
    const pendingReceipts: Receipt[] = [];
    for (const [messageId, receipt] of this.#receipts)
      if (receipt !== undefined) pendingReceipts.push({ messageId, receipt });
    this.#receipts.clear();
    const releaseFailures = await this.#settle(pendingReceipts, "release");
    const ackFailures = await this.#settle(this.#redeliveredAfterRemoval.splice(0), "ack");
    for (const error of [...releaseFailures.values(), ...ackFailures.values()]) {
      if (!isWaybillError(error, "lock-lost")) throw error;
    }
  }

  async #receivePage(): Promise<D[]> {
    const { lockMs, maxHidden, depth } = this.#queue;
    if (this.#receipts.size - this.#removedCount >= maxHidden) {
      const message = `The scan has reached the broker's limit of ${maxHidden} invisible messages.`;
      throw new WaybillError("too-large", `${message} Replay or discard some messages first.`);
    }
    // The timeout grows with the elapsed time, so the scan completes without renewing locks, and a crashed scan leaves
    // messages invisible only in proportion to how long it ran.
    const visibilityTimeoutMs = Math.max(lockMs, 4 * (Date.now() - this.#startedAt));
    const receiveCount = depth - this.#receipts.size > 100 ? parallelReceiveCount : 1;
    const results = await Promise.allSettled(
      Array.from({ length: receiveCount }, () => this.#queue.hide(visibilityTimeoutMs)),
    );
    const deliveries = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
    const page = deliveries.filter((delivery) => this.#recordReceipt(delivery));
    for (const result of results) if (result.status === "rejected") throw result.reason;
    this.#hasEnded = deliveries.length === 0;
    return page;
  }

  /** Returns true if the scan has not received the message before. */
  #recordReceipt({ messageId, receipt }: Receipt): boolean {
    const isNew = !this.#receipts.has(messageId);
    if (isNew || this.#receipts.get(messageId) !== undefined)
      this.#receipts.set(copyString(messageId), copyString(receipt));
    else this.#redeliveredAfterRemoval.push({ messageId: copyString(messageId), receipt: copyString(receipt) });
    return isNew;
  }

  async #settle(receipts: readonly Receipt[], outcome: "ack" | "release"): Promise<Failures> {
    const { count: batchSize, parallel } = this.#queue.settleLimits;
    const failures = new Map<number, Error>();
    const offsets: number[] = [];
    for (let offset = 0; offset < receipts.length; offset += batchSize) offsets.push(offset);
    const settleBatch = async (offset: number): Promise<void> => {
      const batchFailures = await this.#queue.settle(receipts.slice(offset, offset + batchSize), outcome);
      for (const [index, error] of batchFailures) failures.set(offset + index, error);
    };
    await pMap(offsets, settleBatch, { concurrency: parallel });
    return failures;
  }
}

/**
 * Copies `text`, because a substring from a parser retains the entire response in memory, including the message bodies.
 */
function copyString(text: string): string {
  return Buffer.from(text).toString();
}
