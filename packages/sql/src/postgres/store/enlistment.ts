import type pg from "pg";
import { createInvalidTransactionError } from "../../store/errors.ts";
import { getSqlState } from "../errors.ts";

const expectedTransaction = "a pg client with an open transaction, not a pool";
const noActiveTransactionState = "25P01";

/** Inserts outbox rows in the user's own transactions, and detects when those transactions end. */
export class TransactionEnlister {
  readonly #endCallbacks = new WeakMap<pg.Connection, (() => void)[]>();

  /** Rejects with `invalid-message` if `transaction` is not open. Driver errors are rethrown unchanged. */
  async enlist(transaction: unknown, script: string, onEnd: () => void): Promise<void> {
    const client = transaction as Partial<pg.Client> | null;
    if (typeof client?.query !== "function" || "totalCount" in client)
      throw createInvalidTransactionError(expectedTransaction);
    try {
      await client.query(script);
    } catch (error) {
      throw getSqlState(error) === noActiveTransactionState
        ? createInvalidTransactionError(expectedTransaction, error)
        : error;
    }
    // pg-native exposes no `connection`, so rows enlisted through pg-native are dispatched at the relay's next poll.
    if (client.connection !== undefined) this.#watchTransactionEnd(client.connection, onEnd);
  }

  /**
   * `ReadyForQuery` reports status "I" (idle) once the transaction has ended. Using NOTIFY instead would serialize
   * all commits on the server.
   */
  #watchTransactionEnd(connection: pg.Connection, onEnd: () => void): void {
    const existingCallbacks = this.#endCallbacks.get(connection);
    if (existingCallbacks !== undefined) return void existingCallbacks.push(onEnd);
    const callbacks = [onEnd];
    const onReadyForQuery = ({ status }: { status: string }): void => {
      if (status !== "I") return;
      connection.off("readyForQuery", onReadyForQuery);
      this.#endCallbacks.delete(connection);
      for (const callback of callbacks) callback();
    };
    this.#endCallbacks.set(connection, callbacks);
    connection.on("readyForQuery", onReadyForQuery);
  }
}
