/**
 * A source of time and timers. The endpoint's clock (`useClock`) controls delays, expiry and request timeouts.
 * Timeouts of broker calls always use real time.
 */
export interface Clock {
  /** Returns the time in milliseconds. The endpoint's clock returns Unix time. */
  now(): number;
  /** Calls `callback` once after `delayMs`, and returns a function that cancels the timer. */
  after(delayMs: number, callback: () => void): () => void;
}

/** The maximum delay of `setTimeout`. Node fires a timer with a longer delay immediately. */
const maxTimerDelayMs = 2 ** 31 - 1;

export const systemClock: Clock = { now: (): number => Date.now(), after: startTimer };

/** Real elapsed time, for batching, lock renewal and timeouts. Unaffected by `useClock` and system time changes. */
export const monotonicClock: Clock = { now: (): number => performance.now(), after: startTimer };

function startTimer(delayMs: number, callback: () => void): () => void {
  let timer: NodeJS.Timeout;
  const schedule = (remainingMs: number): void => {
    timer =
      remainingMs > maxTimerDelayMs
        ? setTimeout(schedule, maxTimerDelayMs, remainingMs - maxTimerDelayMs)
        : setTimeout(callback, remainingMs);
  };
  schedule(delayMs);
  return () => clearTimeout(timer);
}

/** Calls `callback` every `intervalMs`, and returns a function that cancels the interval. */
export function startInterval(clock: Clock, intervalMs: number, callback: () => void): () => void {
  const onTimer = (): void => {
    cancelTimer = clock.after(intervalMs, onTimer);
    callback();
  };
  let cancelTimer = clock.after(intervalMs, onTimer);
  return () => cancelTimer();
}
