import type { Container, Factory, ServiceIdentifier } from "inversify";
import { configurationError, type HandlerClass, type HandlerObject, type Resolver, type ResolverScope } from "waybill";
import { getOrCreateContainerState, requestScopeId, transientScopeId } from "./container-state.ts";
import { MessageScope } from "./message-scope.ts";
import {
  type BindingUsage,
  getBindingIndex,
  getBindings,
  getBindingUsages,
  getResolutionPlan,
  getTags,
  hasScope,
} from "./resolution-plan.ts";
import { registerEndpoint, validateRequestScope } from "./validate-scopes.ts";

/**
 * Resolves handler classes from an inversify container. All handlers of a message are resolved in one request, so they
 * share each `inRequestScope()` service. After the attempt, those services and the non-singleton handlers are disposed.
 */
export function inversifyResolver(container: Container): Resolver {
  if (typeof container?.inspectCurrentPlan !== "function") {
    throw configurationError(
      "Invalid container passed to inversifyResolver: expected a Container from inversify 8.3 or later.",
    );
  }
  const state = getOrCreateContainerState(container);
  const resolveAsync = createAsyncResolver(container);
  // `rootIdCache` is keyed by array identity. On a cache miss, `rootBindings` is searched for an equal array.
  const rootIdCache = new WeakMap<readonly HandlerClass[], ServiceIdentifier>();
  const rootBindings: { handlerClasses: readonly HandlerClass[]; rootId: ServiceIdentifier }[] = [];

  const getOrBindRoot = (handlerClasses: readonly HandlerClass[]): ServiceIdentifier => {
    let rootId = rootBindings.find((binding) => hasSameElements(binding.handlerClasses, handlerClasses))?.rootId;
    if (rootId === undefined) {
      rootId = bindRoot(container, handlerClasses);
      rootBindings.push({ handlerClasses, rootId });
    }
    rootIdCache.set(handlerClasses, rootId);
    return rootId;
  };

  return {
    check(handlerClasses, endpoint): void {
      const usages = handlerClasses.flatMap((handlerClass) =>
        getBindingUsages(getResolutionPlan(container, handlerClass)),
      );
      for (const usage of usages) validateRequestScope(container, usage);
      registerEndpoint(state, endpoint, usages);
    },
    createScope(handlerClasses, context, endpoint): ResolverScope | Promise<ResolverScope> {
      const rootId = rootIdCache.get(handlerClasses) ?? getOrBindRoot(handlerClasses);
      const scope = new MessageScope(context, endpoint);
      state.scope = scope;
      const resolutionPromise = resolveAsync(rootId);
      state.scope = undefined;
      // If the plan has no asynchronous binding, the root binding has already set `scope.handlers`.
      if (scope.handlers.length > 0) return scope;
      return resolutionPromise.then(
        () => scope,
        async (error) => {
          await scope.close()?.catch(() => {});
          throw error;
        },
      );
    },
  };
}

function hasSameElements(left: readonly unknown[], right: readonly unknown[]): boolean {
  return left.length === right.length && left.every((element, index) => element === right[index]);
}

/** Replaces `container.getAsync`, whose additional wrapper promise costs twice as much as constructing a handler. */
function createAsyncResolver(container: Container): (id: ServiceIdentifier) => Promise<unknown> {
  const factoryId = Symbol("handler resolver");
  container.bind<Factory<unknown, [ServiceIdentifier]>>(factoryId).toFactory((context) => (id) => context.getAsync(id));
  return container.get(factoryId);
}

/**
 * Adds the binding that is resolved for each message. Its dependencies are, in order: the `MessageScope`, a disposal
 * tracker for each request-scoped service, and the handlers.
 */
function bindRoot(container: Container, handlerClasses: readonly HandlerClass[]): ServiceIdentifier {
  const plans = handlerClasses.map((handlerClass) => getResolutionPlan(container, handlerClass));
  const requestScopedUsages = plans.flatMap(getBindingUsages).filter(({ binding }) => hasScope(binding, "Request"));
  const usagesByBindingId = new Map(requestScopedUsages.map((usage) => [usage.binding.id, usage]));
  const serviceUsages = [...usagesByBindingId.values()].filter(
    ({ service }) => service.serviceIdentifier !== requestScopeId,
  );
  const trackerIds = serviceUsages.flatMap((usage) => bindServiceTracker(container, usage));
  // Resolving `requestScopeId` first caches the scope, so the context can be injected after an asynchronous binding.
  const isContextInjected = serviceUsages.length < usagesByBindingId.size;
  const scopeId = isContextInjected ? requestScopeId : transientScopeId;
  const isTransientHandler = plans.map((plan) => getBindings(plan).some((binding) => hasScope(binding, "Transient")));
  // `assignHandlers` does not run if any handler fails to resolve, and the handlers already constructed would leak. It
  // therefore registers a handler for disposal only if that is the only handler.
  const isTrackedByRoot = handlerClasses.length === 1 && isTransientHandler[0];
  const handlerIds = handlerClasses.map((handlerClass, index) =>
    isTransientHandler[index] && !isTrackedByRoot ? bindTrackedHandler(container, handlerClass) : handlerClass,
  );
  const rootId = Symbol(handlerClasses.map(({ name }) => name).join(", "));
  const assignHandlers = (scope: MessageScope, ...values: unknown[]): void => {
    const handlers = (trackerIds.length === 0 ? values : values.slice(trackerIds.length)) as HandlerObject<never>[];
    if (isTrackedByRoot) scope.track(handlers[0]);
    scope.handlers = handlers;
  };
  container
    .bind(rootId)
    .toResolvedValue(assignHandlers, [scopeId, ...trackerIds, ...handlerIds] as never)
    .inTransientScope();
  return rootId;
}

/** Adds a binding that resolves to the handler, after registering the handler for disposal. */
function bindTrackedHandler(container: Container, handlerClass: HandlerClass): ServiceIdentifier {
  const trackedHandlerId = Symbol(`disposal of ${handlerClass.name}`);
  const trackHandler = (scope: MessageScope, handler: unknown): unknown => {
    scope.track(handler);
    return handler;
  };
  container
    .bind(trackedHandlerId)
    .toResolvedValue(trackHandler, [transientScopeId, handlerClass] as never)
    .inTransientScope();
  return trackedHandlerId;
}

/**
 * Adds a binding that registers a request-scoped service for disposal as soon as the service exists. The binding
 * requests the service with the same name and tags as the plan, so it receives the same instance as the handlers.
 */
function bindServiceTracker(container: Container, usage: BindingUsage): ServiceIdentifier[] {
  const { service } = usage;
  const { serviceIdentifier, name } = service;
  const tags = getTags(service);
  const bindingIndex = getBindingIndex(container, usage);
  // A tracker cannot request a contextual binding. `validateRequestScope` ensures that the service needs no disposal.
  if (bindingIndex < 0) return [];
  const trackerId = Symbol(`disposal of ${String(name ?? "a request-scoped service")}`);
  const injectOptions = service.isMultiple
    ? { serviceIdentifier, name, tags, isMultiple: true, chained: service.chained }
    : { serviceIdentifier, name, tags };
  const trackService = (scope: MessageScope, value: unknown): void =>
    scope.track(service.isMultiple ? (value as unknown[])[bindingIndex] : value);
  container
    .bind(trackerId)
    .toResolvedValue(trackService, [transientScopeId, injectOptions] as never)
    .inTransientScope();
  return [trackerId];
}
