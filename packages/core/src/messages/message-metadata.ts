import { type ErrorCode, WaybillError } from "../common/errors.ts";
import { formatValue, validateName } from "../common/validation.ts";
import type { Durability } from "../envelope/envelope.ts";
import type { Schema } from "./schema.ts";

/** Any class, abstract ones included. */
export type MessageClass<T extends object = object> = abstract new (...args: never[]) => T;

// biome-ignore lint/suspicious/noExplicitAny: an old body has no type, and users pick it apart freely
export type Upgrade = (body: any, wireName: string) => object;

/** What the decorators have said of one class, its base classes aside. */
export interface DecoratorMetadata {
  readonly durability?: Durability;
  readonly compliance?: readonly string[];
  readonly name?: string;
  readonly aliases?: readonly string[];
  readonly upgrade?: Upgrade;
  readonly schema?: Schema;
  readonly ttlMs?: number;
}

/** Registered, so that every copy of the package reads the same marks. */
const key = Symbol.for("waybill.marks");

export function getOwnMetadata(type: MessageClass): DecoratorMetadata {
  return Object.getOwnPropertyDescriptor(type, key)?.value ?? {};
}

export function defineMetadata(type: MessageClass, marks: DecoratorMetadata): void {
  Object.defineProperty(type, key, { value: { ...getOwnMetadata(type), ...marks }, configurable: true });
}

/** All that a class and its base classes say of its messages, whatever endpoint sends them. */
export interface MessageType {
  readonly class: MessageClass;
  /** The class itself, then its base classes. */
  readonly classHierarchy: readonly MessageClass[];
  readonly name: string;
  readonly aliases: readonly string[];
  /** The wire names of its base classes, nearest first. */
  readonly ancestors: readonly string[];
  /** The nearest `@Express` or `@Durable`. */
  readonly declaredDurability: Durability | undefined;
  readonly compliance: readonly string[];
  readonly ttlMs: number | undefined;
  readonly upgrade: Upgrade | undefined;
  readonly schema: Schema | undefined;
  /** The upgrade and the schema are a base class's, and know nothing of the fields that this one adds. */
  readonly inheritsValidation: boolean;
}

export function describeMessage(type: MessageClass, code: ErrorCode = "invalid-configuration"): MessageType {
  if (typeof type !== "function" || type.prototype === undefined) {
    throw new WaybillError(code, `Expected a message class, but got ${formatValue(type)}. Check its import.`);
  }
  const name = wireName(type);
  if (name === undefined) {
    const fault = type.name ? `The class name "${type.name}" looks like a minifier's` : "A message class is anonymous";
    throw new WaybillError(code, `${fault}. Give it a lasting wire name, as in @Message("sales.PlaceOrder").`);
  }
  const classHierarchy: MessageClass[] = [];
  for (let base = type; base.prototype !== undefined; base = Object.getPrototypeOf(base)) classHierarchy.push(base);
  const marks = classHierarchy.map(getOwnMetadata);
  const { aliases = [], ttlMs } = getOwnMetadata(type);
  // A handler of the base class counts on its checks, whether or not the endpoint happens to know the derived one.
  const checking = marks.findIndex((each) => (each.upgrade ?? each.schema) !== undefined);
  const { upgrade, schema } = marks[checking] ?? {};
  const ancestors = new Set(classHierarchy.flatMap((base) => wireName(base) ?? []));
  ancestors.delete(name);
  return {
    class: type,
    classHierarchy,
    name: validateName(name, "A wire name", code),
    aliases,
    ancestors: [...ancestors],
    declaredDurability: marks.find((each) => each.durability !== undefined)?.durability,
    compliance: [...new Set(marks.flatMap((each) => each.compliance ?? []))],
    ttlMs,
    upgrade,
    schema,
    inheritsValidation: checking > 0,
  };
}

/** Every wire name that a class answers to. */
export function getWireNames(type: MessageType): readonly string[] {
  return [...new Set([type.name, ...type.aliases])];
}

function wireName(type: MessageClass): string | undefined {
  // `export default class {}` is as anonymous as any other, but is named "default".
  const lasting = typeof type.name === "string" && type.name.length > 2 && type.name !== "default";
  return getOwnMetadata(type).name ?? (lasting ? type.name : undefined);
}
