import { defineHttpFaultTests } from "../cloud/http-faults.suite.ts";
import { describeSlowFaults } from "../faults/index.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";

await describeWithBroker("sqs", (broker) => {
  defineHttpFaultTests(broker, 25_000, 4000);
  describeSlowFaults(broker);
});
