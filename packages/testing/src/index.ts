export {
  type ConformanceCase,
  type ConformanceOptions,
  conformanceCases,
  type TestContext,
} from "./conformance/conformance-cases.ts";
export { Ledger, type LedgerTotals } from "./fault-injection/delivery-tracker.ts";
export { type LedgerDrillOptions, ledgerDrill } from "./fault-injection/run-delivery-test.ts";
export { type RecordedMessage, type RecordingContext, recordingContext } from "./harness/recording-context.ts";
export { TestHarness, type TestHarnessOptions } from "./harness/test-harness.ts";
export { VirtualClock } from "./harness/virtual-clock.ts";
export { storeConformanceCases } from "./store-conformance/store-conformance-cases.ts";
export type { StoreUnderTest } from "./store-conformance/store-fixture.ts";
