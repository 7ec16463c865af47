import { isTopicMatch } from "#internal";

export const defaultCriticalPatterns: readonly string[] = ["*audit*", "*payroll*"];

/** Returns the first pattern that matches any of `names`. */
export type CriticalNameMatcher = (...names: (string | undefined)[]) => string | undefined;

/** Matching is case-insensitive, and `*` in a pattern matches any substring. */
export function createCriticalNameMatcher(patterns: readonly string[]): CriticalNameMatcher {
  const compiledPatterns = patterns.map((pattern) => ({ pattern, topicFilter: toTopic(pattern, "#") }));
  return (...names) => {
    const topics = names.flatMap((name) => (name ? toTopic(name, "*") : []));
    return compiledPatterns.find(({ topicFilter }) => topics.some((topic) => isTopicMatch(topicFilter, topic)))
      ?.pattern;
  };
}

/**
 * Encodes each character of `text` as a topic level, and each `*` as `asteriskLevel`, so that `isTopicMatch` can match
 * the patterns. Unlike a `RegExp`, `isTopicMatch` has bounded backtracking.
 */
function toTopic(text: string, asteriskLevel: string): string {
  const levels = Array.from(text.toLowerCase(), (character) =>
    character === "*" ? asteriskLevel : character.codePointAt(0),
  );
  return levels.join("/");
}
