import { inject, injectable } from "inversify";
import type { Logger } from "pino";
import { type HandlerContext, UnrecoverableError } from "waybill";
import { type GetPrice, OrderPriced, type PlaceOrder, Price } from "./messages.ts";

export const priceListId = Symbol("PriceList");
export const messageLoggerId = Symbol("MessageLogger");

export interface PriceList {
  findPriceCents(sku: string): Promise<number | undefined>;
}

@injectable()
export class PlaceOrderHandler {
  constructor(
    @inject(priceListId) private readonly priceList: PriceList,
    @inject(messageLoggerId) private readonly logger: Logger,
  ) {}

  async handle({ orderId, sku, quantity }: PlaceOrder, context: HandlerContext): Promise<void> {
    const unitPriceCents = await this.priceList.findPriceCents(sku);
    if (unitPriceCents === undefined) throw new UnrecoverableError(`SKU ${sku} is not in the price list.`);
    await context.publish(new OrderPriced(orderId, unitPriceCents * quantity));
    this.logger.info({ orderId }, "priced");
  }
}

@injectable()
export class GetPriceHandler {
  constructor(@inject(priceListId) private readonly priceList: PriceList) {}

  async handle({ sku }: GetPrice, context: HandlerContext): Promise<void> {
    await context.reply(new Price((await this.priceList.findPriceCents(sku)) ?? null));
  }
}
