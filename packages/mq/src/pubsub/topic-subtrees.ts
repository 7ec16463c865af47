import { isTopicMatch } from "#internal";
import type { NetworkView } from "../channels/network.ts";
import { maxTopicLength } from "../objects/attribute-rules.ts";
import type { PathStep } from "../routing/route.ts";
import { isBlockedByWildcard } from "./subscription-matcher.ts";
import type { TopicHost, TopicTree } from "./topic-tree.ts";

/** A subtree of the topic tree in which a subscription's pattern has matches. */
export interface TopicSubtree {
  /** A topic string in the subtree that the pattern matches. */
  readonly topic: string;
  /** The topic object whose `WILDCARD(BLOCK)` excludes the subtree's publications from the subscription. */
  readonly blockedBy: PathStep | undefined;
  /** The topic object whose `CAPEXPRY` limits the lifetime of the subtree's publications. */
  readonly cappedBy: PathStep | undefined;
}

/**
 * Returns one subtree for `pattern` itself, and one subtree for each topic object at or below which `pattern` matches a
 * topic.
 */
export function findTopicSubtrees(topics: TopicTree, network: NetworkView<TopicHost>, pattern: string): TopicSubtree[] {
  const levels = pattern.split("/");
  const wildcardIndex = levels.findIndex((level) => level === "#" || level === "+");
  const prefix = levels.slice(0, wildcardIndex).join("/");
  const queueManagers = wildcardIndex < 0 ? [] : network.getMembers();
  const subtreeTopics = queueManagers
    .flatMap((queueManager) => queueManager.topics.findTopicStrings(prefix))
    .flatMap((root) => findMatchInSubtree(root, levels) ?? []);
  return [...new Set([pattern, ...subtreeTopics])]
    .filter((topic) => topic.length <= maxTopicLength)
    .map((topic) => {
      const { blockedAt, blockedBy, cappedBy } = topics.getSettings(topic);
      return { topic, blockedBy: isBlockedByWildcard(pattern, blockedAt) ? blockedBy : undefined, cappedBy };
    });
}

/**
 * Finds a topic string at or below `root` that the pattern `levels` matches. A wildcard character is literal in a
 * published topic string, so in the result it represents a level that has no topic object.
 */
function findMatchInSubtree(root: string, levels: readonly string[]): string | undefined {
  const endIndex = levels.findIndex((_, index) => isTopicMatch(levels.slice(0, index + 1).join("/"), root));
  return endIndex < 0
    ? undefined
    : [root, ...levels.slice(levels[endIndex] === "#" ? endIndex : endIndex + 1)].join("/");
}
