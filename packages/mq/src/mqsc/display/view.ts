import type { CommandContext, DisplayRow } from "../command.ts";

/**
 * The name argument of a `DISPLAY` command. A generic name ends in `*`, and matches every name with the prefix `text`.
 */
export interface NameFilter {
  readonly text: string;
  readonly isGeneric: boolean;
}

/** The rows and fields of one `DISPLAY` command. */
export interface DisplayView {
  getRows(context: CommandContext, nameFilter: NameFilter): DisplayRow[];
  /** Always displayed. The first field is the object name. */
  readonly requiredFields: readonly string[];
  /** Displayed for a generic name if the command requests no fields. Defaults to all fields. */
  readonly summaryFields?: readonly string[];
  /** Every field that can be requested or filtered. */
  readonly fields: ReadonlySet<string>;
  /** IBM MQ keywords that are accepted but not displayed. */
  readonly ignoredFields?: readonly string[];
}

export function isNameMatch(filter: NameFilter, name: string): boolean {
  return filter.isGeneric ? name.startsWith(filter.text) : name === filter.text;
}

export function toYesNo(value: boolean): string {
  return value ? "YES" : "NO";
}
