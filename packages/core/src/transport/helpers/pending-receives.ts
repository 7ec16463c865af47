import { withTimeout } from "../../common/timeout.ts";

/**
 * For a broker on which an aborted poll can still receive and lock messages. An abort only resolves the caller's
 * promise: the poll continues, and the messages that it receives are released.
 */
export class PendingReceives<D> {
  readonly #pendingPolls = new Set<Promise<unknown>>();
  readonly #release: (batch: readonly D[]) => Promise<unknown>;

  constructor(release: (batch: readonly D[]) => Promise<unknown>) {
    this.#release = release;
  }

  run(poll: () => Promise<readonly D[]>, signal: AbortSignal): Promise<readonly D[]> {
    if (signal.aborted) return Promise.resolve([]);
    return new Promise((resolve, reject) => {
      const onAbort = (): void => resolve([]);
      signal.addEventListener("abort", onAbort);
      const pendingPoll: Promise<unknown> = poll()
        .then((batch) => (signal.aborted && batch.length > 0 ? this.#release(batch) : resolve(batch)))
        // After an abort the error is ignored. Messages that were not released are redelivered when their locks expire.
        .catch(reject)
        .finally(() => {
          signal.removeEventListener("abort", onAbort);
          this.#pendingPolls.delete(pendingPoll);
        });
      this.#pendingPolls.add(pendingPoll);
    });
  }

  /** Resolves when every poll has completed and released its messages, or after `timeoutMs`. Never rejects. */
  async waitUntilSettled(timeoutMs: number): Promise<void> {
    await withTimeout(Promise.all(this.#pendingPolls), timeoutMs, "A poll").catch(() => {});
  }
}
