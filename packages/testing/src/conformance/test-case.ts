import type { TransportFixture } from "../fixture/transport-fixture.ts";
import type { UnsupportedFeatures } from "../fixture/unsupported-features.ts";

/** One requirement of the `Transport` contract. */
export interface TestCase {
  readonly name: string;
  /** The case is skipped if `Transport.check` rejects any of these features. */
  readonly requiredFeatures?: readonly (keyof UnsupportedFeatures)[];
  /** Returns a reason if another declared property of the transport makes the case inapplicable. */
  getSkipReason?(fixture: TransportFixture): Promise<string | undefined>;
  run(fixture: TransportFixture, settings: { readonly lockMs: number }): Promise<void>;
}

/** Creates a durable and an express variant of a test case. */
export function createDurabilityCases(createCase: (durability: "durable" | "express") => TestCase): TestCase[] {
  const expressCase = createCase("express");
  return [
    createCase("durable"),
    { ...expressCase, requiredFeatures: ["express", ...(expressCase.requiredFeatures ?? [])] },
  ];
}

export function throwTestError(): never {
  throw new Error("The handler failed intentionally.");
}

export const noRetries: { readonly immediate: number; readonly delayed: number } = { immediate: 0, delayed: 0 };
