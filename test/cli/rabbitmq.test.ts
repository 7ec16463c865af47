import { describeWithBroker } from "../support/describe-with-broker.ts";
import { testBrokerFailures, testOperatorCommands } from "./operator-commands.suite.ts";

await describeWithBroker("rabbitmq", (broker) => {
  testOperatorCommands(broker);
  testBrokerFailures(
    broker,
    async () => (await broker.control.runCtl("list_queues", "name")).match(/waybill-drill\S*/g) ?? [],
  );
});
