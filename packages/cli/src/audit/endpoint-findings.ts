import { checkConfiguration, isWaybillError } from "waybill";
import type { CriticalNameMatcher } from "./critical-name-patterns.ts";
import { findStorageGuarantees } from "./endpoint-flows.ts";
import { createFinding, type Finding, formatNameList } from "./finding.ts";
import {
  type AuditedEndpoint,
  findDurabilityDecision,
  type MessageRoute,
  type ReceiverInfo,
  type SystemModel,
} from "./system-model.ts";

export function getEndpointFindings(system: SystemModel, matchCriticalName: CriticalNameMatcher): Finding[] {
  return [
    ...system.endpoints.flatMap((endpoint) => [...getConfigurationFindings(endpoint, system)]),
    ...system.routes.flatMap((route) => [
      ...getSenderFindings(route, system),
      ...getReceiverFindings(route, matchCriticalName),
    ]),
  ];
}

function isExpressRoute(route: MessageRoute): boolean {
  return findDurabilityDecision(route)?.durability === "express";
}

function* getConfigurationFindings(endpoint: AuditedEndpoint, system: SystemModel): Generator<Finding> {
  const { settings, transport, report, file } = endpoint;
  const { name: endpointName, transactions, conventions, durableMessages } = settings;
  const location = { file };
  const expressRoutes = system.routes.filter((route) => route.sender?.endpoint === endpoint && isExpressRoute(route));
  const expressTypes = [...new Set(expressRoutes.map(({ type }) => type.name))];
  if (report.storage.express.ignored && (expressTypes.length > 0 || !durableMessages)) {
    const description = durableMessages ? formatNameList(expressTypes) : "all messages";
    yield createFinding("express-ignored", {
      subject: endpointName,
      location,
      message: `Endpoint ${endpointName} requests express delivery of ${description}, but ${transport.name} stores express messages in the same way as durable messages.`,
      suggestion: "Do not expect higher throughput. To discard stale messages, set ttlMs.",
    });
  }
  for (const [index, isExpressClass] of conventions.entries()) {
    if (system.types.some((type) => isExpressClass(type.class))) continue;
    yield createFinding("unused-convention", {
      subject: `${endpointName}/${index + 1}`,
      location,
      message: `Convention ${index + 1} of endpoint ${endpointName} matches none of the ${system.types.length} known message classes.`,
      suggestion: "Correct or remove the convention, or export the classes that it should match.",
    });
  }
  if (report.outbox?.survivesCrash === false) {
    yield createFinding("outbox-in-memory", {
      subject: endpointName,
      location,
      message: `Endpoint ${endpointName} has an in-memory outbox, so undispatched messages and saga state are lost when the process exits.`,
      suggestion: "Outside tests, pass a database store to useOutbox().",
    });
  }
  try {
    transport.check?.({
      name: endpointName,
      transactions,
      expressTypes: durableMessages ? expressTypes : ["*", ...expressTypes],
    });
    checkConfiguration(endpoint.configuration);
  } catch (error) {
    if (!isWaybillError(error)) throw error;
    // `getComplianceFindings` reports each compliance risk separately.
    if (error.code === "compliance") return;
    yield createFinding("refused-at-start", {
      subject: endpointName,
      location,
      message: `Endpoint ${endpointName} would fail to start on ${transport.name}.`,
      suggestion: error.message,
    });
  }
}

function* getSenderFindings(route: MessageRoute, system: SystemModel): Generator<Finding> {
  const { type, sender, receiver, file } = route;
  if (sender === undefined) return;
  const { destination } = sender;
  const { name: endpointName } = sender.endpoint.settings;
  const subject = `${endpointName}/${type.name}`;
  const location = { file };
  if (destination !== undefined && receiver === undefined && system.findDestinationEndpoint(sender) !== undefined) {
    yield createFinding("no-handler", {
      subject,
      location,
      message: `Endpoint ${endpointName} routes ${type.name} to ${destination}, which has no handler for it and would move it to the error queue.`,
      suggestion: `Add a handler for ${type.name}, or correct the route.`,
    });
  }
  const [unreachedReceiver] = destination === undefined && receiver === undefined ? system.getReceivers(type) : [];
  if (unreachedReceiver !== undefined && unreachedReceiver.subscription === undefined) {
    yield createFinding("not-subscribed", {
      subject,
      location,
      message: `Endpoint ${endpointName} publishes ${type.name}, which has no subscribers: ${unreachedReceiver.endpoint.settings.name} has a handler for it, but no subscription.`,
      suggestion: "Call subscribe() instead of handle().",
    });
  }
  if (findStorageGuarantees(route, sender.durabilityDecision.durability)?.lossInTransit) {
    yield createFinding("fast-channel", {
      subject,
      location,
      message: `Endpoint ${endpointName} sends ${type.name} as express over an NPMSPEED(FAST) channel, so a channel failure can lose it.`,
      suggestion: `Add @Durable to ${type.name}, or set NPMSPEED(NORMAL) on the channel.`,
    });
  }
}

function* getReceiverFindings(route: MessageRoute, matchCriticalName: CriticalNameMatcher): Generator<Finding> {
  const { type, receiver } = route;
  if (receiver === undefined) return;
  const { settings, file } = receiver.endpoint;
  if (receiver.subscription?.durable === false) {
    yield createNonDurableSubscriptionFinding(route, receiver, matchCriticalName);
  } else if (!settings.transactions && !isExpressRoute(route)) {
    yield createFinding("at-most-once", {
      subject: `${settings.name}/${type.name}`,
      location: { file },
      message: `Endpoint ${settings.name} removes ${type.name} from the queue before its handler runs, so a process crash loses it.`,
      suggestion: `Handle ${type.name} in an endpoint that does not call disableTransactions().`,
    });
  }
}

function createNonDurableSubscriptionFinding(
  route: MessageRoute,
  { endpoint, subscription }: ReceiverInfo,
  matchCriticalName: CriticalNameMatcher,
): Finding {
  const { name: endpointName } = endpoint.settings;
  const typeName = route.type.name;
  const subject = `${endpointName}/${typeName}`;
  const location = { file: endpoint.file };
  const criticalPattern = matchCriticalName(endpointName, typeName, subscription?.pattern);
  if (criticalPattern !== undefined) {
    return createFinding("critical-non-durable", {
      subject,
      location,
      message: `Endpoint ${endpointName} has a non-durable subscription to ${typeName}, so it misses events published while it is disconnected. The subscription matches the critical pattern ${criticalPattern}.`,
      suggestion: "Remove the option durable: false.",
    });
  }
  if (isExpressRoute(route)) {
    return createFinding("express-non-durable", {
      subject,
      location,
      message: `${typeName} is express and endpoint ${endpointName} has a non-durable subscription to it, so any restart loses it.`,
      suggestion: "Unless each message supersedes the previous message, make the message and the subscription durable.",
    });
  }
  return createFinding("replica-copies", {
    subject,
    location,
    message: `Each replica of endpoint ${endpointName} receives its own copy of ${typeName}, and misses events published while it is disconnected.`,
    suggestion:
      "If only one replica should process each event, remove the option durable: false. Otherwise, accept this finding.",
  });
}
