import { setImmediate } from "node:timers/promises";
import type { ServiceBusReceivedMessage, ServiceBusReceiver } from "@azure/service-bus";
import { type Delivery, eachEntry, type Failures, WaybillError } from "waybill";
import { isTransient, quoteString } from "#internal";
import type { Connection } from "../connection.ts";
import { toWaybillError } from "../errors.ts";

export type Outcome = "ack" | "release";

export interface LockedDelivery extends Delivery {
  readonly message: ServiceBusReceivedMessage;
  readonly receiverLink: ReceiverLink;
}

interface UnsettledState {
  /** Position in the order of arrival. */
  readonly arrivalIndex: number;
  lockedAt: number;
  isSettling?: true;
}

/** Slightly below the 2,048 slots of rhea's session buffer, which stores all deliveries since the oldest unsettled. */
const sessionBufferCapacity = 2000;

/** One AMQP receiver link, and its unsettled messages. */
export class ReceiverLink {
  readonly receiver: ServiceBusReceiver;
  readonly #connection: Connection;
  readonly #unsettledMessages = new Map<ServiceBusReceivedMessage, UnsettledState>();
  #arrivalCount = 0;
  /** Index of the oldest message that will never be settled, and so occupies its buffer slot permanently. */
  #firstUntrackedIndex = Infinity;
  #lastOutcome: Outcome = "ack";
  #settlementBarrier: Promise<unknown> = Promise.resolve();

  constructor(connection: Connection, path: string) {
    this.#connection = connection;
    this.receiver = connection.createReceiver(path);
  }

  get unsettledCount(): number {
    return this.#unsettledMessages.size;
  }

  /** The number of messages that can arrive before the session buffer is full and the link stalls without an error. */
  get remainingCapacity(): number {
    const oldestIndex = Math.min(
      this.#unsettledMessages.values().next().value?.arrivalIndex ?? this.#arrivalCount,
      this.#firstUntrackedIndex,
    );
    return sessionBufferCapacity - (this.#arrivalCount - oldestIndex);
  }

  trackMessage(message: ServiceBusReceivedMessage): void {
    this.#unsettledMessages.set(message, { arrivalIndex: this.#arrivalCount++, lockedAt: performance.now() });
  }

  /** Stops tracking messages whose locks have expired. Core discards such a message without settling it. */
  removeExpiredLocks(lockMs: number): void {
    const now = performance.now();
    for (const [message, { lockedAt }] of this.#unsettledMessages) {
      if (now - lockedAt > lockMs) this.#untrackMessage(message);
    }
  }

  async settle(message: ServiceBusReceivedMessage, outcome: Outcome): Promise<void> {
    const state = this.#unsettledMessages.get(message);
    if (state) state.isSettling = true;
    // rhea merges the dispositions of one event loop iteration without comparing their outcomes, so each change of
    // outcome waits for the next iteration.
    if (outcome !== this.#lastOutcome) {
      this.#lastOutcome = outcome;
      this.#settlementBarrier = this.#settlementBarrier.then(() => setImmediate());
    }
    await this.#settlementBarrier;
    await this.#executeLockOperation(message, "settle", () =>
      outcome === "ack" ? this.receiver.completeMessage(message) : this.receiver.abandonMessage(message),
    );
    this.#unsettledMessages.delete(message);
  }

  async renew(message: ServiceBusReceivedMessage): Promise<void> {
    await this.#executeLockOperation(message, "renew the lock of", () => this.receiver.renewMessageLock(message));
    const state = this.#unsettledMessages.get(message);
    if (state) state.lockedAt = performance.now();
  }

  /** Releases the unsettled messages first, because the service keeps a closed link's locks until they expire. */
  async close(): Promise<void> {
    const unsettledEntries = [...this.#unsettledMessages].filter(([, { isSettling }]) => !isSettling);
    await this.#connection.executeCleanup(() =>
      eachEntry(unsettledEntries, ([message]) => this.settle(message, "release")),
    );
    await this.#connection.closeLink(this.receiver);
  }

  async #executeLockOperation(
    message: ServiceBusReceivedMessage,
    verb: string,
    operation: () => Promise<unknown>,
  ): Promise<void> {
    try {
      await this.#connection.execute(operation);
    } catch (thrown) {
      const error = toWaybillError(thrown, `${verb} a message of ${quoteString(this.receiver.entityPath)}`);
      const isLockLost =
        this.#connection.closeSignal.aborted || this.receiver.isClosed || error.code === "no-such-destination";
      // After a transient renewal failure the message is still locked, and core retries the renewal.
      if (isLockLost || verb === "settle" || !isTransient(error)) this.#untrackMessage(message);
      throw isLockLost
        ? new WaybillError("lock-lost", `${error.message} The message lock is lost.`, { cause: error })
        : error;
    }
  }

  #untrackMessage(message: ServiceBusReceivedMessage): void {
    this.#firstUntrackedIndex = Math.min(
      this.#firstUntrackedIndex,
      this.#unsettledMessages.get(message)?.arrivalIndex ?? Infinity,
    );
    this.#unsettledMessages.delete(message);
  }
}

export function settleBatch(batch: readonly LockedDelivery[], outcome: Outcome): Promise<Failures> {
  return eachEntry(batch, ({ receiverLink, message }) => receiverLink.settle(message, outcome));
}
