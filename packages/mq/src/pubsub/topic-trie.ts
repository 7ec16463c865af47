import type { StoredMessage } from "../queues/message.ts";
import { SubscriberSet } from "./subscriber-set.ts";
import type { Subscription } from "./subscription.ts";

interface TrieNode {
  readonly level: string;
  readonly parent: TrieNode | undefined;
  readonly children: Map<string, TrieNode>;
  subscribers: SubscriberSet | undefined;
  /**
   * The last step that visited this node, which prevents one step from visiting it twice. A step matches one topic
   * level.
   */
  lastVisitedStep: number;
}

function createNode(level: string, parent?: TrieNode): TrieNode {
  return { level, parent, children: new Map(), subscribers: undefined, lastVisitedStep: 0 };
}

/** Indexes subscriptions by the levels of their patterns. Matching visits only the branches that can match. */
export class TopicTrie {
  readonly #root = createNode("");
  #step = 0;

  add(subscription: Subscription): void {
    const node = this.#getOrCreateNode(subscription.topic);
    node.subscribers ??= new SubscriberSet();
    node.subscribers.add(subscription);
  }

  delete(subscription: Subscription): void {
    let node = this.#getOrCreateNode(subscription.topic);
    node.subscribers?.delete(subscription);
    while (node.parent && node.children.size === 0 && !node.subscribers?.size) {
      node.parent.children.delete(node.level);
      node = node.parent;
    }
  }

  /** In a pattern, `+` matches one level and `#` matches zero or more. In `topic` both are literal. */
  collectCandidates(topic: string, message: StoredMessage | undefined, candidates: Set<Subscription>): void {
    let activeNodes: TrieNode[] = [];
    this.#step++;
    this.#visit(this.#root, activeNodes);
    for (let start = 0; start <= topic.length && activeNodes.length > 0;) {
      const separatorIndex = topic.indexOf("/", start);
      const end = separatorIndex < 0 ? topic.length : separatorIndex;
      const level = topic.slice(start, end);
      const nextNodes: TrieNode[] = [];
      this.#step++;
      for (const node of activeNodes) {
        if (node.level === "#") this.#visit(node, nextNodes);
        if (node.children.size === 0) continue;
        this.#visit(node.children.get(level), nextNodes);
        this.#visit(node.children.get("+"), nextNodes);
      }
      activeNodes = nextNodes;
      start = end + 1;
    }
    for (const node of activeNodes) node.subscribers?.collectCandidates(message, candidates);
  }

  /** Also visits the node's `#` child, because `#` can match zero levels. */
  #visit(startNode: TrieNode | undefined, activeNodes: TrieNode[]): void {
    for (let node = startNode; node && node.lastVisitedStep !== this.#step; node = node.children.get("#")) {
      node.lastVisitedStep = this.#step;
      activeNodes.push(node);
    }
  }

  #getOrCreateNode(pattern: string): TrieNode {
    let node = this.#root;
    for (const level of pattern.split("/")) {
      const child = node.children.get(level) ?? createNode(level, node);
      node.children.set(level, child);
      node = child;
    }
    return node;
  }
}
