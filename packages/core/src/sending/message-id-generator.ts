import { randomUUID } from "node:crypto";

const hexSuffixes = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/**
 * Generates UUIDs in sequences of 256 that differ only in the last byte. Each id has 114 random bits, and consecutive ids
 * are adjacent in the inbox's index. Generating an id takes about a quarter of the time of a `randomUUIDv7()` call.
 */
export class MessageIdGenerator {
  #prefix = "";
  #suffixIndex = hexSuffixes.length;

  next(): string {
    if (this.#suffixIndex === hexSuffixes.length) {
      this.#prefix = randomUUID().slice(0, -2);
      this.#suffixIndex = 0;
    }
    return this.#prefix + hexSuffixes[this.#suffixIndex++];
  }
}
