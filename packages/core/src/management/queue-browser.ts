import { WaybillError } from "../common/errors.ts";
import type { Logger } from "../common/logger.ts";
import { quoteString } from "../common/text.ts";
import { openWithTimeout, withTimeout } from "../common/timeout.ts";
import type { Queue } from "../envelope/address.ts";
import type { Link } from "../transport/link.ts";
import type { Delivery } from "../transport/receiver.ts";

export interface QueueBrowserDependencies {
  readonly link: Pick<Link, "scan">;
  readonly brokerTimeoutMs: number;
  readonly stopSignal: AbortSignal;
  readonly logger: Logger;
}

export interface QueuePage {
  readonly deliveries: readonly Delivery[];
  /** Deletes deliveries of this page from the queue. Requires the mode `take`. */
  remove(deliveries: readonly Delivery[]): Promise<void>;
}

/** Reads a queue page by page, with a timeout on each call to the broker. Closes the scan when the iteration ends. */
export async function* browseQueue(
  { link, brokerTimeoutMs, stopSignal, logger }: QueueBrowserDependencies,
  queue: Queue,
  mode: "look" | "take",
): AsyncGenerator<QueuePage> {
  if (stopSignal.aborted) throw new WaybillError("stopped", "The endpoint has stopped. Use a running endpoint.");
  const operation = `Reading queue ${quoteString(queue.name)}`;
  const scan = await openWithTimeout(link.scan(queue, mode), brokerTimeoutMs, operation);
  const remove = async (deliveries: readonly Delivery[]): Promise<void> => {
    if (deliveries.length === 0) return;
    const [error] = (await withTimeout(scan.remove(deliveries), brokerTimeoutMs, operation)).values();
    if (error !== undefined) throw error;
  };
  try {
    while (true) {
      const deliveries = await withTimeout(scan.next(), brokerTimeoutMs, operation);
      if (deliveries.length === 0) return;
      yield { deliveries, remove };
    }
  } finally {
    await scan.close().catch((error) => logger.warn({ err: error, queue: queue.name }, "Failed to close a scan"));
  }
}
