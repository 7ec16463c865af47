import { MqError } from "../errors/mq-error.ts";
import type { TransmissionHeader } from "../queues/message.ts";

/** Identifies the arrival of a message at a queue manager. A key that occurs twice for one message indicates a loop. */
export function getDestinationKey(queueManagerName: string, header: TransmissionHeader): string {
  return `${header.queue}@${header.queueManager} at ${queueManagerName}`;
}

export function createChannelLoopError(destinationKeys: readonly string[]): MqError {
  const suggestion =
    "Change a remote queue definition or DEFXMITQ in this loop, so that the route ends at a local queue.";
  return new MqError(
    "MQRC_UNKNOWN_REMOTE_Q_MGR",
    `Channels form a loop: ${destinationKeys.join(" -> ")}. ${suggestion}`,
  );
}
