import { brokerName, type NameRules, type Queue } from "waybill";

export const defaultTopic = "waybill.events";

/** Lowercase only, because the service ignores case. Excludes the default topic, which shares the queue namespace. */
const validName = /^(?!waybill\.events$)[a-z0-9]([a-z0-9._-]*[a-z0-9])?$/;
const queueRules: NameRules = { maxLength: 260, valid: validName, separator: "-" };
const subscriptionRules: NameRules = { ...queueRules, maxLength: 50 };

export function getQueuePath(queue: Queue): string {
  return queue.role === "external" ? queue.name : brokerName(queue.name, queueRules);
}

/** A queue's path can collide with a custom topic name. */
export function isTopicPath(path: string, topic: string): boolean {
  return path === topic.toLowerCase();
}

export function getSubscriptionName(queue: Queue): string {
  return brokerName(queue.name, subscriptionRules);
}

export function getSubscriptionPath(topic: string, queue: Queue): string {
  return `${topic}/Subscriptions/${getSubscriptionName(queue)}`;
}

export function isValidEntityName(name: string): boolean {
  return name.length <= queueRules.maxLength && /^[a-z0-9]([\w.-]*[a-z0-9])?$/i.test(name);
}
