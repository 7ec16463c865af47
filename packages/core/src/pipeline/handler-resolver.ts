import type { HandlerClass, HandlerContext, HandlerObject } from "./handler.ts";

/** The interface between core and a dependency injection container. `Owner` is the type of the endpoint. */
export interface HandlerResolver<Owner> {
  /** Called at startup, and by `endpoint.subscribe`. Throws if one of the classes cannot be instantiated. */
  check?(handlers: readonly HandlerClass[], endpoint: Owner): void | Promise<void>;
  /**
   * Called for each attempt, with the classes of all the message's handlers. Core passes the same array instance for
   * the same classes, so `handlers` can be used as a cache key.
   */
  createScope(
    handlers: readonly HandlerClass[],
    context: HandlerContext,
    endpoint: Owner,
  ): ResolverScope | Promise<ResolverScope>;
}

export interface ResolverScope {
  /** One instance for each class, in the same order. */
  readonly handlers: readonly HandlerObject<never>[];
  /** Called after the handlers, whether or not they failed. An error from `dispose` fails the attempt. */
  dispose?(): unknown;
}
