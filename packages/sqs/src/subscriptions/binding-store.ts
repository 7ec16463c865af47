import { type Binding, isWaybillError, type Queue } from "waybill";
import { ignoreNotFound } from "#internal";
import type { QueueClient, Tags } from "../queue-client.ts";
import type { QueueResolver } from "../topology/queue-resolver.ts";
import { decodeTags, encodeTags } from "./tag-codec.ts";

/** SQS allows 50 tags per queue. The other 10 are reserved for the user. */
const maxTagsPerQueue = 40;

/** Marks a queue whose binding tags continue on the next overflow queue. */
const continuationTagKey = "waybill:v1:more";

const maxWriteAttempts = 5;

interface TaggedQueue {
  readonly client: QueueClient;
  readonly tags: Tags;
}

/** An empty queue that stores the tags that exceed the limit of `queue`. `position` starts at 1. */
function getOverflowQueue(queue: Queue, position: number): Queue {
  return { name: `${queue.name}.${position}.subscriptions`, role: "input" };
}

function toBindingTags({ type, pattern }: Binding): Tags {
  return encodeTags("binding", JSON.stringify([type, pattern]));
}

/** Distributes the tags of `bindings` over `queue` and as many overflow queues as are needed. */
export function distributeBindingTags(queue: Queue, bindings: readonly Binding[]): { queue: Queue; tags: Tags }[] {
  const entries = bindings.flatMap((binding) => Object.entries(toBindingTags(binding)));
  const queueCount = Math.ceil(entries.length / maxTagsPerQueue);
  return Array.from({ length: queueCount }, (_, position) => ({
    queue: position === 0 ? queue : getOverflowQueue(queue, position),
    tags: {
      ...Object.fromEntries(entries.slice(position * maxTagsPerQueue, (position + 1) * maxTagsPerQueue)),
      ...(position < queueCount - 1 && { [continuationTagKey]: "yes" }),
    },
  }));
}

/**
 * Stores a durable queue's bindings as queue tags. Tags are the only SQS data that is written per key, so replicas that
 * bind concurrently cannot overwrite each other's bindings.
 */
export class BindingStore {
  readonly #queueResolver: QueueResolver;

  constructor(queueResolver: QueueResolver) {
    this.#queueResolver = queueResolver;
  }

  async read(queue: Queue): Promise<Binding[]> {
    return decodeTags("binding", mergeTags(await this.#readTaggedQueues(queue))).map((json) => {
      const [type, pattern] = JSON.parse(json) as [string, string];
      return { type, pattern };
    });
  }

  async add(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    const requiredTags = Object.entries(Object.assign({}, ...bindings.map(toBindingTags)) as Tags);
    for (let rejectionCount = 0; ;) {
      const taggedQueues = await this.#readTaggedQueues(queue);
      const storedTags = mergeTags(taggedQueues);
      const missingTags = requiredTags.filter(([key, value]) => storedTags[key] !== value);
      if (missingTags.length === 0) return;
      try {
        if (await this.#writeTags(queue, taggedQueues, missingTags)) return;
      } catch (error) {
        // Another replica may have used the remaining tag capacity since the tags were read.
        if (!isWaybillError(error, "refused") || ++rejectionCount === maxWriteAttempts) throw error;
      }
    }
  }

  async delete(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    const keys = bindings.flatMap((binding) => Object.keys(toBindingTags(binding)));
    for (const taggedQueue of await this.#readTaggedQueues(queue)) {
      const storedKeys = keys.filter((key) => key in taggedQueue.tags);
      if (storedKeys.length > 0) await taggedQueue.client.removeTags(storedKeys);
    }
  }

  async deleteOverflowQueues(queue: Queue): Promise<void> {
    const [, ...overflowQueues] = await this.#readTaggedQueues(queue);
    for (const { client } of overflowQueues.reverse()) await client.delete().catch(ignoreNotFound);
  }

  /** Adds tags up to the limit of the existing queues. If tags remain, creates an overflow queue and returns false. */
  async #writeTags(
    queue: Queue,
    taggedQueues: readonly TaggedQueue[],
    missingTags: [string, string][],
  ): Promise<boolean> {
    for (const taggedQueue of taggedQueues) {
      const tagsToAdd = missingTags.splice(0, Math.max(0, maxTagsPerQueue - Object.keys(taggedQueue.tags).length));
      if (tagsToAdd.length > 0) await taggedQueue.client.addTags(Object.fromEntries(tagsToAdd));
    }
    if (missingTags.length === 0) return true;
    await this.#queueResolver.create(getOverflowQueue(queue, taggedQueues.length), {});
    await taggedQueues.at(-1)?.client.addTags({ [continuationTagKey]: "yes" });
    return false;
  }

  async #readTaggedQueues(queue: Queue): Promise<TaggedQueue[]> {
    const taggedQueues = [await this.#readTaggedQueue(queue)];
    while (taggedQueues.at(-1)?.tags[continuationTagKey] !== undefined) {
      const overflowQueue = await this.#readTaggedQueue(getOverflowQueue(queue, taggedQueues.length)).catch(
        ignoreNotFound,
      );
      if (overflowQueue === undefined) break;
      taggedQueues.push(overflowQueue);
    }
    return taggedQueues;
  }

  async #readTaggedQueue(queue: Queue): Promise<TaggedQueue> {
    const client = await this.#queueResolver.resolve(queue);
    return { client, tags: await client.getTags() };
  }
}

function mergeTags(taggedQueues: readonly TaggedQueue[]): Tags {
  return Object.assign({}, ...taggedQueues.map((taggedQueue) => taggedQueue.tags));
}
