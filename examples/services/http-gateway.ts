import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { SpanKind, trace } from "@opentelemetry/api";
import { Endpoint } from "waybill";
import { GetPrice, OrderPriced, PlaceOrder } from "./messages.ts";
import { type HttpResponse, routes, toErrorResponse } from "./routes.ts";
import { createService } from "./service.ts";

const { logger, tracerProvider, config } = createService("http-gateway");
const tracer = trace.getTracer("http-gateway");

config
  .route(PlaceOrder, "orders")
  .route(GetPrice, "orders")
  .subscribe(OrderPriced, ({ orderId, totalCents }) => logger.info({ orderId, totalCents }, "confirmed"));

const endpoint = await Endpoint.start(config);
const terminationPromise = new Promise((resolve) => process.once("SIGTERM", resolve).once("SIGINT", resolve));

async function handleRequest(request: IncomingMessage): Promise<HttpResponse> {
  const [path, query] = (request.url ?? "").split("?");
  const routeKey = `${request.method} ${path}`;
  const route = routes.get(routeKey);
  if (route === undefined) return { status: 404, body: { error: "Route not found." } };
  return tracer.startActiveSpan(routeKey, { kind: SpanKind.SERVER }, async (span) => {
    try {
      return await route(endpoint, request, new URLSearchParams(query));
    } catch (error) {
      logger.info({ err: error }, "request failed");
      return toErrorResponse(error);
    } finally {
      span.end();
    }
  });
}

const server = createServer(async (request, response) => {
  const { status, body } = await handleRequest(request);
  // During shutdown, a keep-alive connection would prevent the server from closing.
  const connection = server.listening ? "keep-alive" : "close";
  response.writeHead(status, { "content-type": "application/json", connection }).end(JSON.stringify(body));
});
await once(server.listen(Number(process.env.PORT ?? 8080), "127.0.0.1"), "listening");
logger.info("ready");

await terminationPromise;
// In-flight requests use the endpoint, so the endpoint stops only after the server has closed.
await once(server.close(), "close");
await endpoint.stop();
await tracerProvider.shutdown();
