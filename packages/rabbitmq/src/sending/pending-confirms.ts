import type { Message } from "amqplib";
import type { EncodedMessage } from "../codec/message-codec.ts";

export interface Publishable {
  readonly route: { readonly exchange: string; readonly routingKey: string };
  /** Must be deterministic, so that the encoded bytes need not be retained until the broker confirms. */
  encode(): EncodedMessage;
}

/**
 * `returned`: the message was routed to no queue. `nacked`: at least one queue rejected the message. An `Error`: the
 * publish failed, and the broker may or may not have received the message.
 */
export type PublishResult = "confirmed" | "returned" | "nacked" | Error;

/** Collects the results of messages that were published together, and calls `onComplete` after the last result. */
export class PendingConfirms {
  readonly #results: (PublishResult | undefined)[];
  readonly #onComplete: (results: readonly PublishResult[]) => void;
  #publications: readonly Publishable[];
  #pendingCount: number;
  /** Publications before this index can no longer be returned. */
  #firstReturnableIndex = 0;

  constructor(publications: readonly Publishable[], onComplete: (results: readonly PublishResult[]) => void) {
    this.#results = new Array(publications.length).fill(undefined);
    this.#onComplete = onComplete;
    this.#publications = publications;
    this.#pendingCount = publications.length;
  }

  settle(index: number, result: PublishResult): void {
    this.#results[index] ??= result;
    if (--this.#pendingCount > 0) return;
    // A signal's removed listeners stay linked until a major garbage collection, and would retain every message body.
    this.#publications = [];
    this.#onComplete(this.#results as PublishResult[]);
  }

  /**
   * Returns false if the message is not in this batch. `basic.return` has no sequence number and message ids need not
   * be unique, so the routing key, the id and the body must all match.
   */
  markReturned({ fields, properties, content }: Message): boolean {
    for (let index = this.#firstReturnableIndex; index < this.#publications.length; index++) {
      const publication = this.#publications[index] as Publishable;
      if (this.#results[index] !== undefined || publication.route.routingKey !== fields.routingKey) continue;
      const sentMessage = publication.encode();
      if (sentMessage.options.messageId !== properties.messageId || !sentMessage.content.equals(content)) continue;
      this.#results[index] = "returned";
      this.#firstReturnableIndex = index + 1;
      return true;
    }
    return false;
  }

  markRouted(): void {
    this.#firstReturnableIndex = this.#publications.length;
  }
}
