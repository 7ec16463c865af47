import { WaybillError } from "../common/errors.ts";
import type { Durability } from "../envelope/envelope.ts";
import type { MessageClass, MessageType } from "./message-metadata.ts";

/** Returns true for a message class that is express by convention. */
export type ExpressConvention = (type: MessageClass) => boolean;

export interface DurabilitySettings {
  readonly conventions: readonly ExpressConvention[];
  /** False under `disableDurableMessages()`. */
  readonly durableMessages: boolean;
}

/** The rule that determined a message's durability, in order of precedence. */
export type DurabilityRule = "send-option" | "decorator" | "convention" | "endpoint-setting" | "default";

export interface DurabilityDecision {
  readonly durability: Durability;
  readonly rule: DurabilityRule;
}

/** Applies the first matching rule. `requestedDurability` is the `durability` option of one send. */
export function resolveDurability(
  type: MessageType,
  settings: DurabilitySettings,
  requestedDurability?: Durability,
): DurabilityDecision {
  if (requestedDurability === "express" && type.declaredDurability === "durable") {
    const message = `${type.name} is @Durable, so a send cannot make it express. Remove the durability option.`;
    throw new WaybillError("invalid-message", message);
  }
  if (requestedDurability !== undefined) return { durability: requestedDurability, rule: "send-option" };
  if (type.declaredDurability !== undefined) return { durability: type.declaredDurability, rule: "decorator" };
  if (settings.conventions.some((convention) => convention(type.class)))
    return { durability: "express", rule: "convention" };
  if (!settings.durableMessages) return { durability: "express", rule: "endpoint-setting" };
  return { durability: "durable", rule: "default" };
}
