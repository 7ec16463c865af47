import { TableClient, type TableEntity } from "@azure/data-tables";
import { QueueServiceClient } from "@azure/storage-queue";
import { waitUntil } from "#testing";
import type { RunningBroker } from "../../brokers/launcher.ts";
import type { BrokerDriver } from "../broker-driver.ts";

interface Topology {
  /** The metadata of each queue, by queue name. */
  queues: Record<string, Record<string, string> | undefined>;
  subscriptionRows: TableEntity[];
}

export const storageQueuesDriver: BrokerDriver<Topology, string> = {
  delayMs: 1000,

  async extractSnapshot(broker) {
    const { queueService, table } = createClients(broker);
    const subscriptionRows = await Array.fromAsync(
      table.listEntities<TableEntity>(),
      ({ etag: _etag, timestamp: _timestamp, ...row }) => row,
    );
    await table.deleteTable();
    const topology: Topology = { queues: {}, subscriptionRows };
    const messages: Record<string, string[]> = {};
    for (const { name } of await Array.fromAsync(queueService.listQueues())) {
      const queue = queueService.getQueueClient(name);
      const messageTexts: string[] = [];
      await waitUntil(`${name} is empty`, async () => {
        for (const message of (await queue.receiveMessages({ numberOfMessages: 32 })).receivedMessageItems) {
          messageTexts.push(message.messageText);
          await queue.deleteMessage(message.messageId, message.popReceipt);
        }
        return (await queue.getProperties()).approximateMessagesCount === 0;
      });
      topology.queues[name] = (await queue.getProperties()).metadata ?? {};
      messages[name] = messageTexts;
      await queue.delete();
    }
    return { topology, messages };
  },

  async restoreSnapshot(broker, { topology, messages }) {
    const { queueService, table } = createClients(broker);
    await table.createTable();
    for (const row of topology.subscriptionRows) await table.createEntity(row);
    for (const [name, metadata] of Object.entries(topology.queues)) {
      const queue = queueService.getQueueClient(name);
      await queue.create({ metadata });
      for (const messageText of messages[name] ?? []) await queue.sendMessage(messageText);
    }
  },

  normalizeMessage: (messageText) => atob(messageText),
};

function createClients({ connectionString }: RunningBroker) {
  return {
    queueService: QueueServiceClient.fromConnectionString(connectionString),
    table: TableClient.fromConnectionString(connectionString, "WaybillSubscriptions", {
      allowInsecureConnection: true,
    }),
  };
}
