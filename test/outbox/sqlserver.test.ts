import { afterAll } from "vitest";
import { createSqlServerPool } from "../sql/sqlserver-pool.ts";
import { describeWithBroker } from "../support/describe-with-broker.ts";
import { SqlServerFixture } from "./sqlserver-fixture.ts";
import { describeSqlServerStore } from "./sqlserver-store.suite.ts";
import { describeStore } from "./store.suite.ts";

await describeWithBroker("sqlserver", async ({ connectionString }) => {
  const pool = createSqlServerPool(connectionString, { pool: { max: 6, idleTimeoutMillis: 600_000 } });
  const database = await SqlServerFixture.create(pool);
  afterAll(() => database[Symbol.asyncDispose]().finally(() => pool.close()));
  describeStore(database);
  describeSqlServerStore(database, connectionString);
});
