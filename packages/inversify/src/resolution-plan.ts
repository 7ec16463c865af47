import type { Container, PlanBindingInspection, PlanServiceInspection } from "inversify";
import { type HandlerClass, WaybillError } from "waybill";
import { getErrorMessage } from "#internal";

/** An occurrence of a binding in a resolution plan. */
export interface BindingUsage {
  readonly binding: PlanBindingInspection;
  /** The service request (identifier, name and tags) that selected `binding`. */
  readonly service: PlanServiceInspection;
  /** The nearest singleton that depends on `binding`, directly or transitively. */
  readonly dependentSingleton: PlanBindingInspection | undefined;
}

export function getResolutionPlan(container: Container, handlerClass: HandlerClass): PlanServiceInspection {
  try {
    return container.inspectCurrentPlan(handlerClass).root;
  } catch (cause) {
    const message = `The container cannot resolve the handler ${handlerClass.name}. Bind the handler and all of its dependencies. ${getErrorMessage(cause)}`;
    throw new WaybillError("invalid-configuration", message, { cause });
  }
}

/** Returns the bindings of `plan` in topological order, with dependencies first. */
export function getBindingUsages(plan: PlanServiceInspection): BindingUsage[] {
  const usages = new Map<string, BindingUsage>();
  const visitService = (
    service: PlanServiceInspection,
    dependentSingleton: PlanBindingInspection | undefined,
  ): void => {
    for (const binding of getBindings(service)) {
      const key = `${binding.id} ${dependentSingleton?.id}`;
      if (usages.has(key)) continue;
      const nearestSingleton = hasScope(binding, "Singleton") ? binding : dependentSingleton;
      for (const dependency of getDependencies(binding)) visitService(dependency, nearestSingleton);
      usages.set(key, { binding, service, dependentSingleton });
    }
  };
  visitService(plan, undefined);
  return [...usages.values()];
}

export function hasScope(binding: PlanBindingInspection, scope: "Request" | "Singleton" | "Transient"): boolean {
  return "scope" in binding && binding.scope === scope;
}

export function getBindings(service: PlanServiceInspection): readonly PlanBindingInspection[] {
  if (service.isMultiple) return service.bindings;
  return service.binding === undefined ? [] : [service.binding];
}

/**
 * Returns the index of `binding` among the bindings that a top-level request for `service` selects. Returns -1 if that
 * request does not select it, for example because of a `whenParentIs` constraint.
 */
export function getBindingIndex(container: Container, { service, binding }: BindingUsage): number {
  const [tag] = getTags(service);
  const chained = service.isMultiple && service.chained;
  const options = { isMultiple: true, chained, name: service.name, tag, optional: true } as const;
  const { root } = container.inspectCurrentPlan(service.serviceIdentifier, options);
  return getBindings(root).findIndex(({ id }) => id === binding.id);
}

export function getTags(service: PlanServiceInspection): { key: PropertyKey; value: unknown }[] {
  return Array.from(service.tags, ([key, value]) => ({ key, value }));
}

function getDependencies(binding: PlanBindingInspection): readonly PlanServiceInspection[] {
  if (binding.type === "ResolvedValue") return binding.arguments;
  if (binding.type === "ServiceRedirection") return [binding.redirection];
  if (binding.type !== "Instance") return [];
  return [...binding.constructorArguments, ...binding.properties.values()].filter((service) => service !== undefined);
}
