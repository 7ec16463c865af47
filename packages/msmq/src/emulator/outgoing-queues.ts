import type { Clock } from "waybill";
import type { LocalQueue } from "./local-queue.ts";
import { type DeadLetter, type DeadLetterReason, isExpired, type MsmqMessage } from "./message.ts";

/** A sending machine's reference to a local or remote queue. */
export interface Destination {
  /** `queue@machine`. */
  readonly address: string;
  readonly temporary: boolean;
  isReachable(): boolean;
  /** Returns undefined after the queue is deleted. */
  findQueue(): LocalQueue | undefined;
}

export interface OutgoingQueue {
  readonly address: string;
  readonly messages: readonly MsmqMessage[];
}

/** Implements store-and-forward for one machine. Transfers are atomic, so no message is lost or duplicated. */
export class OutgoingQueueManager {
  readonly #clock: Clock;
  readonly #queues = new Map<string, { readonly destination: Destination; messages: MsmqMessage[] }>();
  #deadLetters: DeadLetter[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  send(destination: Destination, message: MsmqMessage): void {
    if (destination.isReachable()) {
      this.#deliverMessage(destination, message);
      return;
    }
    const queue = this.#queues.get(destination.address);
    if (queue) queue.messages.push(message);
    else this.#queues.set(destination.address, { destination, messages: [message] });
  }

  /** Drains each outgoing queue whose destination is reachable. */
  forwardMessages(): void {
    const now = this.#clock.now();
    for (const [address, { destination, messages }] of this.#queues) {
      if (!destination.isReachable()) continue;
      this.#queues.delete(address);
      for (const message of messages) if (!isExpired(message, now)) this.#deliverMessage(destination, message);
    }
  }

  listQueues(): OutgoingQueue[] {
    const now = this.#clock.now();
    this.#retainMessages((message) => !isExpired(message, now));
    return Array.from(this.#queues, ([address, { messages }]) => ({ address, messages: [...messages] }));
  }

  listDeadLetters(): DeadLetter[] {
    return [...this.#deadLetters];
  }

  discardExpressMessages(): void {
    this.#retainMessages((message) => message.recoverable);
    this.#deadLetters = this.#deadLetters.filter(({ message }) => message.recoverable);
  }

  #retainMessages(predicate: (message: MsmqMessage) => boolean): void {
    for (const [address, queue] of this.#queues) {
      queue.messages = queue.messages.filter(predicate);
      if (queue.messages.length === 0) this.#queues.delete(address);
    }
  }

  #deliverMessage(destination: Destination, message: MsmqMessage): void {
    const queue = destination.findQueue();
    if (queue?.settings.transactional === message.transactional) queue.add(message);
    else if (queue || !destination.temporary) {
      this.#deadLetters.push({ address: destination.address, reason: getDeadLetterReason(queue), message });
    }
  }
}

function getDeadLetterReason(queue: LocalQueue | undefined): DeadLetterReason {
  if (!queue) return "NACK_BAD_DST_Q";
  return queue.settings.transactional ? "NACK_NOT_TRANSACTIONAL_MSG" : "NACK_NOT_TRANSACTIONAL_Q";
}
