import { Endpoint, Saga } from "waybill";
import {
  type Order,
  OrderCharged,
  OrderClosed,
  RefundOrder,
  ReleaseStock,
  ReservationTimeout,
  ReserveStock,
  StockReserved,
} from "./messages.ts";
import { createConfiguration, serveUntilSignal, store, usesOutbox } from "./service.ts";

const reservationTimeoutMs = Number(process.env.RESERVATION_TIMEOUT_MS ?? 60_000);

const getOrderId = ({ order }: { order: Order }): string => order.id;

/** A charged order is shipped if its stock is reserved within `reservationTimeoutMs`, and is refunded otherwise. */
const shippingSaga = new Saga<{ order?: Order }>("shipping", () => ({}))
  .startedBy(OrderCharged, getOrderId, async ({ order }, saga, context) => {
    saga.state.order = order;
    saga.timeout(new ReservationTimeout(), { delayMs: reservationTimeoutMs });
    await context.send(new ReserveStock(order));
  })
  .handles(
    StockReserved,
    getOrderId,
    async ({ order: { id, sku, quantity } }, saga, context) => {
      await store.transactionOf(context).query("INSERT INTO shipments VALUES ($1, $2, $3)", [id, sku, quantity]);
      await context.publish(new OrderClosed(id, "shipped"));
      saga.complete();
    },
    // If the saga no longer exists, it has timed out and refunded the order.
    { subscribe: false, notFound: ({ order }, context) => context.send(new ReleaseStock(order)) },
  )
  .onTimeout(ReservationTimeout, async (_, saga, context) => {
    await context.send(new RefundOrder(saga.state.order as Order));
    saga.complete();
  });

const config = createConfiguration("shipping")
  .route(ReserveStock, "stock")
  .route(ReleaseStock, "stock")
  .route(RefundOrder, "payments")
  .saga(shippingSaga);
// Saga state is stored in the outbox's store, so this service uses the outbox even with `OUTBOX=off`.
if (!usesOutbox) config.useOutbox(store);

await serveUntilSignal(await Endpoint.start(config));
