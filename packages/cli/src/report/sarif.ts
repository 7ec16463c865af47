import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { Audit } from "../audit/audit.ts";
import { type Finding, rules } from "../audit/finding.ts";

/** Returns a JSON-serializable SARIF 2.1.0 log. */
export function toSarifLog({ findings }: Audit): object {
  const ruleDescriptors = Object.entries(rules).map(([id, [severity, summary]]) => ({
    id,
    shortDescription: { text: summary },
    defaultConfiguration: { level: severity },
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "waybill", rules: ruleDescriptors } }, results: findings.map(toSarifResult) }],
  };
}

function toSarifResult(finding: Finding): object {
  const { file, line = 1 } = finding.place;
  const { accepted: justification } = finding;
  return {
    ruleId: finding.rule,
    level: finding.severity,
    message: { text: escapeMessageText(`${finding.message} Fix: ${finding.fix}`) },
    locations:
      file === undefined
        ? []
        : [{ physicalLocation: { artifactLocation: { uri: toUri(file) }, region: { startLine: line } } }],
    partialFingerprints: { "waybill/v1": finding.id },
    ...(justification !== undefined && { suppressions: [{ kind: "external", justification }] }),
  };
}

/** In a SARIF plain text message, square brackets denote a link and braces denote a placeholder. */
function escapeMessageText(text: string): string {
  return text.replace(/[[\]\\]/g, "\\$&").replace(/[{}]/g, "$&$&");
}

function toUri(file: string): string {
  return isAbsolute(file) ? pathToFileURL(file).href : file.split(/[\\/]/).map(encodeURIComponent).join("/");
}
