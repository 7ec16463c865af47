import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Binding, Durability } from "waybill";
import { hashName } from "#internal";

/**
 * Keeps a routing key within 255 bytes: 18 bytes for the durability and the type hash, plus a dot and a word for each
 * of the 32 topic levels.
 */
const maxWordLength = 6;
const literalWordPattern = new RegExp(`^[\\w-]{1,${maxWordLength}}$`);

const durabilityWords = { durable: "d", express: "x", any: "*" } as const;

/** Creates the routing keys of events: `<d or x>.<hash of the type>`, followed by one word per topic level. */
export class RoutingKeyFactory {
  readonly #getTypeHash = memoize(hashName);
  readonly #getTopicWords = memoize(encodeTopic);

  createRoutingKey(durability: Durability, type: string, topic: string | undefined): string {
    const prefix = `${durabilityWords[durability]}.${this.#getTypeHash(type)}`;
    return topic === undefined ? prefix : `${prefix}.${this.#getTopicWords(topic)}`;
  }
}

/** Returns the binding key that matches the routing keys of exactly the events that the binding matches. */
export function createBindingKey(durability: Durability | "any", { type, pattern }: Binding): string {
  const words = pattern.split("/").map((level) => (level === "+" ? "*" : level === "#" ? level : encodeLevel(level)));
  return [durabilityWords[durability], hashName(type), ...words].join(".");
}

function encodeTopic(topic: string): string {
  return topic.split("/").map(encodeLevel).join(".");
}

function encodeLevel(level: string): string {
  return literalWordPattern.test(level) ? level : hash("sha256", level, "base64url").slice(0, maxWordLength);
}

function memoize(encode: (value: string) => string): (value: string) => string {
  // `maxSize`, unlike `max`, allocates nothing in advance.
  const cache = new LRUCache<string, string>({ maxSize: 4096, sizeCalculation: () => 1 });
  return (value) => {
    let encodedValue = cache.get(value);
    if (encodedValue === undefined) {
      encodedValue = encode(value);
      cache.set(value, encodedValue);
    }
    return encodedValue;
  };
}
