import { configurationError } from "../common/errors.ts";
import { getOwnMetadata, type MessageClass } from "../messages/message-metadata.ts";

/** Serializes the instances of one class. `encode` may return any value that Waybill can serialize. */
export interface Codec<T = unknown, Encoded = unknown> {
  encode(value: T): Encoded;
  decode(encoded: Encoded): T;
}

export interface NamedCodec {
  /** The `@Message` name of the class, or else the class name. Stored in the type tag. */
  readonly name: string;
  readonly codec: Codec;
}

/** The key of the type tag, which marks a JSON object as the encoding of a value that JSON cannot represent. */
export const tagKey = "$waybill";

export class CodecRegistry {
  readonly #byPrototype = new Map<object, NamedCodec>();
  readonly #byName = new Map<string, Codec>();

  constructor(codecs: ReadonlyMap<MessageClass, Codec> = new Map()) {
    for (const [type, codec] of codecs) {
      const name = getOwnMetadata(type).name ?? type.name;
      if (name === "" || this.#byName.has(name)) {
        const problem = name === "" ? "A class with a codec is anonymous" : `Two classes with codecs are named ${name}`;
        throw configurationError(`${problem}. Set a unique wire name, as in Message("Money")(TheClass).`);
      }
      this.#byName.set(name, codec);
      this.#byPrototype.set(type.prototype, { name, codec });
    }
  }

  findByPrototype(prototype: object | null): NamedCodec | undefined {
    return this.#byPrototype.size === 0 ? undefined : this.#byPrototype.get(prototype as object);
  }

  findByName(name: string): Codec | undefined {
    return this.#byName.get(name);
  }
}
