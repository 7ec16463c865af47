import type { ChannelManager } from "../channels/channel-manager.ts";
import { createSubscriptionInUseError } from "../client/subscribe.ts";
import { MqError } from "../errors/mq-error.ts";
import { type Definition, formatLabel, getAttribute, type ObjectType } from "../objects/definition.ts";
import type { SubscriptionRegistry } from "../pubsub/subscription-registry.ts";
import type { LocalQueue } from "../queues/local-queue.ts";
import { type Command, type CommandContext, type CommandOutput, getSingleValue, parseOptions } from "./command.ts";
import { findObject, getObject, parseObjectName } from "./find-object.ts";
import type { Parameter } from "./parse-command.ts";

const commonOptions = ["AUTHREC", "CMDSCOPE", "QSGDISP", "IGNSTATE"];
const optionsByType: Readonly<Record<string, readonly string[]>> = {
  QLOCAL: ["PURGE", "NOPURGE"],
  CHANNEL: ["CHLTABLE", "CHLTYPE"],
};

function hasValue(option: Parameter | undefined, value: string): boolean {
  return option !== undefined && getSingleValue(option).toUpperCase() === value;
}

export function deleteObject(context: CommandContext, command: Command): CommandOutput {
  const type = command.subject.keyword as ObjectType;
  const name = parseObjectName(command.subject);
  const options = parseOptions(command, [...(optionsByType[type] ?? []), ...commonOptions]);
  const channelType = hasValue(options.get("CHLTABLE"), "CLNTTBL") ? "CLNTCONN" : undefined;
  if (hasValue(options.get("IGNSTATE"), "YES") && !findObject(context, type, name, channelType)) {
    return { output: `${formatLabel({ type, name })} does not exist.` };
  }
  const definition = getObject(context, type, name, channelType);
  if (type === "QLOCAL") assertQueueDeletable(context.subscriptions, context.queues.get(name), options.has("PURGE"));
  if (type === "QALIAS" && context.queues.find(getAttribute(definition, "TARGET"))?.consumers.hasOpened(name)) {
    throw new MqError("MQRCCF_OBJECT_OPEN", `${formatLabel(definition)} is open. Close its handles first.`);
  }
  if (type === "SUB" && context.subscriptions.find(name)?.state.inUse) throw createSubscriptionInUseError(name);
  if (type === "CHANNEL" && channelType === undefined) assertChannelDeletable(context.channels, definition);
  context.installer.uninstall(definition);
  return { output: `${formatLabel(definition)} deleted.` };
}

export function clearQueue(context: CommandContext, command: Command): CommandOutput {
  parseOptions(command, ["CMDSCOPE", "QSGDISP"]);
  const definition = getObject(context, "QLOCAL", parseObjectName(command.subject));
  const queue = context.queues.get(definition.name);
  assertQueueIdle(queue);
  queue.retain(() => false);
  return { output: `${formatLabel(definition)} cleared.` };
}

function assertQueueIdle(queue: LocalQueue): void {
  const { readers, held, uncommitted } = queue.getStatus();
  if (readers + held + uncommitted === 0) return;
  const problem = `${formatLabel(queue.definition)} is open, or has uncommitted messages.`;
  throw new MqError("MQRCCF_OBJECT_OPEN", `${problem} Close its handles, and commit or back out.`);
}

function assertQueueDeletable(subscriptions: SubscriptionRegistry, queue: LocalQueue, purge: boolean): void {
  assertQueueIdle(queue);
  const label = formatLabel(queue.definition);
  const owningSubscription = subscriptions.findOwner(queue.definition.name);
  if (owningSubscription)
    throw new MqError(
      "MQRCCF_OBJECT_OPEN",
      `${label} belongs to ${formatLabel(owningSubscription.definition)}. Delete the subscription.`,
    );
  const { depth } = queue.getStatus();
  if (depth > 0 && !purge)
    throw new MqError("MQRC_Q_NOT_EMPTY", `${label} contains ${depth} messages. Add PURGE to discard them.`);
}

function assertChannelDeletable(channels: ChannelManager, channel: Definition): void {
  const { status, inDoubt } = channels.getStatus(channel.name);
  if (inDoubt)
    throw new MqError("MQRCCF_OBJECT_OPEN", `${formatLabel(channel)} is in doubt. Start it, and then stop it.`);
  if (status === "RUNNING")
    throw new MqError("MQRCCF_OBJECT_OPEN", `${formatLabel(channel)} is running. Stop it first.`);
}
