import { describeSlowFaults } from "../faults/index.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";

await describeWithBroker("azure-service-bus", (broker) => describeSlowFaults(broker));
