import {
  type CommandResult,
  type Definition,
  mqscLabel,
  mqscValue,
  type PathStep,
  type QueueManager,
} from "waybill/mq";
import type { CriticalNameMatcher } from "./critical-name-patterns.ts";
import { createFinding, type Finding, formatNameList, type SourceLocation } from "./finding.ts";
import { type EntryPoint, getSourceLocation, isQueueManagerAlias, isUserDefined } from "./mq-paths.ts";
import type { LoadedQueueManager } from "./queue-managers.ts";

interface RuleContext {
  readonly matchCriticalName: CriticalNameMatcher;
  /** Returns the subject part of a finding's id. */
  readonly getSubject: (objectName: string, queueManagerName: string) => string;
}

export function getMqFindings(
  queueManagers: readonly LoadedQueueManager[],
  entryPoints: readonly EntryPoint[],
  matchCriticalName: CriticalNameMatcher,
): Finding[] {
  const context: RuleContext = {
    matchCriticalName,
    // Without the queue manager's name, one suppression would apply to the objects of that name on every queue manager.
    getSubject: (objectName, queueManagerName) =>
      queueManagers.length > 1 ? `${objectName}@${queueManagerName}` : objectName,
  };
  const queueManagerInstances = queueManagers.flatMap((queueManager) => queueManager.instances);
  return [
    ...entryPoints.flatMap((entryPoint) => [
      ...(entryPoint.subscription
        ? getSubscriptionFindings(entryPoint, context)
        : getQueueFindings(entryPoint, context)),
    ]),
    ...entryPoints.flatMap((entryPoint) => getUnresolvedPathFindings(entryPoint, context)),
    ...getFastChannelFindings(entryPoints, context),
    ...getReplicaSubscriptionFindings(entryPoints, context),
    ...getClusterPersistenceFindings(queueManagerInstances, context),
    ...queueManagers.flatMap(({ name, failures }) =>
      failures.flatMap((failure) => [...getFailedCommandFindings(failure, name, context)]),
    ),
  ];
}

/** Finds a user-defined object that has `DEFPSIST(YES)`, but receives non-persistent messages from the entry point. */
function findOverriddenStep({ paths }: EntryPoint): PathStep | undefined {
  return paths
    .flatMap(({ persistent, steps }) => (persistent ? [] : steps))
    .findLast(({ definition }) => definition.attributes.DEFPSIST === "YES" && isUserDefined(definition));
}

function* getQueueFindings(entryPoint: EntryPoint, { getSubject }: RuleContext): Generator<Finding> {
  const { definition, queueManagerName } = entryPoint;
  const { type, name, attributes } = definition;
  if (attributes.DEFPSIST !== "NO") return;
  const subject = getSubject(name, queueManagerName);
  const overriddenStep = type === "QLOCAL" ? undefined : findOverriddenStep(entryPoint);
  if (overriddenStep) {
    const remoteSuffix = overriddenStep.queueManager === queueManagerName ? "" : ` on ${overriddenStep.queueManager}`;
    yield createFinding("hidden-persistence", {
      subject,
      location: getSourceLocation(definition, "DEFPSIST"),
      message: `${mqscLabel(definition)} has DEFPSIST(NO), which overrides DEFPSIST(YES) on ${mqscLabel(overriddenStep.definition)}${remoteSuffix}. A message put through ${definition.name} with the default persistence is lost on restart.`,
      suggestion: formatAlterCommand(definition, "DEFPSIST(YES)"),
    });
  }
  if (attributes.NPMCLASS === "HIGH") {
    yield createFinding("npmclass-high", {
      subject,
      location: getSourceLocation(definition, "NPMCLASS"),
      message: `${mqscLabel(definition)} has NPMCLASS(HIGH) and DEFPSIST(NO). Its messages survive a normal restart, as persistent messages do, but are lost in a crash.`,
      suggestion: formatAlterCommand(definition, "DEFPSIST(YES)"),
    });
  }
}

