import type { Container, PlanBindingInspection } from "inversify";
import { configurationError, type Endpoint } from "waybill";
import { quoteString } from "#internal";
import { type ContainerState, removeStoppedEndpoints, requestScopeId } from "./container-state.ts";
import { isDisposable } from "./message-scope.ts";
import { type BindingUsage, getBindingIndex, hasScope } from "./resolution-plan.ts";

/** Throws if a request-scoped service would be captured by a singleton, or could not be disposed. */
export function validateRequestScope(container: Container, usage: BindingUsage): void {
  const { binding, dependentSingleton } = usage;
  if (!hasScope(binding, "Request")) return;
  const serviceName = getServiceName(binding);
  if (dependentSingleton !== undefined) {
    const singletonName = getServiceName(dependentSingleton);
    const description =
      binding.serviceIdentifier === requestScopeId
        ? "the handler context"
        : `the request-scoped service ${serviceName}`;
    const problem = `The singleton ${singletonName} injects ${description}, so every message would use the first message's instance.`;
    throw configurationError(`${problem} Bind ${singletonName} with inRequestScope().`);
  }
  const isPossiblyDisposable = binding.type !== "Instance" || isDisposable(binding.implementationType.prototype);
  if (isPossiblyDisposable && getBindingIndex(container, usage) < 0) {
    const problem = `The request-scoped service ${serviceName} has a contextual constraint, such as whenParentIs(), so it would never be disposed.`;
    throw configurationError(
      `${problem} Constrain the binding by a name or a single tag, or use inTransientScope() if it needs no disposal.`,
    );
  }
}

/**
 * Records that `endpoint` uses the container. Throws if its handlers and those of another running endpoint depend on
 * the same singleton, and that singleton injects `Endpoint`.
 */
export function registerEndpoint(state: ContainerState, endpoint: Endpoint, usages: readonly BindingUsage[]): void {
  removeStoppedEndpoints(state);
  const capturingSingletons = usages.flatMap(
    ({ binding, dependentSingleton }) => (binding.id === state.endpointBinding && dependentSingleton) || [],
  );
  for (const [otherEndpoint, otherSingletonIds] of state.endpoints) {
    const sharedSingleton = capturingSingletons.find(({ id }) => otherSingletonIds.has(id));
    if (otherEndpoint === endpoint || sharedSingleton === undefined) continue;
    const singletonName = getServiceName(sharedSingleton);
    const problem = `The singleton ${singletonName} injects Endpoint, so the handlers of ${quoteString(otherEndpoint.name)} and ${quoteString(endpoint.name)} would use the same endpoint.`;
    throw configurationError(
      `${problem} Bind ${singletonName} with inRequestScope(), or use a separate container for each endpoint.`,
    );
  }
  const singletonIds = state.endpoints.getOrInsert(endpoint, new Set());
  for (const { id } of capturingSingletons) singletonIds.add(id);
}

function getServiceName({ serviceIdentifier }: PlanBindingInspection): string {
  return typeof serviceIdentifier === "function" ? serviceIdentifier.name : String(serviceIdentifier);
}
