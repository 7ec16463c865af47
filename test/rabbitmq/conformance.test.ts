import { describeFaults } from "../faults/index.ts";
import { describeConformance } from "../support/describe-conformance.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";
import { withClassicQueues } from "./classic-queue-broker.ts";

await describeWithBroker("rabbitmq", (broker) => {
  describeConformance(() => broker.createTransport());
  describeConformance(() => broker.createTransport({ packing: true }), { title: "conformance, packed" });
  describeConformance(() => withClassicQueues(broker).createTransport(), { title: "conformance, classic" });
  describeFaults(broker);
});
