import type { ServiceBusMessage, ServiceBusMessageBatch, ServiceBusSender } from "@azure/service-bus";
import type { Failures } from "waybill";
import type { Connection } from "./connection.ts";
import { toWaybillError } from "./errors.ts";

/** Idle senders are closed above this count, because each keeps a link open and reply queues are short-lived. */
const maxPoolSize = 128;

interface PoolEntry {
  readonly sender: ServiceBusSender;
  activeSendCount: number;
}

/** The messages of one AMQP transfer, which succeed or fail together. Without `batch`, a single message. */
interface Transfer {
  readonly batch?: ServiceBusMessageBatch;
  readonly entries: [index: number, message: ServiceBusMessage][];
}

/** A connection's sender links, one per queue or topic. */
export class SenderPool {
  readonly #connection: Connection;
  /** Ordered from least to most recently used. */
  readonly #pool = new Map<string, PoolEntry>();

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** With no `messages`, just opens the link. `operation` follows "Service Bus could not" in error messages. */
  async send(path: string, messages: readonly ServiceBusMessage[], operation: string): Promise<Failures> {
    const poolEntry = this.#acquireSender(path);
    const failures = new Map<number, Error>();
    const sendTransfer = async ({ batch, entries }: Transfer): Promise<void> => {
      const content = batch ?? entries[0]?.[1] ?? [];
      try {
        await this.#connection.execute(() =>
          poolEntry.sender.sendMessages(content, { abortSignal: this.#connection.closeSignal }),
        );
      } catch (thrown) {
        const error = toWaybillError(thrown, operation, true);
        // One invalid message fails its whole batch. Sending each message separately identifies it.
        if (batch && (error.code === "refused" || error.code === "too-large")) {
          await Promise.all(entries.map((entry) => sendTransfer({ entries: [entry] })));
        } else {
          for (const [index] of entries) failures.set(index, error);
        }
      }
    };
    try {
      const transfers = await this.#connection.execute(() => this.#splitIntoTransfers(poolEntry.sender, messages));
      await Promise.all(transfers.map(sendTransfer));
      return failures;
    } catch (error) {
      throw toWaybillError(error, operation);
    } finally {
      poolEntry.activeSendCount--;
      this.#evictIdleSenders();
    }
  }

  /** The SDK rejects an array that exceeds the transfer size limit instead of splitting it. */
  async #splitIntoTransfers(sender: ServiceBusSender, messages: readonly ServiceBusMessage[]): Promise<Transfer[]> {
    const createTransfer = async (): Promise<Required<Transfer>> => ({
      batch: await sender.createMessageBatch({ abortSignal: this.#connection.closeSignal }),
      entries: [],
    });
    let currentTransfer = await createTransfer();
    const transfers: Transfer[] = [currentTransfer];
    for (const entry of messages.entries()) {
      const [, message] = entry;
      let isAdded = messages.length > 1 && currentTransfer.batch.tryAddMessage(message);
      if (!isAdded && currentTransfer.entries.length > 0) {
        currentTransfer = await createTransfer();
        transfers.push(currentTransfer);
        isAdded = currentTransfer.batch.tryAddMessage(message);
      }
      // A batch repeats its first message's properties, so a message too large for any batch may be sendable alone.
      if (isAdded) currentTransfer.entries.push(entry);
      else transfers.push({ entries: [entry] });
    }
    return transfers.filter(({ entries }) => entries.length > 0);
  }

  #acquireSender(path: string): PoolEntry {
    const connection = this.#connection;
    const poolEntry = this.#pool.get(path) ?? {
      sender: connection.trackLink(connection.client.createSender(path)),
      activeSendCount: 0,
    };
    this.#pool.delete(path);
    this.#pool.set(path, poolEntry);
    poolEntry.activeSendCount++;
    return poolEntry;
  }

  #evictIdleSenders(): void {
    for (const [path, { sender, activeSendCount }] of this.#pool) {
      if (this.#pool.size <= maxPoolSize) return;
      if (activeSendCount > 0) continue;
      this.#pool.delete(path);
      void this.#connection.closeLink(sender);
    }
  }
}
