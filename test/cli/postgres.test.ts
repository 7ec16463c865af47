import pg from "pg";
import { describeWithBroker } from "../support/describe-with-broker.ts";
import { testBrokerFailures, testOperatorCommands } from "./operator-commands.suite.ts";

await describeWithBroker("postgres", (broker) => {
  testOperatorCommands(broker);
  testBrokerFailures(broker, async () => {
    const client = new pg.Client(broker.connectionString);
    await client.connect();
    const { rows } = await client
      .query("SELECT name FROM waybill.waybill_queues WHERE name LIKE 'waybill-drill%'")
      .finally(() => client.end());
    return rows.map(({ name }) => name);
  });
});
