import type { BenchmarkResult, SuiteResult } from "./results.ts";
import { evaluateTargets, type TargetResult } from "./target-results.ts";

const defaultUnits: Readonly<Record<string, string>> = {
  rate: "msg/s",
  cpuUs: "client CPU, µs/msg",
  p50Ms: "p50, ms",
  p99Ms: "p99, ms",
  ms: "ms",
  heapMb: "peak heap, MB",
  growthMb: "heap growth, MB",
};

function getUnit(benchmark: BenchmarkResult, metric: string): string {
  return benchmark.units[metric] ?? defaultUnits[metric] ?? metric;
}

export function formatNumber(value: number): string {
  const precision = Math.abs(value) < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString("en-US", precision);
}

/** Formats a table of the benchmark's metrics and, if it has targets, a table of their results. */
export function formatBenchmarkTables(benchmark: BenchmarkResult, suiteBenchmarks: readonly BenchmarkResult[]): string {
  const metricTable = formatMetricTable(benchmark);
  const targetRows = evaluateTargets(benchmark, suiteBenchmarks).map((result) => [
    ...formatTargetCells(benchmark, result),
    result.isMet === undefined ? "" : result.isMet ? "met" : "MISSED",
  ]);
  if (targetRows.length === 0) return metricTable;
  return `${metricTable}\n\n${formatTable(["Comparison", "Result", "Target", "Status"], targetRows)}`;
}

/** Formats the number of met targets and a table of the missed targets. */
export function formatMissedTargets(suites: readonly SuiteResult[]): string {
  const missedRows: string[][] = [];
  let metTargetCount = 0;
  for (const suite of suites) {
    for (const benchmark of suite.benchmarks) {
      for (const result of evaluateTargets(benchmark, suite.benchmarks)) {
        if (result.isMet) metTargetCount++;
        else if (result.isMet === false) {
          missedRows.push([`${suite.name}/${benchmark.name}`, ...formatTargetCells(benchmark, result)]);
        }
      }
    }
  }
  const summary = `${metTargetCount} of ${metTargetCount + missedRows.length} targets are met.`;
  if (missedRows.length === 0) return summary;
  return `${summary}\n\n${formatTable(["Benchmark", "Comparison", "Result", "Target"], missedRows)}`;
}

function formatMetricTable(benchmark: BenchmarkResult): string {
  const metrics = [...new Set(benchmark.subjects.flatMap(({ medians }) => Object.keys(medians)))];
  const headings = ["Subject", ...metrics.map((metric) => getUnit(benchmark, metric))];
  // With one run per subject, the "Runs" column would only repeat the median.
  const hasRunsColumn = benchmark.subjects.some(({ runs }) => runs.length !== 1);
  const rows = benchmark.subjects.map(({ name, medians, runs }) => {
    const medianCells = metrics.map((metric) => (medians[metric] === undefined ? "" : formatNumber(medians[metric])));
    const firstMetricValues = runs.flatMap((run) => run[metrics[0] ?? ""] ?? []);
    const runsCell = runs.length === 0 ? "failed" : firstMetricValues.map(formatNumber).join(" / ");
    return [name, ...medianCells, ...(hasRunsColumn ? [runsCell] : [])];
  });
  return formatTable(hasRunsColumn ? [...headings, "Runs"] : headings, rows);
}

function formatTargetCells(benchmark: BenchmarkResult, { target, metric, baseline, value }: TargetResult): string[] {
  const formatValue = (amount: number): string => `${formatNumber(amount)}${baseline ? "x" : ""}`;
  const bounds = [
    ...(target.min === undefined ? [] : [`≥${formatValue(target.min)}`]),
    ...(target.max === undefined ? [] : [`≤${formatValue(target.max)}`]),
  ];
  const comparison = `${target.subject}${baseline ? ` ÷ ${baseline}` : ""} (${getUnit(benchmark, metric)})`;
  return [comparison, formatValue(value), bounds.join(", ")];
}

/** Formats a Markdown table that is padded for terminals. The first column is left-aligned, the others right-aligned. */
export function formatTable(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = headings.map((heading, columnIndex) =>
    Math.max(3, heading.length, ...rows.map((cells) => cells[columnIndex]?.length ?? 0)),
  );
  const formatRow = (cells: readonly string[]): string => {
    const paddedCells = widths.map((width, columnIndex) =>
      (cells[columnIndex] ?? "")[columnIndex === 0 ? "padEnd" : "padStart"](width),
    );
    return `| ${paddedCells.join(" | ")} |`;
  };
  const delimiterRow = widths.map((width, columnIndex) =>
    columnIndex === 0 ? "-".repeat(width) : ":".padStart(width, "-"),
  );
  return [headings, delimiterRow, ...rows].map(formatRow).join("\n");
}
