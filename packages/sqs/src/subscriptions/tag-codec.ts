import { hashName } from "#internal";
import type { Tags } from "../queue-client.ts";

const maxTagValueLength = 256;

/**
 * Encodes any string as queue tags, whose length and character set are limited: each tag
 * `waybill:v1:<kind>:<hash>:<index>` stores one chunk of the Base64. The keys are derived from `value`, so concurrent
 * writers never write different values to one key.
 */
export function encodeTags(kind: string, value: string): Tags {
  const base64 = Buffer.from(value).toString("base64url");
  const tags: Record<string, string> = {};
  for (let chunkIndex = 0; chunkIndex === 0 || chunkIndex * maxTagValueLength < base64.length; chunkIndex++) {
    const chunk = base64.slice(chunkIndex * maxTagValueLength, (chunkIndex + 1) * maxTagValueLength);
    tags[`${getKeyPrefix(kind)}${hashName(value)}:${chunkIndex}`] = chunk;
  }
  return tags;
}

/** Returns the strings of `kind` whose chunks are all present and match their hash. */
export function decodeTags(kind: string, tags: Tags): string[] {
  const values: string[] = [];
  for (const key of Object.keys(tags)) {
    if (!key.startsWith(getKeyPrefix(kind)) || !key.endsWith(":0")) continue;
    const chunkKeyPrefix = key.slice(0, -1);
    let base64 = "";
    for (let chunkIndex = 0; tags[chunkKeyPrefix + chunkIndex] !== undefined; chunkIndex++) {
      base64 += tags[chunkKeyPrefix + chunkIndex];
    }
    const value = Buffer.from(base64, "base64url").toString();
    if (chunkKeyPrefix === `${getKeyPrefix(kind)}${hashName(value)}:`) values.push(value);
  }
  return values;
}

function getKeyPrefix(kind: string): string {
  return `waybill:v1:${kind}:`;
}
