import { firstLease, type Lease, type LeaseStore, type Queue } from "waybill";
import { ignoreNotFound } from "#internal";
import type { Tags } from "../queue-client.ts";
import { decodeTags, encodeTags } from "../subscriptions/tag-codec.ts";
import type { QueueResolver } from "./queue-resolver.ts";

const leaseExpiryTagKey = "waybill:v1:lease-ends";

/** SQS allows 30 tag requests per second per account, so each `list` call reads a random sample of the queues. */
const maxSampleSize = 20;

/** The initial tags of an instance queue. Its SQS name is a hash, so the tags also store the original name. */
export function createInstanceTags(queue: Queue): Tags {
  return { ...encodeTags("name", queue.name), [leaseExpiryTagKey]: String(firstLease(queue).endsAt) };
}

/** Stores each instance queue's lease in the tags of that queue. */
export class TagLeaseStore implements LeaseStore {
  readonly #queueResolver: QueueResolver;

  constructor(queueResolver: QueueResolver) {
    this.#queueResolver = queueResolver;
  }

  async replace({ name, endsAt }: Lease): Promise<void> {
    await (await this.#queueResolver.resolve({ name, role: "instance" })).addTags({
      [leaseExpiryTagKey]: String(endsAt),
    });
  }

  async list(): Promise<readonly Lease[]> {
    const remainingQueues = await this.#queueResolver.listInstanceQueues();
    const leases: Lease[] = [];
    for (let readCount = 0; readCount < maxSampleSize && remainingQueues.length > 0; readCount++) {
      const [queue] = remainingQueues.splice(Math.floor(Math.random() * remainingQueues.length), 1);
      const tags = (await queue?.getTags().catch(ignoreNotFound)) ?? {};
      const [name] = decodeTags("name", tags);
      if (name !== undefined) leases.push({ name, endsAt: Number(tags[leaseExpiryTagKey]) });
    }
    return leases;
  }
}
