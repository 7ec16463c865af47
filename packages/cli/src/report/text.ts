import type { DurabilityReport } from "waybill";
import { escapeControlCharacters } from "#internal";
import type { Audit } from "../audit/audit.ts";
import { type Finding, formatNameList, type Rule, type Severity } from "../audit/finding.ts";
import type { Flow, RetentionResult } from "../audit/flow.ts";
import { formatCount } from "../terminal/output.ts";
import { type Cell, type Color, type Colorize, ignoreColor, Table } from "../terminal/table.ts";

export interface TextReportOptions {
  /** Disables collapsing, so that every queue has a row and every finding is shown. */
  readonly showAll?: boolean | undefined;
  readonly colorize?: Colorize | undefined;
}

const headings = [
  "Message",
  "From",
  "To",
  "Requested",
  "Decided by",
  "Stored as",
  "Consumer restart",
  "Broker restart",
  "Crash",
];
const severityColors: Record<Severity, Color> = { error: "red", warning: "yellow", note: "dim" };
const retentionCells: Record<RetentionResult, Cell> = {
  kept: ["green", "kept"],
  lost: ["red", "LOST"],
  depends: "depends",
};

/** Similar rows, or findings of one rule, are collapsed when their number exceeds this limit. */
const maxSimilarItems = 5;

export function formatAuditAsText(
  { endpoints, queueManagers, flows, findings, counts }: Audit,
  { showAll = false, colorize = ignoreColor }: TextReportOptions = {},
): string {
  const sourceLines = [...endpoints.map(describeEndpoint), ...queueManagers.flatMap(describeQueueManager)];
  const storageNotes = [...new Set(endpoints.flatMap(({ storage }) => storage.durable.notes ?? []))];
  const sections = [
    sourceLines.map(escapeControlCharacters),
    new Table(headings, colorize).formatRows(showAll ? flows.map(toTableRow) : toCollapsedRows(flows)),
    storageNotes.map(escapeControlCharacters),
    ...formatFindingSections(findings, showAll, colorize),
    [formatSummary(counts)],
  ];
  return sections.flatMap((lines) => (lines.length === 0 ? [] : lines.join("\n"))).join("\n\n");
}

function formatSummary({ error, warning, note, accepted }: Audit["counts"]): string {
  return `${formatCount(error, "error")}, ${formatCount(warning, "warning")}, ${formatCount(note, "note")}, ${accepted} accepted`;
}

function describeEndpoint({ endpoint, transport, transactions, outbox }: DurabilityReport): string {
  const features = [
    transactions ? [] : "no transactions",
    outbox ? `an outbox in ${outbox.store}` : [],
    outbox?.sagas.length ? formatCount(outbox.sagas.length, "saga") : [],
  ].flat();
  return `Endpoint ${endpoint} on ${transport}${features.length > 0 ? `, with ${features.join(", ")}` : ""}`;
}

function describeQueueManager({ name, files }: Audit["queueManagers"][number]): string[] {
  return files.length === 0 ? [] : [`Queue manager ${name}, from ${files.join(", ")}`];
}

function toTableRow(flow: Flow): Cell[] {
  const { subject, compliance } = flow;
  return [
    compliance.length > 0 ? `${subject} [${compliance.join(", ")}]` : subject,
    flow.from ?? ["dim", "no known sender"],
    flow.to === undefined ? ["dim", "no known receiver"] : flow.to + formatSubscriptionSuffix(flow),
    flow.asked ?? "?",
    flow.decidedBy,
    (flow.storedAs ?? "?") + (flow.lossInTransit ? ", fast channel" : ""),
    retentionCells[flow.consumerRestart],
    retentionCells[flow.brokerRestart],
    retentionCells[flow.brokerCrash],
  ];
}

function formatSubscriptionSuffix({ by: deliveryPath, topic }: Flow): string {
  if (!deliveryPath?.endsWith("subscription")) return "";
  const durability = deliveryPath.replace(" subscription", "");
  return topic === undefined || topic === "#" ? ` (${durability})` : ` (${durability}, ${topic})`;
}

/** Collapses the local queues of one queue manager that have the same storage into a single row. */
function toCollapsedRows(flows: readonly Flow[]): Cell[][] {
  const similarFlows = Map.groupBy(flows, (flow) =>
    flow.subject.startsWith("QLOCAL(") && flow.by === "put" ? `${flow.from} ${flow.storedAs}` : flow,
  );
  return [...similarFlows.values()].flatMap((group) => {
    if (group.length <= maxSimilarItems) return group.map(toTableRow);
    const queueNames = group.map(({ subject }) => subject.slice("QLOCAL(".length, -1));
    const summary = {
      subject: `${group.length} local queues`,
      to: formatNameList(queueNames),
      decidedBy: "each queue",
    };
    return [toTableRow({ ...(group[0] as Flow), ...summary })];
  });
}

/** Errors and accepted findings are always shown. Other findings are limited to `maxSimilarItems` per rule. */
function formatFindingSections(findings: readonly Finding[], showAll: boolean, colorize: Colorize): string[][] {
  const countsByRule = new Map<Rule, number>();
  const visibleFindings = findings.filter(({ rule, severity, accepted }) => {
    if (showAll || severity === "error" || accepted !== undefined) return true;
    const findingCount = (countsByRule.get(rule) ?? 0) + 1;
    countsByRule.set(rule, findingCount);
    return findingCount <= maxSimilarItems;
  });
  const omissionLines = [...countsByRule].flatMap(([rule, findingCount]) =>
    findingCount > maxSimilarItems
      ? `${formatCount(findingCount - maxSimilarItems, `more ${rule} finding`)} omitted. Pass --all to show every finding.`
      : [],
  );
  return [...visibleFindings.map((finding) => formatFinding(finding, colorize)), omissionLines];
}

function formatFinding(finding: Finding, colorize: Colorize): string[] {
  const { id, severity, message, accepted: acceptanceReason } = finding;
  const location = [finding.place.file ?? [], finding.place.line ?? []].flat().join(":");
  const isAccepted = acceptanceReason !== undefined;
  const status = isAccepted ? colorize("green", "accepted") : colorize(severityColors[severity], severity);
  return [
    `${status}  ${escapeControlCharacters(`${id}  ${location}`.trimEnd())}`,
    `  ${escapeControlCharacters(message)}`,
    `  ${escapeControlCharacters(isAccepted ? `Reason: ${acceptanceReason}` : `Fix: ${finding.fix}`)}`,
  ];
}
