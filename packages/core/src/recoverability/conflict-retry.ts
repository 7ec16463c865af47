import { Backoff, sleepUnlessAborted } from "../common/backoff.ts";
import type { Clock } from "../common/clock.ts";
import { getErrorMessage, WaybillError } from "../common/errors.ts";

/** How long a message retains its concurrency slot during consecutive conflicts, and the delay when it is re-enqueued. */
export const conflictTimeoutMs = 5000;

/** The store is unavailable. Every other message would fail too, so this one retains its concurrency slot. */
export class StoreUnavailableError extends WaybillError {
  constructor(cause: unknown) {
    super("conflict", `The transaction will be retried: ${getErrorMessage(cause)}`, { cause });
  }
}

/** Bounds the consecutive transaction conflicts of one message by time, since they do not count as retries. */
export class ConflictRetryState {
  readonly #clock: Clock;
  readonly #backoff = new Backoff(250, 5);
  #firstConflictAt: number | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Resolves with true after a backoff delay, or with false if `conflictTimeoutMs` has elapsed. */
  async waitBeforeRetry(conflict: WaybillError, signal: AbortSignal): Promise<boolean> {
    if (conflict instanceof StoreUnavailableError) this.#firstConflictAt = undefined;
    else {
      const now = this.#clock.now();
      this.#firstConflictAt ??= now;
      if (now - this.#firstConflictAt >= conflictTimeoutMs) return false;
    }
    await sleepUnlessAborted(this.#backoff.getNextDelayMs(), signal);
    return true;
  }
}
