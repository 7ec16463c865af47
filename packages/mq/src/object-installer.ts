import type { ChannelManager } from "./channels/channel-manager.ts";
import type { CacheInvalidator } from "./channels/network.ts";
import type { Definition } from "./objects/definition.ts";
import { getNamespace, type ObjectRepository } from "./objects/object-repository.ts";
import type { SubscriptionRegistry } from "./pubsub/subscription-registry.ts";
import type { TopicTree } from "./pubsub/topic-tree.ts";
import type { QueueRegistry } from "./queues/queue-registry.ts";

export interface ObjectInstallerDependencies {
  readonly repository: ObjectRepository;
  readonly queues: QueueRegistry;
  readonly topics: TopicTree;
  readonly channels: ChannelManager;
  readonly subscriptions: SubscriptionRegistry;
  readonly network: CacheInvalidator;
}

/** Applies a change of definition to the repository, and to the component that implements that object type. */
export class ObjectInstaller {
  readonly #dependencies: ObjectInstallerDependencies;

  constructor(dependencies: ObjectInstallerDependencies) {
    this.#dependencies = dependencies;
  }

  /** Adds or replaces an object. `definition` must have been validated. A replaced queue retains its messages. */
  install(definition: Definition): void {
    const { repository, queues, topics, channels, subscriptions, network } = this.#dependencies;
    const { type, name } = definition;
    if (type === "SUB") subscriptions.set(definition);
    else if (type === "QLOCAL") queues.set(definition);
    else {
      const previous = repository.find(getNamespace(type, definition.attributes.CHLTYPE), name);
      if (previous) this.#removeFromIndex(previous);
      repository.set(definition);
      if (type === "TOPIC") topics.add(definition);
      if (type === "CHANNEL") channels.add(definition);
      network.invalidateCaches();
    }
  }

  uninstall(definition: Definition): void {
    const { repository, queues, channels, subscriptions, network } = this.#dependencies;
    const { type, name } = definition;
    if (type === "QLOCAL") {
      queues.delete(name);
      return;
    }
    const subscription = type === "SUB" ? subscriptions.find(name) : undefined;
    if (subscription) subscriptions.remove(subscription);
    this.#removeFromIndex(definition);
    repository.delete(definition);
    if (getNamespace(type, definition.attributes.CHLTYPE) === "CHANNEL") channels.deleteState(name);
    network.invalidateCaches();
  }

  #removeFromIndex(definition: Definition): void {
    if (definition.type === "TOPIC") this.#dependencies.topics.remove(definition);
    if (definition.type === "CHANNEL") this.#dependencies.channels.remove(definition);
  }
}
