import { quoteString } from "#internal";
import { MqError } from "../errors/mq-error.ts";
import { type Definition, formatLabel, getAttribute, isQueueType, type ObjectType } from "./definition.ts";

/**
 * The four queue types share one namespace. Client-connection channels have a namespace separate from other channels.
 */
export type Namespace = "QUEUE" | "CLNTCONN" | ObjectType;

export function getNamespace(type: ObjectType, channelType?: string): Namespace {
  if (isQueueType(type)) return "QUEUE";
  return type === "CHANNEL" && channelType === "CLNTCONN" ? "CLNTCONN" : type;
}

/** The object definitions of one queue manager. Each namespace is in creation order. */
export class ObjectRepository {
  readonly queueManagerName: string;
  readonly #namespaces = new Map<Namespace, Map<string, Definition>>();
  readonly #clusterReceivers = new Map<string, Definition>();
  #maxMessageBytes = 0;

  constructor(queueManagerName: string) {
    this.queueManagerName = queueManagerName;
  }

  /** The `QMGR` object. */
  get queueManagerDefinition(): Definition {
    return this.find("QMGR", this.queueManagerName) as Definition;
  }

  /** The queue manager's `MAXMSGL`, cached because every put reads it. */
  get maxMessageBytes(): number {
    return this.#maxMessageBytes;
  }

  find(namespace: Namespace, name: string): Definition | undefined {
    return this.#namespaces.get(namespace)?.get(name);
  }

  list(namespace?: Namespace): Definition[] {
    if (namespace !== undefined) return [...(this.#namespaces.get(namespace)?.values() ?? [])];
    return [...this.#namespaces.values()].flatMap((definitions) => [...definitions.values()]);
  }

  listClusterReceivers(): Definition[] {
    return [...this.#clusterReceivers.values()];
  }

  set(definition: Definition): void {
    const { type, name, attributes } = definition;
    const namespace = getNamespace(type, attributes.CHLTYPE);
    this.#namespaces.getOrInsertComputed(namespace, () => new Map()).set(name, definition);
    if (type === "QMGR") this.#maxMessageBytes = Number(getAttribute(definition, "MAXMSGL"));
    if (namespace !== "CHANNEL") return;
    this.#clusterReceivers.delete(name);
    if (attributes.CHLTYPE === "CLUSRCVR") this.#clusterReceivers.set(name, definition);
  }

  delete({ type, name, attributes }: Definition): void {
    const namespace = getNamespace(type, attributes.CHLTYPE);
    this.#namespaces.get(namespace)?.delete(name);
    if (namespace === "CHANNEL") this.#clusterReceivers.delete(name);
  }
}

/**
 * Creates the error for a missing queue. If name resolution passed through an alias queue whose `TARGET` is `name`,
 * `alias` is that alias queue.
 */
export function createUnknownQueueError(repository: ObjectRepository, name: string, alias?: Definition): MqError {
  const { queueManagerName } = repository;
  const upperCaseName = String(name).toUpperCase();
  const suggestion = repository.find("QUEUE", upperCaseName)
    ? `Names are case-sensitive, and MQSC converted this name to ${upperCaseName}. Use that name, or quote the name in the script.`
    : "Define the queue, or correct the name.";
  if (!alias) {
    return new MqError(
      "MQRC_UNKNOWN_OBJECT_NAME",
      `${queueManagerName} has no queue ${quoteString(String(name))}. ${suggestion}`,
    );
  }
  const problem = `${formatLabel(alias)} targets ${quoteString(name)}, which does not exist on ${queueManagerName}.`;
  return new MqError("MQRC_UNKNOWN_ALIAS_BASE_Q", `${problem} ${suggestion}`);
}
