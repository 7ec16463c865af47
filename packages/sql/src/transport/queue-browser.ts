import type { Failures, Scan } from "waybill";
import type { SqlDelivery } from "./codec.ts";
import { type QueueTable, queueStart } from "./queue-table.ts";
import type { Position } from "./statements.ts";

const pageSize = 200;

/**
 * Iterates over the rows that were due at `untilMs`. In `"take"` mode the current page is locked, so concurrent
 * browsers never receive the same row.
 */
export class SqlQueueBrowser implements Scan<SqlDelivery> {
  readonly #table: QueueTable;
  readonly #mode: "look" | "take";
  readonly #untilMs: number;
  #position: Position = queueStart;
  #lockedDeliveries = new Set<SqlDelivery>();

  constructor(table: QueueTable, mode: "look" | "take", untilMs: number) {
    this.#table = table;
    this.#mode = mode;
    this.#untilMs = untilMs;
  }

  async next(): Promise<readonly SqlDelivery[]> {
    const page =
      this.#mode === "take"
        ? await this.#claimPage()
        : await this.#table.browse(this.#position, this.#untilMs, pageSize);
    this.#position = page.at(-1) ?? this.#position;
    return page;
  }

  async remove(batch: readonly SqlDelivery[]): Promise<Failures> {
    const failures = await this.#table.delete(batch);
    for (const delivery of batch) this.#lockedDeliveries.delete(delivery);
    return failures;
  }

  close(): Promise<void> {
    return this.#releasePage();
  }

  async #claimPage(): Promise<SqlDelivery[]> {
    await this.#releasePage();
    const { deliveries } = await this.#table.claim(this.#position, this.#untilMs, pageSize);
    this.#lockedDeliveries = new Set(deliveries);
    return deliveries;
  }

  async #releasePage(): Promise<void> {
    await this.#table.release([...this.#lockedDeliveries]);
    this.#lockedDeliveries.clear();
  }
}
