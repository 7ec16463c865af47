import { setTimeout as sleep } from "node:timers/promises";
import { Container } from "inversify";
import { Endpoint, type HandlerContext } from "waybill";
import { handlerContextId, inversifyResolver } from "waybill/inversify";
import { GetPrice, OrderPriced, PlaceOrder } from "./messages.ts";
import { GetPriceHandler, messageLoggerId, PlaceOrderHandler, type PriceList, priceListId } from "./order-handlers.ts";
import { createService } from "./service.ts";

const { logger, tracerProvider, config } = createService("orders");

const priceCentsBySku = new Map([
  ["BOLT-M8", 35],
  ["NUT-M8", 12],
]);

const container = new Container();
// The delay simulates a database query.
container
  .bind<PriceList>(priceListId)
  .toConstantValue({ findPriceCents: (sku) => sleep(20, priceCentsBySku.get(sku)) });
container
  .bind(messageLoggerId)
  .toResolvedValue(({ correlationId }: HandlerContext) => logger.child({ correlationId }), [handlerContextId])
  .inRequestScope();
container.bind(PlaceOrderHandler).toSelf();
container.bind(GetPriceHandler).toSelf();

config
  .useContainer(inversifyResolver(container))
  .handle(PlaceOrder, PlaceOrderHandler)
  .handle(GetPrice, GetPriceHandler)
  .publishes(OrderPriced);

const endpoint = await Endpoint.start(config);
const stopPromise = endpoint.stopOnSignal();
logger.info("ready");
await stopPromise;
await tracerProvider.shutdown();
