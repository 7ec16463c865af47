import { SNS } from "@aws-sdk/client-sns";
import { type Message, type QueueAttributeName, SQS } from "@aws-sdk/client-sqs";
import { waitUntil } from "#testing";
import type { RunningBroker } from "../../brokers/launcher.ts";
import { createClientConfig } from "../../brokers/sqs-client-config.ts";
import type { BrokerDriver } from "../broker-driver.ts";

type StringMap = Record<string, string>;

interface Topology {
  queues: Record<string, { attributes?: StringMap; tags?: StringMap }>;
  /** The subscriptions of each topic, by topic ARN. */
  topics: Record<string, { Protocol?: string; Endpoint?: string; Attributes: StringMap }[]>;
}

type SqsMessage = Pick<Message, "Body" | "MessageAttributes">;

const settingAttributeNames: QueueAttributeName[] = [
  "DelaySeconds",
  "MaximumMessageSize",
  "MessageRetentionPeriod",
  "Policy",
  "ReceiveMessageWaitTimeSeconds",
  "RedrivePolicy",
  "VisibilityTimeout",
];

const countAttributeNames: QueueAttributeName[] = [
  "ApproximateNumberOfMessages",
  "ApproximateNumberOfMessagesDelayed",
  "ApproximateNumberOfMessagesNotVisible",
];

export const sqsDriver: BrokerDriver<Topology, SqsMessage> = {
  delayMs: 1000,

  async extractSnapshot(broker) {
    using clients = createClients(broker);
    const { sqs, sns } = clients;
    const topology: Topology = { queues: {}, topics: {} };
    const messages: Record<string, SqsMessage[]> = {};
    for (const { TopicArn = "" } of (await sns.listTopics({})).Topics ?? []) {
      const { Subscriptions = [] } = await sns.listSubscriptionsByTopic({ TopicArn });
      topology.topics[TopicArn] = await Array.fromAsync(Subscriptions, async (subscription) => {
        const { Protocol, Endpoint, SubscriptionArn } = subscription;
        const { Attributes = {} } = await sns.getSubscriptionAttributes({ SubscriptionArn });
        const settings = Object.entries(Attributes).filter(([name]) =>
          /^(RawMessageDelivery|FilterPolicy)$/.test(name),
        );
        return { Protocol, Endpoint, Attributes: Object.fromEntries(settings) };
      });
      await sns.deleteTopic({ TopicArn });
    }
    for (const QueueUrl of (await sqs.listQueues({})).QueueUrls ?? []) {
      const name = QueueUrl.slice(QueueUrl.lastIndexOf("/") + 1);
      const { Attributes } = await sqs.getQueueAttributes({ QueueUrl, AttributeNames: settingAttributeNames });
      topology.queues[name] = { attributes: Attributes, tags: (await sqs.listQueueTags({ QueueUrl })).Tags };
      messages[name] = await drainQueue(sqs, QueueUrl);
      await sqs.deleteQueue({ QueueUrl });
    }
    return { topology, messages };
  },

  async restoreSnapshot(broker, { topology, messages }) {
    using clients = createClients(broker);
    const { sqs, sns } = clients;
    for (const [QueueName, { attributes, tags }] of Object.entries(topology.queues)) {
      const { QueueUrl } = await sqs.createQueue({ QueueName, Attributes: attributes, tags });
      for (const { Body, MessageAttributes } of messages[QueueName] ?? []) {
        await sqs.sendMessage({ QueueUrl, MessageBody: Body, MessageAttributes });
      }
    }
    for (const [TopicArn, subscriptions] of Object.entries(topology.topics)) {
      await sns.createTopic({ Name: TopicArn.split(":").at(-1) });
      for (const { Protocol, ...subscription } of subscriptions) {
        await sns.subscribe({ TopicArn, Protocol, ...subscription });
      }
    }
  },
};

async function drainQueue(sqs: SQS, QueueUrl: string) {
  const messages: SqsMessage[] = [];
  await waitUntil(`${QueueUrl} is empty`, async () => {
    const response = await sqs.receiveMessage({ QueueUrl, MaxNumberOfMessages: 10, MessageAttributeNames: ["All"] });
    for (const { Body, MessageAttributes, ReceiptHandle } of response.Messages ?? []) {
      // Skips the "wake-up" messages that interrupt long polls on shutdown, because their number depends on timing.
      if (MessageAttributes?.waybill?.StringValue !== "wake-up") messages.push({ Body, MessageAttributes });
      await sqs.deleteMessage({ QueueUrl, ReceiptHandle });
    }
    const { Attributes = {} } = await sqs.getQueueAttributes({ QueueUrl, AttributeNames: countAttributeNames });
    return Object.values(Attributes).every((count) => count === "0");
  });
  return messages;
}

function createClients({ connectionString }: RunningBroker) {
  const sqs = new SQS(createClientConfig(connectionString));
  const sns = new SNS(createClientConfig(connectionString));
  return {
    sqs,
    sns,
    [Symbol.dispose]() {
      sqs.destroy();
      sns.destroy();
    },
  };
}
