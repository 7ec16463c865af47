import type { HandlerResolver } from "../pipeline/handler-resolver.ts";
import type { Endpoint } from "./endpoint.ts";

/** The adapter of a dependency injection container, for `useContainer`. */
export type Resolver = HandlerResolver<Endpoint>;
