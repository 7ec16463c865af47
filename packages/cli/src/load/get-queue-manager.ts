import type { Transport } from "waybill";
import type { MqTransport, QueueManager } from "waybill/mq";

/** Avoids `instanceof`, because `transport` may come from another copy of the package. */
export function getQueueManager(transport: Transport | undefined): QueueManager | undefined {
  return (transport as Partial<MqTransport> | undefined)?.queueManager;
}
