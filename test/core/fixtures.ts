import { onTestFinished } from "vitest";
import { Endpoint, EndpointConfiguration, silentLogger } from "waybill";
import { MqTransport, QueueManager } from "waybill/mq";
import { TestHarness } from "waybill/testing";

/** Creates a harness that is stopped when the test ends. */
export function createTestHarness(options?) {
  const harness = new TestHarness(options);
  onTestFinished(() => harness.stop());
  return harness;
}

export function createSalesConfig() {
  return new EndpointConfiguration("sales");
}

export function createMqTransport() {
  return new MqTransport({ queueManager: new QueueManager("QM1") });
}

/** Starts an endpoint that is stopped when the test ends. The transport defaults to MQ on a new queue manager. */
export async function startEndpoint(config) {
  if (config.settings.transport === undefined) config.useTransport(createMqTransport());
  const endpoint = await Endpoint.start(config.useLogger(silentLogger));
  onTestFinished(() => endpoint.stop({ timeoutMs: 500 }));
  return endpoint;
}

export class Order {
  constructor(
    readonly index = 0,
    readonly padding = "",
  ) {}
}

/** Sends `count` orders to the endpoint "sales" in one event loop iteration. */
export function sendOrders(endpoint, count, padding = "") {
  return Promise.all(
    Array.from({ length: count }, (_, index) => endpoint.send(new Order(index, padding), { to: "sales" })),
  );
}

export function createPendingPromise() {
  return new Promise<never>(() => {});
}
