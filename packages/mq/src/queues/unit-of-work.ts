import type { LocalQueue } from "./local-queue.ts";
import type { StoredMessage } from "./message.ts";
import type { QueueEntry } from "./priority-queue.ts";

/** Puts and gets that commit or back out atomically. Reusable after either outcome. */
export class UnitOfWork {
  #puts: { readonly queue: LocalQueue; readonly message: StoredMessage }[] = [];
  #gets: { readonly queue: LocalQueue; readonly entry: QueueEntry }[] = [];

  get size(): number {
    return this.#puts.length + this.#gets.length;
  }

  addPut(queue: LocalQueue, message: StoredMessage): void {
    queue.reservePut(message);
    this.#puts.push({ queue, message });
  }

  addGet(queue: LocalQueue, entry: QueueEntry): void {
    this.#gets.push({ queue, entry });
  }

  /** Transfers the puts of `source` to this unit of work. `source` must not be used afterward. */
  mergePuts(source: UnitOfWork): void {
    for (const put of source.#puts) this.#puts.push(put);
  }

  commit(): void {
    for (const { queue, message } of this.#puts) queue.commitPut(message);
    for (const { queue } of this.#gets) queue.commitGet();
    this.#clear();
  }

  backout(): void {
    for (const { queue } of this.#puts) queue.backoutPut();
    for (const { queue, entry } of this.#gets) queue.backoutGet(entry);
    this.#clear();
  }

  #clear(): void {
    this.#puts = [];
    this.#gets = [];
  }
}
