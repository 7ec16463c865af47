import { Express, Message } from "waybill";
import { z } from "zod";

const skuSchema = z.string().regex(/^[A-Z0-9-]{1,20}$/);

const orderSchema = z.object({ orderId: z.string().min(1).max(64), sku: skuSchema, quantity: z.int().positive() });

@Message("orders.PlaceOrder", { schema: orderSchema })
export class PlaceOrder {
  constructor(
    readonly orderId: string,
    readonly sku: string,
    readonly quantity: number,
  ) {}
}

@Message("orders.OrderPriced")
export class OrderPriced {
  constructor(
    readonly orderId: string,
    readonly totalCents: number,
  ) {}
}

// The client retries a lost request, so neither the request nor its reply needs to survive a broker restart.
@Express
@Message("orders.GetPrice", { schema: z.object({ sku: skuSchema }), ttlMs: 10_000 })
export class GetPrice {
  constructor(readonly sku: string) {}
}

@Express
@Message("orders.Price")
export class Price {
  constructor(readonly cents: number | null) {}
}
