import type { Reporter, TestModule } from "vitest/node";

/** Prints the skipped tests, grouped by reason, and one line of totals at the end of a run. */
export class SkipReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[], unhandledErrors: readonly unknown[]): void {
    const totals = { passed: 0, failed: unhandledErrors.length, skipped: 0, pending: 0 };
    const skippedByReason = new Map<string, string[]>();
    for (const module of modules) {
      for (const suite of [module, ...module.children.allSuites()]) totals.failed += suite.errors().length;
      for (const test of module.children.allTests()) {
        const result = test.result();
        totals[result.state]++;
        if (result.state !== "skipped" || !result.note) continue;
        const testNames = skippedByReason.get(result.note) ?? [];
        skippedByReason.set(result.note, [...testNames, `${module.relativeModuleId} > ${test.fullName}`]);
      }
    }
    for (const [reason, testNames] of skippedByReason) console.log([`Skipped: ${reason}`, ...testNames].join("\n  "));
    console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
  }
}
