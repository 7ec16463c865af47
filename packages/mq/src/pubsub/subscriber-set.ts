import type { PropertyValue, StoredMessage } from "../queues/message.ts";
import type { Subscription } from "./subscription.ts";

/**
 * The subscriptions to one topic string. A subscription whose selector requires a property value is indexed by that
 * value.
 */
export class SubscriberSet {
  readonly #subscriptions = new Set<Subscription>();
  readonly #unindexedSubscriptions = new Set<Subscription>();
  readonly #byProperty = new Map<string, Map<PropertyValue, Set<Subscription>>>();

  get size(): number {
    return this.#subscriptions.size;
  }

  add(subscription: Subscription): void {
    const indexKeys = subscription.selector?.indexKeys;
    this.#subscriptions.add(subscription);
    if (!indexKeys) this.#unindexedSubscriptions.add(subscription);
    for (const [property, value] of indexKeys ?? []) {
      const byValue = this.#byProperty.getOrInsertComputed(property, () => new Map());
      byValue.getOrInsertComputed(value, () => new Set()).add(subscription);
    }
  }

  delete(subscription: Subscription): void {
    this.#subscriptions.delete(subscription);
    this.#unindexedSubscriptions.delete(subscription);
    for (const [property, value] of subscription.selector?.indexKeys ?? []) {
      const byValue = this.#byProperty.get(property);
      byValue?.get(value)?.delete(subscription);
      if (byValue?.get(value)?.size === 0) byValue.delete(value);
      if (byValue?.size === 0) this.#byProperty.delete(property);
    }
  }

  /**
   * Adds to `candidates` the subscriptions whose selector could accept `message`, or every subscription if `message` is
   * `undefined`.
   */
  collectCandidates(message: StoredMessage | undefined, candidates: Set<Subscription>): void {
    for (const subscription of message ? this.#unindexedSubscriptions : this.#subscriptions)
      candidates.add(subscription);
    if (!message || this.#byProperty.size === 0) return;
    for (const property in message.properties) {
      const indexedSubscriptions = this.#byProperty.get(property)?.get(message.properties[property] as PropertyValue);
      if (indexedSubscriptions) for (const subscription of indexedSubscriptions) candidates.add(subscription);
    }
  }
}
