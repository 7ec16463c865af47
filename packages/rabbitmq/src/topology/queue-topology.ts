import type { Binding, Queue } from "waybill";
import type { QueueType } from "../options.ts";
import type { AmqpArguments, Declaration } from "./declaration.ts";
import { eventExchange, getQueueName } from "./names.ts";
import { createBindingKey } from "./routing-key.ts";

/** About 24 days. With the default of 30 minutes, the broker would requeue the message of a long-running handler. */
const consumerTimeoutMs = 2 ** 31 - 1;

export const eventExchangeDeclaration: Declaration = { kind: "topic exchange", name: eventExchange, arguments: {} };

/** Disables each default that discards messages. Under a length limit policy, the queue rejects publishes instead. */
export function getLosslessArguments(queueType: QueueType): AmqpArguments {
  const commonArguments = { "x-queue-type": queueType, "x-overflow": "reject-publish" };
  if (queueType === "classic") return commonArguments;
  return { ...commonArguments, "x-consumer-timeout": consumerTimeoutMs, "x-delivery-limit": -1 };
}

/**
 * Adds `x-consumer-timeout` to a classic queue if `brokerVersion` is below 4.3. From 4.3, there is no consumer
 * timeout on classic queues, and the broker rejects the argument.
 */
export function adaptToBrokerVersion(declaration: Declaration, brokerVersion: string): Declaration {
  const hasClassicConsumerTimeout = /^(3\.|4\.[0-2]\.)/.test(brokerVersion);
  if (
    !hasClassicConsumerTimeout ||
    !("arguments" in declaration) ||
    declaration.arguments["x-queue-type"] !== "classic"
  ) {
    return declaration;
  }
  return { ...declaration, arguments: { ...declaration.arguments, "x-consumer-timeout": consumerTimeoutMs } };
}

export function createQueueDeclaration(queue: Queue, queueType: QueueType): Declaration {
  const name = getQueueName(queue);
  if (queue.role === "instance") return { kind: "exclusive queue", name, arguments: { "x-queue-type": "classic" } };
  return { kind: "queue", name, arguments: getLosslessArguments(queue.role === "express" ? "classic" : queueType) };
}

/** Returns the binding key for `binding`, restricted to the durability of the events that `queue` receives. */
export function getSubscriptionKey(queue: Queue, queueType: QueueType, binding: Binding): string {
  if (queue.role === "express") return createBindingKey("express", binding);
  return createBindingKey(queue.role === "input" && queueType === "quorum" ? "durable" : "any", binding);
}

export function createBindingDeclarations(
  queue: Queue,
  queueType: QueueType,
  bindings: readonly Binding[],
): Declaration[] {
  const name = getQueueName(queue);
  return bindings.map((binding) => {
    return { kind: "queue binding", name, source: eventExchange, key: getSubscriptionKey(queue, queueType, binding) };
  });
}
