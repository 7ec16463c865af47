import {
  ChangeMessageVisibilityBatchCommand,
  DeleteMessageBatchCommand,
  DeleteQueueCommand,
  GetQueueAttributesCommand,
  ListQueueTagsCommand,
  type Message,
  type QueueAttributeName,
  ReceiveMessageCommand,
  type ReceiveMessageRequest,
  SendMessageBatchCommand,
  TagQueueCommand,
  UntagQueueCommand,
} from "@aws-sdk/client-sqs";
import type { Failures, Receipt } from "waybill";
import { quoteString } from "#internal";
import type { AwsClients } from "./clients.ts";
import type { EncodedMessage } from "./codec.ts";

export type Tags = Readonly<Record<string, string>>;
export type QueueAttributes = Partial<Record<QueueAttributeName, string>>;

/** The SQS operations on one queue. */
export class QueueClient {
  readonly #clients: AwsClients;
  readonly #url: string;
  /** Identifies the queue in error messages. */
  readonly description: string;
  /** True for the service, whose servers apply a change independently. False for an emulator, on plain HTTP. */
  readonly isEventuallyConsistent: boolean;

  constructor(clients: AwsClients, url: string) {
    this.#clients = clients;
    this.#url = url;
    this.description = `the SQS queue ${quoteString(url.slice(url.lastIndexOf("/") + 1))}`;
    this.isEventuallyConsistent = url.startsWith("https:");
  }

  send(batch: readonly { message: EncodedMessage; delaySeconds?: number }[], signal: AbortSignal): Promise<Failures> {
    const Entries = batch.map(({ message, delaySeconds }, index) => ({
      Id: String(index),
      MessageBody: message.messageBody,
      MessageAttributes: message.attributes,
      DelaySeconds: delaySeconds,
    }));
    const command = new SendMessageBatchCommand({ QueueUrl: this.#url, Entries });
    return this.#clients.executeBatch(
      `send to ${this.description}`,
      (options) => this.#clients.sqs.send(command, options),
      signal,
    );
  }

  async receive(request: Omit<ReceiveMessageRequest, "QueueUrl">): Promise<Message[]> {
    const command = new ReceiveMessageCommand({ QueueUrl: this.#url, ...request });
    const response = await this.#clients.execute(`receive from ${this.description}`, (options) =>
      this.#clients.sqs.send(command, options),
    );
    return response.Messages ?? [];
  }

  settle(batch: readonly Receipt[], outcome: "ack" | "release"): Promise<Failures> {
    if (outcome === "release") return this.setVisibilityTimeout(batch, 0);
    const Entries = batch.map(({ receipt }, index) => ({ Id: String(index), ReceiptHandle: receipt }));
    const command = new DeleteMessageBatchCommand({ QueueUrl: this.#url, Entries });
    return this.#clients.executeBatch(`delete messages of ${this.description}`, (options) =>
      this.#clients.sqs.send(command, options),
    );
  }

  setVisibilityTimeout(batch: readonly Receipt[], timeoutSeconds: number): Promise<Failures> {
    const Entries = batch.map(({ receipt }, index) => ({
      Id: String(index),
      ReceiptHandle: receipt,
      VisibilityTimeout: timeoutSeconds,
    }));
    const command = new ChangeMessageVisibilityBatchCommand({ QueueUrl: this.#url, Entries });
    return this.#clients.executeBatch(`change visibility in ${this.description}`, (options) =>
      this.#clients.sqs.send(command, options),
    );
  }

  async getAttributes(): Promise<QueueAttributes> {
    const command = new GetQueueAttributesCommand({ QueueUrl: this.#url, AttributeNames: ["All"] });
    const response = await this.#clients.executeWithRetry(`describe ${this.description}`, (options) =>
      this.#clients.sqs.send(command, options),
    );
    return response.Attributes ?? {};
  }

  async getTags(): Promise<Tags> {
    const command = new ListQueueTagsCommand({ QueueUrl: this.#url });
    const operation = `read the tags of ${this.description}`;
    return (
      (await this.#clients.executeWithRetry(operation, (options) => this.#clients.sqs.send(command, options))).Tags ??
      {}
    );
  }

  async addTags(tags: Tags): Promise<void> {
    const command = new TagQueueCommand({ QueueUrl: this.#url, Tags: tags });
    await this.#clients.executeWithRetry(`tag ${this.description}`, (options) =>
      this.#clients.sqs.send(command, options),
    );
  }

  async removeTags(keys: string[]): Promise<void> {
    const command = new UntagQueueCommand({ QueueUrl: this.#url, TagKeys: keys });
    await this.#clients.executeWithRetry(`untag ${this.description}`, (options) =>
      this.#clients.sqs.send(command, options),
    );
  }

  async delete(): Promise<void> {
    const command = new DeleteQueueCommand({ QueueUrl: this.#url });
    await this.#clients.executeWithRetry(`delete ${this.description}`, (options) =>
      this.#clients.sqs.send(command, options),
    );
  }
}
