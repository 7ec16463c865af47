import { describeFaults } from "../faults/index.ts";
import { describeConformance } from "../support/describe-conformance.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";
import { postgres } from "./dialects.ts";
import { describePostgres } from "./postgres.suite.ts";
import { describePostgresServer } from "./postgres-server.suite.ts";
import { describeQueueTable } from "./queue-table.suite.ts";
import { describeSchema } from "./schema.suite.ts";

await describeWithBroker("postgres", (broker) => {
  describeConformance(() => broker.createTransport({ lockMs: 2000 }));
  describeQueueTable(postgres, broker.connectionString);
  describeSchema(postgres, broker.connectionString);
  describePostgres(broker.connectionString);
  describePostgresServer(broker.connectionString);
  describeFaults(broker);
});
