import type { Delivery, Failures, Receiver, ReceiverOptions } from "waybill";
import { PendingReceives } from "#internal";
import type { SqlDelivery } from "./codec.ts";
import type { QueueNotifications } from "./notifications.ts";
import type { QueueTable } from "./queue-table.ts";
import { ReceiveCursor } from "./receive-cursor.ts";

/**
 * Maximum time that `close` waits for in-progress claims in order to release their rows. The rows of a slower claim
 * stay locked until their locks expire.
 */
const drainTimeoutMs = 1000;

/** Is notified of acknowledged messages, for a dialect that schedules its own table maintenance. */
export interface DeletionObserver {
  onDeleted(batch: readonly Delivery[]): void;
}

export class SqlReceiver implements Receiver<SqlDelivery> {
  readonly lock: { readonly ms: number; renew(batch: readonly SqlDelivery[]): Promise<Failures> };
  readonly #table: QueueTable;
  readonly #notifications: QueueNotifications;
  readonly #options: ReceiverOptions;
  readonly #deletionObserver: DeletionObserver | undefined;
  readonly #cursor = new ReceiveCursor();
  readonly #pendingReceives = new PendingReceives<SqlDelivery>((batch) => this.settle(batch, "release"));
  readonly #closeController = new AbortController();
  readonly #unsubscribe: () => void;

  constructor(
    table: QueueTable,
    notifications: QueueNotifications,
    options: ReceiverOptions,
    deletionObserver: DeletionObserver | undefined,
  ) {
    this.lock = { ms: table.lockMs, renew: (batch) => table.renewLocks(batch) };
    this.#table = table;
    this.#notifications = notifications;
    this.#options = options;
    this.#deletionObserver = deletionObserver;
    this.#unsubscribe = notifications.subscribe(String(table.queueId), (notification) => {
      if (notification === "rescan") this.#cursor.reset();
      options.wake(notification === "rescan" ? 0 : notification);
    });
  }

  receive(maxCount: number, signal: AbortSignal): Promise<readonly SqlDelivery[]> {
    this.#notifications.reconnect();
    return this.#pendingReceives.run(() => this.#claimMessages(maxCount), signal);
  }

  async settle(batch: readonly SqlDelivery[], outcome: "ack" | "release"): Promise<Failures> {
    const failures = await (outcome === "ack" ? this.#table.delete(batch) : this.#table.release(batch));
    if (outcome === "ack") this.#deletionObserver?.onDeleted(batch);
    else this.#notifications.notify(String(this.#table.queueId), "rescan");
    return failures;
  }

  async close(): Promise<void> {
    this.#unsubscribe();
    await this.#pendingReceives.waitUntilSettled(drainTimeoutMs);
    this.#closeController.abort();
  }

  async #claimMessages(maxCount: number): Promise<SqlDelivery[]> {
    const position = this.#cursor.startScan();
    const { signal } = this.#closeController;
    const { deliveries, nextDue } = await this.#table.claim(position, Number.MAX_SAFE_INTEGER, maxCount, signal);
    this.#cursor.advance(nextDue?.nowMs ?? (deliveries.at(-1) as SqlDelivery).dueMs);
    if (nextDue?.dueMs !== undefined) this.#options.wake(nextDue.dueMs - nextDue.nowMs);
    return deliveries;
  }
}
