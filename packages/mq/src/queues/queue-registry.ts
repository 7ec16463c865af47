import { quoteString } from "#internal";
import type { CacheInvalidator } from "../channels/network.ts";
import { MqError } from "../errors/mq-error.ts";
import { getInitialAttributes } from "../objects/attribute-rules.ts";
import { createDefinition, type Definition, getAttribute, objectNamePattern } from "../objects/definition.ts";
import { createUnknownQueueError, type ObjectRepository } from "../objects/object-repository.ts";
import type { IdGenerator } from "./id-generator.ts";
import { LocalQueue, type QueueContext, type QueueLifetime } from "./local-queue.ts";

export interface QueueRegistryDependencies {
  readonly repository: ObjectRepository;
  readonly idGenerator: IdGenerator;
  readonly network: CacheInvalidator;
  readonly queueContext: QueueContext;
  readonly onQueueDeleted: (name: string) => void;
}

/** The local queues of one queue manager. Keeps their `QLOCAL` definitions in the repository up to date. */
export class QueueRegistry {
  readonly #dependencies: QueueRegistryDependencies;
  readonly #queues = new Map<string, LocalQueue>();

  constructor(dependencies: QueueRegistryDependencies) {
    this.#dependencies = dependencies;
  }

  values(): Iterable<LocalQueue> {
    return this.#queues.values();
  }

  find(name: string): LocalQueue | undefined {
    return this.#queues.get(name);
  }

  /** Throws `MQRC_UNKNOWN_OBJECT_NAME` if the queue does not exist. */
  get(name: string): LocalQueue {
    const queue = this.#queues.get(name);
    if (!queue) throw createUnknownQueueError(this.#dependencies.repository, name);
    return queue;
  }

  /** Creates or redefines a queue. A redefined queue retains its messages and its lifetime. */
  set(definition: Definition, lifetime: QueueLifetime = "permanent"): LocalQueue {
    const { repository, network, queueContext } = this.#dependencies;
    repository.set(definition);
    const queue = this.#queues.getOrInsertComputed(
      definition.name,
      () => new LocalQueue(definition, lifetime, queueContext),
    );
    queue.redefine(definition);
    // The new definition may enable gets, so a consumer that received MQRC_GET_INHIBITED must retry.
    queue.consumers.notify();
    network.invalidateCaches();
    return queue;
  }

  /** Creates a dynamic queue from a model queue. A trailing `*` in `namePattern` is replaced by a unique suffix. */
  createDynamicQueue(modelName: string, namePattern: string, requestedLifetime?: QueueLifetime): LocalQueue {
    const { repository, idGenerator } = this.#dependencies;
    const { queueManagerName } = repository;
    const model = repository.find("QUEUE", modelName);
    if (model?.type !== "QMODEL") {
      throw new MqError(
        "MQRC_UNKNOWN_OBJECT_NAME",
        `${queueManagerName} has no model queue ${quoteString(modelName)}. Create it with DEFINE QMODEL.`,
      );
    }
    let name = namePattern;
    while (namePattern.endsWith("*") && (name === namePattern || repository.find("QUEUE", name))) {
      // The uppercase "A" prevents a replying endpoint from mistaking the suffix for the hash of an encoded name.
      name = `${namePattern.slice(0, -1)}A${idGenerator.allocateSerial().toString(16).toUpperCase().padStart(15, "0")}`;
    }
    if (!objectNamePattern.test(name)) {
      throw new MqError(
        "MQRC_OBJECT_NAME_ERROR",
        `Invalid queue name ${quoteString(name)}. Use 1 to 48 characters from A-Z a-z 0-9 . _ / %.`,
      );
    }
    if (repository.find("QUEUE", name)) {
      throw new MqError(
        "MQRC_OBJECT_ALREADY_EXISTS",
        `Queue ${name} already exists on ${queueManagerName}. Choose another name.`,
      );
    }
    const lifetime = requestedLifetime ?? (getAttribute(model, "DEFTYPE") === "TEMPDYN" ? "temporary" : "permanent");
    const DEFTYPE = lifetime === "permanent" ? "PERMDYN" : "TEMPDYN";
    const attributes = { ...getInitialAttributes("QLOCAL"), ...model.attributes, DEFTYPE };
    return this.set(createDefinition("QLOCAL", name, attributes, "application"), lifetime);
  }

  /** Deletes a queue and its messages, even if it is open. Does nothing if the queue does not exist. */
  delete(name: string): void {
    const { repository, network, onQueueDeleted } = this.#dependencies;
    const queue = this.#queues.get(name);
    if (!queue) return;
    repository.delete(queue.definition);
    this.#queues.delete(name);
    queue.deleted = true;
    queue.retain(() => false);
    queue.consumers.notify();
    onQueueDeleted(name);
    network.invalidateCaches();
  }
}
