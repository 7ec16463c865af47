import Denque from "denque";
import type { IncomingMessage } from "./incoming-message.ts";

/** The unit of scheduling: one or more messages that are processed in one concurrency slot. */
export type WorkItem = readonly IncomingMessage[];

/** The prefetched messages of one queue that wait for a concurrency slot. Determines their order and grouping. */
export interface ReadyQueue {
  readonly messageCount: number;
  /** Whether `takeWorkItem` can be called. */
  readonly hasWorkItem: boolean;
  readonly oldest: IncomingMessage | undefined;
  readonly newest: IncomingMessage | undefined;
  add(message: IncomingMessage): void;
  takeWorkItem(): WorkItem;
  removeNewest(): void;
  removeAll(): IncomingMessage[];
}

/** Starts messages individually, in the order of their receipt. */
export class FifoReadyQueue implements ReadyQueue {
  readonly #messages = new Denque<IncomingMessage>();

  get messageCount(): number {
    return this.#messages.length;
  }

  get hasWorkItem(): boolean {
    return !this.#messages.isEmpty();
  }

  get oldest(): IncomingMessage | undefined {
    return this.#messages.peekFront();
  }

  get newest(): IncomingMessage | undefined {
    return this.#messages.peekBack();
  }

  add(message: IncomingMessage): void {
    this.#messages.push(message);
  }

  takeWorkItem(): WorkItem {
    return [this.#messages.shift() as IncomingMessage];
  }

  removeNewest(): void {
    this.#messages.pop();
  }

  removeAll(): IncomingMessage[] {
    const messages = this.#messages.toArray();
    this.#messages.clear();
    return messages;
  }
}
