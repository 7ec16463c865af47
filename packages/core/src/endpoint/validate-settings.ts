import { configurationError } from "../common/errors.ts";
import { assertRisksAccepted, type ComplianceRisk, findComplianceRisks } from "../messages/compliance.ts";
import type { MessageTypeRegistry, RegisteredMessageType } from "../messages/type-registry.ts";
import { isHandlerClass } from "../pipeline/handler.ts";
import { type HandlerRegistration, isNonDurableSubscription } from "../pipeline/handler-registration.ts";
import type { EndpointDefinition } from "./endpoint-definition.ts";
import type { Settings } from "./settings.ts";

/** Throws if the endpoint cannot run with its settings, or could lose a `@Compliance` class without `acceptRisk`. */
export function validateForStart({ settings, typeRegistry, features }: EndpointDefinition): void {
  const { name, handlers, transactions } = settings;
  if (settings.sendOnly && !handlers.every(isNonDurableSubscription)) {
    const problem = `${name} is sendOnly(), so it has no queue for its handlers.`;
    throw configurationError(`${problem} Remove sendOnly() or the handlers.`);
  }
  for (const feature of features) feature.validate?.();
  for (const registration of handlers) assertResolvable(registration, settings);
  assertRisksAccepted(findEndpointRisks(settings, typeRegistry));
  const expressTypes = getSentTypes(settings, typeRegistry)
    .filter(({ durabilityDecision }) => durabilityDecision.durability === "express")
    .map((type) => type.name);
  if (!settings.durableMessages) expressTypes.unshift("*");
  settings.transport.check?.({ name, transactions, expressTypes });
}

/** Applies the checks of `validateForStart` to a subscription that is added while the endpoint is running. */
export function validateRuntimeSubscription(
  registration: HandlerRegistration,
  { settings, typeRegistry }: EndpointDefinition,
): void {
  const { type: messageClass, subscription } = registration;
  if (subscription?.durable) {
    throw configurationError("A durable subscription must be created with config.subscribe, before the start.");
  }
  assertResolvable(registration, settings);
  const type = typeRegistry.getByClass(messageClass);
  const derivedTypes = typeRegistry.types.filter(({ classHierarchy }) => classHierarchy.indexOf(messageClass) > 0);
  assertRisksAccepted(
    [type, ...derivedTypes].flatMap((matchingType) =>
      findComplianceRisks(matchingType, "non-durable-subscription", settings.acceptedRisks),
    ),
  );
}

/** Returns the classes that the endpoint routes or declares with `publishes`. */
export function getSentTypes(settings: Settings, typeRegistry: MessageTypeRegistry): RegisteredMessageType[] {
  return [...new Set([...settings.routes.keys(), ...settings.published])].map((type) => typeRegistry.getByClass(type));
}

/** Returns every way in which the endpoint could lose a registered `@Compliance` class, including accepted risks. */
export function findEndpointRisks(settings: Settings, typeRegistry: MessageTypeRegistry): ComplianceRisk[] {
  const sentTypes = new Set(getSentTypes(settings, typeRegistry));
  return typeRegistry.types.flatMap((type) => {
    if (type.compliance.length === 0) return [];
    const registrations = settings.handlers.filter((registration) => type.classHierarchy.includes(registration.type));
    const causes: Parameters<typeof findComplianceRisks>[1][] = [];
    if (sentTypes.has(type) || type.declaredDurability !== undefined) causes.push(type.durabilityDecision);
    if (type.ttlMs !== undefined) causes.push("time-to-live");
    if (registrations.some(isNonDurableSubscription)) causes.push("non-durable-subscription");
    if (registrations.length > 0 && !settings.transactions) causes.push("no-transactions");
    return causes.flatMap((cause) => findComplianceRisks(type, cause, settings.acceptedRisks));
  });
}

function assertResolvable({ handler }: HandlerRegistration, settings: Settings): void {
  if (!isHandlerClass(handler) || settings.resolver !== undefined) return;
  throw configurationError(`The handler ${handler.name} is a class. Call useContainer, or pass a function instead.`);
}
