import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Metrics, Target } from "../harness/suite.ts";

export interface SuiteResult {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly environment: string;
  readonly benchmarks: readonly BenchmarkResult[];
}

export interface BenchmarkResult {
  readonly name: string;
  readonly title: string;
  readonly units: Readonly<Record<string, string>>;
  readonly targets: readonly Target[];
  readonly subjects: readonly SubjectResult[];
}

export interface SubjectResult {
  readonly name: string;
  readonly medians: Metrics;
  /** Empty if any run failed. */
  readonly runs: readonly Metrics[];
}

const resultsUrl = new URL("../results.json", import.meta.url);

export function loadResults(): SuiteResult[] {
  return existsSync(resultsUrl) ? JSON.parse(readFileSync(resultsUrl, "utf8")) : [];
}

/**
 * Merges `suite` into `results.json`. `benchmarkNames` lists the suite's current benchmarks in order. A listed
 * benchmark that did not run keeps its saved result, and the results of unlisted benchmarks are removed.
 */
export function saveResult(suite: SuiteResult, benchmarkNames: readonly string[]): void {
  const savedSuites = loadResults();
  const savedBenchmarks = savedSuites.find(({ name }) => name === suite.name)?.benchmarks ?? [];
  const candidates = [...suite.benchmarks, ...savedBenchmarks];
  const benchmarks = benchmarkNames.flatMap((name) => candidates.find((benchmark) => benchmark.name === name) ?? []);
  const mergedSuites = [...savedSuites.filter(({ name }) => name !== suite.name), { ...suite, benchmarks }];
  mergedSuites.sort((left, right) => left.name.localeCompare(right.name, "en"));
  writeFileSync(resultsUrl, `${JSON.stringify(mergedSuites, roundNumber, 2)}\n`);
}

function roundNumber(_key: string, value: unknown): unknown {
  return typeof value === "number" ? Number(value.toPrecision(5)) : value;
}
