import type { Clock } from "waybill";
import { quoteString } from "#internal";
import { getMqErrorOrRethrow, MqError } from "../errors/mq-error.ts";
import { createDefinition, type Definition, getAttribute } from "../objects/definition.ts";
import type { ObjectRepository } from "../objects/object-repository.ts";
import { defaultObjectNames } from "../objects/system-objects.ts";
import type { StoredMessage } from "../queues/message.ts";
import type { QueueRegistry } from "../queues/queue-registry.ts";
import type { Router } from "../routing/router.ts";
import { parseSelector } from "../selectors/parse-selector.ts";
import { isWildcardMatch, parseWildcards, type WildcardPart } from "../selectors/wildcard.ts";
import type { Subscription, SubscriptionStatus } from "./subscription.ts";
import { type TopicTree, validateTopicString } from "./topic-tree.ts";
import { TopicTrie } from "./topic-trie.ts";

export interface SubscriptionRegistryDependencies {
  readonly repository: ObjectRepository;
  readonly queues: QueueRegistry;
  readonly topics: TopicTree;
  readonly router: Router;
  readonly clock: Clock;
}

/** The administrative and API subscriptions of one queue manager. An expired subscription is removed on access. */
export class SubscriptionRegistry {
  readonly #dependencies: SubscriptionRegistryDependencies;
  readonly #byName = new Map<string, Subscription>();
  readonly #byDestination = new Map<string, Set<Subscription>>();
  readonly #trie = new TopicTrie();
  /** Subscriptions with `WSCHEMA(CHAR)`, whose wildcards ignore topic levels and so cannot use the trie. */
  readonly #characterPatterns = new Map<Subscription, readonly WildcardPart[]>();

  constructor(dependencies: SubscriptionRegistryDependencies) {
    this.#dependencies = dependencies;
  }

  find(name: string): Subscription | undefined {
    const subscription = this.#byName.get(name);
    return subscription && !this.#removeIfExpired(subscription) ? subscription : undefined;
  }

