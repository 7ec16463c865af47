import type { ChannelManager } from "../channels/channel-manager.ts";
import { MqError } from "../errors/mq-error.ts";
import { formatLabel } from "../objects/definition.ts";
import type { LocalQueue } from "../queues/local-queue.ts";
import { NameResolution, type NameResolutionDependencies } from "./name-resolution.ts";
import { RevisionCache } from "./revision-cache.ts";
import type { QueueRoute, Route } from "./route.ts";

export interface RouterDependencies extends NameResolutionDependencies {
  readonly channels: Pick<ChannelManager, "isMemberReachable">;
}

interface ResolvedName {
  readonly routes: readonly Route[];
  roundRobinCount: number;
}

/** Resolves queue names, and balances puts across the instances of a cluster queue. */
export class Router {
  readonly #dependencies: RouterDependencies;
  readonly #byName: RevisionCache<ResolvedName>;
  readonly #byAddress: RevisionCache<ResolvedName>;

  constructor(dependencies: RouterDependencies) {
    this.#dependencies = dependencies;
    this.#byName = new RevisionCache(dependencies.network);
    this.#byAddress = new RevisionCache(dependencies.network);
  }

  /** Returns every route that a put to this name could use. */
  getRoutes(queue: string, queueManager = ""): readonly Route[] {
    return this.#resolveName(queue, queueManager).routes;
  }

  /** Returns the route of the next put. The round-robin index advances only if `purpose` is `"put"`. */
  selectRoute(queue: string, queueManager: string, purpose: "put" | "inquire"): Route {
    const resolved = this.#resolveName(queue, queueManager);
    if (resolved.routes.length === 1) return resolved.routes[0] as Route;
    let routes = resolved.routes.filter((route) => !route.inhibitedBy);
    if (routes.length === 0) {
      const problem = `Every instance of the cluster queue ${queue} has PUT(DISABLED).`;
      throw new MqError("MQRC_CLUSTER_PUT_INHIBITED", `${problem} Alter an instance to PUT(ENABLED).`);
    }
    routes = filterByMaxScore(routes, (route) => getWorkloadAttribute(route, "CLWLRANK"));
    routes = filterByMaxScore(routes, (route) =>
      Number(this.#dependencies.channels.isMemberReachable(route.transmission?.member)),
    );
    routes = filterByMaxScore(routes, (route) => getWorkloadAttribute(route, "CLWLPRTY"));
    return routes[(purpose === "put" ? resolved.roundRobinCount++ : resolved.roundRobinCount) % routes.length] as Route;
  }

  /** Returns the route that forwards a publication to another cluster member. */
  getPublicationRoute(member: string): QueueRoute {
    return new NameResolution(this.#dependencies).resolvePublication(member);
  }

  /**
   * Resolves `name` to a local queue. If `purpose` is `"get"`, throws if the queue or its alias has `GET(DISABLED)`.
   */
  resolveInputQueue(name: string, purpose: "get" | "inquire"): LocalQueue {
    const [route] = this.getRoutes(name);
    if (!route || route.transmission || typeof route.target === "string") {
      const problem = `${name} does not resolve to a local queue on ${this.#dependencies.repository.queueManagerName}.`;
      throw new MqError(
        "MQRC_OPTION_NOT_VALID_FOR_TYPE",
        `${problem} Connect to the queue manager that hosts the queue.`,
      );
    }
    const inhibitedBy = purpose === "get" && route.steps.find((step) => step.definition.attributes.GET === "DISABLED");
    if (inhibitedBy) {
      throw new MqError(
        "MQRC_GET_INHIBITED",
        `${formatLabel(inhibitedBy.definition)} has GET(DISABLED). Alter it to GET(ENABLED).`,
      );
    }
    return route.target;
  }

  #resolveName(queue: string, queueManager: string): ResolvedName {
    const cache = queueManager === "" ? this.#byName : this.#byAddress;
    const key = queueManager === "" ? queue : `${queueManager.length} ${queueManager}${queue}`;
    return (
      cache.get(key) ??
      cache.set(key, {
        routes: new NameResolution(this.#dependencies).resolve(queue, queueManager),
        roundRobinCount: 0,
      })
    );
  }
}

/** Reads an attribute of the cluster queue instance, which precedes the transmission queue on a remote route. */
function getWorkloadAttribute(route: Route, name: string): number {
  return Number(route.steps.at(route.transmission ? -2 : -1)?.definition.attributes[name] ?? 0);
}

function filterByMaxScore(routes: readonly Route[], getScore: (route: Route) => number): Route[] {
  const maxScore = Math.max(...routes.map(getScore));
  return routes.filter((route) => getScore(route) === maxScore);
}
