import { setTimeout as sleep } from "node:timers/promises";
import type { BenchmarkRun, Metrics } from "../../harness/index.ts";
import { runQuery } from "./schema.ts";

const durationSeconds = 4;

/** Measures the database load of an idle endpoint, after its poll interval has reached the maximum. */
export async function measureIdleLoad(run: BenchmarkRun): Promise<Metrics> {
  const { Pool } = await import("pg");
  const { Endpoint, EndpointConfiguration } = await import("waybill");
  const { PostgresTransport } = await import("waybill/postgres");
  const pool = new Pool({ connectionString: run.connectionString });
  const config = new EndpointConfiguration("orders").useTransport(new PostgresTransport({ pool, schema: run.name }));
  const endpoint = await Endpoint.start(config.handle(class Order {}, () => {}));
  await sleep(3500);

  const initialVersions = await getRowVersions(run);
  let statementCount = 0;
  let busyMs = 0;
  const acquireTimes = new Map<unknown, number>();
  pool.on("acquire", (client) => acquireTimes.set(client, performance.now()));
  pool.on("release", (_error, client) => {
    statementCount++;
    busyMs += performance.now() - (acquireTimes.get(client) ?? performance.now());
  });
  await sleep(durationSeconds * 1000);
  const metrics = { statements: statementCount / durationSeconds, busyMs: busyMs / durationSeconds };
  const writeCount = (await getRowVersions(run)).filter((version) => !initialVersions.includes(version)).length;
  await endpoint.stop();
  await pool.end();
  return { ...metrics, writes: writeCount };
}

/** An insert, an update and a row lock each store a transaction id in the row's `xmin` or `xmax`. */
async function getRowVersions(run: BenchmarkRun): Promise<string[]> {
  const queries = ["queues", "bindings", "messages"].map(
    (table) => `SELECT concat(xmin, ' ', xmax) AS version FROM "${run.name}".waybill_${table}`,
  );
  const rows = await runQuery<{ version: string }>(run, queries.join(" UNION ALL "));
  return rows.map(({ version }) => version);
}
