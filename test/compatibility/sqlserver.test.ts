import { expect, test } from "vitest";
import { readFixture, releasedVersion } from "./read-fixture.ts";
import { getSqlServerPlan } from "./sqlserver-plan.ts";

test(`the SQL Server transport and store are provisioned with the statements of ${releasedVersion}`, () => {
  expect(getSqlServerPlan()).toEqual(readFixture("sqlserver"));
});
