import { randomUUID } from "node:crypto";
import { types } from "node:util";
import { limits } from "../common/limits.ts";
import { bodyToBuffer } from "../envelope/envelope.ts";
import { type CodecRegistry, tagKey } from "./codecs.ts";
import { SerializationFailure } from "./serialization-failure.ts";

/**
 * Whether a class has only data fields, has methods, or has private fields. Only an instance of a `data` class can be
 * deserialized as a plain object without loss.
 */
type PrototypeKind = "data" | "methods" | "private-fields";

interface PrototypeInfo {
  readonly kind: PrototypeKind;
  readonly name: string;
}

/**
 * Bounds the traversal of an object graph with shared references, whose JSON can be exponentially larger than the
 * graph.
 */
const maxObjectCount = 2 ** 24;

const tagOverheadLength = JSON.stringify({ [tagKey]: "", value: 0 }).length;

/**
 * The placeholder for -0, which `JSON.stringify` writes as 0. It never leaves the process, so no message contains it.
 * `JSON.rawJSON("-0")` would produce the same output, but makes a large body 10% to 20% slower to serialize.
 */
const negativeZeroPlaceholder = randomUUID();

/**
 * Serializes values as JSON, with type tags for those that JSON cannot represent, and rejects any value that would not
 * survive a round trip. Traverses the value once, copies only class instances and the containers of tagged values, and
 * passes the result to `JSON.stringify`.
 */
export class JsonWriter {
  readonly #codecs: CodecRegistry;
  readonly #prototypeInfoCache = new WeakMap<object, PrototypeInfo>();
  #remainingObjectCount = 0;
  #remainingLength = 0;
  #hasNegativeZero = false;

  constructor(codecs: CodecRegistry) {
    this.#codecs = codecs;
  }

  /**
   * `root` may have methods, because the receiver knows its class. `rootName` is the first segment of an error's path.
   */
  write(root: object, rootName: string): string {
    this.#remainingObjectCount = maxObjectCount;
    this.#remainingLength = limits.bodyBytes;
    this.#hasNegativeZero = false;
    try {
      const json = JSON.stringify(this.#encodeRoot(root));
      return this.#hasNegativeZero ? json.replaceAll(`"${negativeZeroPlaceholder}"`, "-0") : json;
    } catch (thrown) {
      throw thrown instanceof SerializationFailure ? thrown.toError(rootName, root) : thrown;
    }
  }

  #encodeRoot(root: object): unknown {
    const prototype = Object.getPrototypeOf(root);
    if (this.#codecs.findByPrototype(prototype) !== undefined) return this.#encodeInstance(root, prototype, 0);
    if (this.#getPrototypeInfo(prototype).kind === "private-fields") {
      throw new SerializationFailure(
        "has #private fields, which cannot be read or restored. Use public fields, or register a codec for the class",
      );
    }
    return this.#encodeFields(toPlainObject(root), 0);
  }

  /** Returns `value` itself if `JSON.stringify` preserves it exactly, and otherwise its replacement. */
  #encodeValue(value: unknown, depth: number): unknown {
    if (typeof value === "string") return this.#encodeString(value);
    if (typeof value === "number")
      return value !== 0 && Number.isFinite(value) ? value : this.#encodeSpecialNumber(value);
    if (typeof value === "boolean" || value === null) return value;
    if (typeof value === "object") return this.#encodeObject(value, depth);
    if (typeof value === "bigint") return this.#createTaggedValue("bigint", this.#encodeString(String(value)));
    if (value === undefined) return this.#createTaggedValue("undefined", null);
    throw new SerializationFailure(`is a ${typeof value}. Send only serializable data`);
  }

