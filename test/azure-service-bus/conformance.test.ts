import { defineSocketTests } from "../cloud/sockets.suite.ts";
import { describeFaults } from "../faults/index.ts";
import { describeConformance } from "../support/describe-conformance.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";

await describeWithBroker("azure-service-bus", (broker) => {
  // Microsoft's emulator allows only 10 connections and 50 entities, so its tests run sequentially.
  describeConformance(() => broker.createTransport({ lockMs: 5000 }), {
    lockMs: 5000,
    concurrent: broker.source === "process",
  });
  defineSocketTests(broker);
  describeFaults(broker);
});
