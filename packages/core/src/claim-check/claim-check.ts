import { randomUUID } from "node:crypto";
import { getErrorMessage, WaybillError } from "../common/errors.ts";
import { withTimeout } from "../common/timeout.ts";
import { bodyToBuffer, type Envelope, type MessageBody, withDetails } from "../envelope/envelope.ts";
import type { BodyStore } from "./body-store.ts";

/** Moves a body that exceeds the transport's size limit to a `BodyStore`. All copies of the message share that body. */
export class ClaimCheck {
  readonly #store: BodyStore | undefined;
  readonly #timeoutMs: number;
  readonly #closeController = new AbortController();

  constructor(store: BodyStore | undefined, timeoutMs: number) {
    this.#store = store;
    this.#timeoutMs = timeoutMs;
  }

  get isConfigured(): boolean {
    return this.#store !== undefined;
  }

  async storeBody(envelope: Envelope): Promise<Envelope> {
    const key = randomUUID();
    await this.#callStore((store, signal) => store.put(key, bodyToBuffer(envelope.body), signal));
    return { ...withDetails(envelope, { claim: key }), body: "null" };
  }

  /** Returns the stored body if the envelope has a claim check key, and otherwise the envelope's body. */
  async loadBody(envelope: Envelope): Promise<MessageBody> {
    const key = envelope.details?.claim;
    if (key === undefined) return envelope.body;
    const body = await this.#callStore((store, signal) => store.get(key, signal));
    if (body !== undefined) return body;
    const suggestion =
      "Use the same store in the sender and the receiver, and retain bodies for as long as messages can be queued.";
    throw new WaybillError(
      "unreadable-message",
      `The body with key ${key} is not in the claim check store. ${suggestion}`,
    );
  }

  /** Aborts the calls in progress, which would keep the process alive. */
  close(): void {
    this.#closeController.abort(
      new WaybillError("stopped", "The endpoint stopped before the claim check store responded."),
    );
  }

  async #callStore<T>(call: (store: BodyStore, signal: AbortSignal) => Promise<T>): Promise<T> {
    if (this.#store === undefined) {
      throw new WaybillError(
        "unreadable-message",
        "The body is in a claim check store, but the endpoint has no store. Call useClaimCheck(store) and replay the message.",
      );
    }
    const callController = new AbortController();
    try {
      return await withTimeout(
        call(this.#store, callController.signal),
        this.#timeoutMs,
        "The call",
        this.#closeController.signal,
      );
    } catch (cause) {
      callController.abort();
      this.#closeController.signal.throwIfAborted();
      throw new WaybillError("unavailable", `The claim check store failed: ${getErrorMessage(cause)}`, { cause });
    }
  }
}
