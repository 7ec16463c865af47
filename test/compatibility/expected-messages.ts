import type { HandlerContext } from "waybill";
import { OrderEvent, PlaceOrder, PriceChanged, RefreshCache, StoreValues, taggedValues } from "./messages.ts";
import { largeString, userHeaders } from "./scenario.ts";

/** Returns the message and every field of the handler's context that comes from the stored message. */
export function toHandledMessage(message: object, context: HandlerContext) {
  const { messageId, type, topic, replyTo, durability, attempt, correlationId, conversationId } = context;
  const fields = { messageId, type, topic, replyTo, durability, attempt, correlationId, conversationId };
  return { message, ...fields, headers: { ...context.headers }, baggage: { ...context.baggage } };
}

export type HandledMessage = ReturnType<typeof toHandledMessage>;

/** Defaults to a `PlaceOrder` that a send-only endpoint sent without options. */
export function createExpectedMessage(messageId: string, overrides: Partial<HandledMessage> = {}): HandledMessage {
  return {
    message: new PlaceOrder(messageId),
    messageId,
    type: "sales.PlaceOrder",
    topic: undefined,
    replyTo: undefined,
    durability: "durable",
    attempt: 1,
    correlationId: messageId,
    conversationId: messageId,
    headers: {},
    baggage: {},
    ...overrides,
  };
}

const salesSenderFields = { replyTo: "sales", correlationId: "order-1", headers: { tenant: "acme" } };
const refreshCacheFields = { message: new RefreshCache(), type: "RefreshCache", durability: "express" } as const;

/** The messages of `storeMessages` that an endpoint handles as soon as it starts. */
export const queuedMessages = [
  createExpectedMessage("plain"),
  createExpectedMessage("unexpired"),
  createExpectedMessage("express", refreshCacheFields),
  createExpectedMessage("headers", {
    headers: userHeaders,
    baggage: { session: "session-1" },
    correlationId: "order-2",
  }),
  createExpectedMessage("values", { message: new StoreValues(taggedValues), type: "StoreValues" }),
  createExpectedMessage("claim-check", { message: new StoreValues(largeString), type: "StoreValues" }),
  createExpectedMessage("event", { message: new PriceChanged(9.5), type: "PriceChanged" }),
  createExpectedMessage("derived-event", {
    // Endpoint `sales` registers only the base class.
    message: new OrderEvent("A-1"),
    type: "OrderPlaced",
    topic: "orders/eu/netherlands/web",
  }),
  createExpectedMessage("reply", { ...salesSenderFields, headers: {}, conversationId: "request" }),
  createExpectedMessage("retried", { ...salesSenderFields, attempt: 3 }),
  createExpectedMessage("quarantined", salesSenderFields),
  createExpectedMessage("replayed", salesSenderFields),
];

/** The messages that `storeMessages` leaves in the error queue, as a handler receives them after a replay. */
export const parkedMessages = [
  createExpectedMessage("parked", salesSenderFields),
  createExpectedMessage("parked-express", { ...refreshCacheFields, replyTo: "sales" }),
];
