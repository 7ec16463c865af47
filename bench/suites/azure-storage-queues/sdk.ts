import { setTimeout as sleep } from "node:timers/promises";
import { createOrderFactory } from "../../harness/index.ts";
import type { OpenerFactory } from "../cloud/request-counting.ts";

/** Uses the calls of the SDK's samples, in four loops that each receive 32 messages and delete them concurrently. */
export const createSdkOpener: OpenerFactory = (run) => async (onReceived) => {
  const { QueueServiceClient } = await import("@azure/storage-queue");
  const queue = QueueServiceClient.fromConnectionString(run.connectionString).getQueueClient(run.name);
  await queue.create();
  let isRunning = true;
  const runReceiveLoop = async (): Promise<void> => {
    while (isRunning) {
      const { receivedMessageItems } = await queue.receiveMessages({ numberOfMessages: 32 });
      if (receivedMessageItems.length === 0) await sleep(25);
      await Promise.all(
        receivedMessageItems.map(({ messageId, popReceipt, messageText }) => {
          onReceived(JSON.parse(Buffer.from(messageText, "base64").toString()).n);
          return queue.deleteMessage(messageId, popReceipt);
        }),
      );
    }
  };
  const receiveLoops = Array.from({ length: 4 }, runReceiveLoop);

  const createFields = createOrderFactory();
  return {
    send: (sequence) =>
      queue.sendMessage(Buffer.from(JSON.stringify(createFields(sequence))).toString("base64"), {
        messageTimeToLive: -1,
      }),
    async close() {
      isRunning = false;
      await Promise.all(receiveLoops);
    },
  };
};
