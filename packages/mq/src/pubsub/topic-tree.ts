import { quoteString } from "#internal";
import { getClusters, getMemberships } from "../channels/cluster.ts";
import type { NetworkView } from "../channels/network.ts";
import { MqError } from "../errors/mq-error.ts";
import { maxTopicLength } from "../objects/attribute-rules.ts";
import { type Attributes, createDefinition, type Definition, getAttribute } from "../objects/definition.ts";
import type { ObjectRepository } from "../objects/object-repository.ts";
import { baseTopicName, rootTopicAttributes } from "../objects/system-objects.ts";
import { RevisionCache } from "../routing/revision-cache.ts";
import { getExpiryCap, type PathStep, type PutDefaults } from "../routing/route.ts";

/** The effective settings of a topic string, with every `ASPARENT` resolved. */
export interface TopicSettings extends PutDefaults {
  readonly attributes: Attributes;
  /** The clusters to which the topic's publications are forwarded. */
  readonly clusters: readonly string[];
  /** The nearest topic string with `WILDCARD(BLOCK)`. Only patterns that start with this literal prefix match. */
  readonly blockedAt: string | undefined;
  readonly blockedBy: PathStep | undefined;
  /** The topic object that sets the effective `CAPEXPRY`, unless that is `NOLIMIT`. */
  readonly cappedBy: PathStep | undefined;
}

export function validateTopicString(topic: unknown): string {
  if (typeof topic === "string" && topic !== "" && topic.length <= maxTopicLength) return topic;
  const suggestion = `Use a string of 1 to ${maxTopicLength} characters, such as "market/price".`;
  throw new MqError("MQRC_TOPIC_STRING_ERROR", `Invalid topic string ${quoteString(String(topic))}. ${suggestion}`);
}

/** A joined queue manager, reduced to the properties from which its clustered topic objects are read. */
export interface TopicHost {
  readonly name: string;
  readonly topics: TopicTree;
}

/** The topic objects of one queue manager, indexed by topic string. */
export class TopicTree {
  readonly #repository: ObjectRepository;
  readonly #network: NetworkView<TopicHost>;
  readonly #objects = new Map<string, Definition>();
  /**
   * If no other queue manager is joined, the key is the nearest topic string that has a topic object, so the number of
   * entries does not grow with the number of distinct topics.
   */
  readonly #cache: RevisionCache<TopicSettings>;
  #sortedTopicStrings: string[] | undefined;

  constructor(repository: ObjectRepository, network: NetworkView<TopicHost>) {
    this.#repository = repository;
    this.#network = network;
    this.#cache = new RevisionCache(network);
  }

  add(topic: Definition): void {
    if (getAttribute(topic, "TOPICSTR") !== "") this.#objects.set(getAttribute(topic, "TOPICSTR"), topic);
    this.#sortedTopicStrings = undefined;
  }

  remove(topic: Definition): void {
    this.#objects.delete(getAttribute(topic, "TOPICSTR"));
    this.#sortedTopicStrings = undefined;
  }

  /** Finds the topic strings that have an object and start with `prefix`, by binary search. */
  findTopicStrings(prefix: string): string[] {
    this.#sortedTopicStrings ??= [...this.#objects.keys()].sort();
    const topicStrings = this.#sortedTopicStrings;
    let start = 0;
    for (let upperBound = topicStrings.length; start < upperBound;) {
      const middle = (start + upperBound) >> 1;
      if ((topicStrings[middle] as string) < prefix) start = middle + 1;
      else upperBound = middle;
    }
    let end = start;
    while (topicStrings[end]?.startsWith(prefix)) end++;
    return topicStrings.slice(start, end);
  }

  findObject(topic: string): Definition | undefined {
    return this.#objects.get(topic);
  }

  getSettings(topic: string): TopicSettings {
    const isStandalone = this.#network.size === 1;
    let nearestTopic = isStandalone && this.#objects.size === 0 ? "" : topic;
    while (isStandalone && nearestTopic !== "" && !this.#objects.has(nearestTopic))
      nearestTopic = getParentTopic(nearestTopic);
    return this.#cache.get(nearestTopic) ?? this.#cache.set(nearestTopic, this.#resolveSettings(nearestTopic));
  }

  #resolveSettings(topic: string): TopicSettings {
    const steps = this.#getAncestors(topic);
    const findDecidingStep = (name: string): PathStep =>
      steps.find((step) => !["ASPARENT", ""].includes(getAttribute(step.definition, name))) as PathStep;
    const attributeNames = Object.keys(rootTopicAttributes);
    const attributes = Object.fromEntries(
      attributeNames.map((name) => [name, getAttribute(findDecidingStep(name).definition, name)]),
    );
    const definitions = steps.map((step) => step.definition);
    const blockedBy = steps.find((step) => getAttribute(step.definition, "WILDCARD") === "BLOCK");
    const maxExpiryTenths = getExpiryCap(attributes);
    return {
      attributes,
      persistent: attributes.DEFPSIST === "YES",
      priority: Number(attributes.DEFPRTY),
      decidedBy: findDecidingStep("DEFPSIST"),
      maxExpiryTenths,
      clusters: definitions.flatMap((definition) => getClusters(this.#repository, definition)),
      blockedAt: blockedBy?.definition.attributes.TOPICSTR || undefined,
      blockedBy,
      cappedBy: Number.isFinite(maxExpiryTenths) ? findDecidingStep("CAPEXPRY") : undefined,
    };
  }

  /** Returns the topic objects at and above `topic`, nearest first, including clustered topics of other members. */
  #getAncestors(topic: string): PathStep[] {
    const repository = this.#repository;
    const clusters = getMemberships(repository);
    const members = this.#network.getMembers();
    const steps: PathStep[] = [];
    for (let ancestor = topic; ancestor !== ""; ancestor = getParentTopic(ancestor)) {
      for (const member of members) {
        const definition = member.topics.findObject(ancestor);
        const isVisible =
          definition && (member.topics === this || clusters.includes(getAttribute(definition, "CLUSTER")));
        if (isVisible) steps.push({ queueManager: member.name, role: "topic", definition });
      }
    }
    const roots = [
      repository.find("TOPIC", baseTopicName),
      createDefinition("TOPIC", baseTopicName, rootTopicAttributes, "system"),
    ];
    for (const definition of roots) {
      if (definition) steps.push({ queueManager: repository.queueManagerName, role: "topic", definition });
    }
    return steps;
  }
}

function getParentTopic(topic: string): string {
  return topic.slice(0, Math.max(0, topic.lastIndexOf("/")));
}
