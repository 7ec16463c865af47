import { describe, test } from "vitest";
import type { Transport } from "waybill";
import { type ConformanceOptions, conformanceCases } from "waybill/testing";

export interface DescribeConformanceOptions extends ConformanceOptions {
  readonly title?: string;
  /** Defaults to true. Set it to false for a broker that allows few connections. */
  readonly concurrent?: boolean;
}

export function describeConformance(
  createTransport: () => Transport | Promise<Transport>,
  { title = "conformance", concurrent = true, ...options }: DescribeConformanceOptions = {},
): void {
  describe(title, { concurrent }, () => {
    for (const { name, run } of conformanceCases(createTransport, options)) test(name, (context) => run(context));
  });
}
