import { type ClusterHost, findClusterChannel } from "../channels/cluster.ts";
import type { NetworkView } from "../channels/network.ts";
import type { ObjectRepository } from "../objects/object-repository.ts";
import type { StoredMessage } from "../queues/message.ts";
import type { Subscription } from "./subscription.ts";
import type { SubscriptionRegistry } from "./subscription-registry.ts";
import type { TopicTree } from "./topic-tree.ts";

/** A joined queue manager, reduced to the properties that determine whether it subscribes to a clustered topic. */
export interface SubscriberHost extends ClusterHost {
  readonly matcher: SubscriptionMatcher;
}

export interface SubscriptionMatcherDependencies {
  readonly repository: ObjectRepository;
  readonly topics: TopicTree;
  readonly subscriptions: SubscriptionRegistry;
  readonly network: NetworkView<SubscriberHost>;
}

/** True if `WILDCARD(BLOCK)` on the topic string `blockedAt` excludes a subscription to `pattern`. */
export function isBlockedByWildcard(pattern: string, blockedAt: string | undefined): boolean {
  return blockedAt !== undefined && !`${pattern}/`.startsWith(`${blockedAt}/`);
}

/**
 * Determines the recipients of a publication. If `message` is `undefined`, the methods return every potential
 * recipient, ignoring selectors and whether a consumer is connected.
 */
export class SubscriptionMatcher {
  readonly #dependencies: SubscriptionMatcherDependencies;

  constructor(dependencies: SubscriptionMatcherDependencies) {
    this.#dependencies = dependencies;
  }

  /** Finds the local subscriptions that must receive a copy. */
  findSubscriptions(topic: string, message: StoredMessage | undefined, isFromCluster: boolean): Subscription[] {
    const { topics, subscriptions } = this.#dependencies;
    const { blockedAt, attributes } = topics.getSettings(topic);
    const matches: Subscription[] = [];
    for (const subscription of subscriptions.findCandidates(topic, message)) {
      const { selector, requiresConsumer, definition } = subscription;
      if (isBlockedByWildcard(subscription.topic, blockedAt)) continue;
      if (isFromCluster && (attributes.SUBSCOPE === "QMGR" || definition.attributes.SUBSCOPE === "QMGR")) continue;
      if (message && selector && selector.evaluate(message) !== true) continue;
      if (message && requiresConsumer && !subscriptions.hasConsumer(subscription)) continue;
      matches.push(subscription);
    }
    return matches;
  }

  /** Finds the other members of a clustered topic's cluster that have a matching subscription. */
  findSubscribedMembers(topic: string, message: StoredMessage | undefined): SubscriberHost[] {
    const { repository, topics, network } = this.#dependencies;
    if (network.size === 1) return [];
    const { clusters, attributes } = topics.getSettings(topic);
    if (clusters.length === 0 || attributes.PUBSCOPE === "QMGR") return [];
    return network
      .getPeers()
      .filter(
        (peer) =>
          findClusterChannel(repository, peer, clusters) &&
          peer.matcher.findSubscriptions(topic, message, true).length > 0,
      );
  }
}
