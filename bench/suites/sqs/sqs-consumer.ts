import { createClientConfig } from "../../../test/brokers/sqs-client-config.ts";
import { createOrderFactory } from "../../harness/index.ts";
import type { OpenerFactory } from "../cloud/request-counting.ts";

/** Receives with 16 sqs-consumer instances that have a batch handler, and sends with the AWS SDK. */
export const createSqsConsumerOpener: OpenerFactory = (run) => async (onReceived) => {
  const { CreateQueueCommand, SendMessageBatchCommand, SendMessageCommand, SQSClient } = await import(
    "@aws-sdk/client-sqs"
  );
  const { Consumer } = await import("sqs-consumer");
  // Separate clients have separate socket pools, so sends cannot delay a poll.
  const sendClient = new SQSClient(createClientConfig(run.connectionString));
  const receiveClient = new SQSClient(createClientConfig(run.connectionString));
  const { QueueUrl = "" } = await sendClient.send(new CreateQueueCommand({ QueueName: run.name }));
  const consumers = Array.from({ length: 16 }, () =>
    Consumer.create({
      sqs: receiveClient,
      queueUrl: QueueUrl,
      batchSize: 10,
      async handleMessageBatch(messages) {
        for (const { Body } of messages) onReceived(JSON.parse(Body as string).n);
        return messages;
      },
    }),
  );
  for (const consumer of consumers) consumer.start();

  const createFields = createOrderFactory();
  const createBody = (sequence: number) => JSON.stringify(createFields(sequence));
  return {
    send: (sequence) => sendClient.send(new SendMessageCommand({ QueueUrl, MessageBody: createBody(sequence) })),
    async sendBatch(firstSequence, messageCount) {
      const Entries = Array.from({ length: messageCount }, (_, offset) => ({
        Id: String(offset),
        MessageBody: createBody(firstSequence + offset),
      }));
      const { Failed } = await sendClient.send(new SendMessageBatchCommand({ QueueUrl, Entries }));
      if (Failed?.length) throw new Error(`SendMessageBatch rejected an entry with code ${Failed[0]?.Code}.`);
    },
    async close() {
      for (const consumer of consumers) consumer.on("error", () => {}).stop({ abort: true });
      for (const client of [sendClient, receiveClient]) client.destroy();
    },
  };
};
