import { type Definition, getAttribute } from "../objects/definition.ts";
import type { ObjectRepository } from "../objects/object-repository.ts";

/** A joined queue manager, reduced to the properties from which its cluster configuration is read. */
export interface ClusterHost {
  readonly name: string;
  readonly repository: ObjectRepository;
}

/** One instance of a cluster queue. */
export interface ClusterInstance {
  /** The queue manager that hosts the instance. */
  readonly host: ClusterHost;
  readonly definition: Definition;
}

/** Returns the clusters that a queue, topic or channel belongs to, according to its `CLUSTER` or `CLUSNL`. */
export function getClusters(repository: ObjectRepository, definition: Definition): string[] {
  const namelist = repository.find("NAMELIST", getAttribute(definition, "CLUSNL"));
  const listedNames = namelist ? getAttribute(namelist, "NAMES").split(",") : [];
  return [getAttribute(definition, "CLUSTER"), ...listedNames].filter((name) => name !== "");
}

/** A queue manager is a member of the clusters of its cluster-receiver channels. */
export function getMemberships(repository: ObjectRepository): string[] {
  return repository.listClusterReceivers().flatMap((receiver) => getClusters(repository, receiver));
}

/**
 * Finds a cluster-receiver channel of `target` in a cluster that `source` is a member of. If `clusters` is provided,
 * only those clusters are searched.
 */
export function findClusterChannel(
  source: ObjectRepository,
  { repository: target }: ClusterHost,
  clusters?: readonly string[],
): Definition | undefined {
  const memberships = getMemberships(source).filter((name) => clusters?.includes(name) ?? true);
  return target
    .listClusterReceivers()
    .find((receiver) => getClusters(target, receiver).some((name) => memberships.includes(name)));
}

/**
 * Finds the queues named `queueName` that the queue managers in `hosts` advertise to the queue manager of `repository`.
 */
export function findClusterInstances(
  repository: ObjectRepository,
  queueName: string,
  hosts: readonly ClusterHost[],
): ClusterInstance[] {
  return hosts.flatMap((host) => {
    const definition = host.repository.find("QUEUE", queueName);
    const isAdvertised = definition && findClusterChannel(repository, host, getClusters(host.repository, definition));
    return isAdvertised ? [{ host, definition }] : [];
  });
}
