import type { SourceLocation } from "./finding.ts";

/**
 * Whether a queued message survives a failure. `depends` means that the result is determined by a sender or an MQ
 * definition outside the audit's input.
 */
export type RetentionResult = "kept" | "lost" | "depends";

/**
 * The path of one message class or MQ object from one sender to one receiver. The property names are also the keys of
 * `waybill audit --json`.
 */
export interface Flow {
  /** A wire name, or the label of an MQ object, such as `QALIAS(PAYMENTS.IN)`. */
  readonly subject: string;
  /** Undefined if no sender is known. */
  readonly from: string | undefined;
  /** Undefined if no receiver is known. */
  readonly to: string | undefined;
  readonly by: "send" | "put" | "publication" | "durable subscription" | "non-durable subscription" | undefined;
  readonly topic: string | undefined;
  /** The requested durability or MQ persistence. */
  readonly asked: "durable" | "express" | "persistent" | "non-persistent" | undefined;
  /** The durability rule or MQ definition that determines the requested durability. */
  readonly decidedBy: string;
  /** How the transport stores the message. */
  readonly storedAs: string | undefined;
  readonly consumerRestart: RetentionResult;
  readonly brokerRestart: RetentionResult;
  readonly brokerCrash: RetentionResult;
  /** Whether a channel failure can lose the message. */
  readonly lossInTransit: boolean;
  readonly compliance: readonly string[];
  readonly place: SourceLocation;
}

/** `survivalResults` has one element for each way in which the message might be stored. */
export function getRetentionResult(survivalResults: readonly boolean[]): RetentionResult {
  if (new Set(survivalResults).size !== 1) return "depends";
  return survivalResults[0] ? "kept" : "lost";
}

export function isLossy(flow: Flow): boolean {
  return flow.lossInTransit || [flow.consumerRestart, flow.brokerRestart, flow.brokerCrash].includes("lost");
}
