import { fileURLToPath } from "node:url";
import { getMedian } from "../harness/percentile.ts";
import type { Benchmark, Metrics } from "../harness/suite.ts";
import type { BenchmarkResult, SubjectResult } from "../report/results.ts";
import type { Options } from "./options.ts";
import { runJob } from "./run-job.ts";

/** Interleaves the subjects' runs and alternates their order, so that a temporary slowdown affects them equally. */
export async function runBenchmark(
  suiteName: string,
  benchmark: Benchmark,
  connectionString: string,
  options: Options,
): Promise<BenchmarkResult> {
  const { name: benchmarkName, title, units = {}, targets = [] } = benchmark;
  const { isQuick, isProfiling } = options;
  const subjectNames = Object.keys(benchmark.subjects).filter((name) => options.subjectNames?.includes(name) ?? true);
  const runsBySubject = new Map(subjectNames.map((name) => [name, [] as Metrics[]]));
  const failedSubjects = new Set<string>();
  const runCount = options.runCount ?? benchmark.runCount ?? 3;
  for (let runIndex = 0; runIndex < runCount; runIndex++) {
    for (const subjectName of runIndex % 2 === 0 ? subjectNames : subjectNames.toReversed()) {
      if (failedSubjects.has(subjectName)) continue;
      const profileUrl = new URL(`../${suiteName}.${benchmarkName}.${subjectName}.cpuprofile`, import.meta.url);
      const profilePath = isProfiling ? fileURLToPath(profileUrl) : undefined;
      try {
        const job = { suiteName, benchmarkName, subjectName, connectionString, isQuick, profilePath };
        runsBySubject.get(subjectName)?.push(await runJob(job));
      } catch (error) {
        console.error(`${suiteName} ${benchmarkName}/${subjectName} failed: ${(error as Error).message}`);
        failedSubjects.add(subjectName);
      }
    }
  }
  const subjects = [...runsBySubject].map(([name, runs]) => summarizeRuns(name, failedSubjects.has(name) ? [] : runs));
  return { name: benchmarkName, title, units, targets, subjects };
}

function summarizeRuns(subjectName: string, runs: readonly Metrics[]): SubjectResult {
  const medians: Record<string, number> = {};
  for (const metric of Object.keys(runs[0] ?? {})) {
    medians[metric] = getMedian(runs.map((run) => run[metric] ?? Number.NaN));
  }
  return { name: subjectName, medians, runs };
}
