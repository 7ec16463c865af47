import { endsWithInsert, type Inserts, substituteInserts } from "./inserts.ts";

/** The text of one command, with its continuation lines joined. */
export interface CommandText {
  readonly text: string;
  /** The offset in `text` and the script line number of each segment. */
  readonly segments: readonly { readonly offset: number; readonly line: number }[];
}

export interface ScriptDialect {
  readonly inserts: Inserts;
  /**
   * Keyed by uppercase verb. Commands with these verbs are passed verbatim: inserts are not substituted, and double
   * quotes also delimit strings.
   */
  readonly customVerbs: ReadonlyMap<string, unknown> | undefined;
}

/** Maps an offset in a command's text to its line number in the script. */
export function getLineNumber({ segments }: CommandText, offset: number): number {
  let low = 0;
  for (let high = segments.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if ((segments[middle]?.offset ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return segments[low]?.line ?? 1;
}

export const maxCommandLength = 32_768;

/** Lazily yields the lines that are neither blank nor a comment starting in the first column. */
function* readLines(script: string): Generator<{ readonly text: string; readonly line: number }> {
  let line = 1;
  // The byte-order mark is skipped here, because it would prevent a comment on the first line from being recognized.
  for (let index = script.startsWith("\uFEFF") ? 1 : 0; index < script.length; line++) {
    let end = index;
    while (end < script.length && script[end] !== "\n" && script[end] !== "\r") end++;
    const text = script[index] === "*" ? "" : script.slice(index, end).trimEnd();
    if (text !== "") yield { text, line };
    index = end + (script.startsWith("\r\n", end) ? 2 : 1);
  }
}

/**
 * Splits a script into commands. A trailing `+` continues at the next line's first non-blank character, and a trailing
 * `-` at its first column. Neither inserts a space. Comments and blank lines are skipped, even inside a command. A `;`
 * also ends a command.
 */
export function* splitCommands(script: string, { inserts, customVerbs }: ScriptDialect): Generator<CommandText> {
  let text = "";
  let segments: { offset: number; line: number }[] = [];
  let preservesIndent = false;
  let openQuote = "";
  let isVerbatim = false;
  // A command that exceeds the length limit is always rejected, so its remaining text is discarded.
  const appendSegment = (segment: string, line: number): void => {
    if (segment === "" || text.length > maxCommandLength) return;
    segments.push({ offset: text.length, line });
    text += isVerbatim ? segment : substituteInserts(segment, inserts, maxCommandLength);
  };
  const flushCommand = (): CommandText[] => {
    const commands = text.length > maxCommandLength || text.trim() !== "" ? [{ text, segments }] : [];
    [text, segments, openQuote] = ["", [], ""];
    return commands;
  };
  const beginCommand = (initialText: string): void => {
    isVerbatim = customVerbs?.has(/^\s*([^\s;]*)/.exec(initialText)?.[1]?.toUpperCase() ?? "") ?? false;
  };
  for (const { text: lineText, line } of readLines(script)) {
    // Indented comments are allowed, for scripts in template literals. Inside a quoted value, only a `*` in the first
    // column starts a comment.
    if (openQuote === "" && lineText.trimStart().startsWith("*")) continue;
    let content: string = preservesIndent ? lineText : lineText.trimStart();
    preservesIndent = content.endsWith("-");
    const isContinued = preservesIndent || (content.endsWith("+") && !endsWithInsert(content, inserts));
    if (isContinued) content = content.slice(0, -1);
    if (text === "") beginCommand(content);
    let segmentStart = 0;
    for (let index = 0; index < content.length; index++) {
      const character = content[index] as string;
      if (character === openQuote) openQuote = "";
      else if (character === "'" || (isVerbatim && character === '"')) openQuote ||= character;
      if (character !== ";" || openQuote !== "") continue;
      appendSegment(content.slice(segmentStart, index), line);
      if (text !== "") yield* flushCommand();
      while (/[\s;]/.test(content[index + 1] ?? "")) index++;
      if (content[index + 1] === "*") index = content.length;
      segmentStart = index + 1;
      beginCommand(content.slice(segmentStart));
    }
    appendSegment(content.slice(segmentStart), line);
    if (!isContinued) yield* flushCommand();
  }
  yield* flushCommand();
}
