import type { Durability } from "../envelope/envelope.ts";

export interface OutgoingOptions {
  /** Time to live, measured from this call. An expired message is discarded without running a handler. */
  readonly ttlMs?: number;
  /** Overrides the class's durability for this message. Cannot make a `@Durable` class express. */
  readonly durability?: Durability;
  readonly headers?: Readonly<Record<string, string>>;
  readonly messageId?: string;
  /** An application-defined id, such as an order number. Messages that handlers send in response inherit it. */
  readonly correlationId?: string;
  /** Aborts the wait for the broker. The error's `outcomeUnknown` says whether the message may have been accepted. */
  readonly signal?: AbortSignal;
  /** With an outbox, an open database transaction. The message is sent if and only if the transaction commits. */
  readonly transaction?: unknown;
}

export interface SendOptions extends OutgoingOptions {
  /** The destination endpoint. Overrides the class's route. */
  readonly to?: string;
  readonly delayMs?: number;
  readonly deliverAt?: Date | number;
}

export interface PublishOptions extends OutgoingOptions {
  readonly topic?: string;
}

export interface RequestOptions extends Omit<OutgoingOptions, "transaction"> {
  readonly to?: string;
  /** The time to wait for the reply. Defaults to 30 s. */
  readonly timeoutMs?: number;
}

export type MessageIntent = "send" | "publish" | "reply" | "request";

export type AnyOutgoingOptions = SendOptions & PublishOptions;
