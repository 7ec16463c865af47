import rhea, { type Delivery } from "rhea";
import type { ServiceBusError } from "./errors.ts";
import type { Journal } from "./journal.ts";

/** rhea's type declarations omit these functions. */
const outcomes = rhea.message as unknown as Record<
  "accepted" | "rejected",
  (fields?: object) => { described(): unknown[] }
>;

/**
 * Settles one connection's deliveries. rhea merges consecutive dispositions without comparing their outcomes, so each
 * event loop iteration sends either consecutive acceptances or a single rejection.
 */
export class DispositionWriter {
  readonly #journal: Journal;
  #pendingSettlements: { delivery: Delivery; error: ServiceBusError | undefined }[] = [];

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  settle(delivery: Delivery, error: ServiceBusError | undefined): void {
    if (this.#pendingSettlements.push({ delivery, error }) === 1) setImmediate(() => this.#flush());
  }

  #flush(): void {
    this.#journal.flush();
    const firstErrorIndex = this.#pendingSettlements.findIndex(({ error }) => error);
    const settlements = this.#pendingSettlements.splice(
      0,
      firstErrorIndex < 0 ? Infinity : Math.max(firstErrorIndex, 1),
    );
    for (const { delivery, error } of settlements) {
      const outcome = error ? outcomes.rejected({ error: error.amqpError }) : outcomes.accepted();
      delivery.update(true, outcome.described());
      // The client does not confirm the settlement, and rhea would retain the delivery until it did.
      Object.assign(delivery, { remote_settled: true });
    }
    if (this.#pendingSettlements.length > 0) setImmediate(() => this.#flush());
  }
}
