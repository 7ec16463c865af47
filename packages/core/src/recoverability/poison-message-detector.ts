import type { Clock } from "../common/clock.ts";
import { WaybillError } from "../common/errors.ts";
import { WaitGroup } from "../common/synchronization.ts";
import { quoteString } from "../common/text.ts";
import { withTimeout } from "../common/timeout.ts";
import type { ProcessingResult } from "../pipeline/processing-result.ts";
import type { IncomingMessage } from "../receiving/incoming-message.ts";

/** The redeliveries from the input queue after which a message is quarantined. */
const quarantineThreshold = 2;

/** Two redeliveries from the input queue, and two from the quarantine queue. */
const maxRedeliveryCount = 4;

/** Connection failures also cause redeliveries, so the limit is higher for `durationMs` after a lock loss. */
const unstableConnectionLimits = { durationMs: 60_000, maxRedeliveryCount: 12 };

/** Bounds the wait for redelivered messages, so that a copy that cannot be sent does not block every handler. */
const pendingRedeliveryTimeoutMs = 1000;

/**
 * Detects poison messages that crash the process. A crash redelivers every prefetched message, so the first redelivery
 * only increments `details.suspicions` on a copy. The second moves the message to the quarantine queue,
 * `<endpoint>.suspect`, which is processed exclusively. At `maxRedeliveryCount` it is moved to the error queue.
 */
export class PoisonMessageDetector {
  readonly #pendingRedeliveries = new WaitGroup();
  readonly #clock: Clock;
  readonly #onQuarantined: () => void;
  #lastLockLostAt = Number.NEGATIVE_INFINITY;

  constructor(clock: Clock, onQuarantined: () => void) {
    this.#clock = clock;
    this.#onQuarantined = onQuarantined;
  }

  recordLockLoss(): void {
    this.#lastLockLostAt = this.#clock.now();
  }

  /** Returns the result for a message that the broker has redelivered. */
  recordRedelivery({ envelope, source, deliveryState }: IncomingMessage): ProcessingResult {
    const redeliveryCount = (envelope.details?.suspicions ?? 0) + 1;
    const shouldQuarantine = redeliveryCount >= quarantineThreshold;
    void this.#pendingRedeliveries.track(deliveryState.waitUntilSettled()).then(() => {
      if (shouldQuarantine) this.#onQuarantined();
    });
    const isUnstable = this.#clock.now() - this.#lastLockLostAt < unstableConnectionLimits.durationMs;
    const limit = isUnstable ? unstableConnectionLimits.maxRedeliveryCount : maxRedeliveryCount;
    if (source.queue.role !== "suspect" || redeliveryCount < limit) {
      return { kind: "retry", reason: "redelivered", redeliveryCount, shouldQuarantine };
    }
    const problem =
      `Message ${quoteString(envelope.id)} was redelivered ${redeliveryCount} times without acknowledgement ` +
      `(limit: ${limit}), ${redeliveryCount - quarantineThreshold} of them from queue ${quoteString(source.queue.name)}.`;
    const suggestion = "Check whether its handler crashes the process, then replay the message.";
    return { kind: "failed", error: new WaybillError("kills-process", `${problem} ${suggestion}`) };
  }

  /** Awaited before a copy is handled: a crash before the original is acknowledged would duplicate the message. */
  async waitForPendingRedeliveries(): Promise<void> {
    if (this.#pendingRedeliveries.count === 0) return;
    const idle = this.#pendingRedeliveries.waitUntilIdle();
    await withTimeout(idle, pendingRedeliveryTimeoutMs, "Re-enqueuing redelivered messages").catch(() => {});
  }
}
