import { isTransient, isWaybillError } from "../../common/errors.ts";
import { WaitGroup } from "../../common/synchronization.ts";
import { quoteString } from "../../common/text.ts";
import { withDetails } from "../../envelope/envelope.ts";
import { findEnvelopeError, isExpired } from "../../envelope/envelope-validation.ts";
import type { OutboxRow, RowKey } from "../../persistence/store.ts";
import type { ErrorQueueSender } from "../../recoverability/error-queue-sender.ts";
import { getScheduledAction, type Recoverability } from "../../recoverability/policy.ts";
import type { Dispatcher } from "../../sending/dispatcher.ts";
import { getRemainingDelayMs } from "../../transport/transport-operation.ts";
import type { FeatureContext } from "../feature.ts";
import type { OutboxLeaseManager } from "./lease-manager.ts";
import type { OutboxHealth } from "./outbox-health.ts";
import type { OutboxMessage } from "./row-codec.ts";

export interface OutboxDispatcherDependencies extends Pick<FeatureContext, "brokerTimeoutMs" | "clock" | "counters"> {
  readonly dispatcher: Pick<Dispatcher, "sendEnvelope">;
  readonly errorQueueSender: Pick<ErrorQueueSender, "send">;
  readonly leaseManager: OutboxLeaseManager;
  readonly health: OutboxHealth;
  /** The lease duration of outbox rows. */
  readonly leaseMs: number;
  readonly recoverability: Recoverability;
}

/**
 * Maximum in-flight bytes per destination. Handlers do not await dispatch, so rows over this limit stay in the outbox
 * table until `OutboxRelay` claims them.
 */
const maxInFlightBytes = 16 * 1024 * 1024;

/** The approximate memory of an in-flight row, apart from its content. */
const rowOverheadBytes = 1500;

/** Sends committed rows to the broker. A row that fails is retried later, or moved to the error queue. */
export class OutboxDispatcher {
  readonly pendingRows: WaitGroup = new WaitGroup();
  readonly #dependencies: OutboxDispatcherDependencies;
  readonly #inFlightBytesByPartition = new Map<bigint, number>();

  constructor(dependencies: OutboxDispatcherDependencies) {
    this.#dependencies = dependencies;
  }

  /** Starts to dispatch a row that this instance has just committed, unless its destination is at the byte limit. */
  dispatchCommitted(row: OutboxRow, message: OutboxMessage): void {
    const { lane: partitionId } = row;
    const bytes = row.content.length + rowOverheadBytes;
    const inFlightBytes = this.#inFlightBytesByPartition.get(partitionId) ?? 0;
    if (inFlightBytes > maxInFlightBytes) return;
    this.#inFlightBytesByPartition.set(partitionId, inFlightBytes + bytes);
    void this.dispatchRow({ lane: partitionId, id: row.id }, message, 0).then(() => {
      const remainingBytes = (this.#inFlightBytesByPartition.get(partitionId) as number) - bytes;
      if (remainingBytes > 0) this.#inFlightBytesByPartition.set(partitionId, remainingBytes);
      else this.#inFlightBytesByPartition.delete(partitionId);
    });
  }

  /** Resolves with false if the row is already in flight, or remains for the relay to claim again. Never rejects. */
  async dispatchRow(key: RowKey, message: OutboxMessage, failureCount: number): Promise<boolean> {
    if (!this.#dependencies.leaseManager.tryAcquire(key)) return false;
    this.pendingRows.add();
    try {
      await this.#sendMessage(message);
      this.#completeRow(key);
      return true;
    } catch (error) {
      return await this.#recover(key, message, failureCount + 1, error);
    } finally {
      this.pendingRows.remove();
    }
  }

  #sendMessage({ envelope, queue, dueAt }: OutboxMessage): Promise<void> | undefined {
    const { dispatcher, clock, counters } = this.#dependencies;
    const error = findEnvelopeError(envelope);
    if (error !== undefined) throw error;
    if (isExpired(envelope, clock)) {
      counters.expired++;
      return undefined;
    }
    const isPackable = typeof envelope.body === "string";
    return dispatcher.sendEnvelope(envelope, queue, getRemainingDelayMs(dueAt, clock), isPackable);
  }

  async #recover(key: RowKey, message: OutboxMessage, failureCount: number, error: unknown): Promise<boolean> {
    const { recoverability, leaseManager } = this.#dependencies;
    if (isTransient(error) || isWaybillError(error, "stopped")) return this.#releaseForRetry(key, message, error);
    // The destination may be deployed after its sender, and a permission may be granted later.
    const isRetryable = isWaybillError(error, "no-such-destination") || isWaybillError(error, "access-denied");
    const action = getScheduledAction(recoverability, failureCount, Number.POSITIVE_INFINITY);
    if (isRetryable && action.action === "delay") {
      this.#reportDelay(key, message, error, action.delayMs);
      leaseManager.scheduleRetry(key, action.delayMs);
      return true;
    }
    try {
      await this.#moveToErrorQueue(message, error, failureCount);
    } catch (moveError) {
      return this.#releaseForRetry(key, message, moveError);
    }
    this.#completeRow(key);
    return true;
  }

  #moveToErrorQueue({ envelope, queue, dueAt }: OutboxMessage, error: unknown, attemptCount: number): Promise<void> {
    const isValid = findEnvelopeError(envelope) === undefined;
    const failedEnvelope = isValid ? withDetails(envelope, { unsent: { to: queue?.name, dueAt } }) : envelope;
    return this.#dependencies.errorQueueSender.send(failedEnvelope, error, attemptCount);
  }

  #completeRow(key: RowKey): void {
    this.#dependencies.health.clear(key.lane);
    this.#dependencies.leaseManager.scheduleDeletion(key);
  }

  #releaseForRetry(key: RowKey, message: OutboxMessage, error: unknown): false {
    const { leaseManager, brokerTimeoutMs } = this.#dependencies;
    if (!isWaybillError(error, "stopped")) this.#reportDelay(key, message, error, brokerTimeoutMs);
    leaseManager.release(key);
    return false;
  }

  #reportDelay(key: RowKey, { queue }: OutboxMessage, error: unknown, retryDelayMs: number): void {
    const { health, leaseMs } = this.#dependencies;
    const subject = queue === undefined ? "Events" : `Messages for ${quoteString(queue.name)}`;
    health.report(key.lane, `${subject} are waiting in the outbox`, error, retryDelayMs + 2 * leaseMs, queue?.name);
  }
}
