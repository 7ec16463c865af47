import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { type Endpoint, isWaybillError } from "waybill";
import { GetPrice, PlaceOrder, Price } from "./messages.ts";

export interface HttpResponse {
  readonly status: number;
  readonly body: object;
}

type Route = (
  endpoint: Endpoint,
  request: IncomingMessage,
  query: URLSearchParams,
) => HttpResponse | Promise<HttpResponse>;

const maxBodyBytes = 4096;

const createProbeRoute =
  (probeType: "live" | "ready"): Route =>
  (endpoint) => {
    const health = endpoint.health();
    return { status: health[probeType] ? 200 : 503, body: health };
  };

const placeOrder: Route = async (endpoint, request) => {
  if (!(Number(request.headers["content-length"]) <= maxBodyBytes)) {
    return { status: 413, body: { error: `Content-Length is required, and must not exceed ${maxBodyBytes} bytes.` } };
  }
  const { orderId, sku, quantity } = JSON.parse(await text(request)) ?? {};
  // `send` validates the order against its schema, and resolves once the broker has confirmed the message.
  await endpoint.send(new PlaceOrder(orderId, sku, quantity), { correlationId: orderId });
  return { status: 202, body: { orderId } };
};

const getPrice: Route = async (endpoint, _, query) => {
  const sku = query.get("sku") ?? "";
  const { cents } = await endpoint.request(new GetPrice(sku), Price, { timeoutMs: 10_000 });
  if (cents === null) return { status: 404, body: { error: `SKU ${sku} is not in the price list.` } };
  return { status: 200, body: { cents } };
};

export const routes: ReadonlyMap<string, Route> = new Map([
  ["POST /orders", placeOrder],
  ["GET /price", getPrice],
  ["GET /live", createProbeRoute("live")],
  ["GET /ready", createProbeRoute("ready")],
]);

export function toErrorResponse(error: unknown): HttpResponse {
  if (error instanceof SyntaxError || isWaybillError(error, "invalid-message")) {
    return { status: 400, body: { error: error.message } };
  }
  return { status: 503, body: { error: "The service is unavailable. Retry later." } };
}
