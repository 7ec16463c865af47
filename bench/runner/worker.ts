import { randomBytes } from "node:crypto";
import type { BenchmarkRun } from "../harness/suite.ts";
import { runWithProfiler } from "./cpu-profile.ts";
import type { Job } from "./run-job.ts";
import { loadSuite } from "./suites.ts";

// An orphaned worker would keep generating load after the runner exits.
process.once("disconnect", () => process.exit(1));

const job = await new Promise<Job>((resolve) => process.once("message", resolve));
const suite = await loadSuite(job.suiteName);
const runSubject = suite.benchmarks.find(({ name }) => name === job.benchmarkName)?.subjects[job.subjectName];
if (!runSubject) throw new Error(`Suite "${job.suiteName}" has no subject "${job.benchmarkName}/${job.subjectName}".`);

const run: BenchmarkRun = {
  connectionString: job.connectionString,
  name: `bench${randomBytes(5).toString("hex")}`,
  scale: (amount) => (job.isQuick ? Math.ceil(amount / 5) : amount),
};
const metrics = await (job.profilePath ? runWithProfiler(job.profilePath, () => runSubject(run)) : runSubject(run));
process.send?.(metrics, () => process.exit(0));
