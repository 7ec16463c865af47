import { WaybillError } from "../../common/errors.ts";
import type { Scan } from "../link.ts";
import type { Delivery, Receiver } from "../receiver.ts";

const pageSize = 500;

/** Creates a peek-mode scan for an in-memory broker. It pages through a snapshot of a queue, and locks no message. */
export function lookingScan<M>(messages: readonly M[], toDelivery: (message: M) => Delivery): Scan {
  let offset = 0;
  return {
    async next() {
      offset += pageSize;
      return messages.slice(offset - pageSize, offset).map((message) => toDelivery(message));
    },
    async remove() {
      throw new WaybillError("refused", 'A scan with purpose "look" cannot remove messages. Use purpose "take".');
    },
    async close() {},
  };
}

/**
 * Creates a receive-mode scan of up to `messageCount` messages, from a receiver whose `receive` never blocks. Returned
 * messages stay locked until the scan closes, so two scans never receive the same message.
 */
export function takingScan<D extends Delivery>(receiver: Receiver<D>, messageCount: number): Scan<D> {
  const { signal } = new AbortController();
  let remainingCount = messageCount;
  return {
    async next() {
      const page = await receiver.receive(Math.min(remainingCount, pageSize), signal);
      remainingCount -= page.length;
      return page;
    },
    remove: (batch) => receiver.settle(batch, "ack"),
    close: () => receiver.close(),
  };
}
