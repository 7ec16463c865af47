import { expect, test } from "vitest";
import type { Target } from "../../bench/harness/suite.ts";
import { renderChart } from "../../bench/report/chart.ts";
import { formatHeadlineTable } from "../../bench/report/headline-table.ts";
import { type BenchmarkResult, loadResults } from "../../bench/report/results.ts";
import { formatBenchmarkTables } from "../../bench/report/tables.ts";
import { evaluateTargets } from "../../bench/report/target-results.ts";

function createResult(name: string, targets: Target[], valuesBySubject: Record<string, number>): BenchmarkResult {
  const subjects = Object.entries(valuesBySubject).map(([subjectName, value]) => ({
    name: subjectName,
    medians: { rate: value, p50Ms: value },
    runs: [],
  }));
  return { name, title: name, units: {}, targets, subjects };
}

test.each<[Target, number, boolean | undefined]>([
  [{ subject: "waybill", baseline: ["low", "high"], min: 1 }, 0.5, false],
  [{ subject: "waybill", baseline: ["low", "high"], metric: "p50Ms", max: 1 }, 3, false],
  [{ subject: "waybill", baseline: "low", min: 3 }, 3, true],
  [{ subject: "waybill", baseline: "previous/waybill" }, 0.1, undefined],
  [{ subject: "waybill", max: 29 }, 30, false],
])("the target %j evaluates to %d with isMet %s", (target, value, isMet) => {
  const previousResult = createResult("previous", [], { waybill: 300 });
  const currentResult = createResult("current", [target], { waybill: 30, low: 10, high: 60 });
  expect(evaluateTargets(currentResult, [previousResult, currentResult])).toMatchObject([{ value, isMet }]);
});

test("if Waybill's latency is twice the baseline's, the chart shows a speedup of 0.5x", () => {
  const targets = [{ subject: "waybill", baseline: "library", metric: "p50Ms", max: 1.25 }];
  const benchmarks = [createResult("a<b", targets, { waybill: 4, library: 2 })];
  const svg = renderChart([{ name: "suite", title: "Suite", description: "", environment: "", benchmarks }]);
  expect(svg).toContain(">a&lt;b: waybill vs. library<");
  expect(svg).toContain(">0.5x, missed<");
});

test("the metric table marks a subject without runs as failed", () => {
  expect(formatBenchmarkTables(createResult("sends", [], { waybill: 1 }), [])).toMatch(/\| waybill .* failed \|/);
});

test("the headline table has a row for each of the six headlines in the saved results", () => {
  const [, , ...rows] = formatHeadlineTable(loadResults()).split("\n");
  expect(rows).toHaveLength(6);
});
