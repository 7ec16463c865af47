import { describeWithBroker } from "../support/describe-with-broker.ts";
import { testOperatorCommands } from "./operator-commands.suite.ts";

for (const brokerName of ["sqs", "azure-storage-queues", "azure-service-bus", "sqlserver"]) {
  await describeWithBroker(brokerName, testOperatorCommands);
}
