import { toCommandValue } from "./mqsc-value.ts";

/** Values for the `+NAME+` inserts of automatic configuration. */
export type Inserts = Readonly<Record<string, string | undefined>>;

const insertPattern = /\+([A-Z]{1,32})\+/g;

/** If true, the line's trailing `+` closes an insert and is not a continuation character. */
export function endsWithInsert(line: string, inserts: Inserts): boolean {
  return line
    .matchAll(insertPattern)
    .some(
      ({ 0: placeholder, 1: name = "", index }) =>
        index + placeholder.length === line.length && inserts[name] !== undefined,
    );
}

/** Stops substituting once the total length of the inserted values exceeds `maxLength`. */
export function substituteInserts(text: string, inserts: Inserts, maxLength: number): string {
  let remainingLength = maxLength;
  return text.replace(insertPattern, (placeholder, name: string, index: number) => {
    const value = inserts[name];
    if (value === undefined || remainingLength < 0) return placeholder;
    const isWholeValue = text[index - 1] === "(" && text[index + placeholder.length] === ")";
    const replacement = isWholeValue ? (toCommandValue(value) ?? placeholder) : value;
    remainingLength -= replacement.length;
    return replacement;
  });
}
