import type { Durability } from "../envelope/envelope.ts";
import type { OutgoingOptions, PublishOptions, SendOptions } from "./send-options.ts";

export type HandlerFunction<T> = (message: T, context: HandlerContext) => unknown;

export interface HandlerObject<T> {
  handle: HandlerFunction<T>;
}

/** Instantiated by the container passed to `useContainer`. */
export type HandlerClass<T = never> = abstract new (...args: never[]) => HandlerObject<T>;

export type Handler<T> = HandlerFunction<T> | HandlerClass<T>;

/** The context of one attempt. Outgoing messages are dispatched if the attempt succeeds, and discarded if it fails. */
export interface HandlerContext {
  readonly messageId: string;
  /** The wire name with which the message was sent. */
  readonly type: string;
  /** The headers that the sender set. Contains none of Waybill's metadata. */
  readonly headers: Readonly<Record<string, string>>;
  /** The durability that the sender requested, even on a transport that ignores it. */
  readonly durability: Durability;
  readonly topic: string | undefined;
  /** The attempt number, starting at 1 and counting both immediate and delayed retries. */
  readonly attempt: number;
  /** Aborts when the message's lock or connection is lost, or when `stop` times out. */
  readonly signal: AbortSignal;
  /** The `correlationId` option of the send that started the conversation. Defaults to that message's id. */
  readonly correlationId: string;
  /** The id of the first message of the conversation. */
  readonly conversationId: string;
  /** The sender's address, or `undefined` if the sender is send-only. */
  readonly replyTo: string | undefined;
  /** The name of the endpoint that is handling the message. */
  readonly endpointName: string;
  /** The values that the sender's middleware attached to the message. */
  readonly baggage: Readonly<Record<string, string>>;
  /** With an outbox, the database driver's object for the open transaction. */
  readonly transaction: unknown;
  readonly send: (message: object, options?: Omit<SendOptions, "transaction">) => Promise<void>;
  readonly publish: (message: object, options?: Omit<PublishOptions, "transaction">) => Promise<void>;
  readonly reply: (message: object, options?: Omit<OutgoingOptions, "transaction">) => Promise<void>;
}

export function isHandlerClass(handler: Handler<object>): handler is HandlerClass<object> {
  // A `handle` field is not on the prototype, so also test for a read-only `prototype`, which only classes have.
  const prototype = Object.getOwnPropertyDescriptor(handler, "prototype");
  return prototype !== undefined && (!prototype.writable || typeof prototype.value?.handle === "function");
}
