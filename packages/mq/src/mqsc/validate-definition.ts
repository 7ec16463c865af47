import { quoteString } from "#internal";
import { createSubscriptionInUseError } from "../client/subscribe.ts";
import { MqError } from "../errors/mq-error.ts";
import { attributeRules, channelAttributes } from "../objects/attribute-rules.ts";
import { type Definition, formatLabel, getAttribute } from "../objects/definition.ts";
import { defaultObjectNames, isDefaultObject } from "../objects/system-objects.ts";
import type { SubscriptionRegistry } from "../pubsub/subscription-registry.ts";
import type { TopicTree } from "../pubsub/topic-tree.ts";
import type { CommandContext } from "./command.ts";
import { CommandError } from "./command-error.ts";
import type { ParsedAttributes } from "./parse-attributes.ts";

const requiredChannelAttributes: Readonly<Record<string, readonly string[]>> = {
  SDR: ["CONNAME", "XMITQ"],
  SVR: ["XMITQ"],
  RQSTR: ["CONNAME"],
  CLUSSDR: ["CONNAME"],
  CLNTCONN: ["CONNAME"],
};

function createAttributeError(detail: string): MqError {
  return new MqError("MQRCCF_ATTR_VALUE_ERROR", detail);
}

/**
 * Validates the rules that involve several attributes, or both `definition` and the `previous` definition that it
 * replaces.
 */
export function validateDefinition(
  context: CommandContext,
  definition: Definition,
  previous: Definition | undefined,
  parsed: ParsedAttributes,
): void {
  const throwAttributeError = (name: string, detail: string): never => {
    throw new CommandError(parsed.lines.get(name) ?? 1, detail, "MQRCCF_ATTR_VALUE_ERROR");
  };
  if (context.platform === "zos" && parsed.values.NPMCLASS !== undefined) {
    throwAttributeError("NPMCLASS", "NPMCLASS cannot be set on z/OS. Remove it, and use persistent messages.");
  }
  if (getAttribute(definition, "CLUSTER") !== "" && getAttribute(definition, "CLUSNL") !== "") {
    throw createAttributeError(`${formatLabel(definition)} has both CLUSTER and CLUSNL. Set one of them to blank.`);
  }

  if (definition.type === "CHANNEL") {
    const channelType = getAttribute(definition, "CHLTYPE");
    const emulatedAttributes = Object.keys(parsed.values).filter(
      (name) => name !== "CHLTYPE" && attributeRules.CHANNEL?.[name],
    );
    const unexpectedAttribute = emulatedAttributes.find((name) => !channelAttributes[channelType]?.includes(name));
    if (unexpectedAttribute)
      throwAttributeError(
        unexpectedAttribute,
        `A ${channelType} channel has no ${unexpectedAttribute} attribute. Remove it, or correct CHLTYPE.`,
      );
    const missingAttribute = requiredChannelAttributes[channelType]?.find(
      (name) => getAttribute(definition, name) === "",
    );
    if (missingAttribute && !isDefaultObject(definition.name))
      throw createAttributeError(`A ${channelType} channel requires ${missingAttribute}. Add the attribute.`);
  }
  if (definition.type === "TOPIC") validateTopic(context.topics, definition, previous);
  if (definition.type === "SUB" && definition.name !== defaultObjectNames.SUB)
    validateSubscription(context.subscriptions, definition, previous);
  const queue = definition.type === "QLOCAL" ? context.queues.find(definition.name) : undefined;
  if (
    queue &&
    previous &&
    getAttribute(previous, "USAGE") !== getAttribute(definition, "USAGE") &&
    !parsed.options.has("FORCE")
  ) {
    const { depth, held, readers } = queue.getStatus();
    const problem = `The USAGE of ${formatLabel(previous)} cannot change while the queue is open or contains messages.`;
    if (depth + held + readers > 0)
      throw new MqError("MQRCCF_OBJECT_OPEN", `${problem} Close its handles and empty it, or add FORCE.`);
  }
}

function validateTopic(topics: TopicTree, definition: Definition, previous: Definition | undefined): void {
  const topic = getAttribute(definition, "TOPICSTR");
  if (previous && getAttribute(previous, "TOPICSTR") !== topic) {
    throw createAttributeError(
      `The TOPICSTR of ${formatLabel(previous)} cannot change. Delete the topic and define it again.`,
    );
  }
  if (topic === "" && !definition.name.startsWith("SYSTEM.")) {
    throw new MqError(
      "MQRC_TOPIC_STRING_ERROR",
      `${formatLabel(definition)} has no topic string. Add TOPICSTR('...').`,
    );
  }
  const existing = topics.findObject(topic);
  if (existing && existing !== previous) {
    throw new MqError(
      "MQRCCF_TOPICSTR_ALREADY_EXISTS",
      `${formatLabel(existing)} already has the topic string ${quoteString(topic)}. Alter that object instead.`,
    );
  }
}

function validateSubscription(
  subscriptions: SubscriptionRegistry,
  definition: Definition,
  previous: Definition | undefined,
): void {
  if (getAttribute(definition, "TOPICSTR") === "" && getAttribute(definition, "TOPICOBJ") === "") {
    throw new MqError("MQRC_TOPIC_STRING_ERROR", `${formatLabel(definition)} has no topic. Add TOPICSTR or TOPICOBJ.`);
  }
  if (previous && subscriptions.find(previous.name)?.state.inUse) throw createSubscriptionInUseError(previous.name);
  if (getAttribute(definition, "SUBTYPE") === "API" && getAttribute(definition, "DURSUB") === "NO") {
    throw createAttributeError(
      "A non-durable SUBTYPE(API) subscription requires an owning connection. Use SUBTYPE(ADMIN).",
    );
  }
  const destination = getAttribute(definition, "DEST");
  if (
    getAttribute(definition, "DESTCLAS") === "MANAGED" &&
    destination !== "" &&
    !destination.startsWith("SYSTEM.MANAGED.")
  ) {
    throw createAttributeError(
      `A subscription with DESTCLAS(MANAGED) cannot have DEST(${destination}). Remove DESTCLAS or DEST.`,
    );
  }
  const hasChanged = (name: string): boolean =>
    previous !== undefined && getAttribute(previous, name) !== getAttribute(definition, name);
  const suggestion = "Delete the subscription and define it again.";
  if (hasChanged("DURSUB")) throw new MqError("MQRC_DURABILITY_NOT_ALTERABLE", `DURSUB cannot change. ${suggestion}`);
  if (hasChanged("DESTCLAS")) throw createAttributeError(`DESTCLAS cannot change. ${suggestion}`);
  const immutableAttribute = ["TOPICSTR", "TOPICOBJ", "WSCHEMA"].find(hasChanged);
  if (immutableAttribute)
    throw new MqError("MQRC_TOPIC_NOT_ALTERABLE", `${immutableAttribute} cannot change. ${suggestion}`);
}
