import { afterAll } from "vitest";
import { describeWithBroker } from "../support/describe-with-broker.ts";
import { describePostgresFaults } from "./postgres-faults.suite.ts";
import { PostgresFixture } from "./postgres-fixture.ts";
import { describePostgresStore } from "./postgres-store.suite.ts";
import { describeStore } from "./store.suite.ts";

await describeWithBroker("postgres", async (broker) => {
  const database = await PostgresFixture.create({ connectionString: broker.connectionString });
  afterAll(() => database[Symbol.asyncDispose]());
  describeStore(database);
  describePostgresStore(broker.connectionString);
  describePostgresFaults(broker);
});
