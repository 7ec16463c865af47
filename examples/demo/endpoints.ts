import { Endpoint, EndpointConfiguration, silentLogger, type Transport } from "waybill";
import { ChargeOrder, OrderPlaced, PriceTick } from "./messages.ts";

/** A message class and the mechanism that delivers it to billing, with the sequence numbers received so far. */
export interface DeliveryPath {
  readonly type: typeof ChargeOrder | typeof OrderPlaced | typeof PriceTick;
  readonly mechanism: "send" | "durable subscription" | "non-durable subscription";
  readonly receivedNumbers: Set<number>;
}

export function createDeliveryPaths(): DeliveryPath[] {
  return [
    { type: ChargeOrder, mechanism: "send", receivedNumbers: new Set() },
    { type: OrderPlaced, mechanism: "durable subscription", receivedNumbers: new Set() },
    { type: OrderPlaced, mechanism: "non-durable subscription", receivedNumbers: new Set() },
    { type: PriceTick, mechanism: "durable subscription", receivedNumbers: new Set() },
    { type: PriceTick, mechanism: "non-durable subscription", receivedNumbers: new Set() },
  ];
}

function createConfiguration(endpointName: string, transport: Transport): EndpointConfiguration {
  // Only errors are logged, because connection warnings would interrupt the demo's output.
  const logger = { ...silentLogger, error: (fields: object, message: string) => console.error(message, fields) };
  return new EndpointConfiguration(endpointName).useTransport(transport).useLogger(logger);
}

export function startSales(transport: Transport): Promise<Endpoint> {
  return Endpoint.start(
    createConfiguration("sales", transport).sendOnly().route(ChargeOrder, "billing").publishes(OrderPlaced),
  );
}

export function startTicker(transport: Transport): Promise<Endpoint> {
  return Endpoint.start(createConfiguration("ticker", transport).sendOnly().publishes(PriceTick));
}

export function startBilling(transport: Transport, paths: readonly DeliveryPath[]): Promise<Endpoint> {
  const config = createConfiguration("billing", transport);
  for (const { type, mechanism, receivedNumbers } of paths) {
    const recordMessage = (message: { sequenceNumber: number }) => void receivedNumbers.add(message.sequenceNumber);
    if (mechanism === "send") config.handle(type, recordMessage);
    else config.subscribe(type, recordMessage, { durable: mechanism === "durable subscription" });
  }
  return Endpoint.start(config);
}
