export { type Audit, type AuditInput, type AuditOptions, audit } from "./audit/audit.ts";
export type { Finding, Rule, Severity, SourceLocation } from "./audit/finding.ts";
export type { Flow, RetentionResult } from "./audit/flow.ts";
export type { Script } from "./audit/queue-managers.ts";
export type { Suppression } from "./audit/suppressions.ts";
export { type DrillOptions, type DrillResult, type DrillRow, drill, type FaultType } from "./drill/drill.ts";
