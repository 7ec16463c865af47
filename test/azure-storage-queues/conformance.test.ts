import { describe } from "vitest";
import { socketCases } from "../cloud/sockets.suite.ts";
import { describeFaults } from "../faults/index.ts";
import { describeConformance } from "../support/describe-conformance.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";
import { messageCases } from "./messages.suite.ts";
import { topologyCases } from "./topology.suite.ts";

await describeWithBroker("azure-storage-queues", (broker) => {
  describe("own cases", { concurrent: true }, () => {
    messageCases(broker);
    topologyCases(broker);
  });
  describeConformance(() => broker.createTransport({ lockMs: 2000 }), { lockMs: 2000 });
  socketCases(broker);
  describeFaults(broker);
});
