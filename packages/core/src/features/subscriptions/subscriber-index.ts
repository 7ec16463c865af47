import type { Binding } from "../../envelope/address.ts";
import type { Envelope } from "../../envelope/envelope.ts";
import { getTypeHierarchy, isTopicMatch } from "../../envelope/topics.ts";

interface SubscribersByPattern<T> {
  /** Patterns without wildcards need one lookup, even if thousands of subscribers each have their own topic. */
  readonly literal: Map<string, Set<T>>;
  readonly wildcard: Map<string, Set<T>>;
}

/** Indexes subscribers by wire name and topic pattern. */
export class SubscriberIndex<T> {
  readonly #byType = new Map<string, SubscribersByPattern<T>>();

  get bindings(): Binding[] {
    return [...this.#byType].flatMap(([type, { literal, wildcard }]) =>
      [...literal.keys(), ...wildcard.keys()].map((pattern) => ({ type, pattern })),
    );
  }

  has(binding: Binding): boolean {
    return this.#getPatternMap(binding).has(binding.pattern);
  }

  add(binding: Binding, subscriber: T): void {
    this.#getPatternMap(binding).getOrInsert(binding.pattern, new Set()).add(subscriber);
  }

  delete(binding: Binding, subscriber: T): void {
    const patternMap = this.#getPatternMap(binding);
    const subscribers = patternMap.get(binding.pattern);
    if (subscribers?.delete(subscriber) && subscribers.size === 0) patternMap.delete(binding.pattern);
  }

  findSubscribers(envelope: Envelope): Set<T> {
    const topic = envelope.details?.topic;
    const matches = new Set<T>();
    for (const type of getTypeHierarchy(envelope)) {
      const byPattern = this.#byType.get(type);
      if (byPattern === undefined) continue;
      if (topic !== undefined) for (const subscriber of byPattern.literal.get(topic) ?? []) matches.add(subscriber);
      for (const [pattern, subscribers] of byPattern.wildcard) {
        if (isTopicMatch(pattern, topic)) for (const subscriber of subscribers) matches.add(subscriber);
      }
    }
    return matches;
  }

  #getPatternMap({ type, pattern }: Binding): Map<string, Set<T>> {
    const byPattern = this.#byType.getOrInsertComputed(type, () => ({ literal: new Map(), wildcard: new Map() }));
    return /[+#]/.test(pattern) ? byPattern.wildcard : byPattern.literal;
  }
}
