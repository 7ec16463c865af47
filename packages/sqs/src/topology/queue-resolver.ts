import { setTimeout as sleep } from "node:timers/promises";
import { CreateQueueCommand, GetQueueUrlCommand, ListQueuesCommand } from "@aws-sdk/client-sqs";
import { LRUCache } from "lru-cache";
import type { Queue } from "waybill";
import { quoteString } from "#internal";
import type { AwsClients } from "../clients.ts";
import { type QueueAttributes, QueueClient, type Tags } from "../queue-client.ts";

import type { ResourceNames } from "./names.ts";

/** SQS requires this delay between the creation of a queue and its first use. */
const newQueueDelayMs = 1000;

/** Looks up and creates queues. Caches successful lookups, because a queue's URL never changes. */
export class QueueResolver {
  readonly #clients: AwsClients;
  readonly #names: ResourceNames;
  readonly #cache = new LRUCache<string, Promise<QueueClient>>({ max: 1000 });

  constructor(clients: AwsClients, names: ResourceNames) {
    this.#clients = clients;
    this.#names = names;
  }

  /** Rejects with `no-such-destination` if the queue does not exist. */
  resolve(queue: Queue): Promise<QueueClient> {
    const name = this.#names.getQueueName(queue);
    let lookup = this.#cache.get(name);
    if (lookup === undefined) {
      lookup = this.#lookUpQueue(queue, name);
      this.#cache.set(name, lookup);
      lookup.catch(() => this.#cache.delete(name));
    }
    return lookup;
  }

  async create(queue: Queue, attributes: QueueAttributes, tags?: Tags): Promise<void> {
    const QueueName = this.#names.getQueueName(queue);
    const command = new CreateQueueCommand({ QueueName, Attributes: attributes, tags });
    const operation = `create the SQS queue ${quoteString(QueueName)}`;
    const { QueueUrl } = await this.#clients.executeWithRetry(operation, (options) =>
      this.#clients.sqs.send(command, options),
    );
    const queueClient = new QueueClient(this.#clients, QueueUrl as string);
    this.#cache.set(QueueName, Promise.resolve(queueClient));
    if (queueClient.isEventuallyConsistent) await sleep(newQueueDelayMs);
  }

  async listInstanceQueues(): Promise<QueueClient[]> {
    const urls: string[] = [];
    let NextToken: string | undefined;
    do {
      const command = new ListQueuesCommand({
        QueueNamePrefix: this.#names.instancePrefix,
        MaxResults: 1000,
        NextToken,
      });
      const page = await this.#clients.executeWithRetry("list SQS queues", (options) =>
        this.#clients.sqs.send(command, options),
      );
      urls.push(...(page.QueueUrls ?? []));
      NextToken = page.NextToken;
    } while (NextToken);
    return urls.map((url) => new QueueClient(this.#clients, url));
  }

  async #lookUpQueue(queue: Queue, QueueName: string): Promise<QueueClient> {
    const command = new GetQueueUrlCommand({ QueueName });
    const originalName = QueueName === queue.name ? "" : ` of ${quoteString(queue.name)}`;
    const operation = `find the SQS queue ${quoteString(QueueName)}${originalName}`;
    const { QueueUrl } = await this.#clients.executeWithRetry(operation, (options) =>
      this.#clients.sqs.send(command, options),
    );
    return new QueueClient(this.#clients, QueueUrl as string);
  }
}
