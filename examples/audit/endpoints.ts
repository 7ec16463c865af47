import { Compliance, EndpointConfiguration, Express } from "waybill";
import { RabbitMqTransport } from "waybill/rabbitmq";

export class PlaceOrder {}

@Express
export class PriceTick {}

@Compliance("SOX")
export class Posting {}

const transport = new RabbitMqTransport({ url: "amqp://localhost" });
const ignoreMessage = (): void => {};

export const web = new EndpointConfiguration("web").useTransport(transport).route(PlaceOrder, "sales");

// The mistake: disableDurableMessages() is intended for PriceTick, but also makes Posting express.
export const sales = new EndpointConfiguration("sales")
  .useTransport(transport)
  .disableDurableMessages()
  .handle(PlaceOrder, ignoreMessage)
  .publishes(PriceTick, Posting);

export const ledger = new EndpointConfiguration("ledger")
  .useTransport(transport)
  .subscribe(Posting, ignoreMessage)
  .subscribe(PriceTick, ignoreMessage);
