import { subscribe } from "node:diagnostics_channel";
import { setTimeout as sleep } from "node:timers/promises";
import { BrokerProxy } from "../../../test/support/broker-proxy.ts";
import {
  type BenchmarkRun,
  type BenchmarkSubject,
  type LoadOptions,
  type Metrics,
  measureThroughput,
  type OpenSession,
} from "../../harness/index.ts";

export type OpenerFactory = (run: BenchmarkRun) => OpenSession | Promise<OpenSession>;

/** Starts counting billable requests. Resolves with a function that reads the counts since the start. */
export type StartRequestCounter = (run: BenchmarkRun) => Promise<() => Promise<Metrics>>;

/** Counts the HTTP requests of this process, from any SDK. */
export const startHttpRequestCounter: StartRequestCounter = async () => {
  let requestCount = 0;
  subscribe("http.client.request.start", () => requestCount++);
  return async () => ({ requests: requestCount });
};

function scaleCounts(counts: Metrics, factor: number): Metrics {
  return Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count * factor]));
}

export interface CountingOptions {
  readonly startCounter: StartRequestCounter;
  /** Latency that a proxy adds to each round trip. With 0, no proxy is used. */
  readonly addedLatencyMs: number;
}

/** The subject measures throughput and requests per message. The request counts include the warm-up. */
export function createCountingSubject(
  createOpener: OpenerFactory,
  load: LoadOptions,
  { startCounter, addedLatencyMs }: CountingOptions,
): BenchmarkSubject {
  return async (run) => {
    const proxy = addedLatencyMs > 0 ? await BrokerProxy.start(run.connectionString) : undefined;
    proxy?.setLatency(addedLatencyMs / 2);
    const openSession = await createOpener({ ...run, connectionString: (proxy ?? run).connectionString });
    let receivedCount = 0;
    let readCounts = async (): Promise<Metrics> => ({});
    const metrics = await measureThroughput(run, load, async (onReceived) => {
      const session = await openSession((sequence) => {
        receivedCount++;
        onReceived(sequence);
      });
      readCounts = await startCounter(run);
      return session;
    });
    await proxy?.close();
    return { ...metrics, ...scaleCounts(await readCounts(), 1 / receivedCount) };
  };
}

export interface IdleOptions {
  /** Delay before counting. Must exceed the startup time and must not be a multiple of the poll interval. */
  readonly warmUpMs: number;
  /** Counting time. Must be a multiple of the poll interval. */
  readonly durationMs: number;
  /** The factor by which the session's intervals are shorter than their defaults. Defaults to 1. */
  readonly timeScale?: number;
}

/** The subject measures the requests of an idle session, extrapolated to one hour. */
export function createIdleSubject(
  createOpener: OpenerFactory,
  startCounter: StartRequestCounter,
  { warmUpMs, durationMs, timeScale = 1 }: IdleOptions,
): BenchmarkSubject {
  return async (run) => {
    const openSession = await createOpener(run);
    const session = await openSession(() => {});
    await sleep(warmUpMs);
    const readCounts = await startCounter(run);
    await sleep(durationMs);
    const counts = await readCounts();
    await session.close();
    return scaleCounts(counts, 3_600_000 / (durationMs * timeScale));
  };
}
