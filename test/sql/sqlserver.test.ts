import { afterAll } from "vitest";
import { SqlServerTransport } from "waybill/sqlserver";
import { describeFaults } from "../faults/index.ts";
import { describeConformance } from "../support/describe-conformance.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";
import { createSqlServerDialectFixture } from "./dialects.ts";
import { describeQueueTable } from "./queue-table.suite.ts";
import { describeSchema } from "./schema.suite.ts";
import { createSqlServerPool } from "./sqlserver-pool.ts";

await describeWithBroker("sqlserver", (broker) => {
  const pool = createSqlServerPool(broker.connectionString);
  afterAll(() => pool.close());

  describeConformance(() => new SqlServerTransport({ pool, lockMs: 5000, maxPollMs: 500 }), { lockMs: 5000 });
  describeQueueTable(createSqlServerDialectFixture(pool), broker.connectionString);
  describeSchema(createSqlServerDialectFixture(pool), broker.connectionString);
  describeFaults(broker, { lockMs: 5000 });
});
