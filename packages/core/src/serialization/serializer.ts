import { getErrorMessage, WaybillError } from "../common/errors.ts";
import { isRecord } from "../common/validation.ts";
import type { MessageBody } from "../envelope/envelope.ts";
import type { MessageClass, MessageType } from "../messages/message-metadata.ts";
import { validateSchema } from "../messages/schema.ts";
import { type Codec, CodecRegistry } from "./codecs.ts";
import { JsonReader } from "./json-reader.ts";
import { JsonWriter } from "./json-writer.ts";

/** Serializes messages and saga state to JSON, and deserializes them. */
export class Serializer {
  readonly #writer: JsonWriter;
  readonly #reader: JsonReader;
  readonly #instanceFactories = new Map<MessageClass, InstanceFactory>();

  constructor(codecs?: ReadonlyMap<MessageClass, Codec>) {
    const codecRegistry = new CodecRegistry(codecs);
    this.#writer = new JsonWriter(codecRegistry);
    this.#reader = new JsonReader(codecRegistry);
  }

  write(root: object, rootName: string): string {
    return this.#writer.write(root, rootName);
  }

  read(body: MessageBody): object {
    return this.#reader.read(body);
  }

  /** Reads, upgrades and validates a body. The result is a promise only if the schema is asynchronous. */
  readMessage(body: MessageBody, type: MessageType, wireName: string): object | Promise<object> {
    let data: unknown = this.#reader.read(body);
    // An inherited upgrade or schema may drop the fields that the derived class adds.
    const originalFields = type.inheritsValidation ? { ...(data as object) } : undefined;
    if (type.upgrade !== undefined) {
      try {
        data = type.upgrade(data, wireName);
      } catch (cause) {
        throw new WaybillError("invalid-message", `The upgrade of ${type.name} threw: ${getErrorMessage(cause)}`, {
          cause,
        });
      }
    }
    if (type.schema !== undefined) data = validateSchema(type.schema, data, type.name);
    return data instanceof Promise
      ? data.then((output) => this.#toInstance(output, type, originalFields))
      : this.#toInstance(data, type, originalFields);
  }

  #toInstance(data: unknown, type: MessageType, originalFields: object | undefined): object {
    if (!isRecord(data)) {
      const message = `The upgrade or schema of ${type.name} must return an object with the message's fields.`;
      throw new WaybillError("invalid-message", message);
    }
    // A codec or a schema has already created an instance, possibly of a derived class.
    if (data instanceof type.class) return data;
    let createInstance = this.#instanceFactories.get(type.class);
    if (createInstance === undefined) {
      createInstance = createInstanceFactory(type.class.prototype);
      this.#instanceFactories.set(type.class, createInstance);
    }
    return createInstance(originalFields === undefined ? data : { ...originalFields, ...data });
  }
}

/** Creates an instance of a class from its fields, without running its constructor. */
export type InstanceFactory = (fields: object) => object;

export function createInstanceFactory(prototype: object): InstanceFactory {
  const copyWithPrototype: InstanceFactory = (fields) => Object.setPrototypeOf({ ...fields }, prototype);
  if (hasNonWritableProperty(prototype)) return copyWithPrototype;
  // Assignment is three times as fast as setting the prototype, and differs only for accessors and read-only
  // properties.
  return (fields) =>
    Object.hasOwn(fields, "__proto__") ? copyWithPrototype(fields) : Object.assign(Object.create(prototype), fields);
}

function hasNonWritableProperty(prototype: object): boolean {
  for (let base = prototype; Object.getPrototypeOf(base) !== null; base = Object.getPrototypeOf(base)) {
    if (Object.values(Object.getOwnPropertyDescriptors(base)).some(({ writable }) => !writable)) return true;
  }
  return false;
}