  #encodeString(text: string): string {
    this.#addToSize(text.length);
    return text;
  }

  #addToSize(length: number): void {
    this.#remainingLength -= length;
    if (this.#remainingLength < 0)
      throw new SerializationFailure(`exceeds the limit of ${limits.bodyBytes} bytes. Split the message`, "size");
  }

  #createTaggedValue(tag: string, value: unknown): Record<typeof tagKey | "value", unknown> {
    this.#addToSize(tagOverheadLength);
    return { $waybill: tag, value };
  }

  #encodeSpecialNumber(value: number): unknown {
    if (value !== 0) throw new SerializationFailure(`is ${value}. Send a finite number or null`);
    if (Object.is(value, 0)) return value;
    this.#hasNegativeZero = true;
    return negativeZeroPlaceholder;
  }

  #encodeObject(value: object, depth: number): unknown {
    if (depth >= limits.nestingDepth)
      throw new SerializationFailure(
        `exceeds the limit of ${limits.nestingDepth} nesting levels. Flatten the message`,
        "depth",
      );
    if (--this.#remainingObjectCount < 0)
      throw new SerializationFailure(`contains more than ${maxObjectCount} objects. Split the message`, "size");
    const prototype = Object.getPrototypeOf(value);
    if (prototype === Object.prototype) return this.#encodeFields(value, depth);
    if (prototype === Array.prototype) return this.#encodeArray(value as unknown[], depth);
    return this.#encodeInstance(value, prototype, depth);
  }

  #encodeInstance(value: object, prototype: object | null, depth: number): unknown {
    const namedCodec = this.#codecs.findByPrototype(prototype);
    if (namedCodec !== undefined) {
      return this.#createTaggedValue(
        `codec:${namedCodec.name}`,
        this.#encodeValue(namedCodec.codec.encode(value), depth + 1),
      );
    }
    const { kind, name } = this.#getPrototypeInfo(prototype);
    if (kind === "data") return this.#encodeFields(toPlainObject(value), depth);
    // The name is compared too, because an instance of a subclass would be deserialized as the built-in class.
    if (name === "Date" && types.isDate(value)) {
      if (Number.isNaN(value.getTime()))
        throw new SerializationFailure("is an invalid Date. Send a valid Date or null");
      return this.#createTaggedValue(name, this.#encodeString(value.toISOString()));
    }
    if (name === "Array" && Array.isArray(value)) return this.#encodeArray(value, depth);
    if (name === "Set" && types.isSet(value))
      return this.#createTaggedValue(name, this.#encodeArray([...value], depth));
    // An entry pair does not count as a nesting level.
    if (name === "Map" && types.isMap(value))
      return this.#createTaggedValue(name, this.#encodeArray([...value], depth - 1));
    if ((name === "Uint8Array" || name === "Buffer") && types.isUint8Array(value)) {
      this.#addToSize(value.byteLength);
      return this.#createTaggedValue(name, bodyToBuffer(value).toString("base64"));
    }
    const suggestion = `Send plain data, or call config.codec(${name}, { encode, decode })`;
    throw new SerializationFailure(
      `is an instance of ${name}, which would be deserialized without its methods. ${suggestion}`,
    );
  }

  #encodeArray(items: readonly unknown[], depth: number): readonly unknown[] {
    let copy: unknown[] | undefined;
    let index = 0;
    this.#addToSize(items.length);
    try {
      for (; index < items.length; index++) {
        const item = items[index];
        const encoded = this.#encodeValue(item, depth + 1);
        if (encoded === item) continue;
        copy ??= items.slice();
        copy[index] = encoded;
      }
    } catch (thrown) {
      throw SerializationFailure.prependPath(thrown, index, items[index]);
    }
    return copy ?? items;
  }

  #encodeFields(object: object, depth: number): object {
    const fields = object as Record<string, unknown>;
    let copy: Record<string, unknown> | undefined;
    let hasTagKey = false;
    for (const key in fields) {
      const value = fields[key];
      if (value === undefined) continue;
      hasTagKey ||= key === tagKey;
      this.#addToSize(key.length);
      try {
        const encoded = this.#encodeValue(value, depth + 1);
        if (encoded === value) continue;
        copy ??= { ...fields };
        copy[key] = encoded;
      } catch (thrown) {
        throw SerializationFailure.prependPath(thrown, key, value);
      }
    }
    return hasTagKey ? this.#createTaggedValue("Object", copy ?? fields) : (copy ?? fields);
  }

  #getPrototypeInfo(prototype: object | null): PrototypeInfo {
    if (prototype === null) return { kind: "data", name: "Object" };
    let info = this.#prototypeInfoCache.get(prototype);
    if (info === undefined) {
      info = { kind: getPrototypeKind(prototype), name: prototype.constructor?.name };
      this.#prototypeInfoCache.set(prototype, info);
    }
    return info;
  }
}

/** V8's `JSON.stringify` is up to three times as fast on input that contains no class instances. */
function toPlainObject(instance: object): object {
  return Object.hasOwn(instance, "__proto__") ? { ...instance } : Object.assign({}, instance);
}

function getPrototypeKind(prototype: object): PrototypeKind {
  let kind: PrototypeKind = "data";
  // The loop ends before any realm's Object.prototype, whose methods every plain object has.
  for (let base = prototype; Object.getPrototypeOf(base) !== null; base = Object.getPrototypeOf(base)) {
    if (/\bthis\.#/.test(String(base.constructor))) return "private-fields";
    if (Reflect.ownKeys(base).some((key) => key !== "constructor")) kind = "methods";
  }
  return kind;
}
