import { firstLease, type Lease, type LeaseStore, type Queue } from "waybill";
import { hashName } from "#internal";
import type { JsonTableClient, RowKey } from "../table-client.ts";
import { hashKey } from "./names.ts";

/**
 * Stores one row per instance queue. The row is written before the queue is created and deleted after the queue, so
 * every instance queue can be found and cleaned up.
 */
export class TableLeaseStore implements LeaseStore {
  readonly #table: JsonTableClient;
  readonly #partitionKey: string;

  constructor(table: JsonTableClient, prefix: string) {
    this.#table = table;
    this.#partitionKey = `v1-leases-${hashKey(prefix, "")}`;
  }

  add(queue: Queue): Promise<void> {
    return this.#table.upsert(this.#getRowKey(queue.name), firstLease(queue));
  }

  replace(lease: Lease): Promise<void> {
    return this.#table.replace(this.#getRowKey(lease.name), lease);
  }

  list(): Promise<readonly Lease[]> {
    return this.#table.query(`PartitionKey eq '${this.#partitionKey}'`);
  }

  delete(queue: Queue): Promise<void> {
    return this.#table.delete(this.#getRowKey(queue.name));
  }

  #getRowKey(name: string): RowKey {
    return { partitionKey: this.#partitionKey, rowKey: hashName(name) };
  }
}
