import { fork } from "node:child_process";
import { once } from "node:events";
import type { Metrics } from "../harness/suite.ts";

/** One run of one subject. */
export interface Job {
  readonly suiteName: string;
  readonly benchmarkName: string;
  readonly subjectName: string;
  readonly connectionString: string;
  readonly isQuick: boolean;
  /** Output path of the CPU profile. Undefined disables profiling. */
  readonly profilePath: string | undefined;
}

const runTimeoutMs = 600_000;

/** Runs `job` in a new process. The process has no TypeScript loader, so "waybill" resolves to the built package. */
export async function runJob(job: Job): Promise<Metrics> {
  const worker = fork(new URL("worker.ts", import.meta.url), {
    execArgv: ["--expose-gc", "--disable-warning=ExperimentalWarning"],
    timeout: runTimeoutMs,
    killSignal: "SIGKILL",
  });
  let metrics: Metrics | undefined;
  worker.once("message", (message) => {
    metrics = message as Metrics;
  });
  worker.send(job);
  const [exitCode, signal] = await once(worker, "close");
  if (!metrics) throw new Error(`The worker exited with ${signal ?? `code ${exitCode}`} before it reported metrics.`);
  return metrics;
}
