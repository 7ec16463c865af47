import { type BenchmarkRun, createOrderFactory, type OpenSession, type OrderFields } from "../../harness/index.ts";

const createRange = (start: number, length: number): number[] => Array.from({ length }, (_, offset) => start + offset);

/** `notify` sends a notification per insert, which slows single sends, so enable it only where it raises throughput. */
export function createPgBossOpener(run: BenchmarkRun, { notify }: { notify: boolean }): OpenSession {
  return async (onReceived) => {
    const { PgBoss } = await import("pg-boss");
    const boss = new PgBoss({ connectionString: run.connectionString, schema: run.name, useListenNotify: notify });
    await boss.start();
    await boss.createQueue("orders", { notify });
    const pollingOptions = { pollingIntervalSeconds: 0.5, notifyPollingIntervalSeconds: 0.5, burstWhenBatchFull: true };
    await boss.work<OrderFields>(
      "orders",
      { batchSize: 1000, localConcurrency: 2, ...pollingOptions },
      async (jobs) => {
        for (const job of jobs) onReceived(job.data.n);
      },
    );
    const createFields = createOrderFactory();
    const createJob = (sequence: number) => ({ data: createFields(sequence) });
    return {
      send: (sequence) => boss.send("orders", createFields(sequence)),
      sendBatch: (firstSequence, jobCount) =>
        boss.insert("orders", createRange(firstSequence, jobCount).map(createJob)),
      close: () => boss.stop(),
    };
  };
}

/** Uses the preset from graphile-worker's performance documentation, in which `localQueueSize` is 500. */
export function createGraphileOpener(run: BenchmarkRun, { localQueueSize }: { localQueueSize: number }): OpenSession {
  return async (onReceived) => {
    const { Logger, makeWorkerUtils, run: startWorker } = await import("graphile-worker");
    const worker = {
      connectionString: run.connectionString,
      schema: run.name,
      logger: new Logger(() => () => {}),
      concurrentJobs: 24,
      maxPoolSize: 25,
      localQueue: { size: localQueueSize },
      completeJobBatchDelay: 0,
      failJobBatchDelay: 0,
    };
    const taskList = { order: (payload: unknown) => onReceived((payload as OrderFields).n) };
    const runner = await startWorker({ preset: { worker }, taskList, noHandleSignals: true });
    const workerUtils = await makeWorkerUtils({ preset: { worker } });
    const createFields = createOrderFactory();
    const createJob = (sequence: number) => ({ identifier: "order", payload: createFields(sequence) });
    return {
      send: (sequence) => workerUtils.addJob("order", createFields(sequence)),
      sendBatch: (firstSequence, jobCount) => workerUtils.addJobs(createRange(firstSequence, jobCount).map(createJob)),
      async close() {
        await runner.stop();
        await workerUtils.release();
      },
    };
  };
}
