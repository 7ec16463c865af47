import { brokerName, type NameRules, type Queue } from "waybill";
import type { QueueManager } from "../queue-manager.ts";

const nameRules: NameRules = { maxLength: 48, valid: /^(?!SYSTEM\.)[A-Za-z0-9._/%]+$/, separator: "." };

const qualifiedNamePattern = /^(.+)@([A-Za-z0-9._/%]{1,48})$/s;

export interface MqAddress {
  /** Waybill's name for the queue. */
  readonly name: string;
  readonly queue: string;
  /** Empty if the queue name alone determines the route. */
  readonly queueManager: string;
}

/** Returns the name of the MQ queue for a Waybill queue. */
export function mqQueueName({ name, role }: Queue): string {
  return role === "external" ? name : brokerName(name, nameRules);
}

/** `billing@QM2` is the queue `billing` on QM2, unless a local queue exists for an endpoint named `billing@QM2`. */
export function resolveAddress(queueManager: QueueManager, queue: Queue): MqAddress {
  const unqualifiedName = mqQueueName(queue);
  const [, name, queueManagerName] = qualifiedNamePattern.exec(queue.name) ?? [];
  if (name === undefined || queueManagerName === undefined || queueManager.definition("QUEUE", unqualifiedName)) {
    return { name: queue.name, queue: unqualifiedName, queueManager: "" };
  }
  return { name, queue: mqQueueName({ name, role: queue.role }), queueManager: queueManagerName };
}
