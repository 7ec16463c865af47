import { hashName } from "#internal";

const nonAsciiPattern = /[\u007f-\uffff]/g;

/** Returns equivalent JSON in printable ASCII, which every database encoding and collation stores unchanged. */
export function toAsciiJson(json: string): string {
  return json.replace(nonAsciiPattern, (codeUnit) => `\\u${codeUnit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Encodes any string, including NUL, as an ASCII JSON string without the quotes. Most names are unchanged. */
export function encodeString(value: string): string {
  return toAsciiJson(JSON.stringify(value)).slice(1, -1);
}

export function decodeString(encoded: string): string {
  return JSON.parse(`"${encoded}"`);
}

/** Returns a signed 64-bit key. Comparing strings in SQL would make case and trailing spaces depend on the collation. */
export function hashToId(value: string): bigint {
  return BigInt.asIntN(64, BigInt(`0x${hashName(value)}`));
}
