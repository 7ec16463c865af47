import type { Queue, QueueTopology } from "waybill";
import { distributeBindingTags } from "../subscriptions/binding-store.ts";
import type { ResourceNames } from "./names.ts";
import { getQueueArn, getQueueAttributes } from "./queue-attributes.ts";

/** Returns AWS CLI commands for a shell in which PARTITION, REGION and ACCOUNT are set. Names need no quoting. */
export function getProvisioningPlan(topology: readonly QueueTopology[], names: ResourceNames): string[] {
  const arnPrefix = "arn:$PARTITION:sns:$REGION:$ACCOUNT:";
  const toQuotedJson = (value: unknown): string => `"${JSON.stringify(value).replace(/["\\]/g, "\\$&")}"`;
  const commands = new Set([`aws sns create-topic --name=${names.derivedTypesTopic}`]);
  for (const { queue, bindings } of topology) {
    for (const { type } of bindings) commands.add(`aws sns create-topic --name=${names.getTypeTopic(type)}`);
    if (queue.role === "instance" || queue.role === "external") continue;
    const [primaryQueue, ...overflowQueues] = distributeBindingTags(queue, bindings);
    const formatCreateCommand = (newQueue: Queue): string =>
      `aws sqs create-queue --queue-name=${names.getQueueName(newQueue)}`;
    const attributes = toQuotedJson(getQueueAttributes(queue, names, arnPrefix));
    commands.add(
      `${formatCreateCommand(queue)} --attributes ${attributes}${primaryQueue ? ` --tags ${toQuotedJson(primaryQueue.tags)}` : ""}`,
    );
    for (const overflow of overflowQueues) {
      commands.add(`${formatCreateCommand(overflow.queue)} --tags ${toQuotedJson(overflow.tags)}`);
    }
    const subscriberArguments = `--protocol sqs --notification-endpoint "${getQueueArn(queue, names, arnPrefix)}"`;
    for (const topic of bindings.flatMap(({ type }) => [names.derivedTypesTopic, names.getTypeTopic(type)])) {
      commands.add(
        `aws sns subscribe --topic-arn "${arnPrefix}${topic}" ${subscriberArguments} --attributes RawMessageDelivery=true`,
      );
    }
  }
  return [...commands];
}
