import { quoteString } from "#internal";
import { MqError } from "../errors/mq-error.ts";
import { maxTopicLength } from "../objects/attribute-rules.ts";
import { type Definition, formatLabel, type ObjectType, objectNamePattern } from "../objects/definition.ts";
import { getNamespace } from "../objects/object-repository.ts";
import { type CommandContext, getStringValue } from "./command.ts";
import { CommandError } from "./command-error.ts";
import { getNameSuggestion } from "./parse-attributes.ts";
import type { Parameter } from "./parse-command.ts";

/** Returns the validated name in the parentheses after an object type. */
export function parseObjectName(subject: Parameter): string {
  const isSubscription = subject.keyword === "SUB";
  const name = isSubscription ? getStringValue(subject) : getStringValue(subject).trimEnd();
  const maxLength = isSubscription ? maxTopicLength : subject.keyword === "CHANNEL" ? 20 : 48;
  if (name !== "" && name.length <= maxLength && (isSubscription || objectNamePattern.test(name))) return name;
  const suggestion = isSubscription ? `Use 1 to ${maxLength} characters.` : getNameSuggestion(name, maxLength);
  throw new CommandError(
    subject.line,
    `Invalid ${subject.keyword} name ${quoteString(name)}. ${suggestion}`,
    "MQRC_OBJECT_NAME_ERROR",
  );
}

export function findObject(
  context: Pick<CommandContext, "repository" | "subscriptions">,
  type: ObjectType,
  name: string,
  channelType?: string,
): Definition | undefined {
  // The lookup removes the subscription if it has expired.
  if (type === "SUB") context.subscriptions.find(name);
  return context.repository.find(getNamespace(type, channelType), name);
}

/** Throws unless an object with this name and type exists. */
export function getObject(context: CommandContext, type: ObjectType, name: string, channelType?: string): Definition {
  const definition = findObject(context, type, name, channelType);
  if (definition) return assertObjectType(definition, type);
  const problem = `${context.name} has no ${type} named ${quoteString(name)}.`;
  const suggestion = "Define it first. MQSC converts unquoted names to uppercase.";
  throw new MqError(type === "SUB" ? "MQRC_NO_SUBSCRIPTION" : "MQRC_UNKNOWN_OBJECT_NAME", `${problem} ${suggestion}`);
}

export function assertObjectType(definition: Definition, type: ObjectType): Definition {
  if (definition.type === type) return definition;
  throw new MqError(
    "MQRCCF_OBJECT_WRONG_TYPE",
    `${formatLabel(definition)} is not a ${type}. Delete it, or use another name.`,
  );
}
