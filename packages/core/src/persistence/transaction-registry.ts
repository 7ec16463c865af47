import { configurationError } from "../common/errors.ts";

/** The transaction handles of one store, so that its `transactionOf` never returns another store's handle. */
export class TransactionRegistry<Handle extends object> {
  readonly #handles = new WeakSet<object>();

  add(handle: Handle): void {
    this.#handles.add(handle);
  }

  getTransaction({ transaction }: { readonly transaction: unknown }): Handle {
    if (this.#handles.has(transaction as object)) return transaction as Handle;
    const suggestion = "Pass this store to useOutbox. Handlers of non-durable subscriptions run outside the outbox.";
    throw configurationError(`This handler has no transaction of this store. ${suggestion}`);
  }
}
