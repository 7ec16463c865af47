import { type ConfirmChannel, connect, type GetMessage } from "amqplib";
import { waitUntil } from "#testing";

/** Calls `callback` with an amqplib channel on a new connection, to simulate an application without Waybill. */
export async function withAmqpChannel<T>(url: string, callback: (channel: ConfirmChannel) => Promise<T>): Promise<T> {
  const connection = await connect(url, { noDelay: true });
  try {
    const channel = await connection.createConfirmChannel();
    return await callback(channel.on("error", () => {}));
  } finally {
    await connection.close();
  }
}

/** Waits for the next message of `queueName`, and removes it from the queue. */
export function receiveMessage(channel: ConfirmChannel, queueName: string): Promise<GetMessage> {
  return waitUntil(`${queueName} has a message`, () => channel.get(queueName, { noAck: true }));
}

export function getQueueDepth(url: string, queueName: string): Promise<number> {
  return withAmqpChannel(url, async (channel) => (await channel.checkQueue(queueName)).messageCount);
}
