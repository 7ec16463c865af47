import { Endpoint } from "waybill";
import { ReleaseStock, ReserveStock, StockReserved } from "./messages.ts";
import { createConfiguration, createTransactionalHandler, serveUntilSignal } from "./service.ts";

const config = createConfiguration("stock")
  .handle(
    ReserveStock,
    createTransactionalHandler(async ({ order }, db, context) => {
      const reserveStockSql = "UPDATE stock SET on_hand = on_hand - $2 WHERE sku = $1 AND on_hand >= $2";
      const { rowCount } = await db.query(reserveStockSql, [order.sku, order.quantity]);
      // If stock is insufficient, no reply is sent and the order's saga times out.
      if (rowCount === 1) await context.reply(new StockReserved(order));
    }),
  )
  .handle(
    ReleaseStock,
    createTransactionalHandler(({ order }, db) =>
      db.query("UPDATE stock SET on_hand = on_hand + $2 WHERE sku = $1", [order.sku, order.quantity]),
    ),
  );

await serveUntilSignal(await Endpoint.start(config));
