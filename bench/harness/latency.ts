import { setTimeout as sleep } from "node:timers/promises";
import { getPercentile } from "./percentile.ts";
import { ReceivedCounter } from "./received-counter.ts";
import type { OpenSession } from "./session.ts";
import type { BenchmarkRun, Metrics } from "./suite.ts";

export interface LatencyOptions {
  /** Number of messages to measure. */
  readonly messageCount: number;
  /** Number of unmeasured messages to send first. Defaults to `messageCount`. */
  readonly warmUpCount?: number;
  /** Delay before each message, so that the consumer becomes idle. */
  readonly intervalMs?: number;
}

/** Measures the time from the call of `send` to the start of the handler, with one message in flight. */
export async function measureLatency(
  run: BenchmarkRun,
  options: LatencyOptions,
  openSession: OpenSession,
): Promise<Metrics> {
  const warmUpCount = run.scale(options.warmUpCount ?? options.messageCount);
  const totalCount = warmUpCount + run.scale(options.messageCount);
  const counter = new ReceivedCounter(totalCount);
  const receiveTimes = new Float64Array(totalCount);
  const session = await openSession((sequence) => {
    receiveTimes[sequence] ||= performance.now();
    counter.onReceived(sequence);
  });
  const latenciesMs: number[] = [];
  for (let sequence = 0; sequence < totalCount; sequence++) {
    if (options.intervalMs) await sleep(options.intervalMs);
    const sentAt = performance.now();
    await session.send(sequence);
    await counter.waitForCount(sequence + 1);
    if (sequence >= warmUpCount) latenciesMs.push((receiveTimes[sequence] as number) - sentAt);
  }
  await session.close();
  return { p50Ms: getPercentile(latenciesMs, 0.5), p99Ms: getPercentile(latenciesMs, 0.99) };
}
