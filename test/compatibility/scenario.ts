import {
  type BodyStore,
  type Clock,
  Endpoint,
  EndpointConfiguration,
  type HandlerFunction,
  Operator,
  silentLogger,
  type Transport,
  UnrecoverableError,
} from "waybill";
import { waitUntil } from "#testing";
import { interceptTransport } from "./intercept-transport.ts";
import {
  hourMs,
  Money,
  moneyCodec,
  OrderEvent,
  OrderPlaced,
  PlaceOrder,
  PriceChanged,
  RefreshCache,
  StoreValues,
  taggedValues,
} from "./messages.ts";

/** The time at which every message of a fixture is sent. */
export const sentAt = Date.UTC(2026, 0, 1);

export const userHeaders = { tenant: "acme", "x-region": "Zürich", CC: "audit" };
export const largeString = "0123456789".repeat(100);

/** `now()` always returns `time`. Timers run in real time. */
export function createFixedClock(time: number): Clock {
  return {
    now: () => time,
    after(delayMs, callback) {
      const timer = setTimeout(callback, delayMs);
      return () => clearTimeout(timer);
    },
  };
}

export function createConfiguration(name: string, transport: Transport) {
  return new EndpointConfiguration(name)
    .useTransport(transport)
    .useClock(createFixedClock(sentAt))
    .useLogger(silentLogger)
    .codec(Money, moneyCodec);
}

export function createSalesConfiguration(transport: Transport, handler: HandlerFunction<object>) {
  return createConfiguration("sales", transport)
    .handle(PlaceOrder, handler)
    .handle(RefreshCache, handler)
    .handle(StoreValues, handler)
    .subscribe(OrderEvent, handler, { topic: "orders/+/netherlands/#" })
    .subscribe(PriceChanged, handler);
}

/** Has a fixed stack trace, so that the failed message contains no file path. */
export function createCardError() {
  const stack = "UnrecoverableError: The card was declined.\n    at chargeCard (payments.js:1:1)";
  return Object.assign(new UnrecoverableError("The card was declined."), { code: "card-declined", stack });
}

/** Stores one message per processing state in the queues of endpoint `sales`. Each message's id names its state. */
export async function storeMessages(transport: Transport, options: { delayMs: number; bodyStore: BodyStore }) {
  await storeProcessedMessages(transport);
  await storeQueuedMessages(transport, options.delayMs);
  await storeClaimCheckMessage(transport, options.bodyStore);
}

async function storeProcessedMessages(transport: Transport) {
  const withheldIds = new Set<string>();
  const interceptedTransport = interceptTransport(transport, {
    onReceive(delivery, queue) {
      const [envelope] = delivery.envelopes;
      if (queue.role === "suspect" || envelope?.details?.rounds || envelope?.details?.inReplyTo) {
        withheldIds.add(envelope?.id ?? "");
        return false;
      }
      // Simulates the redeliveries after two process crashes.
      if (envelope?.id === "quarantined") Object.defineProperty(delivery, "redelivered", { value: true });
      return true;
    },
  });
  const configuration = createSalesConfiguration(interceptedTransport, (_, context) => {
    if (context.messageId === "request") return context.reply(new PlaceOrder("reply"), { messageId: "reply" });
    throw context.messageId === "retried" ? new Error("The bank is unavailable.") : createCardError();
  }).recoverability({ immediate: 1, delayMs: 0 });
  {
    await using endpoint = await Endpoint.start(configuration);
    for (const messageId of ["request", "retried", "quarantined", "parked", "replayed"]) {
      const options = { to: "sales", messageId, correlationId: "order-1", headers: { tenant: "acme" } };
      await endpoint.send(new PlaceOrder(messageId), options);
    }
    await endpoint.send(new RefreshCache(), { to: "sales", messageId: "parked-express" });
    await waitUntil("3 messages are in the error queue and 3 are withheld", () => {
      return endpoint.health().counts.parked === 3 && withheldIds.size === 3;
    });
  }
  await using operator = await Operator.connect(createSalesConfiguration(transport, () => {}));
  await operator.failedMessages.replay(["replayed"]);
}

async function storeQueuedMessages(transport: Transport, delayMs: number) {
  const configuration = createConfiguration("web", transport)
    .sendOnly()
    .use({
      outgoing(message, next) {
        if (message.messageId === "headers") message.baggage.session = "session-1";
        return next();
      },
    });
  await using endpoint = await Endpoint.start(configuration);
  const sendOrder = (messageId: string, options = {}) =>
    endpoint.send(new PlaceOrder(messageId), { to: "sales", messageId, ...options });
  await sendOrder("plain");
  await sendOrder("headers", { headers: userHeaders, correlationId: "order-2" });
  await sendOrder("expired", { ttlMs: hourMs });
  await sendOrder("unexpired", { ttlMs: 24 * hourMs });
  await sendOrder("delayed", { delayMs });
  await endpoint.send(new RefreshCache(), { to: "sales", messageId: "express" });
  await endpoint.send(new StoreValues(taggedValues), { to: "sales", messageId: "values" });
  await endpoint.publish(new OrderPlaced("A-1"), { messageId: "derived-event", topic: "orders/eu/netherlands/web" });
  await endpoint.publish(new PriceChanged(9.5), { messageId: "event" });
}

/** Lowers the transport's size limit, so that a small body exceeds it. */
async function storeClaimCheckMessage(transport: Transport, bodyStore: BodyStore) {
  const traits = { ...transport.traits, maxMessageBytes: { queue: 5000, topic: 5000 } };
  const configuration = createConfiguration("web", interceptTransport(transport, { traits }));
  await using endpoint = await Endpoint.start(configuration.sendOnly().useClaimCheck(bodyStore));
  await endpoint.send(new StoreValues(largeString), { to: "sales", messageId: "claim-check" });
}
