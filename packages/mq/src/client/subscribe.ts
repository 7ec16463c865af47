import { formatValue, quoteString } from "#internal";
import { MqError } from "../errors/mq-error.ts";
import { getInitialAttributes, maxTopicLength } from "../objects/attribute-rules.ts";
import { createDefinition } from "../objects/definition.ts";
import { defaultObjectNames } from "../objects/system-objects.ts";
import type { Subscription } from "../pubsub/subscription.ts";
import type { SubscriptionRegistry } from "../pubsub/subscription-registry.ts";
import { validateTopicString } from "../pubsub/topic-tree.ts";
import type { IdGenerator } from "../queues/id-generator.ts";

export interface SubscribeOptions {
  /**
   * The subscription receives publications while no subscriber is connected, and survives restarts. Requires `name`.
   */
  readonly durable?: boolean;
  /** If a durable subscription with this name exists, it is resumed. */
  readonly name?: string;
  /** The queue that receives the publications. By default the queue manager creates a managed queue. */
  readonly destination?: string;
  /** An SQL condition on message properties, as in JMS. */
  readonly selector?: string;
  /**
   * Skips a publication that the destination queue already receives through another subscription, like
   * `MQSO_GROUP_SUB`.
   */
  readonly grouped?: boolean;
  /** Stored as the subscription's `USERDATA`. */
  readonly userData?: string;
  /** See `OpenOptions.onMessage`. Setting this option opens the destination immediately. */
  readonly onMessage?: () => void;
}

export interface SubscribeDependencies {
  readonly subscriptions: SubscriptionRegistry;
  readonly idGenerator: IdGenerator;
}

export function createSubscriptionInUseError(name: string): MqError {
  return new MqError(
    "MQRC_SUBSCRIPTION_IN_USE",
    `Subscription ${quoteString(name)} is in use. Close the subscriber's handle first.`,
  );
}

export function createOrResumeSubscription(
  { subscriptions, idGenerator }: SubscribeDependencies,
  topic: string,
  options: SubscribeOptions,
): Subscription {
  const {
    durable = false,
    name = durable ? "" : `SYSTEM.API.${idGenerator.prefix}${idGenerator.allocateSerial()}`,
    destination,
    selector = "",
  } = options;
  validateTopicString(topic);
  if (
    typeof durable !== "boolean" ||
    typeof name !== "string" ||
    name === "" ||
    name === defaultObjectNames.SUB ||
    name.length > maxTopicLength
  ) {
    const problem =
      typeof durable === "boolean"
        ? `Option name must be a string of 1 to ${maxTopicLength} characters other than ${defaultObjectNames.SUB}, but is ${formatValue(options.name)}. A durable subscription requires a name.`
        : `Option durable must be a boolean, but is ${formatValue(durable)}.`;
    throw new MqError("MQRC_SUB_NAME_ERROR", `${problem} Pass options such as { durable: true, name: "PAYROLL" }.`);
  }
  const existing = subscriptions.find(name);
  if (!existing) {
    const attributes = {
      ...getInitialAttributes("SUB"),
      TOPICSTR: topic,
      DEST: destination ?? "",
      DESTCLAS: destination === undefined ? "MANAGED" : "PROVIDED",
      DURSUB: durable ? "YES" : "NO",
      SUBTYPE: "API",
      SELECTOR: selector,
      USERDATA: options.userData ?? "",
      GROUPSUB: options.grouped ? "YES" : "NO",
    };
    return subscriptions.set(createDefinition("SUB", name, attributes, "application")) as Subscription;
  }
  if (existing.state.inUse) throw createSubscriptionInUseError(name);
  const { SELECTOR } = existing.definition.attributes;
  const suggestion = "Resume it with its original options, or unsubscribe first.";
  if (existing.durable !== durable) {
    const problem = `Subscription ${quoteString(name)} exists and is ${existing.durable ? "durable" : "non-durable"}.`;
    throw new MqError("MQRC_DURABILITY_NOT_ALTERABLE", `${problem} ${suggestion}`);
  }
  if (
    existing.topic !== topic ||
    (options.selector ?? SELECTOR) !== SELECTOR ||
    (destination ?? existing.destination) !== existing.destination
  ) {
    const subject = `Subscription ${quoteString(name)} to ${quoteString(existing.topic)}`;
    const problem = `${subject} exists with a different topic, selector or destination.`;
    throw new MqError("MQRC_SUB_ALREADY_EXISTS", `${problem} ${suggestion}`);
  }
  return existing;
}
