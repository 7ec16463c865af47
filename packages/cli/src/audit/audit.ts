import type { DurabilityReport } from "waybill";
import { getQueueManager } from "../load/get-queue-manager.ts";
import { redactData } from "../terminal/redact.ts";
import { getComplianceFindings } from "./compliance-findings.ts";
import { createCriticalNameMatcher, defaultCriticalPatterns } from "./critical-name-patterns.ts";
import { getEndpointFindings } from "./endpoint-findings.ts";
import { toEndpointFlow } from "./endpoint-flows.ts";
import type { Finding, Severity } from "./finding.ts";
import type { Flow } from "./flow.ts";
import { getMqFindings } from "./mq-findings.ts";
import { getEntryPoints, toMqFlows } from "./mq-paths.ts";
import { type LoadOptions, loadQueueManagers, type Script } from "./queue-managers.ts";
import { applySuppressions, type Suppression } from "./suppressions.ts";
import { type ClassSource, type EndpointSource, SystemModel } from "./system-model.ts";

export interface AuditInput {
  readonly endpoints?: readonly EndpointSource[];
  /** Message classes to audit in addition to those that the endpoints route, publish or handle. */
  readonly classes?: readonly ClassSource[];
  /** MQSC scripts. A script that targets an endpoint's queue manager modifies that queue manager. */
  readonly scripts?: readonly Script[];
}

export interface AuditOptions extends LoadOptions {
  /**
   * A subscription must be durable if its name, endpoint, message type, topic or queue matches one of these patterns.
   * `*` matches any substring. Defaults to `*audit*` and `*payroll*`.
   */
  readonly critical?: readonly string[] | undefined;
  readonly accept?: readonly Suppression[] | undefined;
}

/** The result of `audit`: JSON-serializable, with passwords redacted. */
export interface Audit {
  readonly endpoints: readonly DurabilityReport[];
  readonly queueManagers: readonly { readonly name: string; readonly files: readonly string[] }[];
  readonly flows: readonly Flow[];
  /** Sorted by descending severity, with accepted findings last. */
  readonly findings: readonly Finding[];
  /** An accepted finding is counted under `accepted`, and not under its severity. */
  readonly counts: Readonly<Record<Severity | "accepted", number>>;
}

/** Determines which messages each kind of failure would lose, without connecting to a broker. */
export function audit({ endpoints = [], classes = [], scripts = [] }: AuditInput, options: AuditOptions = {}): Audit {
  const matchCriticalName = createCriticalNameMatcher(options.critical ?? defaultCriticalPatterns);
  const endpointQueueManagers = new Set(
    endpoints.flatMap(({ configuration }) => getQueueManager(configuration.settings.transport) ?? []),
  );
  // The scripts run first, because an endpoint's durability report depends on the objects that they define.
  const queueManagers = loadQueueManagers([...endpointQueueManagers], scripts, options);
  const entryPoints = queueManagers.flatMap(({ instances }) => instances).flatMap(getEntryPoints);
  const system = new SystemModel(endpoints, classes);
  const findings = deduplicateFindings([
    ...getComplianceFindings(system),
    ...getEndpointFindings(system, matchCriticalName),
    ...getMqFindings(queueManagers, entryPoints, matchCriticalName),
  ]);
  const {
    error = [],
    warning = [],
    note = [],
    accepted = [],
  } = Object.groupBy(applySuppressions(findings, options.accept ?? []), (finding) =>
    finding.accepted ? "accepted" : finding.severity,
  );
  // Queue managers with the same name have run the same scripts, so they produce duplicate flows.
  const mqFlows = new Map(entryPoints.flatMap(toMqFlows).map((flow) => [JSON.stringify(flow), flow]));
  return redactData({
    endpoints: system.endpoints.map(({ report }) => report),
    queueManagers: queueManagers.map(({ name, files }) => ({ name, files })),
    flows: [...system.routes.map(toEndpointFlow), ...mqFlows.values()],
    findings: [...error, ...warning, ...note, ...accepted],
    counts: { error: error.length, warning: warning.length, note: note.length, accepted: accepted.length },
  });
}

function deduplicateFindings(findings: readonly Finding[]): Finding[] {
  const getKey = ({ id, place: location }: Finding): string => `${id} ${location.file} ${location.line}`;
  return [...new Map(findings.map((finding) => [getKey(finding), finding])).values()];
}
