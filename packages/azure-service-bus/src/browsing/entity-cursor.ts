import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import { WaybillError } from "waybill";
import { quoteString } from "#internal";
import type { Connection } from "../connection.ts";
import { toWaybillError } from "../errors.ts";
import { ReceiverLink } from "../receiving/receiver-link.ts";
import { getSequenceNumber, peekMessages } from "./peek.ts";

export interface BrowsedMessage {
  readonly message: ServiceBusReceivedMessage;
  /** The link that holds the lock. Absent if the message was only peeked. */
  readonly receiverLink?: ReceiverLink;
}

const pageSize = 100;

/** Maximum wait for messages that a peek returned. It elapses only if another receiver has locked them. */
const receiveWaitMs = 3000;

/** A message that is received more often than this shows that locks expire faster than the cursor advances. */
const maxReceiveCount = 3;

/** Iterates once over the messages of one entity, in sequence number order. */
export class EntityCursor {
  readonly path: string;
  readonly #connection: Connection;
  readonly #receiverLinks: ReceiverLink[] = [];
  /** Receive counts by sequence number. */
  readonly #receiveCounts = new Map<bigint, number>();
  #nextSequenceNumber = 0n;
  #endSequenceNumber = 0n;

  constructor(connection: Connection, path: string) {
    this.#connection = connection;
    this.path = path;
  }

  /**
   * Finds a sequence number above those of all current messages, without relying on a clock. The step grows
   * exponentially, so the search ends even while messages are being sent.
   */
  async open(): Promise<void> {
    for (let step = 1n; ; step *= 8n) {
      const [message] = await peekMessages(this.#connection, this.path, this.#endSequenceNumber, 1);
      if (!message) return;
      this.#endSequenceNumber = getSequenceNumber(message) + step;
    }
  }

  /** Peeks the next page of active messages. Returns an empty array at the end. */
  async peekPage(): Promise<BrowsedMessage[]> {
    while (this.#nextSequenceNumber < this.#endSequenceNumber) {
      const page = await peekMessages(this.#connection, this.path, this.#nextSequenceNumber, pageSize);
      const lastMessage = page.at(-1);
      this.#nextSequenceNumber = lastMessage ? getSequenceNumber(lastMessage) + 1n : this.#endSequenceNumber;
      const activeMessages = page.filter(
        (message) => message.state === "active" && getSequenceNumber(message) < this.#endSequenceNumber,
      );
      if (activeMessages.length > 0) return activeMessages.map((message) => ({ message }));
    }
    return [];
  }

  /**
   * As `peekPage`, but locks the messages until `close`, because the broker redelivers a released message before any
   * other.
   */
  async lockPage(): Promise<BrowsedMessage[]> {
    for (let expectedCount = (await this.peekPage()).length; expectedCount > 0;) {
      const receiverLink = this.#getLinkWithCapacity();
      const messages = await this.#receive(receiverLink, expectedCount);
      if (messages.length === 0) break;
      const newMessages = messages.filter((message) => this.#recordFirstReceive(message));
      expectedCount -= newMessages.length;
      // Redelivered messages displaced part of the peeked page, so the next peek starts after the last new message.
      const lastMessage = newMessages.at(-1);
      if (lastMessage) {
        this.#nextSequenceNumber = getSequenceNumber(lastMessage) + 1n;
        return newMessages.map((message) => ({ message, receiverLink }));
      }
    }
    return [];
  }

  async close(): Promise<void> {
    await Promise.all(this.#receiverLinks.splice(0).map((receiverLink) => receiverLink.close()));
  }

  async #receive(receiverLink: ReceiverLink, maxCount: number): Promise<ServiceBusReceivedMessage[]> {
    const options = { maxWaitTimeInMs: receiveWaitMs, abortSignal: this.#connection.closeSignal };
    try {
      const messages = await this.#connection.execute(() => receiverLink.receiver.receiveMessages(maxCount, options));
      for (const message of messages) receiverLink.trackMessage(message);
      return messages;
    } catch (error) {
      throw toWaybillError(error, `receive from ${quoteString(this.path)}`);
    }
  }

  #recordFirstReceive(message: ServiceBusReceivedMessage): boolean {
    const receiveCount = (this.#receiveCounts.get(getSequenceNumber(message)) ?? 0) + 1;
    this.#receiveCounts.set(getSequenceNumber(message), receiveCount);
    if (receiveCount <= maxReceiveCount) return receiveCount === 1;
    throw new WaybillError(
      "timeout",
      `The locks on the first ${this.#receiveCounts.size} messages of ${quoteString(this.path)} expire before the scan can advance past them. Replay or discard some of those messages first.`,
    );
  }

  #getLinkWithCapacity(): ReceiverLink {
    const lastLink = this.#receiverLinks.at(-1);
    if (lastLink && lastLink.remainingCapacity >= pageSize) return lastLink;
    const receiverLink = new ReceiverLink(this.#connection, this.path);
    this.#receiverLinks.push(receiverLink);
    return receiverLink;
  }
}
