import type { BenchmarkRun, BenchmarkSubject, Metrics, OpenSession } from "../../harness/index.ts";
import type { RabbitMqOpenerFactory, Workload } from "./client-settings.ts";
import { deleteQueues } from "./delete-queues.ts";

export type MeasureSession = (run: BenchmarkRun, openSession: OpenSession) => Promise<Metrics>;

/** Creates one subject per entry of `openerFactories`. Each subject deletes its queues after a run. */
export function createSubjects(
  openerFactories: Readonly<Record<string, RabbitMqOpenerFactory>>,
  workload: Workload,
  measureSession: MeasureSession,
): Record<string, BenchmarkSubject> {
  return Object.fromEntries(
    Object.entries(openerFactories).map(([name, createOpener]) => [
      name,
      (run: BenchmarkRun) => measureSession(run, createOpener(run, workload)).finally(() => deleteQueues(run)),
    ]),
  );
}
