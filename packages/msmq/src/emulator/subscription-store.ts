import type { Binding, Envelope } from "waybill";
import { getTypeHierarchy, isTopicMatch } from "#internal";

/** The bindings of one machine's queues. MSMQ has no publish/subscribe, so a publisher sends a copy to each queue. */
export class SubscriptionStore {
  /** Topic patterns, keyed by message type and then by queue name. */
  readonly #patternsByType = new Map<string, Map<string, Set<string>>>();

  add(queueName: string, { type, pattern }: Binding): void {
    const patternsByQueue = this.#patternsByType.getOrInsertComputed(type, () => new Map());
    patternsByQueue.getOrInsertComputed(queueName, () => new Set()).add(pattern);
  }

  remove(queueName: string, { type, pattern }: Binding): void {
    const patternsByQueue = this.#patternsByType.get(type);
    const patterns = patternsByQueue?.get(queueName);
    patterns?.delete(pattern);
    if (patterns?.size === 0) patternsByQueue?.delete(queueName);
    if (patternsByQueue?.size === 0) this.#patternsByType.delete(type);
  }

  getBindings(queueName: string): Binding[] {
    return [...this.#patternsByType].flatMap(([type, patternsByQueue]) =>
      Array.from(patternsByQueue.get(queueName) ?? [], (pattern) => ({ type, pattern })),
    );
  }

  getMatchingQueues(event: Envelope): Set<string> {
    const matchingQueues = new Set<string>();
    for (const type of getTypeHierarchy(event)) {
      for (const [queueName, patterns] of this.#patternsByType.get(type) ?? []) {
        for (const pattern of patterns) {
          if (isTopicMatch(pattern, event.details?.topic)) matchingQueues.add(queueName);
        }
      }
    }
    return matchingQueues;
  }
}
