import type { Queue, QueueTopology } from "waybill";
import type { MsmqQueueSettings } from "../emulator/local-queue.ts";
import type { MsmqSettings } from "./options.ts";

export function getQueueSettings(queue: Queue, settings: MsmqSettings): MsmqQueueSettings {
  return { transactional: settings.useTransactionalQueues, temporary: queue.role === "instance" };
}

export function getProvisioningPlan(
  topology: readonly QueueTopology[],
  machineName: string,
  settings: MsmqSettings,
): string[] {
  const queueType = settings.useTransactionalQueues ? "transactional" : "non-transactional";
  return topology.flatMap(({ queue, bindings }) => {
    const address = JSON.stringify(`${queue.name}@${machineName}`);
    return [
      `${queueType} queue ${address}`,
      ...bindings.map(
        ({ type, pattern }) => `subscription of ${address} to ${JSON.stringify(type)} on ${JSON.stringify(pattern)}`,
      ),
    ];
  });
}
