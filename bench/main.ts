import { startBroker } from "../test/brokers/launcher.ts";
import type { Suite } from "./harness/suite.ts";
import { renderDocs } from "./report/render-docs.ts";
import { type BenchmarkResult, loadResults, saveResult } from "./report/results.ts";
import { formatBenchmarkTables } from "./report/tables.ts";
import { evaluateTargets } from "./report/target-results.ts";
import { describeEnvironment } from "./runner/environment.ts";
import { type Options, parseOptions, usage } from "./runner/options.ts";
import { runBenchmark } from "./runner/run-benchmark.ts";
import { loadSuite } from "./runner/suites.ts";

async function runSuite(suiteName: string, suite: Suite, options: Options): Promise<BenchmarkResult[]> {
  const selectedBenchmarks = suite.benchmarks.filter(
    ({ name, subjects }) =>
      (options.benchmarkNames?.includes(name) ?? true) &&
      (options.subjectNames?.some((subjectName) => Object.hasOwn(subjects, subjectName)) ?? true),
  );
  if (selectedBenchmarks.length === 0) return [];
  const { title, description } = suite;
  const environment = describeEnvironment(suite.packages ?? []);
  console.log(`\n# ${title}\n${environment}`);

  const results: BenchmarkResult[] = [];
  const broker = suite.broker === undefined ? undefined : await startBroker(suite.broker);
  try {
    for (const benchmark of selectedBenchmarks) {
      const result = await runBenchmark(suiteName, benchmark, broker?.connectionString ?? "", options);
      results.push(result);
      console.log(`\n## ${benchmark.name}: ${benchmark.title}\n${formatBenchmarkTables(result, results)}`);
    }
  } finally {
    await broker?.stop();
  }
  if (options.action === "save") {
    const benchmarkNames = suite.benchmarks.map(({ name }) => name);
    saveResult({ name: suiteName, title, description, environment, benchmarks: results }, benchmarkNames);
  }
  return results;
}

/** Returns the exit code that `usage` describes. */
async function runSuites(options: Options): Promise<number> {
  const startedAt = performance.now();
  const failedRuns: string[] = [];
  const missedTargets: string[] = [];
  let benchmarkCount = 0;
  let metTargetCount = 0;
  for (const suiteName of options.suiteNames) {
    try {
      const results = await runSuite(suiteName, await loadSuite(suiteName), options);
      benchmarkCount += results.length;
      for (const result of results) {
        for (const subject of result.subjects) {
          if (subject.runs.length === 0) failedRuns.push(`${suiteName} ${result.name}/${subject.name}`);
        }
        for (const { isMet, target } of evaluateTargets(result, results)) {
          if (isMet) metTargetCount++;
          else if (isMet === false) missedTargets.push(`${suiteName} ${result.name}/${target.subject}`);
        }
      }
    } catch (error) {
      console.error(error);
      failedRuns.push(suiteName);
    }
  }
  if (benchmarkCount + failedRuns.length === 0) {
    const { benchmarkNames = ["any"], subjectNames = ["any"] } = options;
    throw new Error(
      `No benchmark matches the selection (benchmark: ${benchmarkNames}; subject: ${subjectNames}). Use --list to see the names.`,
    );
  }
  const elapsedSeconds = Math.round((performance.now() - startedAt) / 1000);
  console.log(
    `\n${metTargetCount} targets met, ${missedTargets.length} missed, ${failedRuns.length} runs failed, in ${elapsedSeconds} s.`,
  );
  for (const label of missedTargets) console.log(`missed: ${label}`);
  for (const label of failedRuns) console.log(`failed: ${label}`);
  return failedRuns.length > 0 ? 1 : missedTargets.length > 0 ? 2 : 0;
}

async function listSuites(options: Options): Promise<void> {
  for (const suiteName of options.suiteNames) {
    console.log(suiteName);
    for (const { name, subjects } of (await loadSuite(suiteName)).benchmarks) {
      console.log(`  ${name}: ${Object.keys(subjects).join(", ")}`);
    }
  }
}

try {
  const options = parseOptions(process.argv.slice(2));
  const { action } = options;
  if (action === "help") console.log(usage);
  if (action === "list") await listSuites(options);
  if (action === "run" || action === "save") process.exitCode = await runSuites(options);
  if (action === "render" || action === "save") renderDocs(loadResults());
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
