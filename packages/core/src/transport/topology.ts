import { quoteString } from "../common/text.ts";
import { withTimeout } from "../common/timeout.ts";
import { type Binding, getEndpointQueue, type Queue } from "../envelope/address.ts";
import type { Link } from "./link.ts";
import type { Traits } from "./transport.ts";

/** The queues on which sends and durable subscriptions deliver messages to an endpoint. */
export function getInputQueues(endpointName: string, { expressQueue }: Traits): Queue[] {
  const roles = expressQueue ? (["input", "express"] as const) : (["input"] as const);
  return roles.map((role) => getEndpointQueue(endpointName, role));
}

/**
 * All permanent queues of a receiving endpoint, in creation order: the error and quarantine queues precede the input
 * queues, whose messages are moved to them.
 */
export function getEndpointQueues(endpointName: string, traits: Traits): Queue[] {
  return [
    getEndpointQueue(endpointName, "error"),
    getEndpointQueue(endpointName, "suspect"),
    ...getInputQueues(endpointName, traits),
  ];
}

export interface TopologyManagerDependencies {
  readonly link: Link;
  readonly brokerTimeoutMs: number;
  /** Aborting this signal rejects the calls in progress, whose timers would keep the process alive. */
  readonly closeSignal: AbortSignal;
}

/** Creates, binds and deletes queues, with a timeout on each call to the broker. */
export class TopologyManager {
  readonly #dependencies: TopologyManagerDependencies;

  constructor(dependencies: TopologyManagerDependencies) {
    this.#dependencies = dependencies;
  }

  /**
   * Creates the queue and the bindings that are missing. Never removes a binding, so an old replica cannot delete the
   * bindings of a newer replica.
   */
  async provision(queue: Queue, bindings: readonly Binding[] = []): Promise<void> {
    await this.#call("Creating", queue, (link) => link.provision(queue));
    await this.bind(queue, bindings);
  }

  async bind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    if (bindings.length > 0) await this.#call("Binding", queue, (link) => link.bind(queue, bindings));
  }

  async unbind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    if (bindings.length > 0) await this.#call("Unbinding", queue, (link) => link.unbind(queue, bindings));
  }

  /** Resolves with `undefined` if the transport cannot list bindings. */
  listBindings(queue: Queue): Promise<readonly Binding[] | undefined> {
    return this.#call("Listing the bindings of", queue, async (link) => link.bindings?.(queue));
  }

  deleteQueue(queue: Queue): Promise<void> {
    return this.#call("Deleting", queue, (link) => link.remove(queue));
  }

  #call<T>(action: string, queue: Queue, call: (link: Link) => Promise<T>): Promise<T> {
    const { link, brokerTimeoutMs, closeSignal } = this.#dependencies;
    return withTimeout(call(link), brokerTimeoutMs, `${action} queue ${quoteString(queue.name)}`, closeSignal);
  }
}
