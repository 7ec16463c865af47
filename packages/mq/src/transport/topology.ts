import { type Binding, type Queue, type QueueTopology, WaybillError } from "waybill";
import { anyTopic, hashName, isTopicMatch } from "#internal";
import type { Connection } from "../client/connection.ts";
import type { QueueHandle } from "../client/queue-handle.ts";
import { getMqErrorOrRethrow } from "../errors/mq-error.ts";
import { mqscValue } from "../mqsc/mqsc-value.ts";
import type { QueueManager } from "../queue-manager.ts";
import { canSelectType, toSelector, toTopicString } from "./codec.ts";
import { mqQueueName } from "./names.ts";

/** The "1" is the version of the stored format. */
const subscriptionPrefix = "waybill.1.";

export function getSubscriptionName(queue: string, { type, pattern }: Binding): string {
  return `${subscriptionPrefix}${queue}.${hashName(JSON.stringify([type, pattern]))}`;
}

/**
 * Returns the bindings that endpoints created for `queue`. Other subscriptions have no message type, and are omitted.
 */
export function getStoredBindings(queueManager: QueueManager, queue: string): Binding[] {
  return queueManager
    .subscriptions(queue)
    .filter(({ name }) => name.startsWith(subscriptionPrefix))
    .map(({ topic, definition }) => ({ type: definition.attributes.USERDATA ?? "", pattern: topic }));
}

/** True if a subscription that no endpoint created could deliver the binding's events to `queue` or to its alias. */
export function hasMatchingAdminSubscription(
  queueManager: QueueManager,
  queue: string,
  { type, pattern }: Binding,
): boolean {
  const resolveAlias = (name: string): string => queueManager.definition("QALIAS", name)?.attributes.TARGET ?? name;
  const bindingPattern = pattern === anyTopic ? toTopicString({ type, details: undefined }) : pattern;
  return queueManager
    .subscriptions()
    .filter(
      ({ name, destination }) =>
        !name.startsWith(subscriptionPrefix) && resolveAlias(destination) === resolveAlias(queue),
    )
    .filter(({ topic }) => isTopicMatch(topic, bindingPattern) || isTopicMatch(bindingPattern, topic))
    .some(({ definition }) => canSelectType(definition.attributes.SELECTOR ?? "", type));
}

/** Sets every attribute that could lose or reject messages, so that an altered default or model queue has no effect. */
const unrestrictedAttributes =
  "MAXDEPTH(999999999) MAXMSGL(104857600) CAPEXPRY(NOLIMIT) PUT(ENABLED) GET(ENABLED) SHARE";

function formatDefineQueue(name: string): string {
  return `DEFINE QLOCAL(${mqscValue(name)}) DEFPSIST(YES) ${unrestrictedAttributes} USAGE(NORMAL) CLUSTER('') CLUSNL('')`;
}

/** Creates an instance queue, which is deleted when the returned handle closes. */
export function openInstanceQueue(queueManager: QueueManager, connection: Connection, name: string): QueueHandle {
  const handle = connection.openManaged(name);
  queueManager.mqsc(`ALTER QLOCAL(${mqscValue(name)}) ${unrestrictedAttributes}`);
  return handle;
}

/** Defines the queue if it is missing. An existing queue is used unchanged, and must resolve to a local queue. */
export function provisionQueue(queueManager: QueueManager, name: string): void {
  if (!queueManager.definition("QUEUE", name)) queueManager.mqsc(formatDefineQueue(name));
  try {
    queueManager.queueStatus(name);
  } catch (error) {
    const problem = `The endpoint cannot read the queue ${name} that is defined on ${queueManager.name}.`;
    throw new WaybillError("topology-mismatch", `${problem} ${getMqErrorOrRethrow(error).message}`, { cause: error });
  }
}

/** Returns the MQSC commands that create the same objects as provisioning. */
export function getProvisioningPlan(topology: readonly QueueTopology[]): string[] {
  const isPermanent = ({ role }: Queue): boolean => role !== "instance" && role !== "external";
  return topology
    .filter(({ queue }) => isPermanent(queue))
    .flatMap(({ queue, bindings }) => {
      const name = mqQueueName(queue);
      return [formatDefineQueue(name), ...bindings.map((binding) => formatDefineSubscription(name, binding))];
    });
}

function formatDefineSubscription(queue: string, binding: Binding): string {
  const { type, pattern } = binding;
  if (mqscValue(type + pattern) === undefined) {
    return `* MQSC cannot represent the subscription of ${queue} to ${JSON.stringify(binding)}, which contains a line break.`;
  }
  const attributes = `TOPICSTR(${mqscValue(pattern)}) SELECTOR(${mqscValue(toSelector(binding))}) USERDATA(${mqscValue(type)})`;
  return `DEFINE SUB(${mqscValue(getSubscriptionName(queue, binding))}) ${attributes} DEST(${mqscValue(queue)}) GROUPSUB(YES)`;
}