function* getSubscriptionFindings(entryPoint: EntryPoint, context: RuleContext): Generator<Finding> {
  const { queueManagerName, definition, subscription, paths } = entryPoint;
  const subject = context.getSubject(definition.name, queueManagerName);
  const criticalPattern = context.matchCriticalName(definition.name, subscription?.topic, subscription?.destination);
  const nonPersistentTopic = paths.find(({ persistent }) => !persistent)?.decidedBy?.definition;
  if (subscription?.durable) {
    if (nonPersistentTopic === undefined) return;
    const expectsPersistence = criticalPattern !== undefined || findOverriddenStep(entryPoint) !== undefined;
    if (!expectsPersistence) return;
    yield createFinding("hiding-topic", {
      subject,
      location: getSourceLocation(definition),
      message: `${mqscLabel(definition)} receives non-persistent messages by default. ${mqscLabel(nonPersistentTopic)} determines their persistence, regardless of DEFPSIST on ${subscription.destination}.`,
      suggestion: isUserDefined(nonPersistentTopic)
        ? formatAlterCommand(nonPersistentTopic, "DEFPSIST(YES)")
        : "Define a topic object with DEFPSIST(YES) for the subscription's topic string.",
    });
  } else if (criticalPattern !== undefined) {
    const location = getSourceLocation(definition, "DURSUB");
    yield createCriticalSubscriptionFinding(definition, subject, criticalPattern, location);
  } else if (nonPersistentTopic !== undefined) {
    yield createFinding("express-non-durable", {
      subject,
      location: getSourceLocation(definition),
      message: `${mqscLabel(definition)} has DURSUB(NO) and its topic is non-persistent, so any restart loses its messages.`,
      suggestion: "Unless each message supersedes the previous message, use DURSUB(YES) and DEFPSIST(YES).",
    });
  }
}

function createCriticalSubscriptionFinding(
  subscription: Pick<Definition, "type" | "name">,
  subject: string,
  criticalPattern: string,
  location: SourceLocation,
): Finding {
  return createFinding("critical-non-durable", {
    subject,
    location,
    message: `${mqscLabel(subscription)} has DURSUB(NO), so it misses messages published while its queue has no consumer. The subscription matches the critical pattern ${criticalPattern}.`,
    suggestion: "Define the subscription with DURSUB(YES).",
  });
}

function getUnresolvedPathFindings(entryPoint: EntryPoint, { getSubject }: RuleContext): Finding[] {
  const { queueManagerName, definition, resolutionError } = entryPoint;
  if (resolutionError === undefined || isQueueManagerAlias(definition)) return [];
  return [
    createFinding("dead-end", {
      subject: getSubject(definition.name, queueManagerName),
      location: getSourceLocation(definition),
      message: `${mqscLabel(definition)} does not resolve to a queue in these files, so it was not audited. ${resolutionError.detail}`,
      suggestion:
        "Add the script that defines the missing object. If that script is already included, assign both scripts to one queue manager, as in QM1=a.mqsc QM1=b.mqsc.",
    }),
  ];
}

/** Returns one finding per channel, regardless of how many entry points use the channel. */
function getFastChannelFindings(entryPoints: readonly EntryPoint[], { getSubject }: RuleContext): Finding[] {
  const channelUsages = entryPoints.flatMap(({ definition: source, paths }) =>
    paths.flatMap(({ lossInTransit, steps }) => {
      const step = lossInTransit && steps.find(({ definition }) => definition.attributes.NPMSPEED === "FAST");
      if (!step) return [];
      return { subject: getSubject(step.definition.name, step.queueManager), channel: step.definition, source };
    }),
  );
  return groupByKey(channelUsages, ({ subject }) => subject).map((group) => {
    const { subject, channel } = group[0];
    const sourceLabels = formatNameList([...new Set(group.map(({ source }) => mqscLabel(source)))]);
    const alterCommand = formatAlterCommand(channel, `CHLTYPE(${channel.attributes.CHLTYPE}) NPMSPEED(NORMAL)`);
    return createFinding("fast-channel", {
      subject,
      location: getSourceLocation(channel, "NPMSPEED"),
      message: `${mqscLabel(channel)} has NPMSPEED(FAST), so a channel failure loses the non-persistent messages of ${sourceLabels}.`,
      suggestion: `Set DEFPSIST(YES) on those objects, or run ${alterCommand}`,
    });
  });
}

