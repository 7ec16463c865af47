import type { Clock } from "../../common/clock.ts";
import { Mutex } from "../../common/synchronization.ts";
import type { RowKey, StoreSession } from "../../persistence/store.ts";
import type { OutboxHealth } from "./outbox-health.ts";

export interface OutboxLeaseManagerDependencies {
  readonly session: Pick<StoreSession, "postpone" | "remove">;
  readonly health: OutboxHealth;
  readonly leaseMs: number;
  readonly clock: Clock;
}

/** The deletion of a row, or the delay in milliseconds before its retry. */
type RowUpdate = "delete" | number;

/** Nothing awaits a row update, so updates are delayed to share one commit. */
const lingerMs = 25;
const retryDelayMs = 500;
const maxBatchSize = 1000;

/** Renews the leases of the outbox rows that this instance is dispatching, and writes their outcomes in batches. */
export class OutboxLeaseManager {
  readonly #dependencies: OutboxLeaseManagerDependencies;
  readonly #leasesByRowId = new Map<bigint, { readonly key: RowKey; leasedAt: number }>();
  readonly #pendingUpdates = new Map<RowUpdate, RowKey[]>();
  /** Serialized statements use one connection, and cannot deadlock with each other. */
  readonly #writeMutex = new Mutex();
  #cancelFlush: (() => void) | undefined;
  #isClosed = false;

  constructor(dependencies: OutboxLeaseManagerDependencies) {
    this.#dependencies = dependencies;
  }

  /** Returns false if this instance is already dispatching the row. */
  tryAcquire(key: RowKey): boolean {
    if (this.#leasesByRowId.has(key.id)) return false;
    this.#leasesByRowId.set(key.id, { key, leasedAt: this.#dependencies.clock.now() });
    return true;
  }

  /** Stops renewing the lease. When it expires, any instance's relay can claim the row. */
  release(key: RowKey): void {
    this.#leasesByRowId.delete(key.id);
  }

  scheduleDeletion(key: RowKey): void {
    this.#addUpdate(key, "delete");
  }

  /** Increments the row's failure count, and prevents it from being claimed for `delayMs`. */
  scheduleRetry(key: RowKey, delayMs: number): void {
    this.#addUpdate(key, delayMs);
  }

  /** Extends the leases that are half expired, so that a slow broker does not cause replicas to send duplicates. */
  renewLeases(): Promise<void> {
    const { session, leaseMs, clock } = this.#dependencies;
    return this.#writeMutex.runExclusive(async () => {
      const now = clock.now();
      const leasesToRenew = [...this.#leasesByRowId.values()].filter(({ leasedAt }) => now - leasedAt > leaseMs / 2);
      for (let offset = 0; offset < leasesToRenew.length; offset += maxBatchSize) {
        const leases = leasesToRenew.slice(offset, offset + maxBatchSize);
        const keys = leases.map(({ key }) => key);
        await session.postpone(keys, leaseMs, false);
        for (const lease of leases) lease.leasedAt = now;
      }
    });
  }

  /** Makes one attempt to write the pending updates, and schedules another if it fails. Never rejects. */
  async flush(): Promise<void> {
    const { health } = this.#dependencies;
    try {
      await this.#writeMutex.runExclusive(() => this.#writeUpdates());
      health.clear("row-updates");
    } catch (error) {
      if (this.#isClosed) return;
      health.report("row-updates", "The outbox cannot update its dispatched rows", error);
      this.#scheduleFlush(retryDelayMs);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#cancelFlush?.();
  }

  #addUpdate(key: RowKey, update: RowUpdate): void {
    this.#pendingUpdates.getOrInsert(update, []).push(key);
    this.#scheduleFlush(lingerMs);
  }

  #scheduleFlush(delayMs: number): void {
    if (this.#isClosed) return;
    this.#cancelFlush ??= this.#dependencies.clock.after(delayMs, () => {
      this.#cancelFlush = undefined;
      void this.flush();
    });
  }

  async #writeUpdates(): Promise<void> {
    const { session } = this.#dependencies;
    for (const [update, keys] of this.#pendingUpdates) {
      // Keys that are added during these writes have scheduled their own flush, which forms a larger batch.
      for (let remainingCount = keys.length; remainingCount > 0; remainingCount -= maxBatchSize) {
        const batch = keys.slice(0, maxBatchSize);
        await (update === "delete" ? session.remove(batch) : session.postpone(batch, update, true));
        for (const key of keys.splice(0, batch.length)) this.release(key);
      }
      if (keys.length === 0) this.#pendingUpdates.delete(update);
    }
  }
}
