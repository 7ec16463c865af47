import { once } from "node:events";
import { createServer } from "node:http";
import { Endpoint } from "waybill";
import { type Order, OrderAccepted, OrderClosed } from "./messages.ts";
import {
  createConfiguration,
  createTransactionalHandler,
  serveUntilSignal,
  usesOutbox,
  withTransaction,
} from "./service.ts";

const endpoint = await Endpoint.start(
  createConfiguration("orders").subscribe(
    OrderClosed,
    createTransactionalHandler(({ id, outcome }, db) =>
      db.query("UPDATE orders SET status = $2 WHERE id = $1", [id, outcome]),
    ),
  ),
);

// An unknown SKU has no price, so it violates the NOT NULL constraint on `cents`.
const insertOrderSql = `
  INSERT INTO orders VALUES ($1, $2, $3, $3::integer * (SELECT price_cents FROM stock WHERE sku = $2))
  ON CONFLICT DO NOTHING RETURNING id, sku, quantity, cents`;

/** Idempotent: the client chooses `id`, so it can retry a request that received no response. */
async function acceptOrder(query: URLSearchParams): Promise<void> {
  const values = ["id", "sku", "quantity"].map((parameterName) => query.get(parameterName));
  const order = await withTransaction(async (db) => {
    const [order] = (await db.query<Order>(insertOrderSql, values)).rows;
    if (order && usesOutbox) await endpoint.publish(new OrderAccepted(order), { transaction: db });
    return order;
  });
  if (order && !usesOutbox) await endpoint.publish(new OrderAccepted(order));
}

/** SQLSTATE classes 22 (data exception) and 23 (constraint violation) indicate an invalid request. */
const toHttpStatus = ({ code }: { code?: string }): number => (/^2[23]/.test(code ?? "") ? 400 : 503);

// POST /orders?id=A-1&sku=SKU-7&quantity=2
const server = createServer(async (request, response) => {
  const [path, query] = (request.url ?? "").split("?");
  const isOrderRequest = request.method === "POST" && path === "/orders";
  const status = isOrderRequest ? await acceptOrder(new URLSearchParams(query)).then(() => 202, toHttpStatus) : 404;
  response.writeHead(status).end();
});
await once(server.listen(Number(process.env.PORT ?? 8080), "127.0.0.1"), "listening");

await serveUntilSignal(endpoint);
server.close();
