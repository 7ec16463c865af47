import { isWaybillError, type Queue, WaybillError } from "waybill";
import { canCreateQueue, getEndpointQueue, ignoreNotFound } from "#internal";
import type { TopicClient } from "../subscriptions/topic-client.ts";
import { createInstanceTags } from "./lease-store.ts";
import type { ResourceNames } from "./names.ts";
import { canReceiveEvents, getQueueAttributes, requiredAttributes } from "./queue-attributes.ts";
import type { QueueResolver } from "./queue-resolver.ts";

/** Creates missing queues and validates existing ones. Never modifies an existing queue. */
export class Provisioner {
  readonly #queueResolver: QueueResolver;
  readonly #topicClient: TopicClient;
  readonly #names: ResourceNames;
  readonly #isProvisioningEnabled: boolean;

  constructor(
    queueResolver: QueueResolver,
    topicClient: TopicClient,
    names: ResourceNames,
    isProvisioningEnabled: boolean,
  ) {
    this.#queueResolver = queueResolver;
    this.#topicClient = topicClient;
    this.#names = names;
    this.#isProvisioningEnabled = isProvisioningEnabled;
  }

  async provision(queue: Queue): Promise<void> {
    try {
      await this.#validateAttributes(queue);
    } catch (error) {
      if (!canCreateQueue(queue, this.#isProvisioningEnabled)) throw error;
      ignoreNotFound(error);
      await this.#createQueue(queue);
    }
  }

  /** Validates a queue that was not provisioned, before it is read. An input queue's error queue is validated too. */
  async verify(queue: Queue): Promise<void> {
    if (canCreateQueue(queue, this.#isProvisioningEnabled)) return;
    await this.#validateAttributes(queue);
    if (queue.role === "input") {
      await this.#validateAttributes(getEndpointQueue(queue.name, "error")).catch(ignoreNotFound);
    }
  }

  async #validateAttributes(queue: Queue): Promise<void> {
    const queueClient = await this.#queueResolver.resolve(queue);
    const attributes = await queueClient.getAttributes();
    if (queue.role === "external") return;
    const differences = Object.entries(requiredAttributes).flatMap(([name, expected]) => {
      const actual = attributes[name as keyof typeof requiredAttributes];
      return actual === undefined || actual === expected ? [] : [`${name} is ${actual}, not ${expected}`];
    });
    // A redrive policy moves messages to a queue that Waybill's tools do not read, and browsing counts as receiving.
    if (attributes.RedrivePolicy) differences.push("RedrivePolicy is set");
    if (differences.length === 0) return;
    const problem = `The attributes of ${queueClient.description} are incompatible: ${differences.join("; ")}.`;
    throw new WaybillError("topology-mismatch", `${problem} Change the attributes, or rename the endpoint.`);
  }

  async #createQueue(queue: Queue): Promise<void> {
    const arnPrefix = canReceiveEvents(queue) ? await this.#topicClient.findArnPrefix() : undefined;
    const tags = queue.role === "instance" ? createInstanceTags(queue) : undefined;
    try {
      await this.#queueResolver.create(queue, getQueueAttributes(queue, this.#names, arnPrefix), tags);
    } catch (error) {
      if (!isWaybillError(error, "topology-mismatch")) throw error;
      // Another process created the queue concurrently. Its attributes may still be compatible.
      await this.#validateAttributes(queue);
    }
  }
}
