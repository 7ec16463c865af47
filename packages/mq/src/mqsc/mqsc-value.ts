/** Quotes `text` if necessary. Returns `undefined` if it contains a line break or NUL, for which MQSC has no escape. */
export function toCommandValue(text: string): string | undefined {
  if (/[\r\n\0]/.test(text)) return undefined;
  return /^[A-Z0-9._]+$/.test(text) ? text : `'${text.replaceAll("'", "''") || " "}'`;
}

/**
 * Formats `text` so that an MQSC script parses it unchanged. Returns `undefined` if `text` contains a line break or
 * NUL.
 */
export function mqscValue(text: string): string | undefined {
  // A continuation inside a +NAME+ sequence prevents it from being substituted as an insert.
  return toCommandValue(text)?.replace(/\+(?=[A-Z]+\+)/g, "+-\n");
}
