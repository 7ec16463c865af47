const secretNameSource = String.raw`(?:password|passwd|pwd|AccountKey|SharedAccessKey|SharedAccessSignature|\bsig)`;
const secretHeaderPattern = new RegExp(`${secretNameSource}$|^authorization$`, "i");
const possibleSecretPattern = new RegExp(`@|${secretNameSource}`, "i");

/** In an HTTP or WebSocket URL, digits before the path are a port, and any `@` after them is part of the path. */
const urlPasswordPattern = /(:\\?\/\\?\/[^\s:/?#["]{0,256}:)(?!(?<=(?:http|ws)s?\1)\d{1,5}\\?[/?#])[^\s"]{0,1024}@/g;

/** Each level of JSON nesting adds backslashes before a quote. A value's two quotes have equal backslash counts. */
const quotedValueSource = [
  String.raw`(?<quote>(?<depth>\\{0,15})["'\x60])`,
  String.raw`(?:\k<depth>\\(?:\k<quote>|\k<depth>\\|.)|\k<quote>\k<quote>|(?!\k<quote>).){0,4096}\k<quote>?`,
].join("");
const bracedValueSource = String.raw`\{(?:[^}]|\}\}){0,1024}\}`;
/** In a connection string, an unquoted value extends to the next semicolon, and can contain spaces. */
const unquotedValueSource = String.raw`(?:[^;&"\n]|&(?!\w+=)){1,256}(?=;)|(?:[^\s;&"]|&(?!\w+=)){1,4096}(?<![\\'])`;
const assignmentPattern = new RegExp(
  String.raw`(${secretNameSource})\s*=\s*(?:${quotedValueSource}|${bracedValueSource}|${unquotedValueSource})`,
  "gis",
);

/**
 * Matches a string property in JSON or in `util.inspect` output, or an MQSC attribute. The lookahead prevents the
 * closing quote of a JSON string from being treated as the opening quote of a value.
 */
const stringFieldPattern = new RegExp(
  String.raw`(${secretNameSource}(?:\\*["']\s*:\s*|\s*[:(]\s*(?!\\*"[,}\]])))${quotedValueSource}`,
  "gi",
);
const numberOrArrayFieldPattern = new RegExp(
  String.raw`(${secretNameSource}(\\*["'])?\s*:\s*)(?:-?\d[\d.e+-]*|\[[^\]]{0,1024}\])(?=\s*(?:[,}]|\\+[rn]))`,
  "gi",
);

/** Replaces each password or key in `text` with `***`. Recognizes URLs, connection strings and named fields. */
export function redactSecrets(text: string): string {
  if (!possibleSecretPattern.test(text)) return text;
  return text
    .replace(urlPasswordPattern, "$1***@")
    .replace(assignmentPattern, "$1=***")
    .replace(stringFieldPattern, "$1$<quote>***$<quote>")
    .replace(numberOrArrayFieldPattern, "$1$2***$2");
}

/** Returns a deep copy of the JSON-like value `data`, with `redactSecrets` applied to every string value. */
export function redactData<T>(data: T): T {
  if (typeof data === "string") return redactSecrets(data) as T;
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(redactData) as T;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, redactData(value)])) as T;
}

export function redactHeaders(headers: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [
      name,
      secretHeaderPattern.test(name) ? "***" : redactSecrets(value),
    ]),
  );
}
