import { describe } from "vitest";
import { defineHttpFaultTests } from "../cloud/http-faults.suite.ts";
import { FaultTarget } from "../faults/fault-target.ts";
import { defineSlowNetworkFaultTests } from "../faults/network-faults.suite.ts";
import { defineSlowProcessFaultTests } from "../faults/process-faults.suite.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";

// Azurite's request latency grows with the total number of stored messages, so each suite gets a new server.
for (const defineTests of [defineSlowProcessFaultTests, defineSlowNetworkFaultTests]) {
  await describeWithBroker("azure-storage-queues", (broker) => {
    describe("fault injection", () => defineTests(new FaultTarget(broker, {})));
  });
}
await describeWithBroker("azure-storage-queues", (broker) => defineHttpFaultTests(broker, 2000, 40_000));
