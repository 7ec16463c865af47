import { Backoff, sleepUnlessAborted } from "./backoff.ts";
import type { Logger } from "./logger.ts";

export interface PeriodicTask {
  /** Completes the log message "Failed to …". */
  readonly operation: string;
  readonly intervalMs: number;
  run(): Promise<void>;
}

/** Runs `task` after each interval until `signal` aborts. A failure is logged and retried with backoff. */
export async function runPeriodically(task: PeriodicTask, logger: Logger, signal: AbortSignal): Promise<void> {
  const backoff = new Backoff(task.intervalMs);
  let delayMs = task.intervalMs;
  while (true) {
    await sleepUnlessAborted(delayMs, signal);
    if (signal.aborted) return;
    try {
      await task.run();
      backoff.reset();
      delayMs = task.intervalMs;
    } catch (error) {
      if (!signal.aborted) logger.warn({ err: error }, `Failed to ${task.operation}; retrying`);
      delayMs = backoff.getNextDelayMs();
    }
  }
}
