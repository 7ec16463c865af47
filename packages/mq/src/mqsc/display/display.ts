import { escapeControlCharacters, quoteString } from "#internal";
import { MqError } from "../../errors/mq-error.ts";
import {
  type Command,
  type CommandContext,
  type CommandOutput,
  createDuplicateParameterError,
  type DisplayRow,
  getSingleValue,
} from "../command.ts";
import { createUnknownKeywordError } from "../command-error.ts";
import { flagAttributes } from "../ignored-attributes.ts";
import { typeSynonyms } from "../keywords.ts";
import { toCanonicalAttribute } from "../parse-attributes.ts";
import type { Parameter } from "../parse-command.ts";
import { objectViews } from "./object-views.ts";
import { statusViews } from "./status-views.ts";
import type { DisplayView } from "./view.ts";
import { type Condition, createCondition, parseWhere } from "./where.ts";

export const displayViews: ReadonlyMap<string, DisplayView> = new Map([...objectViews, ...statusViews]);

interface DisplayRequest {
  includesAllFields: boolean;
  readonly fields: string[];
  readonly conditions: Condition[];
  readonly notEmulated: string[];
}

/** A parameter such as `DURABLE(NO)` or `TYPE(QLOCAL)` is equivalent to a `WHERE` condition. */
function parseFilterShorthand(parameter: Parameter, field: string): Condition[] {
  const value = getSingleValue(parameter);
  if (["ALL", "USER", "*", "LOCAL"].includes(value)) return [];
  const expected = field === "TYPE" ? (typeSynonyms.get(value) ?? value) : value;
  return [createCondition(field, expected.endsWith("*") ? "LK" : "EQ", expected, parameter.line)];
}

function parseRequest(view: DisplayView, { subject, parameters }: Command): DisplayRequest {
  const request: DisplayRequest = { includesAllFields: false, fields: [], conditions: [], notEmulated: [] };
  const seenFields = new Set<string>();
  for (const parameter of parameters) {
    const { keyword } = parameter;
    const field = keyword === "TYPE" && subject.keyword === "CHANNEL" ? "CHLTYPE" : toCanonicalAttribute(keyword);
    if (field === "WHERE" && seenFields.has(field)) throw createDuplicateParameterError(parameter);
    seenFields.add(field);
    if (field === "ALL") request.includesAllFields = true;
    else if (field === "SUMMARY") request.fields.push(...(view.summaryFields ?? []));
    else if (field === "WHERE") request.conditions.push(parseWhere(parameter, view));
    else if (field === "CMDSCOPE" || field === "QSGDISP") request.notEmulated.push(field);
    else if (view.fields.has(field) && parameter.values)
      request.conditions.push(...parseFilterShorthand(parameter, field));
    else if (view.fields.has(field)) request.fields.push(field);
    else if (view.ignoredFields?.includes(field)) request.notEmulated.push(field);
    else if (view.requiredFields.includes(field)) request.fields.push(field);
    else
      throw createUnknownKeywordError(parameter, `valid in DISPLAY ${subject.keyword}`, [
        ...view.fields,
        "ALL",
        "WHERE",
      ]);
  }
  return request;
}

function formatRow(row: DisplayRow): string {
  const displayedFields = Object.entries(row).map(([field, value]) => {
    if (flagAttributes.has(field)) return value === "YES" ? field : `NO${field}`;
    return `${field}(${escapeControlCharacters(value) || " "})`;
  });
  return `   ${displayedFields.join(" ")}`;
}

/**
 * If the command requests no fields, an exact name displays every attribute, and a generic name (ending in `*`)
 * displays the view's `summaryFields`.
 */
export function displayObjects(context: CommandContext, command: Command): CommandOutput {
  const { subject, parameters } = command;
  const isClusterQueue = parameters.some(
    ({ keyword, values }) => keyword === "TYPE" && values?.[0]?.text === "QCLUSTER",
  );
  const view = displayViews.get(isClusterQueue ? "QCLUSTER" : subject.keyword) as DisplayView;
  const matchesAll = subject.keyword === "QMGR" || (subject.keyword === "TPSTATUS" && getSingleValue(subject) === "#");
  const pattern = matchesAll ? "*" : getSingleValue(subject);
  const nameFilter = pattern.endsWith("*")
    ? { text: pattern.slice(0, -1), isGeneric: true }
    : { text: pattern, isGeneric: false };
  const { includesAllFields, fields, conditions, notEmulated } = parseRequest(view, command);
  context.network.runChannels();
  const candidateRows = view.getRows(context, nameFilter);
  if (candidateRows.length === 0 && !nameFilter.isGeneric) {
    const problem = `${context.name} has no ${subject.keyword} named ${quoteString(pattern)}.`;
    throw new MqError("MQRC_UNKNOWN_OBJECT_NAME", `${problem} MQSC converts unquoted names to uppercase.`);
  }
  const requestedFields =
    fields.length + notEmulated.length > 0 ? fields : nameFilter.isGeneric ? view.summaryFields : undefined;
  const displayedFields = [...view.requiredFields, ...(requestedFields ?? []), ...conditions.map(({ field }) => field)];
  const rows = candidateRows
    .filter((row) => conditions.every((condition) => condition.isMatch(row)))
    .map((row) => {
      const rowFields =
        includesAllFields || !requestedFields ? [...displayedFields, ...Object.keys(row)] : displayedFields;
      return Object.fromEntries(rowFields.flatMap((field) => (row[field] === undefined ? [] : [[field, row[field]]])));
    });
  return { output: [`${rows.length} found.`, ...rows.map(formatRow)].join("\n"), rows, notEmulated };
}
