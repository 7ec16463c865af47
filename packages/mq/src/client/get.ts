import type { Clock } from "waybill";
import type { ChannelRunner } from "../channels/network.ts";
import type { LocalQueue } from "../queues/local-queue.ts";
import { getMessageId, type MqMessage, type StoredMessage, toMqMessage } from "../queues/message.ts";
import type { Session } from "./session.ts";

export interface GetOptions {
  /** Locks the message until the connection commits, and restores it if the connection backs out. */
  readonly syncpoint?: boolean;
  /** Gets the first message with this id. The search time is linear in the number of preceding messages. */
  readonly messageId?: string;
  readonly correlationId?: string;
}

export interface GetDependencies {
  readonly clock: Clock;
  readonly network: ChannelRunner;
}

export function getMessage(
  { clock, network }: GetDependencies,
  session: Session,
  queue: LocalQueue,
  options: GetOptions,
): MqMessage | undefined {
  const { messageId, correlationId } = options;
  const isMatch = (message: StoredMessage): boolean =>
    (messageId === undefined || messageId === getMessageId(message)) &&
    (correlationId ?? message.correlationId) === message.correlationId;
  const unitOfWork = session.getUnitOfWork(options.syncpoint);
  const now = clock.now();
  const entry = queue.dequeue(now, messageId === undefined && correlationId === undefined ? undefined : isMatch);
  if (!entry) return undefined;
  if (unitOfWork) unitOfWork.addGet(queue, entry);
  else queue.commitGet();
  network.runChannels();
  return toMqMessage(entry.message, entry.backoutCount, now);
}

export function browseMessages(queue: LocalQueue, now: number): MqMessage[] {
  return Array.from(queue.browse(now), (entry) => toMqMessage(entry.message, entry.backoutCount, now));
}
