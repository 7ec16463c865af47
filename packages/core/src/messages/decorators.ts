import { configurationError } from "../common/errors.ts";
import {
  formatValue,
  validateDuration,
  validateFunction,
  validateName,
  validateOptionNames,
} from "../common/validation.ts";
import type { Durability } from "../envelope/envelope.ts";
import {
  type DecoratorMetadata,
  defineMetadata,
  getOwnMetadata,
  type MessageClass,
  type Upgrade,
} from "./message-metadata.ts";
import type { Schema } from "./schema.ts";

/** Usable as a standard decorator, as an experimental decorator, or as a function that returns the class. */
export type MessageDecorator = <C extends MessageClass>(type: C, context?: ClassDecoratorContext) => C;

type DataFields<T> = { [K in keyof T as T[K] extends (...args: never[]) => unknown ? never : K]: T[K] };

/** Accepts only a class to whose fields the schema's output is assignable. */
export type SchemaDecorator<Output> = <C extends MessageClass>(
  type: C & (Output extends DataFields<InstanceType<C>> ? unknown : "the schema's output does not match this class"),
  context?: ClassDecoratorContext,
) => C;

export interface MessageOptions {
  /** Previous wire names, which are still accepted and subscribed to. */
  readonly aliases?: readonly string[];
  /** Converts every incoming body to the current format. Runs before schema validation. */
  readonly upgrade?: Upgrade;
  /** Validates every outgoing and incoming message. Handlers receive the schema's output. */
  readonly schema?: Schema;
  /** Time to live, measured from the send. An expired message is discarded without being handled. */
  readonly ttlMs?: number;
}

/** The broker may lose messages of this class, and of classes derived from it, when it restarts. */
export function Express(): MessageDecorator;
export function Express<C extends MessageClass>(type: C, context?: ClassDecoratorContext): C;
export function Express(...args: unknown[]): unknown {
  return applyOrReturnDecorator(createDurabilityDecorator("Express", "express"), args);
}

/** No convention, endpoint setting or send option can make this class express. */
export function Durable(): MessageDecorator;
export function Durable<C extends MessageClass>(type: C, context?: ClassDecoratorContext): C;
export function Durable(...args: unknown[]): unknown {
  return applyOrReturnDecorator(createDurabilityDecorator("Durable", "durable"), args);
}

/** Rejects every setting that could lose a message of this class, unless `acceptRisk` allows it. */
export function Compliance(regime: string): MessageDecorator {
  validateName(regime, 'The regime, as in @Compliance("SOX"),', "invalid-configuration");
  return createDecorator("Compliance", (type) => ({
    compliance: [...(getOwnMetadata(type).compliance ?? []), regime],
  }));
}

/**
 * Sets a wire name that is unaffected by renaming and minification. A derived class inherits only `upgrade` and
 * `schema`, and only if it defines neither.
 */
export function Message<Output>(
  name: string,
  options: MessageOptions & { schema: Schema<Output> },
): SchemaDecorator<Output>;
export function Message(name: string, options?: MessageOptions & { schema?: undefined }): MessageDecorator;
export function Message(name: string, options: MessageOptions = {}): unknown {
  const code = "invalid-configuration";
  validateName(name, 'The wire name, as in @Message("sales.PlaceOrder"),', code);
  validateOptionNames("@Message", options, ["aliases", "upgrade", "schema", "ttlMs"], code);
  const { aliases = [], upgrade, schema } = options;
  if (!Array.isArray(aliases)) {
    throw configurationError(`The aliases of ${name} must be an array of names, but are ${formatValue(aliases)}.`);
  }
  for (const alias of aliases) validateName(alias, `An alias of ${name}`, code);
  if (upgrade !== undefined) validateFunction(upgrade, `The upgrade of ${name}`);
  if (schema !== undefined && typeof schema?.["~standard"]?.validate !== "function") {
    throw configurationError(`The schema of ${name} must be a Standard Schema, such as one from zod or valibot.`);
  }
  const ttlMs =
    options.ttlMs === undefined ? undefined : validateDuration(options.ttlMs, `The ttlMs of ${name}`, 1, code);
  return createDecorator("Message", () => ({ name, aliases: [...aliases], upgrade, schema, ttlMs }));
}

function createDurabilityDecorator(decoratorName: string, durability: Durability): MessageDecorator {
  return createDecorator(decoratorName, (type) => {
    if ((getOwnMetadata(type).durability ?? durability) === durability) return { durability };
    throw configurationError(`${type.name} has both @Express and @Durable. Remove one of the decorators.`);
  });
}

function createDecorator(
  decoratorName: string,
  createMetadata: (type: MessageClass) => DecoratorMetadata,
): MessageDecorator {
  return (type) => {
    if (typeof type !== "function" || type.prototype === undefined) {
      throw configurationError(
        `@${decoratorName} must be applied to a class, but was applied to ${formatValue(type)}.`,
      );
    }
    defineMetadata(type, createMetadata(type));
    return type;
  };
}

/** Supports both `@Express` and `@Express()`. */
function applyOrReturnDecorator(decorate: MessageDecorator, args: unknown[]): unknown {
  return args.length === 0 ? decorate : decorate(args[0] as MessageClass);
}
