import { WaybillError } from "../common/errors.ts";
import type { DurabilityDecision } from "./durability.ts";
import { getOwnMetadata, type MessageClass, type MessageType } from "./message-metadata.ts";

/** The reason passed to `acceptRisk`, by message class. */
export type AcceptedRisks = ReadonlyMap<MessageClass, string>;

/** A way in which a message could be lost. */
export type Risk = "express" | "time-to-live" | "non-durable-subscription" | "no-transactions";

/** A way in which a message of a `@Compliance` class could be lost. */
export interface ComplianceRisk {
  /** The wire name of the class. */
  readonly type: string;
  readonly regimes: readonly string[];
  readonly risk: Risk;
  /** A sentence that describes the problem. */
  readonly fault: string;
  /** A sentence that describes how to remove or accept the risk. */
  readonly fix: string;
  /** The reason passed to `acceptRisk`, or `undefined` if the risk is not accepted. */
  readonly accepted: string | undefined;
}

type RiskDescription = readonly [problem: string, suggestion: string];

const expressRisksByRule: Record<DurabilityDecision["rule"], RiskDescription> = {
  "send-option": ['is sent with the option durability: "express"', "Remove the durability option"],
  decorator: ["is express by @Express", "Mark it @Durable instead"],
  convention: ["is express by a convention", "Mark it @Durable"],
  "endpoint-setting": ["is express by disableDurableMessages()", "Mark it @Durable"],
  default: ["is express", "Mark it @Durable"],
};

const otherRisks: Record<Exclude<Risk, "express">, RiskDescription> = {
  "time-to-live": ["has a time to live", "Remove the ttlMs option"],
  "non-durable-subscription": ["is subscribed to non-durably", "Subscribe durably"],
  "no-transactions": ["is handled under disableTransactions()", "Handle it in an endpoint with transactions"],
};

/**
 * Returns the reason passed to `acceptRisk` for `type`. An accepted risk also applies to derived classes, except those
 * that have their own `@Compliance` decorator.
 */
export function findAcceptanceReason(type: MessageType, acceptedRisks: AcceptedRisks): string | undefined {
  for (const base of type.classHierarchy) {
    if (acceptedRisks.has(base) || getOwnMetadata(base).compliance !== undefined) return acceptedRisks.get(base);
  }
  return undefined;
}

/**
 * Returns the risk that `cause` poses to `type`, or an empty array unless `type` has `@Compliance`. For the `express`
 * risk, `cause` is the durability decision.
 */
export function findComplianceRisks(
  type: MessageType,
  cause: Exclude<Risk, "express"> | DurabilityDecision,
  acceptedRisks: AcceptedRisks,
): ComplianceRisk[] {
  if (type.compliance.length === 0 || (typeof cause === "object" && cause.durability === "durable")) return [];
  const [problem, suggestion] = typeof cause === "object" ? expressRisksByRule[cause.rule] : otherRisks[cause];
  const decorators = `@Compliance(${type.compliance.map((regime) => JSON.stringify(regime)).join(", ")})`;
  return [
    {
      type: type.name,
      regimes: type.compliance,
      risk: typeof cause === "object" ? "express" : cause,
      fault: `${type.name} is ${decorators} but ${problem}.`,
      fix: `${suggestion}, or call acceptRisk(${type.class.name}, reason).`,
      accepted: findAcceptanceReason(type, acceptedRisks),
    },
  ];
}

export function assertRisksAccepted(risks: readonly ComplianceRisk[]): void {
  const unacceptedRisks = risks.filter((risk) => risk.accepted === undefined);
  if (unacceptedRisks.length === 0) return;
  throw new WaybillError("compliance", unacceptedRisks.map(({ fault, fix }) => `${fault} ${fix}`).join(" "));
}
