// Runs an endpoint with the features that the arguments name. Each IPC request is a duration in milliseconds: the
// process sends messages for that duration and responds with the messages per second.
import { Endpoint, EndpointConfiguration } from "waybill";
import { MqTransport, QueueManager } from "waybill/mq";
import { createOrderFactory, Order, ReceivedCounter, sendRange } from "../../harness/index.ts";
import { type FeatureName, features } from "./features.ts";

const maxMessageCount = 50_000_000;

process.once("disconnect", () => process.exit());

const counter = new ReceivedCounter(maxMessageCount);
const config = new EndpointConfiguration("sales").route(Order, "sales");
config.useTransport(new MqTransport({ queueManager: new QueueManager("QM1") }));
for (const name of process.argv.slice(2)) await features[name as FeatureName](config, counter.onReceived);
if (config.settings.handlers.length === 0) config.handle(Order, (order) => counter.onReceived(order.n));
const endpoint = await Endpoint.start(config);
const createFields = createOrderFactory();
const sender = { send: (sequence: number) => endpoint.send(new Order(createFields(sequence))) };

process.on("message", async (durationMs: number) => {
  const startSequence = counter.distinctCount;
  const startedAt = performance.now();
  const endSequence = await sendRange(sender, {}, startSequence, maxMessageCount, durationMs);
  await counter.waitForCount(endSequence);
  process.send?.(((endSequence - startSequence) * 1000) / (performance.now() - startedAt));
});
process.send?.("ready");
