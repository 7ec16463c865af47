// Handles the `Order` messages of one run. Each IPC request is a count: the process responds with the same count when
// it has received that many distinct messages.
import { Endpoint, EndpointConfiguration } from "waybill";
import { Order, ReceivedCounter } from "../../harness/index.ts";
import { type TransportName, transportFactories } from "./transport-factories.ts";

process.once("disconnect", () => process.exit());

const [transportName, connectionString, runName] = process.argv.slice(2) as [TransportName, string, string];
const counter = new ReceivedCounter(10_000_000);
const transport = await transportFactories[transportName]({ connectionString, name: runName });
const config = new EndpointConfiguration(runName).useTransport(transport);
await Endpoint.start(config.handle(Order, (order) => counter.onReceived(order.n)));

process.on("message", (expectedCount: number) =>
  counter.waitForCount(expectedCount).then(() => process.send?.(expectedCount)),
);
process.send?.("ready");
