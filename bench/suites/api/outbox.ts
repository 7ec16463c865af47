import { createOrderFactory, Order } from "../../harness/index.ts";
import type { Scenario } from "./benchmark-fixture.ts";

class Shipment {
  n = 0;
}

const createFields = createOrderFactory();

/** The `Order` handler sends a `Shipment` through the outbox. A message counts when its `Shipment` is handled. */
export const measureOutbox: Scenario = (fixture) =>
  fixture.measureThroughput({}, async (onReceived) => {
    const shippingEndpoint = await fixture.startEndpoint(
      (config) => config.handle(Shipment, (shipment) => onReceived(shipment.n)),
      "shipping",
    );
    const endpoint = await fixture.startEndpoint((config) => {
      config.useOutbox(new fixture.waybill.MemoryStore());
      config.route(Order, fixture.run.name).route(Shipment, shippingEndpoint.name);
      config.handle(Order, (order, context) => context.send(Object.assign(new Shipment(), { n: order.n })));
    });
    return (sequence) => endpoint.send(new Order(createFields(sequence)));
  });

/** Each message updates one of 1,000 saga instances. */
export const measureSagaSteps: Scenario = (fixture) =>
  fixture.measureThroughput({}, async (onReceived) => {
    const { MemoryStore, Saga } = fixture.waybill;
    const counterSaga = new Saga("counter", () => ({ stepCount: 0 })).startedBy(
      Order,
      (order) => order.n % 1000,
      (order, saga) => {
        saga.state.stepCount++;
        onReceived(order.n);
      },
    );
    const endpoint = await fixture.startEndpoint((config) =>
      config.useOutbox(new MemoryStore()).route(Order, fixture.run.name).saga(counterSaga),
    );
    return (sequence) => endpoint.send(new Order(createFields(sequence)));
  });
