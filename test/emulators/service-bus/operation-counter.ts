import { errors } from "./errors.ts";

export type Operation = "send" | "deliver" | "settle" | "renew" | "peek" | "filter" | "admin" | "transfer" | "attach";

/** An emulator extension: a GET of this path returns the counts as JSON, for a benchmark in another process. */
export const operationCountsPath = "/$meter";

/** The credit cost of each operation on the Standard tier. */
const creditCosts: Partial<Record<Operation, number>> = { send: 1, peek: 1, filter: 1, admin: 10 };

/** Counts operations, and throttles as the Standard tier does once `creditsPerSecond` is set. */
export class OperationCounter {
  readonly counts: Partial<Record<Operation, number>> = {};
  creditsPerSecond = Infinity;
  /** Microsoft does not document whether the service throttles lock renewals. */
  throttlesRenewals = false;
  throttledCount = 0;
  #currentSecond = 0;
  #spentCredits = 0;

  /** Call before any operation that costs credits. */
  throwIfThrottled(): void {
    const second = Math.floor(Date.now() / 1000);
    if (second !== this.#currentSecond) {
      this.#currentSecond = second;
      this.#spentCredits = 0;
    }
    if (this.#spentCredits < this.creditsPerSecond) return;
    this.throttledCount++;
    throw errors.createServerBusyError();
  }

  record(operation: Operation, count = 1): void {
    this.counts[operation] = (this.counts[operation] ?? 0) + count;
    this.#spentCredits += (creditCosts[operation] ?? 0) * count;
  }
}
