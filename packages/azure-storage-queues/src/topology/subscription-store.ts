import { type Binding, bindingMatches, type Envelope, type Queue } from "waybill";
import { runRequests } from "#http";
import { getTypeHierarchy, hashName } from "#internal";
import type { JsonTableClient, RowKey } from "../table-client.ts";
import { hashKey } from "./names.ts";

interface Subscription extends Binding {
  readonly queue: Queue;
}

const writeConcurrency = 16;

/**
 * One row per queue and binding, partitioned by event type. Rows are immutable, so concurrent writes cannot conflict.
 */
export function createSubscriptionRow(
  prefix: string,
  queue: Queue,
  binding: Binding,
): RowKey & { value: Subscription } {
  const { type, pattern } = binding;
  return {
    partitionKey: getPartitionKey(prefix, type),
    rowKey: `${hashKey(prefix, queue.name)}-${hashName(pattern)}`,
    value: { queue: { name: queue.name, role: queue.role }, type, pattern },
  };
}

export class SubscriptionStore {
  readonly #table: JsonTableClient;
  readonly #prefix: string;

  constructor(table: JsonTableClient, prefix: string) {
    this.#table = table;
    this.#prefix = prefix;
  }

  add(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    return runRequests(bindings, writeConcurrency, (binding) => {
      const row = createSubscriptionRow(this.#prefix, queue, binding);
      return this.#table.upsert(row, row.value);
    });
  }

  delete(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    return runRequests(bindings, writeConcurrency, (binding) =>
      this.#table.delete(createSubscriptionRow(this.#prefix, queue, binding)),
    );
  }

  async getBindings(queue: Queue): Promise<Binding[]> {
    const rowKeyPrefix = hashKey(this.#prefix, queue.name);
    // "." is the character after "-".
    const rows = await this.#table.query<Subscription>(`RowKey gt '${rowKeyPrefix}-' and RowKey lt '${rowKeyPrefix}.'`);
    return rows.map(({ type, pattern }) => ({ type, pattern }));
  }

  /**
   * Returns a function that finds the distinct queues subscribed to an event. The function queries the table once per
   * event type. Create a lookup per batch, because a longer-lived cache would miss new subscribers.
   */
  createSubscriberLookup(signal: AbortSignal): (envelope: Envelope) => Promise<Queue[]> {
    const queriesByType = new Map<string, Promise<Subscription[]>>();
    const querySubscriptions = (type: string): Promise<Subscription[]> => {
      return queriesByType.getOrInsertComputed(type, () =>
        this.#table.query(`PartitionKey eq '${getPartitionKey(this.#prefix, type)}'`, signal),
      );
    };
    return async (envelope) => {
      const rows = (await Promise.all(getTypeHierarchy(envelope).map(querySubscriptions))).flat();
      const matchingRows = rows.filter((row) => bindingMatches(row, envelope));
      return [...new Map(matchingRows.map(({ queue }) => [queue.name, queue])).values()];
    };
  }
}

function getPartitionKey(prefix: string, type: string): string {
  return `v1-class-${hashKey(prefix, type)}`;
}
