import { setTimeout as sleep } from "node:timers/promises";

/** Exponential backoff, with jitter so that replicas do not retry simultaneously. */
export class Backoff {
  readonly #maxDelayMs: number;
  readonly #initialDelayMs: number;
  #failureCount = 0;

  constructor(maxDelayMs = 2000, initialDelayMs = 20) {
    this.#maxDelayMs = maxDelayMs;
    this.#initialDelayMs = initialDelayMs;
  }

  /** Records a failure, and returns the delay before the next attempt. */
  getNextDelayMs(): number {
    const upperBoundMs = Math.min(this.#maxDelayMs, this.#initialDelayMs * 2 ** this.#failureCount++);
    return Math.ceil(upperBoundMs * (0.5 + Math.random() / 2));
  }

  reset(): void {
    this.#failureCount = 0;
  }
}

export interface RetryOptions {
  /** `attempt` is the number of the attempt that failed, starting at 1. */
  shouldRetry(error: unknown, attempt: number): boolean;
  /** Defaults to `new Backoff()`. */
  readonly backoff?: Backoff;
  /** Interrupts the delay and prevents further attempts. */
  readonly signal?: AbortSignal;
}

/** Calls `operation` until it resolves. Rejects with the last error once `shouldRetry` is false or `signal` aborts. */
export async function retry<T>(operation: () => Promise<T>, options: RetryOptions): Promise<T> {
  let { backoff } = options;
  for (let attempt = 1; ; attempt++) {
    try {
      return await operation();
    } catch (error) {
      if (!options.shouldRetry(error, attempt)) throw error;
      backoff ??= new Backoff();
      await sleepUnlessAborted(backoff.getNextDelayMs(), options.signal);
      if (options.signal?.aborted) throw error;
    }
  }
}

/** Resolves after `delayMs`, or as soon as `signal` aborts. Never rejects. */
export async function sleepUnlessAborted(delayMs: number, signal: AbortSignal | undefined): Promise<void> {
  await sleep(delayMs, undefined, { signal }).catch(() => {});
}
