import { type ErrorCode, WaybillError } from "../common/errors.ts";
import { formatValue } from "../common/validation.ts";
import { parseAddress, type Queue } from "../envelope/address.ts";
import { type DurabilityDecision, type DurabilitySettings, resolveDurability } from "./durability.ts";
import { createMessageType, type MessageClass, type MessageType } from "./message-metadata.ts";

/** The endpoint settings that determine its message types, their routes and their durability. */
export interface MessageTypeSettings extends DurabilitySettings {
  readonly routes: ReadonlyMap<MessageClass, string>;
  readonly published: readonly MessageClass[];
  readonly handlers: readonly { readonly type: MessageClass }[];
}

/** A message type with one endpoint's settings applied. */
export interface RegisteredMessageType extends MessageType {
  /** The durability of a send without the `durability` option. */
  readonly durabilityDecision: DurabilityDecision;
  /** The route of the class, or else of its nearest base class that has a route. */
  readonly route: Queue | undefined;
}

/** The message types of one endpoint, each registered on first use. Rejects two classes with the same wire name. */
export class MessageTypeRegistry {
  readonly #settings: MessageTypeSettings;
  readonly #byPrototype = new Map<object, RegisteredMessageType>();
  readonly #byName = new Map<string, RegisteredMessageType>();

  constructor(settings: MessageTypeSettings) {
    this.#settings = settings;
    const { routes, published, handlers } = settings;
    for (const type of [...routes.keys(), ...published, ...handlers.map((handler) => handler.type)])
      this.getByClass(type);
  }

  get types(): readonly RegisteredMessageType[] {
    return [...this.#byName.values()];
  }

  getByClass(type: MessageClass, errorCode: ErrorCode = "invalid-configuration"): RegisteredMessageType {
    return this.#byPrototype.get(type?.prototype) ?? this.#register(createMessageType(type, errorCode), errorCode);
  }

  getByInstance(message: unknown): RegisteredMessageType {
    const prototype = typeof message === "object" && message !== null ? Object.getPrototypeOf(message) : null;
    const registeredType = this.#byPrototype.get(prototype);
    if (registeredType !== undefined) return registeredType;
    if (
      prototype === null ||
      Object.getPrototypeOf(prototype) === null ||
      Symbol.iterator in prototype ||
      message instanceof Promise
    ) {
      const problem = `A message must be an instance of a message class, but is ${formatValue(message)}.`;
      throw new WaybillError("invalid-message", `${problem} Create an instance, as in new PlaceOrder(id).`);
    }
    return this.getByClass(prototype.constructor, "invalid-message");
  }

  #register(type: MessageType, errorCode: ErrorCode): RegisteredMessageType {
    if (this.#byName.has(type.name)) {
      const suggestion = 'Set a unique wire name on either class, as in @Message("sales.PlaceOrder").';
      throw new WaybillError(errorCode, `Two classes have the wire name ${formatValue(type.name)}. ${suggestion}`);
    }
    const { routes } = this.#settings;
    const routedClass = type.classHierarchy.find((base) => routes.has(base));
    const route = routedClass && parseAddress(routes.get(routedClass) as string);
    const registeredType: RegisteredMessageType = {
      ...type,
      durabilityDecision: resolveDurability(type, this.#settings),
      route,
    };
    this.#byName.set(type.name, registeredType);
    this.#byPrototype.set(type.class.prototype, registeredType);
    return registeredType;
  }
}
