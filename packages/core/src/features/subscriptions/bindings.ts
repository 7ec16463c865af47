import type { Binding } from "../../envelope/address.ts";
import { getWireNames } from "../../messages/message-metadata.ts";
import type { MessageTypeRegistry } from "../../messages/type-registry.ts";
import type { HandlerRegistration } from "../../pipeline/handler-registration.ts";

export function getBindingKey({ type, pattern }: Binding): string {
  return JSON.stringify([type, pattern]);
}

export function getDistinctBindings(bindings: Iterable<Binding>): Binding[] {
  return [...new Map(Array.from(bindings, (binding) => [getBindingKey(binding), binding])).values()];
}

/** Returns one binding for the class's wire name, and one for each alias. */
export function getBindings({ type, subscription }: HandlerRegistration, typeRegistry: MessageTypeRegistry): Binding[] {
  if (subscription === undefined) return [];
  return getWireNames(typeRegistry.getByClass(type)).map((name) => ({ type: name, pattern: subscription.pattern }));
}

export function getDurableBindings(
  registrations: readonly HandlerRegistration[],
  typeRegistry: MessageTypeRegistry,
): Binding[] {
  const durableRegistrations = registrations.filter(({ subscription }) => subscription?.durable);
  return getDistinctBindings(durableRegistrations.flatMap((registration) => getBindings(registration, typeRegistry)));
}
