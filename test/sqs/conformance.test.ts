import { describe } from "vitest";
import { defineSocketTests } from "../cloud/sockets.suite.ts";
import { describeFaults } from "../faults/index.ts";
import { describeConformance } from "../support/describe-conformance.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";
import { defineMessageTests } from "./messages.suite.ts";
import { definePollingTests } from "./polling.suite.ts";
import { defineTopologyTests } from "./topology.suite.ts";

await describeWithBroker("sqs", (broker) => {
  describe("transport-specific behavior", { concurrent: true }, () => {
    definePollingTests(broker);
    defineMessageTests(broker);
    defineTopologyTests(broker);
  });
  describeConformance(() => broker.createTransport({ lockMs: 2000 }), { lockMs: 2000 });
  defineSocketTests(broker);
  describeFaults(broker);
});
