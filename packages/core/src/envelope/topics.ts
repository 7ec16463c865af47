import { type ErrorCode, WaybillError } from "../common/errors.ts";
import { isTopicWithinLimits, limits } from "../common/limits.ts";
import { quoteString } from "../common/text.ts";
import { formatValue } from "../common/validation.ts";
import type { Binding } from "./address.ts";
import type { Envelope } from "./envelope.ts";

/** The default pattern of a subscription, and the only pattern that matches an event without a topic. */
export const anyTopic = "#";

/** Validates a topic or a pattern. In a topic, `+` and `#` are literal characters. */
export function validateTopic(topic: unknown, code: ErrorCode): string {
  if (typeof topic !== "string" || topic === "" || !topic.isWellFormed()) {
    const expected = 'a non-empty, well-formed string such as "market/price"';
    throw new WaybillError(code, `The topic must be ${expected}, but is ${formatValue(topic)}. Omit it for no topic.`);
  }
  if (!isTopicWithinLimits(topic)) {
    const limit = `${limits.topicBytes} bytes or ${limits.topicLevels} levels`;
    throw new WaybillError(code, `The topic ${quoteString(topic)} exceeds the limit of ${limit}. Shorten it.`);
  }
  return topic;
}

/**
 * Rewrites each run of wildcards to contain at most one `#`, at its end. Equivalent patterns then produce one binding,
 * and the broker does not backtrack over every way to distribute levels among several `#` wildcards.
 */
export function normalizePattern(pattern: string): string {
  const levels: string[] = [];
  for (const level of pattern.split("/")) {
    const followsHash = levels.at(-1) === "#";
    if (followsHash && level === "+") levels.splice(-1, 0, level);
    else if (!followsHash || level !== "#") levels.push(level);
  }
  return levels.join("/");
}

/** `/` separates levels, `+` matches one level and `#` matches zero or more. Takes O(pattern × topic) time at worst. */
export function isTopicMatch(pattern: string, topic: string | undefined): boolean {
  if (pattern === anyTopic) return true;
  if (topic === undefined) return false;
  // Each offset is the start of a level, and exceeds the string's length when no level remains.
  let patternOffset = 0;
  let backtrackPatternOffset = -1;
  let backtrackTopicOffset = 0;
  for (let topicOffset = 0; topicOffset <= topic.length;) {
    const topicLevelEnd = findLevelEnd(topic, topicOffset);
    if (hasLevelAt(pattern, patternOffset, "#")) {
      patternOffset += 2;
      backtrackPatternOffset = patternOffset;
      backtrackTopicOffset = topicOffset;
    } else if (
      hasLevelAt(pattern, patternOffset, "+") ||
      hasLevelAt(pattern, patternOffset, topic.slice(topicOffset, topicLevelEnd))
    ) {
      patternOffset = findLevelEnd(pattern, patternOffset) + 1;
      topicOffset = topicLevelEnd + 1;
    } else if (backtrackPatternOffset >= 0) {
      patternOffset = backtrackPatternOffset;
      backtrackTopicOffset = findLevelEnd(topic, backtrackTopicOffset) + 1;
      topicOffset = backtrackTopicOffset;
    } else return false;
  }
  while (hasLevelAt(pattern, patternOffset, "#")) patternOffset += 2;
  return patternOffset > pattern.length;
}

function findLevelEnd(text: string, start: number): number {
  const slashIndex = text.indexOf("/", start);
  return slashIndex < 0 ? text.length : slashIndex;
}

function hasLevelAt(pattern: string, start: number, level: string): boolean {
  const end = start + level.length;
  return (end === pattern.length || (end < pattern.length && pattern[end] === "/")) && pattern.startsWith(level, start);
}

/** Returns the wire names that a binding can match: the envelope's type, then its base types. */
export function getTypeHierarchy(envelope: Envelope): readonly string[] {
  return [envelope.type, ...(envelope.details?.ancestors ?? [])];
}

/** Whether `binding` names the envelope's type or one of its base types, and its pattern matches the topic. */
export function bindingMatches(binding: Binding, envelope: Envelope): boolean {
  const { type, details } = envelope;
  const isTypeMatch = binding.type === type || (details?.ancestors?.includes(binding.type) ?? false);
  return isTypeMatch && isTopicMatch(binding.pattern, details?.topic);
}
