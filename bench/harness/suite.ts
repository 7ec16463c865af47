/**
 * The default export of a file in `suites/`. The file must have no side effects, and must import compared libraries
 * lazily.
 */
export interface Suite {
  readonly title: string;
  /** The measurement method, as a short Markdown paragraph. */
  readonly description: string;
  /** A broker name that `pnpm broker` accepts. All benchmarks of the suite share one server. */
  readonly broker?: string;
  /** The npm packages whose versions are recorded with the results. */
  readonly packages?: readonly string[];
  readonly benchmarks: readonly Benchmark[];
}

export interface Benchmark {
  /** The value that `--benchmark` selects. */
  readonly name: string;
  readonly title: string;
  readonly subjects: Readonly<Record<string, BenchmarkSubject>>;
  /** Column headings by metric. `rate`, `cpuUs`, `p50Ms`, `p99Ms`, `ms`, `heapMb` and `growthMb` have defaults. */
  readonly units?: Readonly<Record<string, string>>;
  readonly targets?: readonly Target[];
  /** Number of runs per subject. Defaults to 3. */
  readonly runCount?: number;
}

/** Performs one run in a dedicated process: warms up, measures, and throws unless every message is received. */
export type BenchmarkSubject = (run: BenchmarkRun) => Promise<Metrics>;

export interface BenchmarkRun {
  /** Empty if the suite has no broker. */
  readonly connectionString: string;
  /** A unique name of lowercase letters and digits, for queues and schemas. */
  readonly name: string;
  /** Returns `amount`, or a fifth of `amount` with `--quick`. */
  scale(amount: number): number;
}

export type Metrics = Readonly<Record<string, number>>;

/**
 * Bounds on the ratio `subject / baseline`, or on the subject's metric if there is no `baseline`. A target without
 * `min` and `max` only reports the value.
 */
export interface Target {
  /** A subject of the same benchmark, or `benchmark/subject` for another benchmark of the suite. */
  readonly subject: string;
  /** If several subjects are listed, the best is used: the lowest value if `max` is set, otherwise the highest. */
  readonly baseline?: string | readonly string[];
  /** Defaults to `rate`. */
  readonly metric?: string;
  readonly min?: number;
  readonly max?: number;
}
