import { configurationError } from "waybill";
import { quoteString } from "#internal";
import { createFinding, type Finding } from "./finding.ts";

/** Accepts the risk that a finding reports. */
export interface Suppression {
  /** The `id` of the finding. */
  readonly id: string;
  /** Must not be blank. */
  readonly reason: string;
  /** The file in which an `unused-acceptance` finding is reported if `id` matches no finding. */
  readonly file?: string | undefined;
}

/** Sets `accepted` on the suppressed findings, and appends a finding for each unused suppression. */
export function applySuppressions(findings: readonly Finding[], suppressions: readonly Suppression[]): Finding[] {
  const reasonsById = new Map<string, string>();
  for (const { id, reason } of suppressions) {
    if (typeof reason !== "string" || reason.trim() === "") {
      throw configurationError(
        `Accepted finding ${quoteString(String(id))} has an invalid reason: expected a non-blank string.`,
      );
    }
    reasonsById.set(id, reason);
  }
  const findingIds = new Set(findings.map(({ id }) => id));
  const unusedSuppressions = suppressions.filter(({ id }) => !findingIds.has(id));
  return [
    ...findings.map((finding) => ({ ...finding, accepted: finding.accepted ?? reasonsById.get(finding.id) })),
    ...unusedSuppressions.map(({ id, file }) =>
      createFinding("unused-acceptance", {
        subject: id,
        location: { file },
        message: `The accepted id ${quoteString(id)} matches no finding.`,
        suggestion: "Remove the id from the accepted findings.",
      }),
    ),
  ];
}
