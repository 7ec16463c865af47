import { escapeControlCharacters } from "#internal";
import type { Audit } from "../audit/audit.ts";
import { type Flow, isLossy } from "../audit/flow.ts";

/** Renders a flowchart with one edge per flow. A lossy flow is dotted, red and labeled with the causes of loss. */
export function formatAuditAsMermaid({ flows }: Audit): string {
  const nodeIds = new Map<string, string>();
  const getNodeId = (name: string): string => nodeIds.getOrInsert(name, `n${nodeIds.size}`);
  const edges = flows.map((flow) => {
    const sourceId = getNodeId(flow.from ?? "no known sender");
    const targetId = getNodeId(flow.to ?? "no known receiver");
    const label = [flow.subject, ...describeLoss(flow)].map(escapeLabel).join("<br>");
    return `  ${sourceId} ${isLossy(flow) ? "-.->" : "-->"}|"${label}"| ${targetId}`;
  });
  const lossyEdgeIndexes = flows.flatMap((flow, index) => (isLossy(flow) ? index : []));
  return [
    "flowchart LR",
    ...Array.from(nodeIds, ([name, id]) => `  ${id}["${escapeLabel(name)}"]`),
    ...edges,
    ...(lossyEdgeIndexes.length > 0 ? [`  linkStyle ${lossyEdgeIndexes.join(",")} stroke:#d00,color:#d00`] : []),
  ].join("\n");
}

function describeLoss({ consumerRestart, brokerRestart, brokerCrash, lossInTransit }: Flow): string[] {
  const causes = [
    consumerRestart === "lost" ? "consumer restart" : [],
    brokerRestart === "lost" ? "broker restart" : brokerCrash === "lost" ? "crash" : [],
    lossInTransit ? "channel failure" : [],
  ].flat();
  if (causes.length > 0) return [`lost on ${causes.join(", ")}`];
  return brokerCrash === "depends" ? ["depends on the sender"] : [];
}

/** Mermaid interprets quotes, HTML, Markdown and directives inside a label, so special characters become entities. */
function escapeLabel(label: string): string {
  return escapeControlCharacters(label).replace(
    /[^\p{L}\p{N} .,/@()-]/gu,
    (character) => `#${character.codePointAt(0)};`,
  );
}
