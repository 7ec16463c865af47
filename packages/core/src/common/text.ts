const controlCharacterPattern = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Replaces control characters with `\uXXXX`, so that message content cannot control a terminal or forge a log line. */
export function escapeControlCharacters(text: string): string {
  return text.replace(
    controlCharacterPattern,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Quotes a user-provided string for an error message, truncated to 120 characters. */
export function quoteString(text: string): string {
  return JSON.stringify(text.length > 120 ? `${text.slice(0, 120)}…` : text);
}
