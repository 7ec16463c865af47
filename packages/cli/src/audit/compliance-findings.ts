import type { ComplianceRisk } from "waybill";
import { findComplianceRisks, type MessageType, resolveDurability } from "#internal";
import { createFinding, type Finding } from "./finding.ts";
import { type AuditedEndpoint, findDurabilityDecision, type MessageRoute, type SystemModel } from "./system-model.ts";

type RiskCause = Parameters<typeof findComplianceRisks>[1];

/**
 * Reports the compliance risks that fail an endpoint's startup, and those that no single endpoint can detect because
 * they depend on both the sender and the receiver.
 */
export function getComplianceFindings(system: SystemModel): Finding[] {
  return [
    ...system.endpoints.flatMap((endpoint) => endpoint.report.risks.map((risk) => toFinding(risk, endpoint))),
    ...system.routes
      .map(inheritReceiverCompliance)
      .filter(({ type }) => type.compliance.length > 0)
      .flatMap((route) => getRouteFindings(route, system)),
  ];
}

/** The sender and the receiver may declare separate classes for a wire name. `@Compliance` on either class applies. */
function inheritReceiverCompliance(route: MessageRoute): MessageRoute {
  const { type, receiver } = route;
  if (type.compliance.length > 0 || receiver === undefined) return route;
  return { ...route, type: { ...type, compliance: receiver.type.compliance } };
}

function getRouteFindings(route: MessageRoute, system: SystemModel): Finding[] {
  const { type, sender, receiver, file } = route;
  const durabilityDecision = findDurabilityDecision(route);
  const responsibleEndpoint = sender?.endpoint ?? receiver?.endpoint;
  const findings = [
    ...(durabilityDecision
      ? getRiskFindings(type, durabilityDecision, responsibleEndpoint, file)
      : system.endpoints.flatMap((endpoint) => getPotentialSenderFindings(type, endpoint))),
    ...(type.ttlMs === undefined ? [] : getRiskFindings(type, "time-to-live", responsibleEndpoint, file)),
  ];
  if (receiver === undefined) return findings;
  const { endpoint, subscription } = receiver;
  // If the receiver declares its own class for this wire name, its `acceptRisk` call refers to that class.
  const receivedType: MessageType =
    receiver.type.name === type.name ? { ...type, classHierarchy: receiver.type.classHierarchy } : type;
  if (subscription?.durable === false) {
    findings.push(...getRiskFindings(receivedType, "non-durable-subscription", endpoint));
  }
  if (!endpoint.settings.transactions) findings.push(...getRiskFindings(receivedType, "no-transactions", endpoint));
  return findings;
}

/**
 * Evaluates a class with no known sender as if `endpoint` sent it. If an express convention matches the class, the
 * finding is an error, because the convention targets that class. If the cause is `disableDurableMessages()`, the
 * finding is a warning, because the endpoint may never send the class.
 */
function getPotentialSenderFindings(type: MessageType, endpoint: AuditedEndpoint): Finding[] {
  const durabilityDecision = resolveDurability(type, endpoint.settings);
  const findings = getRiskFindings(type, durabilityDecision, endpoint);
  if (durabilityDecision.rule === "convention") return findings;
  const { name: endpointName } = endpoint.settings;
  return findings.map(({ place: location, accepted }) => ({
    ...createFinding("compliance-if-sent", {
      subject: `${endpointName}/${type.name}`,
      location,
      message: `${type.name} has no known sender. Endpoint ${endpointName} would send it as express, because of disableDurableMessages().`,
      suggestion: `Add @Durable to ${type.name}, or declare its sender with route() or publishes().`,
    }),
    accepted,
  }));
}

function getRiskFindings(
  type: MessageType,
  cause: RiskCause,
  endpoint: AuditedEndpoint | undefined,
  file?: string,
): Finding[] {
  const acceptedRisks = endpoint?.settings.acceptedRisks ?? new Map();
  return findComplianceRisks(type, cause, acceptedRisks).map((risk) => toFinding(risk, endpoint, file));
}

function toFinding(risk: ComplianceRisk, endpoint: AuditedEndpoint | undefined, file?: string): Finding {
  const endpointName = endpoint?.settings.name;
  const finding = createFinding(`compliance-${risk.risk}`, {
    subject: endpointName ? `${endpointName}/${risk.type}` : risk.type,
    location: { file: endpoint?.file ?? file },
    message: endpointName ? `In ${endpointName}, ${risk.fault}` : risk.fault,
    suggestion: risk.fix,
  });
  return { ...finding, accepted: risk.accepted };
}
