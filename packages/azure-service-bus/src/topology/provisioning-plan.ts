import type { QueueTopology } from "waybill";
import type { ServiceBusSettings } from "../options.ts";
import { getQueueSettings, getSubscriptionSettings, getTopicSettings } from "./entity-settings.ts";
import { getQueuePath, getSubscriptionPath } from "./names.ts";
import { toRule } from "./subscription-rules.ts";

/** Returns one line per entity to create, with its kind, path and settings. */
export function getProvisioningPlan(topology: readonly QueueTopology[], settings: ServiceBusSettings): string[] {
  const ownedQueues = topology.filter(({ queue }) => queue.role !== "external");
  const boundQueues = ownedQueues.filter(({ bindings }) => bindings.length > 0);
  return [
    ...ownedQueues.map(({ queue }) => formatEntity("queue", getQueuePath(queue), getQueueSettings(queue, settings))),
    ...(boundQueues.length > 0 ? [formatEntity("topic", settings.topic, getTopicSettings(settings))] : []),
    ...boundQueues.flatMap(({ queue, bindings }) => {
      const path = getSubscriptionPath(settings.topic, queue);
      return [
        `${formatEntity("subscription", path, getSubscriptionSettings(queue, settings))}, without the $Default rule`,
        ...bindings.map(toRule).map(({ name, filter }) => formatEntity("rule", `${path}/Rules/${name}`, filter)),
      ];
    }),
  ];
}

function formatEntity(kind: string, path: string, settings: object): string {
  return `${kind} ${path} ${JSON.stringify(settings)}`;
}
