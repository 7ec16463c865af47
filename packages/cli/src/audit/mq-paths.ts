import { type Definition, type Destination, MqError, mqscLabel, type Path, type QueueManager } from "waybill/mq";
import type { SourceLocation } from "./finding.ts";
import { type Flow, getRetentionResult, type RetentionResult } from "./flow.ts";

/** An MQ object through which messages enter a queue manager: a queue definition or a subscription. */
export interface EntryPoint {
  readonly queueManagerName: string;
  readonly definition: Definition;
  /** Each sequence of MQ objects that a message with the default persistence can pass through. */
  readonly paths: readonly Path[];
  /** Set if any of `paths` does not resolve to a queue. */
  readonly resolutionError: MqError | undefined;
  readonly subscription?: { readonly durable: boolean; readonly topic: string; readonly destination: string };
}

export function isUserDefined({ name, origin }: Definition): boolean {
  return origin === "script" && !/^(SYSTEM\.|AMQ\.|waybill\.1\.)/.test(name);
}

/** In IBM MQ, a `QREMOTE` without `RNAME` is a queue manager alias. */
export function isQueueManagerAlias({ type, attributes }: Definition): boolean {
  return type === "QREMOTE" && !attributes.RNAME;
}

/** Returns the location of the last `ALTER` command that set `attribute`, or else of the `DEFINE` command. */
export function getSourceLocation(definition: Definition, attribute = ""): SourceLocation {
  return definition.altered[attribute] ?? definition.source ?? {};
}

export function getEntryPoints(queueManager: QueueManager): EntryPoint[] {
  const queues = queueManager
    .definitions("QUEUE")
    .filter((queue) => isUserDefined(queue) && queue.type !== "QMODEL" && queue.attributes.USAGE !== "XMITQ");
  return [
    ...queues.map((definition) => createEntryPoint(queueManager, definition, toDestination(definition))),
    ...getSubscriptionEntryPoints(queueManager),
  ];
}

function toDestination(definition: Definition): Destination {
  return isQueueManagerAlias(definition) ? { queue: "ANY", queueManager: definition.name } : definition.name;
}

/** For a subscription, `publicationPath` determines the persistence instead of the destination's `DEFPSIST`. */
function createEntryPoint(
  queueManager: QueueManager,
  definition: Definition,
  destination: Destination,
  publicationPath?: Path,
): EntryPoint {
  const queueManagerName = queueManager.name;
  try {
    const persistence = publicationPath && (publicationPath.persistent ? 1 : 0);
    const paths = queueManager.paths(destination, { persistence });
    return {
      queueManagerName,
      definition,
      paths: publicationPath ? paths.map((path) => ({ ...path, decidedBy: publicationPath.decidedBy })) : paths,
      resolutionError: paths.find((path) => path.problem)?.problem,
    };
  } catch (error) {
    if (!(error instanceof MqError)) throw error;
    return { queueManagerName, definition, paths: [], resolutionError: error };
  }
}

/** Assumes the worst case: a subscription is non-persistent if any topic that it matches is non-persistent. */
function getSubscriptionEntryPoints(queueManager: QueueManager): EntryPoint[] {
  return queueManager
    .subscriptions()
    .filter(({ definition }) => isUserDefined(definition))
    .map(({ definition, durable, topic, destination, destinationQueueManager }) => {
      const publicationPaths = queueManager
        .topicBranches(topic || "/")
        .flatMap((subtree) => (subtree.blockedBy ? [] : queueManager.trace({ topic: subtree.topic })));
      const publicationPath = publicationPaths.find(({ persistent }) => !persistent) ?? publicationPaths[0];
      const address = { queue: destination, queueManager: destinationQueueManager };
      return {
        ...createEntryPoint(queueManager, definition, address, publicationPath),
        subscription: { durable, topic, destination },
      };
    });
}

export function toMqFlows({ queueManagerName, definition, paths, subscription }: EntryPoint): Flow[] {
  return paths.map(({ steps, persistent, decidedBy, survivesRestart, survivesCrash, lossInTransit, problem }) => {
    // If `problem` is set, the message is rejected at some step, and may never reach the queue that would retain it.
    const toRetentionResult = (survives: boolean): RetentionResult =>
      survives && problem ? "depends" : getRetentionResult([survives]);
    const lastQueueStep = steps.findLast(({ role }) => role.endsWith("queue"));
    return {
      subject: mqscLabel(definition),
      from: queueManagerName,
      to: lastQueueStep && `${lastQueueStep.definition.name}@${lastQueueStep.queueManager}`,
      by: subscription ? `${subscription.durable ? "" : "non-"}durable subscription` : "put",
      topic: subscription?.topic,
      asked: persistent ? "persistent" : "non-persistent",
      decidedBy: decidedBy ? mqscLabel(decidedBy.definition) : "the put",
      storedAs: persistent ? "logged" : survivesRestart ? "NPMCLASS(HIGH)" : "not logged",
      consumerRestart: toRetentionResult(subscription?.durable !== false),
      brokerRestart: toRetentionResult(survivesRestart),
      brokerCrash: toRetentionResult(survivesCrash),
      lossInTransit,
      compliance: [],
      place: getSourceLocation(definition),
    };
  });
}
