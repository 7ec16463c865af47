import type { Durability, EndpointConfiguration, Transport } from "waybill";
import { createOrderFactory, type OpenSession, type OrderFields } from "./session.ts";
import type { BenchmarkRun } from "./suite.ts";

export class Order implements OrderFields {
  readonly n: number;
  readonly customer: string;
  readonly sku: string;
  readonly quantity: number;
  readonly price: number;
  readonly note: string;

  constructor(fields: OrderFields) {
    this.n = fields.n;
    this.customer = fields.customer;
    this.sku = fields.sku;
    this.quantity = fields.quantity;
    this.price = fields.price;
    this.note = fields.note;
  }
}

export interface WaybillSessionOptions {
  readonly durability?: Durability;
  readonly bodyBytes?: number;
  /** Publishes on `topic` to a durable subscription to `pattern`, instead of sending. */
  readonly publish?: { readonly topic: string; readonly pattern: string };
  configure?(config: EndpointConfiguration): void;
}

/** The session is one endpoint named `run.name` that sends `Order` messages to itself. */
export function createWaybillOpener(
  run: BenchmarkRun,
  transport: Transport,
  options: WaybillSessionOptions = {},
): OpenSession {
  return async (onReceived) => {
    const { Endpoint, EndpointConfiguration } = await import("waybill");
    const { durability, bodyBytes, publish } = options;
    const config = new EndpointConfiguration(run.name).useTransport(transport);
    const handleOrder = (order: Order): void => onReceived(order.n);
    if (publish) config.subscribe(Order, handleOrder, { topic: publish.pattern });
    else config.route(Order, run.name).handle(Order, handleOrder);
    if (durability === "express") config.conventions().definingExpressMessagesAs((type) => type === Order);
    options.configure?.(config);

    const endpoint = await Endpoint.start(config);
    const createFields = createOrderFactory(bodyBytes);
    return {
      send: publish
        ? (sequence) => endpoint.publish(new Order(createFields(sequence)), { topic: publish.topic })
        : (sequence) => endpoint.send(new Order(createFields(sequence))),
      async close() {
        // Otherwise the durable subscription would receive a copy of the events of every later run.
        if (publish) await endpoint.unsubscribe(Order);
        await endpoint.stop();
      },
    };
  };
}
