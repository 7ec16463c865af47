import type { Store, StoreContext, StoreSession } from "../store.ts";
import { TransactionRegistry } from "../transaction-registry.ts";
import { LockTable, MemorySession, type MemoryTables } from "./memory-session.ts";
import { MemoryTransaction } from "./memory-transaction.ts";

/** An in-memory store for tests. Its data persists across endpoint restarts, but not across process restarts. */
export class MemoryStore implements Store {
  readonly name: string = "memory";
  readonly survivesCrash: boolean = false;
  readonly #tablesByEndpoint = new Map<string, MemoryTables>();
  readonly #transactionRegistry = new TransactionRegistry<MemoryTransaction>();

  /** Returns the transaction of the handler that received `context`. */
  transactionOf(context: { readonly transaction: unknown }): MemoryTransaction {
    return this.#transactionRegistry.getTransaction(context);
  }

  /**
   * Runs `callback` in a transaction, outside a handler. Commits if `callback` resolves, and rolls back if it rejects.
   */
  async transaction<T>(callback: (transaction: MemoryTransaction) => T | Promise<T>): Promise<T> {
    const transaction = new MemoryTransaction();
    try {
      const result = await callback(transaction);
      for (const effect of MemoryTransaction.end(transaction)) effect();
      return result;
    } finally {
      MemoryTransaction.end(transaction);
    }
  }

  plan(): readonly string[] {
    return [];
  }

  async open(context: StoreContext): Promise<StoreSession> {
    const tables = this.#tablesByEndpoint.getOrInsertComputed(context.endpoint, () => ({
      inbox: new Map(),
      outbox: new Map(),
      sagas: new Map(),
      locks: new LockTable(),
    }));
    return new MemorySession(tables, context, this.#transactionRegistry);
  }
}
