import * as valibot from "valibot";
import { expectTypeOf } from "vitest";
import { type Endpoint, EndpointConfiguration, Express, type HandlerContext, Message } from "waybill";
import { z } from "zod";

class Order {
  constructor(readonly id: string) {}
}
class Quote {
  constructor(readonly price: number) {}
}
declare const endpoint: Endpoint;
const config = new EndpointConfiguration("sales");

config.handle(Order, (order, context) => {
  expectTypeOf(order).toEqualTypeOf<Order>();
  expectTypeOf(context).toEqualTypeOf<HandlerContext>();
});
config.subscribe(Quote, (quote) => expectTypeOf(quote).toEqualTypeOf<Quote>());
// @ts-expect-error the handler's parameter is a different message class
config.handle(Order, (quote: Quote) => quote.price);

class QuoteHandler {
  handle(quote: Quote) {
    return quote.price;
  }
}
config.handle(Quote, QuoteHandler);
// @ts-expect-error the handler class handles a different message class
config.handle(Order, QuoteHandler);

expectTypeOf(endpoint.request(new Order("a"), Quote)).toEqualTypeOf<Promise<Quote>>();
// @ts-expect-error the reply is a different message class
export const wrongReply: Promise<Order> = endpoint.request(new Order("a"), Quote);
// @ts-expect-error publish does not accept delayMs
void endpoint.publish(new Quote(1), { delayMs: 5 });

const schema = z.object({ count: z.coerce.number(), currency: z.string().default("EUR") });

@Message("Line", { schema })
class Line {
  count = 1;
  currency?: string;
  getTotal() {
    return this.count;
  }
}
config.handle(Line, (line) => expectTypeOf(line.count).toEqualTypeOf<number>());

// @ts-expect-error the schema's output type for count is number
@Message("WrongType", { schema })
export class WrongType {
  count = "1";
}

// @ts-expect-error the schema's output type has no sku
@Message("MissingField", { schema: valibot.object({ count: valibot.number() }) })
export class MissingField {
  count = 1;
  sku = "a";
}

export class DecoratedMethod {
  // @ts-expect-error Express is a class decorator
  @Express
  method() {}
}

config.codec(Quote, { encode: (quote) => quote.price, decode: (price) => new Quote(price) });
config.use({
  outgoing(outgoing, next) {
    // @ts-expect-error durability is read-only in middleware
    outgoing.durability = "express";
    return next();
  },
});
