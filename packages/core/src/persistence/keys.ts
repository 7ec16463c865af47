import { hash } from "node:crypto";
import type { Envelope } from "../envelope/envelope.ts";
import type { HashKey } from "./store.ts";

/** Returns a fixed-size key, so that no collation, encoding or length limit can make two distinct inputs collide. */
export function hashKeyParts(...parts: readonly string[]): HashKey {
  return hash("sha256", JSON.stringify(parts)).slice(0, 32);
}

/**
 * The key includes the type, so one business id can be the `messageId` of both an order and its cancellation. External
 * systems assign ids independently of each other, so the key of an external message also includes its queue.
 */
export function getInboxKey(endpoint: string, { type, id, details }: Envelope): HashKey {
  const queue = details?.external?.queue;
  const digest = queue === undefined ? hashKeyParts(endpoint, type, id) : hashKeyParts(endpoint, type, id, queue);
  // Consecutive message ids share a prefix. Preserving the prefix keeps their inbox records on one index page,
  // regardless of the index size.
  return /^[0-9a-f]{8}-/.test(id) ? id.slice(0, 8) + digest.slice(8) : digest;
}
