import type { ClaimCheck } from "../claim-check/claim-check.ts";
import type { MaybePromise } from "../common/maybe-promise.ts";
import type { Envelope, MessageBody } from "../envelope/envelope.ts";
import type { MessageType } from "../messages/message-metadata.ts";
import type { Serializer } from "../serialization/serializer.ts";

/** A received envelope. `body`, if set, replaces the envelope's body. */
export interface ReadableMessage {
  readonly envelope: Envelope;
  body?: MessageBody | undefined;
}

/** Deserializes and validates received messages, after loading the body from the claim check if it is stored there. */
export class MessageReader {
  readonly #serializer: Serializer;
  readonly #claimCheck: ClaimCheck;

  constructor(serializer: Serializer, claimCheck: ClaimCheck) {
    this.#serializer = serializer;
    this.#claimCheck = claimCheck;
  }

  /** Returns a new instance on each call. Caches a loaded body in `message.body`. */
  read(message: ReadableMessage, type: MessageType): MaybePromise<object> {
    const { envelope, body } = message;
    if (body === undefined && envelope.details?.claim !== undefined) return this.#loadAndRead(message, type);
    return this.#serializer.readMessage(body ?? envelope.body, type, envelope.type);
  }

  async #loadAndRead(message: ReadableMessage, type: MessageType): Promise<object> {
    message.body = await this.#claimCheck.loadBody(message.envelope);
    return this.read(message, type);
  }
}
