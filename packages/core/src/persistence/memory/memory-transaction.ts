import { WaybillError } from "../../common/errors.ts";

/** A transaction of a `MemoryStore`. */
export class MemoryTransaction {
  #effects: (() => void)[] | undefined = [];

  /** Ends `transaction`, and returns its `onCommit` callbacks, which the caller runs only to commit. */
  static end(transaction: MemoryTransaction): readonly (() => void)[] {
    const effects = transaction.#effects ?? [];
    transaction.#effects = undefined;
    return effects;
  }

  /** Simulates a write to a table: `effect` runs if, and only if, the transaction commits. */
  onCommit(effect: () => void): void {
    if (this.#effects === undefined) {
      throw new WaybillError("invalid-message", "This transaction has ended. Await every operation that uses it.");
    }
    this.#effects.push(effect);
  }
}
