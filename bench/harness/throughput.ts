import { ReceivedCounter } from "./received-counter.ts";
import type { OpenSession, Session } from "./session.ts";
import type { BenchmarkRun, Metrics } from "./suite.ts";

type Sender = Omit<Session, "close">;

export interface LoadOptions {
  /** Maximum number of messages to measure. The warm-up sends up to half as many first. */
  readonly maxCount: number;
  /** Maximum sending time, so that a slow subject runs no longer than a fast subject. Defaults to 1,500. */
  readonly durationMs?: number;
  /** Maximum warm-up time. Defaults to half of `durationMs`. */
  readonly warmUpMs?: number;
  /** Number of concurrent send loops, each with one batch in flight. Defaults to 1,000. */
  readonly senderCount?: number;
  /** Messages per batch. Defaults to 1. */
  readonly batchSize?: number;
}

/** Measures messages per second from the first send to the last receipt, and this process's CPU time per message. */
export async function measureThroughput(
  run: BenchmarkRun,
  load: LoadOptions,
  openSession: OpenSession,
): Promise<Metrics> {
  const maxCount = run.scale(load.maxCount);
  const durationMs = run.scale(load.durationMs ?? 1500);
  const warmUpMs = load.warmUpMs === undefined ? durationMs / 2 : run.scale(load.warmUpMs);
  const maxWarmUpCount = Math.ceil(maxCount / 2);
  const counter = new ReceivedCounter(maxWarmUpCount + maxCount);
  const session = await openSession(counter.onReceived);

  const warmUpCount = await sendRange(session, load, 0, maxWarmUpCount, warmUpMs);
  await counter.waitForCount(warmUpCount);

  const cpuUsageBefore = process.cpuUsage();
  const startedAt = performance.now();
  const totalCount = await sendRange(session, load, warmUpCount, warmUpCount + maxCount, durationMs);
  await counter.waitForCount(totalCount);
  const elapsedSeconds = (performance.now() - startedAt) / 1000;
  const cpuUsage = process.cpuUsage(cpuUsageBefore);

  await session.close();
  const measuredCount = totalCount - warmUpCount;
  return { rate: measuredCount / elapsedSeconds, cpuUs: (cpuUsage.user + cpuUsage.system) / measuredCount };
}

/**
 * Sends sequence numbers from `startSequence` until `endSequence` (exclusive) is reached or `durationMs` elapses.
 * Returns the first sequence number that was not sent.
 */
export async function sendRange(
  sender: Sender,
  { senderCount = 1000, batchSize = 1 }: Pick<LoadOptions, "senderCount" | "batchSize">,
  startSequence: number,
  endSequence: number,
  durationMs = Number.POSITIVE_INFINITY,
): Promise<number> {
  const deadline = performance.now() + durationMs;
  let nextSequence = startSequence;
  const runSendLoop = async (): Promise<void> => {
    while (nextSequence < endSequence && performance.now() < deadline) {
      const sequence = nextSequence;
      nextSequence = Math.min(endSequence, sequence + batchSize);
      await (batchSize === 1 ? sender.send(sequence) : sendBatch(sender, sequence, nextSequence - sequence));
    }
  };
  await Promise.all(Array.from({ length: senderCount }, runSendLoop));
  return nextSequence;
}

function sendBatch(sender: Sender, firstSequence: number, messageCount: number): Promise<unknown> {
  if (sender.sendBatch) return sender.sendBatch(firstSequence, messageCount);
  return Promise.all(Array.from({ length: messageCount }, (_, offset) => sender.send(firstSequence + offset)));
}
