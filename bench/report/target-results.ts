import type { Target } from "../harness/suite.ts";
import type { BenchmarkResult } from "./results.ts";

export interface TargetResult {
  readonly target: Target;
  readonly metric: string;
  /** The subject whose median is the denominator of `value`. Undefined if `value` is not a ratio. */
  readonly baseline: string | undefined;
  readonly value: number;
  /** Undefined if the target has no bounds. */
  readonly isMet: boolean | undefined;
}

/**
 * Evaluates the targets of `benchmark`, except those whose subject or baseline has no result. A reference of the form
 * `benchmark/subject` is resolved in `suiteBenchmarks`.
 */
export function evaluateTargets(
  benchmark: BenchmarkResult,
  suiteBenchmarks: readonly BenchmarkResult[],
): TargetResult[] {
  return benchmark.targets.flatMap((target) => {
    const { min, max, metric = "rate" } = target;
    const findMedian = (subjectPath: string): number | undefined => {
      const [subjectName, benchmarkName] = subjectPath.split("/").reverse();
      const subjectBenchmark =
        benchmarkName === undefined ? benchmark : suiteBenchmarks.find(({ name }) => name === benchmarkName);
      return subjectBenchmark?.subjects.find(({ name }) => name === subjectName)?.medians[metric];
    };
    const baselines = [target.baseline ?? []].flat().flatMap((name) => {
      const median = findMedian(name);
      return median === undefined ? [] : [{ name, median }];
    });
    const [bestBaseline] = baselines.sort((left, right) =>
      max === undefined ? right.median - left.median : left.median - right.median,
    );
    const subjectMedian = findMedian(target.subject);
    if (subjectMedian === undefined || (target.baseline !== undefined && !bestBaseline)) return [];

    const value = bestBaseline ? subjectMedian / bestBaseline.median : subjectMedian;
    const hasBounds = min !== undefined || max !== undefined;
    const isMet = hasBounds ? value >= (min ?? value) && value <= (max ?? value) : undefined;
    return [{ target, metric, baseline: bestBaseline?.name, value, isMet }];
  });
}
