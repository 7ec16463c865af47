/**
 * Storage for message bodies that exceed the transport's size limit (the claim check pattern). A key consists of
 * letters, digits and hyphens. `signal` aborts when the call exceeds `timeouts.sendMs`, or when the endpoint stops.
 */
export interface BodyStore {
  /** Resolves once the body is stored durably. */
  put(key: string, body: Uint8Array, signal?: AbortSignal): Promise<void>;
  /** Resolves with `undefined` if the body does not exist. Rejects if the store cannot determine whether it exists. */
  get(key: string, signal?: AbortSignal): Promise<Uint8Array | undefined>;
}
