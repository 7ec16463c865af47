import type { Queue } from "waybill";
import type { QueueAttributes } from "../queue-client.ts";
import type { ResourceNames } from "./names.ts";
import { createDeliveryPolicy } from "./queue-policy.ts";

/** The maximum retention period and message size that SQS allows, and no default delay. */
export const requiredAttributes = {
  MessageRetentionPeriod: "1209600",
  MaximumMessageSize: "1048576",
  DelaySeconds: "0",
} as const;

export function canReceiveEvents({ role }: Queue): boolean {
  return role === "input" || role === "instance";
}

/** Includes `Policy`, because adding it later takes up to a minute to propagate, during which SNS drops events. */
export function getQueueAttributes(queue: Queue, names: ResourceNames, arnPrefix: string | undefined): QueueAttributes {
  if (arnPrefix === undefined || !canReceiveEvents(queue)) return requiredAttributes;
  return {
    ...requiredAttributes,
    Policy: createDeliveryPolicy(getQueueArn(queue, names, arnPrefix), arnPrefix + names.topicPrefix),
  };
}

export function getQueueArn(queue: Queue, names: ResourceNames, topicArnPrefix: string): string {
  return topicArnPrefix.replace(":sns:", ":sqs:") + names.getQueueName(queue);
}
