import { getErrorMessage, WaybillError } from "../common/errors.ts";
import { limits } from "../common/limits.ts";
import { quoteString } from "../common/text.ts";
import { formatValue, isRecord } from "../common/validation.ts";
import type { MessageBody } from "../envelope/envelope.ts";
import { type CodecRegistry, tagKey } from "./codecs.ts";

const utf8Decoder = new TextDecoder("utf-8", { fatal: true });

/** Parses the output of `JsonWriter`. */
export class JsonReader {
  readonly #codecs: CodecRegistry;

  constructor(codecs: CodecRegistry) {
    this.#codecs = codecs;
  }

  /** Returns plain data, unless the root has a codec. Throws `unreadable-message` for an invalid body. */
  read(body: MessageBody): object {
    try {
      if (body.length === 0) throw new Error("the body is empty");
      const parsed: unknown = JSON.parse(typeof body === "string" ? body : utf8Decoder.decode(body));
      const root = this.#decodeValue(parsed, 0);
      if (!isRecord(root)) throw new Error("the root value is not a JSON object");
      return root;
    } catch (cause) {
      throw new WaybillError("unreadable-message", `The body cannot be read: ${getErrorMessage(cause)}`, {
        cause,
      });
    }
  }

  /** Modifies `value` in place, so that a body without type tags is traversed once and not copied. */
  #decodeValue(value: unknown, depth: number): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return this.#decodeArray(value, depth);
    const record = value as Record<string, unknown>;
    return record[tagKey] === undefined
      ? this.#decodeFields(record, depth)
      : this.#decodeTaggedValue(record[tagKey], record.value, depth);
  }

  #decodeArray(items: unknown[], depth: number): unknown[] {
    validateDepth(depth);
    for (let index = 0; index < items.length; index++) {
      if (typeof items[index] === "object") items[index] = this.#decodeValue(items[index], depth + 1);
    }
    return items;
  }

  #decodeFields(record: Record<string, unknown>, depth: number): object {
    validateDepth(depth);
    for (const key in record) {
      const value = record[key];
      // `key` is an own property, so even "__proto__" is assigned as data.
      if (typeof value === "object") record[key] = this.#decodeValue(value, depth + 1);
    }
    return record;
  }

  #decodeTaggedValue(tag: unknown, value: unknown, depth: number): unknown {
    if (tag === "undefined") return undefined;
    if (typeof value === "string") {
      if (tag === "bigint") return BigInt(value);
      if (tag === "Buffer") return Buffer.from(value, "base64");
      if (tag === "Uint8Array") return new Uint8Array(Buffer.from(value, "base64"));
      const date = tag === "Date" ? new Date(value) : undefined;
      if (date !== undefined && !Number.isNaN(date.getTime())) return date;
    } else if (Array.isArray(value)) {
      if (tag === "Set") return new Set(this.#decodeArray(value, depth));
      if (tag === "Map" && value.every(Array.isArray)) {
        return new Map(value.map((pair) => this.#decodeArray(pair, depth) as [unknown, unknown]));
      }
    } else if (tag === "Object" && isRecord(value)) return this.#decodeFields(value, depth);
    if (typeof tag !== "string" || !tag.startsWith("codec:")) {
      throw new Error(`the "${tagKey}" type tag ${formatValue(tag)} is unknown or has an invalid value`);
    }
    const name = tag.slice("codec:".length);
    const codec = this.#codecs.findByName(name);
    if (codec === undefined) {
      throw new Error(`class ${quoteString(name)} has no codec. Call config.codec for it, then replay the message`);
    }
    validateDepth(depth);
    return codec.decode(this.#decodeValue(value, depth + 1));
  }
}

function validateDepth(depth: number): void {
  if (depth >= limits.nestingDepth) throw new Error(`the nesting depth exceeds ${limits.nestingDepth} levels`);
}
