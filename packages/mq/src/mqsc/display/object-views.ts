import { findClusterInstances } from "../../channels/cluster.ts";
import { type Definition, type ObjectType, type QueueType, queueTypes } from "../../objects/definition.ts";
import type { Namespace, ObjectRepository } from "../../objects/object-repository.ts";
import { defaultObjectNames } from "../../objects/system-objects.ts";
import type { Subscription } from "../../pubsub/subscription.ts";
import type { SubscriptionRegistry } from "../../pubsub/subscription-registry.ts";
import type { QueueRegistry } from "../../queues/queue-registry.ts";
import type { DisplayRow } from "../command.ts";
import { objectTypes, splitWords } from "../keywords.ts";
import { getAttributeNames } from "../parse-attributes.ts";
import { type DisplayView, isNameMatch, type NameFilter } from "./view.ts";

const dateFields = splitWords("ALTDATE ALTTIME CRDATE CRTIME");
const displayOnlyFields: Partial<Record<ObjectType, readonly string[]>> = {
  NAMELIST: ["NAMCOUNT"],
  TOPIC: splitWords("CLSTATE CLUSDATE CLUSINFO CLUSQMGR CLUSTIME QMID"),
};

export function findDefinitions(
  repository: ObjectRepository,
  namespace: Namespace,
  nameFilter: NameFilter,
): Definition[] {
  if (nameFilter.isGeneric)
    return repository.list(namespace).filter((definition) => isNameMatch(nameFilter, definition.name));
  const definition = repository.find(namespace, nameFilter.text);
  return definition ? [definition] : [];
}

export function findSubscriptions(subscriptions: SubscriptionRegistry, nameFilter: NameFilter): Subscription[] {
  if (nameFilter.isGeneric)
    return subscriptions.list().filter(({ definition }) => isNameMatch(nameFilter, definition.name));
  const subscription = subscriptions.find(nameFilter.text);
  return subscription ? [subscription] : [];
}

function toQueueRow(queues: QueueRegistry, { name, type, attributes }: Definition): DisplayRow {
  const row = { QUEUE: name, TYPE: type, ...attributes };
  if (type !== "QLOCAL") return row;
  const { depth, readers } = queues.get(name).getStatus();
  return { DEFTYPE: "PREDEFINED", ...row, CURDEPTH: String(depth), IPPROCS: String(readers) };
}

function createQueueView(types: readonly QueueType[]): DisplayView {
  return {
    getRows: ({ repository, queues }, nameFilter) =>
      findDefinitions(repository, "QUEUE", nameFilter)
        .filter((queue) => types.includes(queue.type as QueueType))
        .map((queue) => toQueueRow(queues, queue)),
    requiredFields: ["QUEUE", "TYPE"],
    summaryFields: [],
    fields: new Set([...queueTypes.flatMap(getAttributeNames), ...splitWords("TYPE CURDEPTH IPPROCS")]),
    ignoredFields: [
      ...dateFields,
      ...splitWords("OPPROCS CLUSINFO CLUSDATE CLUSTIME CLUSQMGR CLUSQT QMID QTYPE PSID TPIPE"),
    ],
  };
}

function createDefaultView(type: ObjectType): DisplayView {
  return {
    getRows: ({ repository }, nameFilter) =>
      findDefinitions(repository, type, nameFilter).map((definition) => ({
        [type]: definition.name,
        ...definition.attributes,
      })),
    requiredFields: type === "TOPIC" ? [type, "TOPICSTR"] : [type],
    summaryFields: [],
    fields: new Set(getAttributeNames(type)),
    ignoredFields: [...dateFields, ...(displayOnlyFields[type] ?? [])],
  };
}

const channelView: DisplayView = {
  getRows: ({ repository }, nameFilter) =>
    [...findDefinitions(repository, "CHANNEL", nameFilter), ...findDefinitions(repository, "CLNTCONN", nameFilter)].map(
      (channel) => ({
        CHANNEL: channel.name,
        ...channel.attributes,
      }),
    ),
  requiredFields: ["CHANNEL", "CHLTYPE"],
  summaryFields: [],
  fields: new Set(getAttributeNames("CHANNEL")),
  ignoredFields: [...dateFields, "AUTOSTART", "RESETSEQ"],
};

const queueManagerView: DisplayView = {
  getRows: ({ name, platform, repository }) => [
    {
      QMNAME: name,
      PLATFORM: platform === "zos" ? "MVS" : "UNIX",
      MAXPRTY: "9",
      ...repository.queueManagerDefinition.attributes,
    },
  ],
  requiredFields: ["QMNAME"],
  fields: new Set([...getAttributeNames("QMGR"), "QMNAME", "PLATFORM", "MAXPRTY"]),
  ignoredFields: [
    ...dateFields,
    ...splitWords(
      "ADVCAP AMQPCAP CHINIT CLUSTER CMDLEVEL COMMANDQ DISTL EVENT PUBSUB QMID SPLCAP SYNCPT SYSTEM VERSION",
    ),
    ...splitWords("CPILEVEL QSGNAME XRCAP"),
  ],
};

/** IBM MQ displays durability as `DURABLE`, and scripts set it as `DURSUB`. Both can be displayed and filtered. */
const subscriptionView: DisplayView = {
  getRows({ repository, subscriptions }, nameFilter) {
    const defaultSubscriptions =
      nameFilter.text === defaultObjectNames.SUB ? findDefinitions(repository, "SUB", nameFilter) : [];
    const definitions = [
      ...defaultSubscriptions,
      ...findSubscriptions(subscriptions, nameFilter).map(({ definition }) => definition),
    ];
    return definitions.map((definition) => ({
      SUB: definition.name,
      DURABLE: definition.attributes.DURSUB ?? "",
      ...definition.attributes,
    }));
  },
  requiredFields: ["SUB"],
  summaryFields: splitWords("DURABLE DURSUB SUBTYPE TOPICSTR TOPICOBJ DEST"),
  fields: new Set([...getAttributeNames("SUB"), "DURABLE"]),
  ignoredFields: [...dateFields, "SUBID", "DISTYPE"],
};

const clusterQueueView: DisplayView = {
  getRows({ repository, network }, nameFilter) {
    const members = network.getMembers();
    const queueNames = new Set(
      members.flatMap((member) => findDefinitions(member.repository, "QUEUE", nameFilter).map((queue) => queue.name)),
    );
    return [...queueNames]
      .flatMap((queue) => findClusterInstances(repository, queue, members))
      .map(({ host: member, definition }) => ({
        QUEUE: definition.name,
        TYPE: "QCLUSTER",
        CLUSQMGR: member.name,
        CLUSQT: definition.type,
        ...definition.attributes,
      }));
  },
  requiredFields: splitWords("QUEUE TYPE CLUSQMGR"),
  summaryFields: ["CLUSTER", "DEFPSIST"],
  fields: new Set([...queueTypes.flatMap(getAttributeNames), "CLUSQMGR", "CLUSQT"]),
  ignoredFields: [...dateFields, "CLUSDATE", "CLUSTIME", "QMID"],
};

/** Keyed by the keyword after `DISPLAY`. A later entry overrides an earlier entry with the same key. */
export const objectViews: ReadonlyMap<string, DisplayView> = new Map([
  ...objectTypes.map((type) => [type, createDefaultView(type)] as const),
  ...queueTypes.map((type) => [type, createQueueView([type])] as const),
  ["QUEUE", createQueueView(queueTypes)],
  ["QCLUSTER", clusterQueueView],
  ["CHANNEL", channelView],
  ["QMGR", queueManagerView],
  ["SUB", subscriptionView],
]);
