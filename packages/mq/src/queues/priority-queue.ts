import type { StoredMessage } from "./message.ts";

/** A linked-list node for one message on one queue. */
export class QueueEntry {
  readonly message: StoredMessage;
  /** The effective priority on this queue, which can differ from the message's priority. */
  readonly priority: number;
  /** The sort key among entries of the same priority. */
  sequence: number;
  backoutCount = 0;
  previous: QueueEntry | undefined;
  next: QueueEntry | undefined;

  constructor(message: StoredMessage, priority: number, sequence: number) {
    this.message = message;
    this.priority = priority;
    this.sequence = sequence;
  }
}

interface PriorityBucket {
  head: QueueEntry | undefined;
  tail: QueueEntry | undefined;
  /** The entry that was last inserted out of order. The search for the next such position starts here. */
  lastReinserted: QueueEntry | undefined;
}

/** Messages in delivery order: highest priority first, then FIFO. Appending and removing take constant time. */
export class PriorityQueue {
  readonly #buckets: (PriorityBucket | undefined)[] = [];
  #size = 0;

  get size(): number {
    return this.#size;
  }

  peek(): QueueEntry | undefined {
    for (let priority = this.#buckets.length - 1; priority >= 0; priority--) {
      const head = this.#buckets[priority]?.head;
      if (head) return head;
    }
    return undefined;
  }

  /** Inserts `entry` in `sequence` order, so that a backed-out entry returns to its original position. */
  insert(entry: QueueEntry): void {
    const bucket = this.#getBucket(entry.priority);
    let previous = bucket.tail;
    if (previous && previous.sequence > entry.sequence) {
      previous =
        bucket.lastReinserted && bucket.lastReinserted.sequence < entry.sequence ? bucket.lastReinserted : undefined;
      for (
        let cursor = previous ? previous.next : bucket.head;
        cursor && cursor.sequence < entry.sequence;
        cursor = cursor.next
      ) {
        previous = cursor;
      }
      bucket.lastReinserted = entry;
    }
    const next = previous ? previous.next : bucket.head;
    entry.previous = previous;
    entry.next = next;
    if (previous) previous.next = entry;
    else bucket.head = entry;
    if (next) next.previous = entry;
    else bucket.tail = entry;
    this.#size++;
  }

  remove(entry: QueueEntry): void {
    const bucket = this.#getBucket(entry.priority);
    const { previous, next } = entry;
    if (previous) previous.next = next;
    else bucket.head = next;
    if (next) next.previous = previous;
    else bucket.tail = previous;
    if (bucket.lastReinserted === entry) bucket.lastReinserted = previous;
    entry.previous = undefined;
    entry.next = undefined;
    this.#size--;
  }

  /** The current entry may be removed during iteration. */
  *[Symbol.iterator](): Generator<QueueEntry> {
    for (let priority = this.#buckets.length - 1; priority >= 0; priority--) {
      for (let entry = this.#buckets[priority]?.head; entry;) {
        const { next } = entry;
        yield entry;
        entry = next;
      }
    }
  }

  #getBucket(priority: number): PriorityBucket {
    this.#buckets[priority] ??= { head: undefined, tail: undefined, lastReinserted: undefined };
    return this.#buckets[priority];
  }
}
