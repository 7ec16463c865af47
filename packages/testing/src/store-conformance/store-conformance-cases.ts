import type { ConformanceCase } from "../conformance/conformance-cases.ts";
import { inboxCases } from "./inbox.ts";
import { outboxCases } from "./outbox.ts";
import { sagaCases } from "./sagas.ts";
import { StoreFixture, type StoreUnderTest } from "./store-fixture.ts";

/**
 * Returns the test cases of the `Store` contract, for any test runner. Each case calls `createSubject` once and uses
 * unique keys. Run the cases sequentially, with at least four connections, on dedicated tables that you drop afterward.
 */
export function storeConformanceCases(
  createSubject: () => StoreUnderTest | Promise<StoreUnderTest>,
): readonly ConformanceCase[] {
  return Object.entries({ inbox: inboxCases, outbox: outboxCases, sagas: sagaCases }).flatMap(([group, testCases]) =>
    testCases.map((testCase) => ({
      name: `${group}: ${testCase.name}`,
      async run(): Promise<void> {
        const fixture = new StoreFixture(await createSubject());
        await testCase.run(fixture).finally(() => fixture.close());
      },
    })),
  );
}
