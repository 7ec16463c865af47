import { queueStart } from "./queue-table.ts";
import type { Position } from "./statements.ts";

/**
 * A row's due time is set before its commit, so the row can become visible after rows with later due times have been
 * claimed. To find such a row, each scan starts this long before the cursor.
 */
const overlapMs = 1000;
const fullScanIntervalMs = 1000;

/**
 * The position from which a claim scans the index. Deleted rows remain in the index until the server removes them,
 * possibly minutes later, and a scan from the start would read all of them. A periodic full scan finds the rows behind
 * the cursor: those with an expired lock, and those whose commit was slow.
 */
export class ReceiveCursor {
  #scannedUntilMs = 0;
  #lastFullScanAt = Number.NEGATIVE_INFINITY;

  /** Returns the start position of the next claim, and restarts the full scan interval if that claim is a full scan. */
  startScan(): Position {
    const now = performance.now();
    if (now - this.#lastFullScanAt < fullScanIntervalMs) return { dueMs: this.#scannedUntilMs - overlapMs, id: 0 };
    this.#lastFullScanAt = now;
    return queueStart;
  }

  /** Records that a claim has scanned up to the due time `dueMs`. */
  advance(dueMs: number): void {
    this.#scannedUntilMs = dueMs;
  }

  /** Forces the next claim to be a full scan. */
  reset(): void {
    this.#lastFullScanAt = Number.NEGATIVE_INFINITY;
  }
}