/** Treats subscriptions as replicas if they have the same topic and selector, and their names differ only in digits. */
function getReplicaSubscriptionFindings(entryPoints: readonly EntryPoint[], { getSubject }: RuleContext): Finding[] {
  const getReplicaKey = ({ queueManagerName, definition: { name, attributes }, subscription }: EntryPoint): string =>
    JSON.stringify([queueManagerName, name.replace(/\d+/g, "0"), subscription?.topic, attributes.SELECTOR]);
  const subscriptions = entryPoints.filter(({ subscription }) => subscription);
  return groupByKey(subscriptions, getReplicaKey).flatMap((group) => {
    const labels = [...new Set(group.map(({ definition }) => mqscLabel(definition)))];
    if (labels.length === 1) return [];
    const { queueManagerName, definition } = group[0];
    return createFinding("replica-copies", {
      subject: getSubject(definition.name, queueManagerName),
      location: getSourceLocation(definition),
      message: `${formatNameList(labels)} appear to belong to replicas, and each receives its own copy of every publication.`,
      suggestion:
        "If only one replica should process each publication, define one durable subscription and have all replicas consume from its queue.",
    });
  });
}

function getClusterPersistenceFindings(queueManagers: readonly QueueManager[], { getSubject }: RuleContext): Finding[] {
  const clusterQueues = queueManagers.flatMap((queueManager) =>
    queueManager
      .definitions("QUEUE")
      .flatMap((definition) =>
        queueManager
          .clustersOf(definition)
          .map((cluster) => ({ cluster, queueManagerName: queueManager.name, definition })),
      ),
  );
  const formatQueueManagerNames = (queueInstances: typeof clusterQueues): string =>
    formatNameList([...new Set(queueInstances.map(({ queueManagerName }) => queueManagerName))]);
  return groupByKey(clusterQueues, ({ cluster, definition }) => `${cluster} ${definition.name}`).flatMap((group) => {
    const persistentInstances = group.filter(({ definition }) => definition.attributes.DEFPSIST === "YES");
    if (persistentInstances.length === 0) return [];
    const nonPersistentInstances = group.filter(({ definition }) => definition.attributes.DEFPSIST === "NO");
    return nonPersistentInstances.map(({ queueManagerName, definition }) =>
      createFinding("cluster-disagrees", {
        subject: getSubject(definition.name, queueManagerName),
        location: getSourceLocation(definition, "DEFPSIST"),
        message: `Cluster queue ${definition.name} has DEFPSIST(YES) on ${formatQueueManagerNames(persistentInstances)} and DEFPSIST(NO) on ${formatQueueManagerNames(nonPersistentInstances)}, so workload balancing determines which messages are lost on restart.`,
        suggestion: formatAlterCommand(definition, "DEFPSIST(YES)"),
      }),
    );
  });
}

function* getFailedCommandFindings(
  { file, line, output, refused: rejectedDefinition }: CommandResult,
  queueManagerName: string,
  { matchCriticalName, getSubject }: RuleContext,
): Generator<Finding> {
  const location = { file, line };
  yield createFinding("failed-command", {
    subject: getSubject(`${file}:${line}`, queueManagerName),
    location,
    message: output,
    suggestion: "Correct the command. The audit skipped it.",
  });
  // A failed `DEFINE SUB` may succeed in production, for example if a script outside the audit defines its queue.
  if (rejectedDefinition?.type !== "SUB" || rejectedDefinition.attributes.DURSUB !== "NO") return;
  const { name, attributes } = rejectedDefinition;
  const criticalPattern = matchCriticalName(name, attributes.TOPICSTR, attributes.DEST);
  if (criticalPattern === undefined) return;
  const subject = getSubject(name, queueManagerName);
  yield createCriticalSubscriptionFinding(rejectedDefinition, subject, criticalPattern, location);
}

function groupByKey<T>(items: readonly T[], getKey: (item: T) => string): [T, ...T[]][] {
  return [...Map.groupBy(items, getKey).values()] as [T, ...T[]][];
}

function formatAlterCommand({ type, name }: Definition, attributes: string): string {
  return `ALTER ${type}(${mqscValue(name)}) ${attributes}`;
}
