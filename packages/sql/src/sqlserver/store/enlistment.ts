import type mssql from "mssql";
import { Mutex } from "#internal";
import type { Statement } from "../../common/database.ts";
import { createInvalidTransactionError } from "../../store/errors.ts";
import { getErrorNumbers } from "../errors.ts";
import { transactionEndedNumber } from "./statements.ts";
import { queryInTransaction } from "./transaction.ts";

const expectedTransaction = "an mssql.Transaction that has begun and not yet ended";

interface EnlistmentState {
  readonly commitCallbacks: (() => void)[];
  /** A transaction rejects a request while another request is in progress, so concurrent sends are serialized. */
  readonly mutex: Mutex;
}

/** Inserts outbox rows in the user's own transactions, and detects when those transactions commit. */
export class TransactionEnlister {
  readonly #states = new WeakMap<object, EnlistmentState>();

  /** Rejects with `invalid-message` if `userTransaction` is not open. Driver errors are rethrown unchanged. */
  async enlist(userTransaction: unknown, statement: Statement, onEnd: () => void): Promise<void> {
    const transaction = userTransaction as mssql.Transaction | null;
    if (typeof transaction?.commit !== "function" || typeof transaction.request !== "function") {
      throw createInvalidTransactionError(expectedTransaction);
    }
    const state = this.#states.get(transaction) ?? this.#createState(transaction);
    try {
      await state.mutex.runExclusive(() => queryInTransaction(transaction, statement));
    } catch (error) {
      const isNotOpen =
        (error as { code?: unknown }).code === "ENOTBEGUN" || getErrorNumbers(error).includes(transactionEndedNumber);
      throw isNotOpen ? createInvalidTransactionError(expectedTransaction, error) : error;
    }
    state.commitCallbacks.push(onEnd);
  }

  #createState(transaction: mssql.Transaction): EnlistmentState {
    const state: EnlistmentState = { commitCallbacks: [], mutex: new Mutex() };
    this.#states.set(transaction, state);
    transaction.on("commit", () => {
      for (const callback of state.commitCallbacks.splice(0)) callback();
    });
    return state;
  }
}
