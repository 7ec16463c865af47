import {
  CreateTopicCommand,
  ListSubscriptionsByTopicCommand,
  ListSubscriptionsCommand,
  ListTopicsCommand,
  PublishBatchCommand,
  SubscribeCommand,
  type Subscription,
  UnsubscribeCommand,
} from "@aws-sdk/client-sns";
import { type Failures, noFailures, WaybillError } from "waybill";
import { ignoreNotFound, quoteString } from "#internal";
import type { AwsClients } from "../clients.ts";
import type { EncodedMessage } from "../codec.ts";
import type { ResourceNames } from "../topology/names.ts";

/** The SNS operations. Topics are identified by name. */
export class TopicClient {
  readonly #clients: AwsClients;
  readonly #names: ResourceNames;
  readonly #isProvisioningEnabled: boolean;
  #arnPrefix: string | undefined;

  constructor(clients: AwsClients, names: ResourceNames, isProvisioningEnabled: boolean) {
    this.#clients = clients;
    this.#names = names;
    this.#isProvisioningEnabled = isProvisioningEnabled;
  }

  /** Returns `arn:<partition>:sns:<region>:<account>:`, read from a topic's ARN, or `undefined` if no topic exists. */
  async findArnPrefix(): Promise<string | undefined> {
    if (this.#arnPrefix === undefined) {
      const arn = this.#isProvisioningEnabled
        ? await this.#createTopic(this.#names.derivedTypesTopic)
        : await this.#findAnyTopicArn();
      this.#arnPrefix = arn?.slice(0, arn.lastIndexOf(":") + 1);
    }
    return this.#arnPrefix;
  }

  /** The first subscriber creates a topic, so publishing to a missing topic succeeds and delivers nothing. */
  async publish(topic: string, batch: readonly EncodedMessage[], signal: AbortSignal): Promise<Failures> {
    const arnPrefix = await this.findArnPrefix();
    if (arnPrefix === undefined) return noFailures;
    const command = new PublishBatchCommand({
      TopicArn: arnPrefix + topic,
      PublishBatchRequestEntries: batch.map(({ messageBody, attributes }, index) => ({
        Id: String(index),
        Message: messageBody,
        MessageAttributes: attributes,
      })),
    });
    const operation = `publish to the SNS topic ${quoteString(topic)}`;
    const pendingFailures = this.#clients.executeBatch(
      operation,
      (options) => this.#clients.sns.send(command, options),
      signal,
    );
    return (await pendingFailures.catch(ignoreNotFound)) ?? noFailures;
  }

  /** Idempotent. Returns the subscription ARN. */
  async subscribe(topic: string, queueArn: string): Promise<string> {
    const command = new SubscribeCommand({
      TopicArn: this.#isProvisioningEnabled ? await this.#createTopic(topic) : getTopicArn(queueArn, topic),
      Protocol: "sqs",
      Endpoint: queueArn,
      Attributes: { RawMessageDelivery: "true" },
      ReturnSubscriptionArn: true,
    });
    const operation = `subscribe to the SNS topic ${quoteString(topic)}`;
    try {
      const response = await this.#clients.executeWithRetry(operation, (options) =>
        this.#clients.sns.send(command, options),
      );
      return response.SubscriptionArn as string;
    } catch (error) {
      if (!/already exists with different/.test((error as Error).message)) throw error;
      const problem = `${queueArn} is already subscribed to the SNS topic ${quoteString(topic)} with different attributes.`;
      throw new WaybillError("topology-mismatch", `${problem} Enable RawMessageDelivery, and remove any FilterPolicy.`);
    }
  }

  async unsubscribe(SubscriptionArn: string): Promise<void> {
    const command = new UnsubscribeCommand({ SubscriptionArn });
    await this.#clients
      .executeWithRetry("delete an SNS subscription", (options) => this.#clients.sns.send(command, options))
      .catch(ignoreNotFound);
  }

  /** Unsubscribes the queue from `topic`, or from all Waybill topics. Deleting a queue leaves its subscriptions. */
  async unsubscribeQueue(queueArn: string, topic?: string): Promise<void> {
    const topicArnPrefix = getTopicArn(queueArn, this.#names.topicPrefix);
    const subscriptions: Subscription[] = [];
    let NextToken: string | undefined;
    do {
      const page = await this.#listSubscriptions(topic && getTopicArn(queueArn, topic), NextToken).catch(
        ignoreNotFound,
      );
      subscriptions.push(
        ...(page?.Subscriptions ?? []).filter(
          ({ Endpoint, TopicArn }) => Endpoint === queueArn && TopicArn?.startsWith(topicArnPrefix),
        ),
      );
      NextToken = page?.NextToken;
    } while (NextToken);
    for (const { SubscriptionArn } of subscriptions) {
      // A recently deleted subscription is listed with a status such as "Deleted" instead of an ARN.
      if (SubscriptionArn?.startsWith("arn:")) await this.unsubscribe(SubscriptionArn);
    }
  }

  #listSubscriptions(
    TopicArn?: string,
    NextToken?: string,
  ): Promise<{ Subscriptions?: Subscription[]; NextToken?: string }> {
    return this.#clients.executeWithRetry("list SNS subscriptions", (options) =>
      TopicArn === undefined
        ? this.#clients.sns.send(new ListSubscriptionsCommand({ NextToken }), options)
        : this.#clients.sns.send(new ListSubscriptionsByTopicCommand({ TopicArn, NextToken }), options),
    );
  }

  async #createTopic(Name: string): Promise<string> {
    const command = new CreateTopicCommand({ Name });
    const operation = `create the SNS topic ${quoteString(Name)}`;
    return (await this.#clients.executeWithRetry(operation, (options) => this.#clients.sns.send(command, options)))
      .TopicArn as string;
  }

  async #findAnyTopicArn(): Promise<string | undefined> {
    const command = new ListTopicsCommand({});
    const response = await this.#clients.executeWithRetry("list SNS topics", (options) =>
      this.#clients.sns.send(command, options),
    );
    return response.Topics?.[0]?.TopicArn;
  }
}

/** Returns the ARN of `topic` in the account and region of `queueArn`. */
export function getTopicArn(queueArn: string, topic: string): string {
  return queueArn.slice(0, queueArn.lastIndexOf(":") + 1).replace(":sqs:", ":sns:") + topic;
}
