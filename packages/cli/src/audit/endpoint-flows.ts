import type { Durability, StorageGuarantees } from "waybill";
import { type DurabilityDecision, getRestartGuarantees, parseAddress } from "#internal";
import { type Flow, getRetentionResult } from "./flow.ts";
import { findDurabilityDecision, type MessageRoute } from "./system-model.ts";

export function toEndpointFlow(route: MessageRoute): Flow {
  const { type, sender, receiver, file } = route;
  const durabilityDecision = findDurabilityDecision(route);
  const subscription = sender?.destination === undefined ? receiver?.subscription : undefined;
  const possibleDurabilities: Durability[] = durabilityDecision
    ? [durabilityDecision.durability]
    : ["durable", "express"];
  const storageGuarantees = possibleDurabilities.flatMap(
    (durability) => findStorageGuarantees(route, durability) ?? [],
  );
  const storageDescriptions = [...new Set(storageGuarantees.map(describeStorage))];
  const restartGuarantees = storageGuarantees.map((storage) =>
    getRestartGuarantees(storage, subscription?.durable !== false),
  );
  return {
    subject: type.name,
    from: sender?.endpoint.settings.name,
    to: receiver?.endpoint.settings.name ?? sender?.destination,
    by: subscription ? `${subscription.durable ? "" : "non-"}durable subscription` : findSendOperation(route),
    topic: subscription?.pattern,
    asked: durabilityDecision?.durability,
    decidedBy: durabilityDecision ? describeDurabilityRule(durabilityDecision) : "its sender",
    storedAs: storageDescriptions.length === 1 ? storageDescriptions[0] : undefined,
    consumerRestart: getRetentionResult(restartGuarantees.map(({ consumerRestart }) => consumerRestart)),
    brokerRestart: getRetentionResult(restartGuarantees.map(({ brokerRestart }) => brokerRestart)),
    brokerCrash: getRetentionResult(restartGuarantees.map(({ brokerCrash }) => brokerCrash)),
    lossInTransit: storageGuarantees.some(({ lossInTransit }) => lossInTransit),
    compliance: type.compliance,
    place: { file },
  };
}

/**
 * For a send, the sender's transport provides all storage guarantees. For a publication, the sender's transport
 * provides only `lossInTransit`, and the subscriber's durability report provides the other guarantees.
 */
export function findStorageGuarantees(
  { sender, receiver }: MessageRoute,
  durability: Durability,
): StorageGuarantees | undefined {
  const queue = sender?.destination === undefined ? undefined : parseAddress(sender.destination);
  const senderStorage = sender?.endpoint.transport.storage(durability, queue);
  const receiverStorage = queue ? undefined : receiver?.endpoint.report.storage[durability];
  return receiverStorage ? { ...receiverStorage, lossInTransit: senderStorage?.lossInTransit } : senderStorage;
}

/** Classifies a route that has no subscription: either a send, or a publication without subscribers. */
function findSendOperation({ sender, receiver }: MessageRoute): "send" | "publication" | undefined {
  if (receiver !== undefined || sender?.destination !== undefined) return "send";
  return sender === undefined ? undefined : "publication";
}

function describeStorage({ mapping, ignored }: StorageGuarantees): string {
  return ignored ? `${mapping} (express ignored)` : mapping;
}

function describeDurabilityRule({ durability, rule }: DurabilityDecision): string {
  if (rule === "decorator") return durability === "express" ? "@Express" : "@Durable";
  return rule === "endpoint-setting" ? "disableDurableMessages()" : rule;
}