  list(destination?: string): Subscription[] {
    const subscriptions =
      destination === undefined ? this.#byName.values() : (this.#byDestination.get(destination) ?? []);
    return [...subscriptions].filter((subscription) => !this.#removeIfExpired(subscription));
  }

  /** Finds the subscriptions whose pattern matches `topic`, excluding those that the selector index rules out. */
  findCandidates(topic: string, message: StoredMessage | undefined): Set<Subscription> {
    const candidates = new Set<Subscription>();
    this.#trie.collectCandidates(topic, message, candidates);
    for (const [subscription, parts] of this.#characterPatterns)
      if (isWildcardMatch(parts, topic)) candidates.add(subscription);
    for (const subscription of candidates) if (this.#removeIfExpired(subscription)) candidates.delete(subscription);
    return candidates;
  }

  /**
   * Creates or replaces a subscription, and creates the queue of a managed subscription. Changes nothing if it throws.
   * Returns `undefined` for `SYSTEM.DEFAULT.SUB`, which only supplies default attributes.
   */
  set(requested: Definition): Subscription | undefined {
    const { repository, clock } = this.#dependencies;
    if (requested.name === defaultObjectNames.SUB) {
      repository.set(requested);
      return undefined;
    }
    const previous = this.find(requested.name);
    const topic = this.#getFullTopicString(requested);
    const durable = getAttribute(requested, "DURSUB") === "YES";
    const selector = parseSelector(getAttribute(requested, "SELECTOR"));
    if (!previous) this.#assertSubscriptionAllowed(topic, durable);
    const definition = this.#resolveDestination(requested, topic, previous);
    const expiryTenths = Number(getAttribute(definition, "EXPIRY"));
    const subscription: Subscription = {
      definition,
      topic,
      destination: getAttribute(definition, "DEST"),
      destinationQueueManager: getAttribute(definition, "DESTQMGR"),
      durable,
      requiresConsumer: !durable && getAttribute(definition, "SUBTYPE") === "ADMIN",
      grouped: getAttribute(definition, "GROUPSUB") === "YES",
      selector,
      expiresAt: Number.isNaN(expiryTenths) ? undefined : clock.now() + expiryTenths * 100,
      state: previous?.state ?? { messageCount: 0, inUse: false },
    };
    if (previous) this.#removeFromIndexes(previous);
    this.#addToIndexes(subscription);
    return subscription;
  }

  /** Removes a subscription and deletes its managed queue. A provided destination queue retains its messages. */
  remove(subscription: Subscription): void {
    if (this.#byName.get(subscription.definition.name) !== subscription) return;
    this.#removeFromIndexes(subscription);
    if (isManaged(subscription.definition)) this.#dependencies.queues.delete(subscription.destination);
  }

  removeExpired(): void {
    for (const subscription of this.#byName.values()) this.#removeIfExpired(subscription);
  }

  /** Removes the non-durable API subscriptions that deliver to `destination`. */
  removeNonDurable(destination: string): void {
    for (const subscription of this.list(destination)) {
      if (!subscription.durable && !subscription.requiresConsumer) this.remove(subscription);
    }
  }

  /** Finds the managed subscription for which `queue` was created. */
  findOwner(queue: string): Subscription | undefined {
    return this.list(queue).find(({ definition }) => isManaged(definition));
  }

  /** True if the subscription's destination is open for input. */
  hasConsumer({ destination, destinationQueueManager }: Subscription): boolean {
    try {
      const { target } = this.#dependencies.router.selectRoute(destination, destinationQueueManager, "inquire");
      return typeof target !== "string" && target.consumers.count > 0;
    } catch (error) {
      getMqErrorOrRethrow(error);
      return false;
    }
  }

  getStatus(subscription: Subscription): SubscriptionStatus {
    const { definition, topic, durable, destination, destinationQueueManager, state } = subscription;
    return {
      name: definition.name,
      topic,
      durable,
      type: getAttribute(definition, "SUBTYPE") === "API" ? "API" : "ADMIN",
      destination,
      destinationQueueManager,
      managed: isManaged(definition),
      connected: state.inUse || this.hasConsumer(subscription),
      messages: state.messageCount,
      definition,
    };
  }

  #removeIfExpired(subscription: Subscription): boolean {
    const isExpired = subscription.expiresAt !== undefined && subscription.expiresAt <= this.#dependencies.clock.now();
    if (isExpired) this.remove(subscription);
    return isExpired;
  }

  #getFullTopicString(definition: Definition): string {
    const name = getAttribute(definition, "TOPICOBJ");
    const topicObject = this.#dependencies.repository.find("TOPIC", name);
    if (name !== "" && !topicObject) {
      throw new MqError(
        "MQRC_UNKNOWN_OBJECT_NAME",
        `Topic object ${quoteString(name)} does not exist. Define it first.`,
      );
    }
    const parts = [topicObject?.attributes.TOPICSTR, getAttribute(definition, "TOPICSTR")];
    return validateTopicString(parts.filter(Boolean).join("/"));
  }

  #assertSubscriptionAllowed(topic: string, durable: boolean): void {
    const { SUB, DURSUB } = this.#dependencies.topics.getSettings(topic).attributes;
    const prefix = `Topic ${quoteString(topic)} has or inherits`;
    if (SUB === "DISABLED") {
      throw new MqError("MQRC_SUB_INHIBITED", `${prefix} SUB(DISABLED). Alter it to SUB(ENABLED).`);
    }
    if (durable && DURSUB === "NO") {
      throw new MqError(
        "MQRC_DURABILITY_NOT_ALLOWED",
        `${prefix} DURSUB(NO). Alter it to DURSUB(YES), or subscribe non-durably.`,
      );
    }
  }

  #resolveDestination(definition: Definition, topic: string, previous: Subscription | undefined): Definition {
    const { type, name, attributes, origin, source, altered } = definition;
    const isPermanent = attributes.DURSUB === "YES" || attributes.SUBTYPE === "ADMIN";
    if (isManaged(definition)) {
      const DEST =
        previous?.destination ?? this.#createManagedQueue(topic, isPermanent, getAttribute(definition, "DEST"));
      return createDefinition(type, name, { ...attributes, DEST, DESTQMGR: "" }, origin, source, altered);
    }
    const DEST = getAttribute(definition, "DEST");
    if (DEST === "") {
      throw new MqError(
        "MQRC_INVALID_DESTINATION",
        `Subscription ${quoteString(name)} has no DEST. Specify a queue, or use DESTCLAS(MANAGED).`,
      );
    }
    const [route] = this.#dependencies.router.getRoutes(DEST, getAttribute(definition, "DESTQMGR"));
    if (typeof route?.target === "string" || (isPermanent && route?.target.lifetime !== "permanent")) {
      const problem = `${DEST} is a temporary queue or a topic alias, and cannot be this subscription's destination.`;
      throw new MqError("MQRC_INVALID_DESTINATION", `${problem} Specify a permanent queue.`);
    }
    return definition;
  }

  /** Uses `preferredName` if it is available, so that loading a dump recreates the queue under the same name. */
  #createManagedQueue(topic: string, isPermanent: boolean, preferredName: string): string {
    const { repository, queues, topics } = this.#dependencies;
    const { MDURMDL = "", MNDURMDL = "" } = topics.getSettings(topic).attributes;
    const prefix = `SYSTEM.MANAGED.${isPermanent ? "DURABLE" : "NDURABLE"}.`;
    const name =
      preferredName.startsWith(prefix) && !repository.find("QUEUE", preferredName) ? preferredName : `${prefix}*`;
    const queue = queues.createDynamicQueue(
      isPermanent ? MDURMDL : MNDURMDL,
      name,
      isPermanent ? "permanent" : "managed",
    );
    return queue.definition.name;
  }

  #addToIndexes(subscription: Subscription): void {
    const { definition, destination, topic } = subscription;
    this.#dependencies.repository.set(definition);
    this.#byName.set(definition.name, subscription);
    this.#byDestination.getOrInsertComputed(destination, () => new Set()).add(subscription);
    if (getAttribute(definition, "WSCHEMA") !== "CHAR") this.#trie.add(subscription);
    else this.#characterPatterns.set(subscription, parseWildcards(topic, "*", "?", "%"));
  }

  #removeFromIndexes(subscription: Subscription): void {
    const { definition, destination } = subscription;
    this.#dependencies.repository.delete(definition);
    this.#byName.delete(definition.name);
    this.#byDestination.get(destination)?.delete(subscription);
    if (this.#byDestination.get(destination)?.size === 0) this.#byDestination.delete(destination);
    if (!this.#characterPatterns.delete(subscription)) this.#trie.delete(subscription);
  }
}

function isManaged(definition: Definition): boolean {
  return getAttribute(definition, "DESTCLAS") === "MANAGED";
}
