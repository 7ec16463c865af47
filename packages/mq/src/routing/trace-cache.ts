import { validateTopicString } from "../pubsub/topic-tree.ts";
import type { QueueAddress } from "../queues/message.ts";
import type { Path } from "./path.ts";
import type { Route } from "./route.ts";
import { type TraceHost, Tracer } from "./tracer.ts";

/** A queue name, a queue on a specific queue manager, or a topic string. */
export type Destination = string | QueueAddress | { readonly topic: string };

/** Traces paths from one queue manager, and caches the routes that are known to be free of loops. */
export class TraceCache {
  readonly #host: TraceHost;
  /** Needs no invalidation, because every change of a definition creates new `Route` objects. */
  readonly #loopFreeRoutes = new WeakSet<Route>();

  constructor(host: TraceHost) {
    this.#host = host;
  }

  traceNextPut(destination: Destination, persistent: boolean | undefined): Path {
    const address = typeof destination === "string" ? { queue: destination } : destination;
    if ("topic" in address) return this.#traceTopic(address.topic, persistent, false)[0] as Path;
    const { queue, queueManager = "" } = address;
    return this.traceRoute(this.#host.router.selectRoute(queue, queueManager, "inquire"), persistent);
  }

  traceRoute(route: Route, persistent: boolean | undefined): Path {
    return new Tracer(route.defaults, persistent, false).traceRoute(this.#host, route)[0] as Path;
  }

  traceAllPaths(destination: Destination, persistent: boolean | undefined): Path[] {
    const address = typeof destination === "string" ? { queue: destination } : destination;
    if ("topic" in address) return this.#traceTopic(address.topic, persistent, true);
    const routes = this.#host.router.getRoutes(address.queue, address.queueManager);
    return routes.flatMap((route) => new Tracer(route.defaults, persistent, true).traceRoute(this.#host, route));
  }

  /** Throws if a message on `route` would circulate between channels indefinitely. */
  assertNoLoop(route: Route): void {
    if (this.#loopFreeRoutes.has(route)) return;
    const { loops, problem } = this.traceRoute(route, false);
    if (loops) throw problem;
    this.#loopFreeRoutes.add(route);
  }

  #traceTopic(topic: string, persistent: boolean | undefined, followsAllBranches: boolean): Path[] {
    const settings = this.#host.topics.getSettings(validateTopicString(topic));
    return new Tracer(settings, persistent, followsAllBranches).traceTopic(this.#host, topic);
  }
}
