import type { NextTransaction, SqlTransaction } from "./driver.ts";

/**
 * - `"permit"`: the caller may acquire a connection from the pool.
 * - A transaction: its `BEGIN` was pipelined after the previous `COMMIT`, and it inherits the permit of the
 *   committed transaction.
 * - `"retry"`: no permit. The commit that was to transfer its permit has failed, or the session has closed.
 */
export type AcquireResult = "permit" | "retry" | SqlTransaction;

/** A pending `acquire()` call. */
export interface Waiter extends NextTransaction {
  readonly session: object;
  resolve(result: AcquireResult): void;
}

/**
 * Limits transactions to all but one of a pool's connections. The reserved connection serves the outbox relay, a
 * transport on the same pool and a handler's own `pool.query`. A wait for a permit is not subject to the pool's
 * timeout.
 */
export class ConnectionSemaphore {
  /** Several endpoints and stores can share one pool. */
  static readonly #byPool = new WeakMap<object, ConnectionSemaphore>();
  readonly #waiters = new Set<Waiter>();
  #availablePermits: number;

  /** Returns the same instance for the same `pool`. A pool of size 1 has one permit and no reserved connection. */
  static getOrCreate(pool: object, poolSize: number): ConnectionSemaphore {
    return ConnectionSemaphore.#byPool.getOrInsertComputed(
      pool,
      () => new ConnectionSemaphore(Math.max(1, poolSize - 1)),
    );
  }

  private constructor(permitCount: number) {
    this.#availablePermits = permitCount;
  }

  get firstWaiter(): Waiter | undefined {
    return this.#waiters.values().next().value;
  }

  /** Returns synchronously if a permit is available. Waiters are served in FIFO order. */
  acquire(session: object, { inboxKey }: NextTransaction): AcquireResult | Promise<AcquireResult> {
    if (this.#availablePermits === 0) {
      return new Promise((resolve) => void this.#waiters.add({ session, inboxKey, resolve }));
    }
    this.#availablePermits--;
    return "permit";
  }

  release(): void {
    const { firstWaiter } = this;
    if (firstWaiter === undefined) this.#availablePermits++;
    else this.removeWaiter(firstWaiter).resolve("permit");
  }

  /** Dequeues and returns `waiter`. The caller must resolve it. */
  removeWaiter(waiter: Waiter): Waiter {
    this.#waiters.delete(waiter);
    return waiter;
  }

  /** Resolves every waiter of `session` with `"retry"`. */
  cancelWaiters(session: object): void {
    for (const waiter of this.#waiters) if (waiter.session === session) this.removeWaiter(waiter).resolve("retry");
  }
}
