import { hash } from "node:crypto";

/** A broker's constraints on the names of its queues and topics. */
export interface NameRules {
  readonly maxLength: number;
  /** Matches the complete names that the broker accepts unchanged and treats as distinct. */
  readonly valid: RegExp;
  /** A character that the broker allows between letters. */
  readonly separator: string;
}

const hashLength = 16;
const hashSuffixPattern = new RegExp(`[0-9a-f]{${hashLength}}$`);

/** Returns the first 16 hex digits of the SHA-256 of `text`. Stored names depend on it, so it must never change. */
export function hashName(text: string): string {
  return hash("sha256", text).slice(0, hashLength);
}

/**
 * Returns `name` if the broker allows it, and otherwise a readable prefix followed by a hash. A name that already ends
 * in 16 hex digits is also mapped, so that two names never collide.
 */
export function brokerName(name: string, rules: NameRules): string {
  if (name.length <= rules.maxLength && rules.valid.test(name) && !hashSuffixPattern.test(name)) return name;
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ["q"];
  const prefix = words.join(rules.separator).slice(0, rules.maxLength - hashLength - 1);
  return `${prefix.endsWith(rules.separator) ? prefix : prefix + rules.separator}${hashName(name)}`;
}
