/** Maximum sizes that apply on every transport. */
export interface Limits {
  /** Size of a message body, with or without a claim check. */
  readonly bodyBytes: number;
  /** Size of a message's user headers, serialized as JSON. */
  readonly headerBytes: number;
  /** Nesting depth of a message body. */
  readonly nestingDepth: number;
  /** UTF-8 length of a wire name, an endpoint name or a message id. */
  readonly nameBytes: number;
  /** UTF-8 length of a topic or a topic pattern. */
  readonly topicBytes: number;
  /** Number of levels in a topic or a topic pattern. */
  readonly topicLevels: number;
  /** Reserved in every message, so that failure details can be added without exceeding the transport's limit. */
  readonly failureBytes: number;
}

export const limits: Limits = {
  bodyBytes: 128 * 1024 * 1024,
  headerBytes: 24 * 1024,
  nestingDepth: 128,
  nameBytes: 200,
  topicBytes: 1024,
  topicLevels: 32,
  failureBytes: 4096,
};

export function areHeadersWithinLimit(headers: Readonly<Record<string, string>>): boolean {
  let characterCount = 0;
  for (const name in headers) characterCount += name.length + (headers[name] as string).length + 1;
  // JSON encodes a character in at most six bytes, so only large headers need to be serialized and measured.
  return characterCount * 6 < limits.headerBytes || Buffer.byteLength(JSON.stringify(headers)) <= limits.headerBytes;
}

export function isTopicWithinLimits(topic: string): boolean {
  if (topic.length < limits.topicLevels) return true;
  return Buffer.byteLength(topic) <= limits.topicBytes && topic.split("/").length <= limits.topicLevels;
}
