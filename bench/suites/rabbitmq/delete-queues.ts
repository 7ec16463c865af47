import type { BenchmarkRun } from "../../harness/index.ts";

/** Deletes the queues of `run`, so that every run starts with the same broker state. */
export async function deleteQueues(run: BenchmarkRun): Promise<void> {
  const { connect } = await import("amqplib");
  const connection = await connect(run.connectionString, { noDelay: true });
  const channel = await connection.createChannel();
  for (const suffix of ["", ".express", ".error", ".suspect", ".subscriptions"]) {
    await channel.deleteQueue(run.name + suffix);
  }
  await connection.close();
}
