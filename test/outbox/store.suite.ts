import { describe, test } from "vitest";
import { storeConformanceCases } from "waybill/testing";
import { describeSagas } from "../sagas/sagas.suite.ts";
import { describeHandlers } from "./handlers.suite.ts";
import type { DatabaseFixture } from "./outbox-fixture.ts";
import { describeRelay } from "./relay.suite.ts";

/** The tests that every store must pass. */
export function describeStore(database: DatabaseFixture): void {
  describe("conformance", () => {
    for (const { name, run } of storeConformanceCases(() => database)) test(name, () => run());
  });
  describeHandlers(database);
  describeRelay(database);
  describeSagas(database);
}
