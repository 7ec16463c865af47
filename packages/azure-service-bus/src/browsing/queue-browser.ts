import { type Delivery, eachEntry, type Failures, type Logger, type Queue, type Scan, WaybillError } from "waybill";
import { getEndpointQueue, ignoreNotFound, isTransient } from "#internal";
import { decodeMessage, toFailedEnvelope } from "../codec.ts";
import type { Connection } from "../connection.ts";
import { getQueuePath, getSubscriptionPath } from "../topology/names.ts";
import { type BrowsedMessage, EntityCursor } from "./entity-cursor.ts";

type BrowsedDelivery = Delivery & BrowsedMessage;

export interface QueueBrowserContext {
  readonly connection: Connection;
  readonly topic: string;
  readonly logger: Logger;
}

/**
 * Opens a browser for `queue`. The browser of an error queue also reads all of the endpoint's dead-letter queues, so that
 * messages dead-lettered by the broker can be listed, replayed and discarded like other failed messages.
 */
export async function openQueueBrowser(
  queue: Queue,
  purpose: "look" | "take",
  context: QueueBrowserContext,
): Promise<Scan> {
  const { connection, topic, logger } = context;
  const queueCursor = new EntityCursor(connection, getQueuePath(queue));
  const deadLetterCursors = getDeadLetterPaths(queue, topic).map((path) => new EntityCursor(connection, path));
  // A dead-letter queue that this identity cannot read must not prevent listing the error queue.
  const openIfAllowed = (cursor: EntityCursor): Promise<void> =>
    cursor
      .open()
      .catch(ignoreNotFound)
      .catch((error) => {
        if (isTransient(error)) throw error;
        logger.warn({ err: error, queue: cursor.path }, "Skipped a dead-letter queue that cannot be read");
      });
  await Promise.all([queueCursor.open(), ...deadLetterCursors.map(openIfAllowed)]);
  return new QueueBrowser(queue, purpose, [queueCursor, ...deadLetterCursors]);
}

class QueueBrowser implements Scan<BrowsedDelivery> {
  readonly #queue: Queue;
  readonly #purpose: "look" | "take";
  readonly #cursors: readonly EntityCursor[];
  #cursorIndex = 0;

  constructor(queue: Queue, purpose: "look" | "take", cursors: readonly EntityCursor[]) {
    this.#queue = queue;
    this.#purpose = purpose;
    this.#cursors = cursors;
  }

  async next(): Promise<readonly BrowsedDelivery[]> {
    for (let cursor = this.#cursors[this.#cursorIndex]; cursor; cursor = this.#cursors[++this.#cursorIndex]) {
      const page = await (this.#purpose === "look" ? cursor.peekPage() : cursor.lockPage());
      if (page.length > 0) return page.map((browsedMessage) => this.#decode(browsedMessage, cursor.path));
    }
    return [];
  }

  remove(batch: readonly BrowsedDelivery[]): Promise<Failures> {
    return eachEntry(batch, ({ receiverLink, message }) => {
      if (!receiverLink) {
        throw new WaybillError("refused", 'A scan with purpose "look" cannot remove messages. Use purpose "take".');
      }
      return receiverLink.settle(message, "ack");
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.#cursors.map((cursor) => cursor.close()));
  }

  #decode(browsedMessage: BrowsedMessage, path: string): BrowsedDelivery {
    const delivery = { ...decodeMessage(browsedMessage.message, this.#queue.role), ...browsedMessage };
    if (this.#cursorIndex === 0) return delivery;
    return {
      ...delivery,
      envelopes: delivery.envelopes.map((envelope) => toFailedEnvelope(envelope, browsedMessage.message, path)),
    };
  }
}

function getDeadLetterPaths(queue: Queue, topic: string): string[] {
  if (queue.role !== "error") return [];
  const endpoint = queue.name.replace(/\.error$/, "");
  const inputQueue = getEndpointQueue(endpoint, "input");
  const subscriptionPath = getSubscriptionPath(topic, inputQueue);
  const queuePaths = [queue, inputQueue, getEndpointQueue(endpoint, "suspect")].map(getQueuePath);
  return [...queuePaths, subscriptionPath, `${subscriptionPath}/$Transfer`].map((path) => `${path}/$DeadLetterQueue`);
}
