import { Endpoint } from "waybill";
import { OrderAccepted, OrderCharged, OrderClosed, RefundOrder } from "./messages.ts";
import { createConfiguration, createTransactionalHandler, serveUntilSignal } from "./service.ts";

const config = createConfiguration("payments")
  .subscribe(
    OrderAccepted,
    createTransactionalHandler(async ({ order }, db, context) => {
      await db.query("INSERT INTO charges VALUES ($1, $2)", [order.id, order.cents]);
      await context.publish(new OrderCharged(order));
    }),
  )
  .handle(
    RefundOrder,
    createTransactionalHandler(async ({ order }, db, context) => {
      await db.query("INSERT INTO refunds VALUES ($1, $2)", [order.id, order.cents]);
      await context.publish(new OrderClosed(order.id, "refunded"));
    }),
  );

await serveUntilSignal(await Endpoint.start(config));
