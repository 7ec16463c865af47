import type { Clock } from "../../common/clock.ts";
import { Mutex, WaitGroup } from "../../common/synchronization.ts";
import type { ClaimedRow, StoreSession } from "../../persistence/store.ts";
import type { OutboxLeaseManager } from "./lease-manager.ts";
import type { OutboxDispatcher } from "./outbox-dispatcher.ts";
import type { OutboxHealth } from "./outbox-health.ts";
import { readRow } from "./row-codec.ts";

export interface OutboxRelayDependencies {
  readonly session: Pick<StoreSession, "dueLanes" | "claim">;
  readonly outboxDispatcher: Pick<OutboxDispatcher, "dispatchRow">;
  readonly leaseManager: Pick<OutboxLeaseManager, "renewLeases">;
  readonly health: OutboxHealth;
  readonly stopSignal: AbortSignal;
  readonly clock: Clock;
}

const maxPageRowCount = 500;
const maxPageBytes = 4 * 1024 * 1024;

/**
 * Dispatches the outbox rows that no instance has leased: rows from the application's own transactions, and rows that
 * remain after a crash or an outage. Each destination partition is processed independently, one page at a time.
 */
export class OutboxRelay {
  readonly activeDispatches: WaitGroup = new WaitGroup();
  readonly #dependencies: OutboxRelayDependencies;
  /** For each partition that is being dispatched, whether `wake` has been called since its last claim. */
  readonly #activePartitions = new Map<bigint, boolean>();
  /** Claims are serialized, so that the relay uses one connection for any number of partitions. */
  readonly #claimMutex = new Mutex();
  #cancelPoll: (() => void) | undefined;
  #isClosed = false;

  constructor(dependencies: OutboxRelayDependencies) {
    this.#dependencies = dependencies;
  }

  /** Renews leases and polls for due rows, immediately and then after each interval, until the endpoint stops. */
  startPolling(intervalMs: number): void {
    const { stopSignal, clock } = this.#dependencies;
    if (stopSignal.aborted) return;
    void this.#poll().then(() => {
      if (!this.#isClosed) this.#cancelPoll = clock.after(intervalMs, () => this.startPolling(intervalMs));
    });
  }

  /** Dispatches a partition without waiting for the next poll. */
  wake(partitionId: bigint): void {
    if (this.#isClosed) return;
    const isActive = this.#activePartitions.has(partitionId);
    this.#activePartitions.set(partitionId, true);
    if (!isActive) void this.activeDispatches.track(this.#dispatchPartition(partitionId));
  }

  close(): void {
    this.#isClosed = true;
    this.#cancelPoll?.();
  }

  async #poll(): Promise<void> {
    const { session, leaseManager, health, stopSignal } = this.#dependencies;
    try {
      await leaseManager.renewLeases();
      const partitionIds = await session.dueLanes();
      if (!stopSignal.aborted) for (const partitionId of partitionIds) this.wake(partitionId);
      health.clear("relay");
    } catch (error) {
      this.#reportError(error);
    }
  }

  async #dispatchPartition(partitionId: bigint): Promise<void> {
    const { outboxDispatcher, stopSignal } = this.#dependencies;
    try {
      let hasMoreRows = true;
      while (hasMoreRows && !this.#isClosed) {
        const rows = await this.#claimPage(partitionId);
        const outcomes = await Promise.all(
          rows.map(({ lane: rowPartitionId, id, content, failures }) =>
            outboxDispatcher.dispatchRow({ lane: rowPartitionId, id }, readRow(content), failures),
          ),
        );
        const hasProgressed = outcomes.includes(true);
        const wasWoken = this.#activePartitions.get(partitionId) === true;
        hasMoreRows = wasWoken || (isFullPage(rows) && hasProgressed && !stopSignal.aborted);
      }
    } catch (error) {
      this.#reportError(error);
    } finally {
      this.#activePartitions.delete(partitionId);
    }
  }

  #claimPage(partitionId: bigint): Promise<readonly ClaimedRow[]> {
    return this.#claimMutex.runExclusive(() => {
      this.#activePartitions.set(partitionId, false);
      return this.#dependencies.session.claim(partitionId, maxPageRowCount, maxPageBytes);
    });
  }

  #reportError(error: unknown): void {
    if (!this.#isClosed) this.#dependencies.health.report("relay", "The outbox cannot read its rows", error);
  }
}

function isFullPage(rows: readonly ClaimedRow[]): boolean {
  return rows.length === maxPageRowCount || rows.reduce((sum, row) => sum + row.content.length, 0) >= maxPageBytes;
}
