import { eachEntry, type Failures, PushBuffer, type QueueRole, type Receiver } from "waybill";
import { quoteString } from "#internal";
import { peekMessages } from "../browsing/peek.ts";
import { decodeMessage } from "../codec.ts";
import type { Connection } from "../connection.ts";
import { toWaybillError } from "../errors.ts";
import { instanceIdleTimeoutMs } from "../topology/entity-settings.ts";
import { CreditManager } from "./credit-manager.ts";
import { type LockedDelivery, type Outcome, settleBatch } from "./receiver-link.ts";

export interface ReceiverSettings {
  readonly role: QueueRole;
  readonly lockMs: number;
  readonly prefetch: number;
  onClose(): void;
}

/** Receives from a queue and, for an instance queue, from the subscription that stores its events. */
export class QueueReceiver implements Receiver<LockedDelivery> {
  readonly lock: { readonly ms: number; renew(batch: readonly LockedDelivery[]): Promise<Failures> };
  readonly #connection: Connection;
  readonly #settings: ReceiverSettings;
  readonly #buffer = new PushBuffer<LockedDelivery>();
  readonly #creditManagers = new Map<string, CreditManager>();
  readonly #timers: NodeJS.Timeout[];
  readonly #onConnectionClosed = (): void =>
    this.#fail(this.#connection.closeSignal.reason, [...this.#creditManagers.keys()].join(" and "));
  #prefetch: number;

  constructor(connection: Connection, settings: ReceiverSettings) {
    this.#connection = connection;
    this.#settings = settings;
    this.#prefetch = settings.prefetch;
    this.lock = {
      ms: settings.lockMs,
      renew: (batch) =>
        this.#replenishAfter(eachEntry(batch, ({ receiverLink, message }) => receiverLink.renew(message))),
    };
    connection.closeSignal.addEventListener("abort", this.#onConnectionClosed);
    this.#timers = [setInterval(() => this.#removeExpiredLocks(), settings.lockMs / 2)];
    if (settings.role === "instance") {
      this.#timers.push(setInterval(() => this.#keepEntitiesAlive(), instanceIdleTimeoutMs / 3));
    }
  }

  /** Starts receiving from the entity at `path`. Idempotent. */
  addEntity(path: string): void {
    if (this.#creditManagers.has(path)) return;
    if (this.#connection.closeSignal.aborted) {
      this.#fail(this.#connection.closeSignal.reason, path);
      return;
    }
    const creditManager = new CreditManager(this.#connection, path, this.#prefetch, {
      onMessage: (message, receiverLink) =>
        this.#buffer.push({ ...decodeMessage(message, this.#settings.role), message, receiverLink }),
      onError: (error) => this.#fail(error, path),
    });
    this.#creditManagers.set(path, creditManager);
  }

  async receive(maxCount: number, signal: AbortSignal): Promise<readonly LockedDelivery[]> {
    const deliveries = await this.#buffer.take(maxCount, signal);
    this.#replenish();
    return deliveries;
  }

  settle(batch: readonly LockedDelivery[], outcome: Outcome): Promise<Failures> {
    return this.#replenishAfter(settleBatch(batch, outcome));
  }

  async setPrefetch(count: number): Promise<void> {
    this.#prefetch = count;
    await Promise.all([...this.#creditManagers.values()].map((creditManager) => creditManager.setPrefetch(count)));
  }

  async close(): Promise<void> {
    this.#settings.onClose();
    for (const timer of this.#timers) clearInterval(timer);
    this.#connection.closeSignal.removeEventListener("abort", this.#onConnectionClosed);
    await Promise.all([...this.#creditManagers.values()].map((creditManager) => creditManager.close()));
  }

  async #replenishAfter(pendingFailures: Promise<Failures>): Promise<Failures> {
    const failures = await pendingFailures;
    this.#replenish();
    return failures;
  }

  #replenish(): void {
    for (const creditManager of this.#creditManagers.values()) creditManager.replenish();
  }

  #removeExpiredLocks(): void {
    for (const creditManager of this.#creditManagers.values()) creditManager.removeExpiredLocks(this.lock.ms);
  }

  #fail(error: unknown, path: string): void {
    for (const timer of this.#timers) clearInterval(timer);
    for (const creditManager of this.#creditManagers.values()) creditManager.stop();
    this.#buffer.fail(toWaybillError(error, `receive from ${quoteString(path)}`));
  }

  /**
   * Prevents `autoDeleteOnIdle`: a peek counts as activity even while slow handlers leave the link without credit.
   * Errors are ignored, because a deleted entity also fails its receiver link.
   */
  #keepEntitiesAlive(): void {
    for (const path of this.#creditManagers.keys()) peekMessages(this.#connection, path, 0n, 1).catch(() => {});
  }
}
