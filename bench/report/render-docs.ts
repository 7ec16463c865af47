import { readFileSync, writeFileSync } from "node:fs";
import { renderChart } from "./chart.ts";
import { formatHeadlineTable } from "./headline-table.ts";
import type { SuiteResult } from "./results.ts";
import { formatBenchmarkTables, formatMissedTargets } from "./tables.ts";

const resultsPageUrl = new URL("../RESULTS.md", import.meta.url);
const summaryPageUrl = new URL("../../docs/performance.md", import.meta.url);
const chartUrl = new URL("performance.svg", summaryPageUrl);
const startMarker = "<!-- bench:start -->";
const endMarker = "<!-- bench:end -->";

/** Writes `bench/RESULTS.md`, the chart, and the part of `docs/performance.md` between the markers. */
export function renderDocs(suites: readonly SuiteResult[]): void {
  writeFileSync(summaryPageUrl, renderSummaryPage(readFileSync(summaryPageUrl, "utf8"), suites));
  writeFileSync(chartUrl, renderChart(suites));
  writeFileSync(resultsPageUrl, renderResultsPage(suites));
}

function renderSummaryPage(markdown: string, suites: readonly SuiteResult[]): string {
  const startIndex = markdown.indexOf(startMarker);
  const endIndex = markdown.indexOf(endMarker, startIndex);
  if (startIndex < 0 || endIndex < 0) {
    throw new Error(`docs/performance.md must contain the line ${startMarker}, followed by the line ${endMarker}.`);
  }
  const hardware = new Set(suites.map(({ environment }) => environment.split(". Node ")[0]));
  return [
    markdown.slice(0, startIndex) + startMarker,
    "## Results",
    `Measured on ${[...hardware].join(" and on ")}.`,
    formatHeadlineTable(suites),
    "![Waybill's speedup over each compared library](performance.svg)",
    "## Missed targets",
    formatMissedTargets(suites),
    markdown.slice(endIndex),
  ].join("\n\n");
}

function renderResultsPage(suites: readonly SuiteResult[]): string {
  const blocks = [
    "# Benchmark results",
    "`pnpm bench --render` generates this file from `results.json`. Each value is the median of a subject's runs, and\n" +
      'the "Runs" column lists the first metric of each run. [Performance](../docs/performance.md) describes the method\n' +
      "and explains the missed targets.",
    ...suites.flatMap(renderSuiteSection),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function renderSuiteSection({ name, title, description, environment, benchmarks }: SuiteResult): string[] {
  return [
    `## ${title}`,
    description,
    `\`pnpm bench ${name}\` on ${environment}`,
    ...benchmarks.flatMap((benchmark) => [
      `### \`${benchmark.name}\`: ${benchmark.title}`,
      formatBenchmarkTables(benchmark, benchmarks),
    ]),
  ];
}
