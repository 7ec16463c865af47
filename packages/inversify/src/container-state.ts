import type { Container, ServiceIdentifier } from "inversify";
import { configurationError, Endpoint, type HandlerContext } from "waybill";
import type { MessageScope } from "./message-scope.ts";

// Several copies of this package can share a container, so the `Symbol.for` keys and the property names of
// `ContainerState` must not change.

/** Injects the `HandlerContext` of the current message. To inject the endpoint, use the class `Endpoint` as the id. */
export const handlerContextId: ServiceIdentifier<HandlerContext> = Symbol.for("waybill.HandlerContext");

/** Injects the current `MessageScope`, and caches it for the remainder of the inversify request. */
export const requestScopeId: ServiceIdentifier<MessageScope> = Symbol.for("waybill.MessageScope");

/**
 * Injects the current `MessageScope` without inversify's request cache, which dominates the cost of resolving a handler
 * with few dependencies. Valid only for arguments that are resolved synchronously at the start of the request.
 */
export const transientScopeId: ServiceIdentifier<MessageScope> = Symbol.for("waybill.PassingMessageScope");

const containerStateId: ServiceIdentifier<ContainerState> = Symbol.for("waybill.Ambient");

/** The state that Waybill's bindings read. It is stored in the container, so that endpoints can share a container. */
export interface ContainerState {
  /** Set only during the synchronous start of a resolution. After that, `requestScopeId` provides the cached value. */
  scope: MessageScope | undefined;
  /** For each endpoint, the binding ids of the singletons that inject `Endpoint` and that its handlers depend on. */
  readonly endpoints: Map<Endpoint, Set<number>>;
  /** The id of Waybill's binding of `Endpoint`. Undefined if the application has bound `Endpoint` itself. */
  endpointBinding: number | undefined;
}

/** The first call for a container also adds Waybill's bindings to it. */
export function getOrCreateContainerState(container: Container): ContainerState {
  if (container.isBound(containerStateId)) return container.get(containerStateId);
  const state: ContainerState = { scope: undefined, endpoints: new Map(), endpointBinding: undefined };
  container.bind(containerStateId).toConstantValue(state);
  const getCurrentScope = (): MessageScope => state.scope ?? throwNoMessageScope();
  container.bind(requestScopeId).toResolvedValue(getCurrentScope).inRequestScope();
  container.bind(transientScopeId).toResolvedValue(getCurrentScope).inTransientScope();
  container
    .bind(handlerContextId)
    .toResolvedValue((scope: MessageScope) => scope.context, [requestScopeId])
    .inTransientScope();
  const endpointId = Endpoint as unknown as ServiceIdentifier<Endpoint>;
  if (!container.isBound(endpointId)) {
    state.endpointBinding = container
      .bind(endpointId)
      .toDynamicValue(() => state.scope?.endpoint ?? getOnlyRunningEndpoint(state))
      .inTransientScope()
      .getIdentifier().id;
  }
  return state;
}

export function removeStoppedEndpoints({ endpoints }: ContainerState): void {
  for (const endpoint of endpoints.keys()) if (!endpoint.health().live) endpoints.delete(endpoint);
}

function throwNoMessageScope(): never {
  throw configurationError(
    "handlerContextId can be resolved only while the handlers of a message are being constructed. Inject it into a handler or a handler's dependency.",
  );
}

function getOnlyRunningEndpoint(state: ContainerState): Endpoint {
  removeStoppedEndpoints(state);
  const [endpoint] = state.endpoints.keys();
  if (endpoint !== undefined && state.endpoints.size === 1) return endpoint;
  const problem = `Cannot inject Endpoint outside a message: ${state.endpoints.size} running endpoints use this container, but exactly 1 is required.`;
  throw configurationError(`${problem} Start a single endpoint first, or bind Endpoint explicitly.`);
}
