import { parseArgs } from "node:util";
import { listSuiteNames } from "./suites.ts";

export interface Options {
  readonly suiteNames: readonly string[];
  /** Undefined selects every benchmark. */
  readonly benchmarkNames: readonly string[] | undefined;
  /** Undefined selects every subject. */
  readonly subjectNames: readonly string[] | undefined;
  readonly runCount: number | undefined;
  readonly isQuick: boolean;
  readonly isProfiling: boolean;
  readonly action: "run" | "save" | "render" | "list" | "help";
}

export const usage = `pnpm bench [suite...] [options]

A suite argument also selects the suites that are named "<suite>-*". Without a suite argument, all suites run.

  --benchmark a,b  run only these benchmarks
  --subject a,b    run only these subjects
  --runs n         number of runs per subject (default: 3, unless the benchmark sets runCount)
  --quick          run once, with a fifth of the workload
  --profile name   run this subject once, and save a CPU profile
  --save           merge the results into bench/results.json, then render
  --render         write bench/RESULTS.md, docs/performance.md and docs/performance.svg from the saved results
  --list           list the suites, benchmarks and subjects

The exit code is 1 if an argument is invalid or a run failed or lost a message, and otherwise 2 if a target was missed.`;

export function parseOptions(args: string[]): Options {
  const stringOption = { type: "string" } as const;
  const booleanOption = { type: "boolean" } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      benchmark: stringOption,
      subject: stringOption,
      runs: stringOption,
      profile: stringOption,
      quick: booleanOption,
      save: booleanOption,
      render: booleanOption,
      list: booleanOption,
      help: booleanOption,
    },
  });
  const { quick: isQuick = false, profile: profiledSubject } = values;
  const runCount = values.runs === undefined ? undefined : Number(values.runs);
  if (runCount !== undefined && !(Number.isInteger(runCount) && runCount > 0)) {
    throw new Error(`--runs must be a positive integer, got "${values.runs}".`);
  }
  if (values.save && (isQuick || profiledSubject || values.subject)) {
    throw new Error("--save requires all subjects and the full workload. Remove --quick, --profile and --subject.");
  }
  return {
    suiteNames: positionals.length === 0 ? listSuiteNames() : [...new Set(positionals.flatMap(matchSuiteNames))],
    benchmarkNames: values.benchmark?.split(","),
    subjectNames: (profiledSubject ?? values.subject)?.split(","),
    runCount: runCount ?? (isQuick || profiledSubject ? 1 : undefined),
    isQuick,
    isProfiling: profiledSubject !== undefined,
    action: (["help", "list", "render", "save"] as const).find((action) => values[action]) ?? "run",
  };
}

function matchSuiteNames(prefix: string): string[] {
  const suiteNames = listSuiteNames();
  const matches = suiteNames.filter((name) => name === prefix || name.startsWith(`${prefix}-`));
  if (matches.length === 0) throw new Error(`Unknown suite "${prefix}". Valid suites: ${suiteNames.join(", ")}.`);
  return matches;
}
