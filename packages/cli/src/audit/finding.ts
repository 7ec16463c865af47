export type Severity = "error" | "warning" | "note";

export interface SourceLocation {
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

export type Rule =
  | "compliance-express"
  | "compliance-time-to-live"
  | "compliance-non-durable-subscription"
  | "compliance-no-transactions"
  | "critical-non-durable"
  | "hidden-persistence"
  | "cluster-disagrees"
  | "refused-at-start"
  | "compliance-if-sent"
  | "replica-copies"
  | "hiding-topic"
  | "fast-channel"
  | "npmclass-high"
  | "express-ignored"
  | "unused-convention"
  | "no-handler"
  | "not-subscribed"
  | "outbox-in-memory"
  | "failed-command"
  | "unused-acceptance"
  | "express-non-durable"
  | "at-most-once"
  | "dead-end";

export const rules: Readonly<Record<Rule, readonly [severity: Severity, summary: string]>> = {
  "compliance-express": ["error", "Compliance data is express"],
  "compliance-time-to-live": ["error", "Compliance data has a time to live"],
  "compliance-non-durable-subscription": ["error", "Compliance data has a non-durable subscription"],
  "compliance-no-transactions": ["error", "Compliance data is handled without transactions"],
  "critical-non-durable": ["error", "A subscription that matches a critical pattern is non-durable"],
  "hidden-persistence": ["error", "An alias or remote definition overrides its target's DEFPSIST(YES)"],
  "cluster-disagrees": ["error", "Instances of a cluster queue have different DEFPSIST values"],
  "refused-at-start": ["error", "The endpoint would fail to start"],
  "compliance-if-sent": ["warning", "Compliance data would be express if a particular endpoint sent it"],
  "replica-copies": ["warning", "Each replica receives its own copy of an event instead of sharing a queue"],
  "hiding-topic": ["warning", "A topic's default is non-persistent, but its subscriber expects persistence"],
  "fast-channel": ["warning", "Non-persistent messages are sent over an NPMSPEED(FAST) channel"],
  "npmclass-high": ["warning", "NPMCLASS(HIGH) is used instead of persistence"],
  "express-ignored": ["warning", "Express delivery is requested on a transport that ignores it"],
  "unused-convention": ["warning", "A convention matches no class"],
  "no-handler": ["warning", "A class is routed to an endpoint that has no handler for it"],
  "not-subscribed": ["warning", "A published class has a handler, but no subscription"],
  "outbox-in-memory": ["warning", "An outbox stores its state in memory"],
  "failed-command": ["warning", "An MQSC command failed"],
  "unused-acceptance": ["warning", "An accepted id matches no finding"],
  "express-non-durable": ["note", "Express messages are delivered to a non-durable subscription"],
  "at-most-once": ["note", "Durable messages are handled without transactions"],
  "dead-end": ["note", "An MQ object does not resolve to a queue"],
};

/** The property names are also the keys of `waybill audit --json`. */
export interface Finding {
  /** `rule:subject`. The id is stable across edits to the source files, so a `Suppression` can refer to it. */
  readonly id: string;
  readonly rule: Rule;
  readonly severity: Severity;
  readonly place: SourceLocation;
  readonly message: string;
  /** The suggested correction: an instruction or an MQSC command. */
  readonly fix: string;
  /** The reason that the risk is accepted. An accepted finding does not affect the exit code. */
  readonly accepted?: string | undefined;
}

interface FindingDetails {
  readonly subject: string;
  readonly location: SourceLocation;
  readonly message: string;
  readonly suggestion: string;
}

export function createFinding(rule: Rule, { subject, location, message, suggestion }: FindingDetails): Finding {
  const [severity] = rules[rule];
  return { id: `${rule}:${subject}`, rule, severity, place: location, message, fix: suggestion };
}

const maxListedNames = 3;

/** Truncates a long list: `A, B, C and 2 more`. */
export function formatNameList(names: readonly string[]): string {
  const omittedCount = names.length - maxListedNames;
  return names.slice(0, maxListedNames).join(", ") + (omittedCount > 0 ? ` and ${omittedCount} more` : "");
}
