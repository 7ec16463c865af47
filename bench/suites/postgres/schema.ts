import type { BenchmarkRun, BenchmarkSubject } from "../../harness/index.ts";

export async function runQuery<Row>(run: BenchmarkRun, sql: string): Promise<Row[]> {
  const { Client } = await import("pg");
  const client = new Client({ connectionString: run.connectionString });
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/**
 * After each run, asserts that commits are synchronous and tables are logged. Then drops the schema `run.name` and
 * forces a checkpoint, so that no vacuum or checkpoint caused by this run affects the next run.
 */
export function withIsolatedSchema(runSubject: BenchmarkSubject): BenchmarkSubject {
  return async (run) => {
    try {
      const metrics = await runSubject(run);
      const [server] = await runQuery<{ is_durable: boolean }>(
        run,
        `SELECT current_setting('synchronous_commit') = 'on' AND current_setting('fsync') = 'on'
          AND NOT EXISTS (SELECT FROM pg_class WHERE relpersistence = 'u') AS is_durable`,
      );
      if (!server?.is_durable) {
        throw new Error("The run is invalid: fsync and synchronous_commit must be on, and no table may be unlogged.");
      }
      return metrics;
    } finally {
      await runQuery(run, `DROP SCHEMA IF EXISTS "${run.name}" CASCADE`);
      await runQuery(run, "CHECKPOINT");
    }
  };
}
