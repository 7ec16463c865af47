import type { Clock } from "../common/clock.ts";

/** A queue's work items that wait for a concurrency slot. */
export interface WorkSource {
  readonly hasWorkItem: boolean;
  /** Starts the next work item, which calls `releaseSlot` once. */
  startWorkItem(releaseSlot: () => void): void;
}

/** After this time, the limiter yields to the event loop, so that heartbeats and lock renewals are not starved. */
const timeSliceMs = 8;

/** Reading the clock costs more than a fast handler, so it is skipped for some starts while handlers are fast. */
const fastStartIntervalMs = 0.1;
const untimedStartCount = 7;

/**
 * Maximum time that an exclusive work item waits for running handlers to finish. After this timeout it starts anyway,
 * so that a slow handler cannot block the endpoint.
 */
const exclusiveWaitTimeoutMs = 5000;

/** Assigns the endpoint's concurrency slots to its queues, round-robin. The exclusive queue has priority. */
export class ConcurrencyLimiter {
  readonly #concurrency: number;
  readonly #clock: Clock;
  readonly #sources: WorkSource[] = [];
  #exclusiveSource: WorkSource | undefined;
  #sourceIndex = 0;
  #runningCount = 0;
  #isStarting = false;
  #isRunningExclusively = false;
  #cancelExclusiveWait: (() => void) | undefined;
  #hasExclusiveWaitTimedOut = false;
  #isInTimeSlice = false;
  #timeSliceEndsAt = 0;
  #lastTimedStartAt = Number.NEGATIVE_INFINITY;
  #remainingUntimedCount = 0;

  constructor(concurrency: number, clock: Clock) {
    this.#concurrency = concurrency;
    this.#clock = clock;
  }

  get runningCount(): number {
    return this.#runningCount;
  }

  addSource(source: WorkSource, isExclusive: boolean): void {
    if (isExclusive) this.#exclusiveSource = source;
    else this.#sources.push(source);
  }

  /** Starts work items while slots are free. A reentrant call returns immediately, which bounds the stack depth. */
  startReadyWork(): void {
    if (this.#isStarting) return;
    this.#isStarting = true;
    while (this.#runningCount < this.#concurrency && !this.#isRunningExclusively && this.#tryStartNext());
    this.#isStarting = false;
  }

  /** Cancels the timer that would keep the process alive. */
  close(): void {
    this.#endExclusiveWait();
  }

  #tryStartNext(): boolean {
    if (this.#exclusiveSource?.hasWorkItem) return this.#tryStartExclusively(this.#exclusiveSource);
    if (this.#cancelExclusiveWait !== undefined) this.#endExclusiveWait();
    const sources = this.#sources;
    for (let checkedCount = 0; checkedCount < sources.length; checkedCount++) {
      this.#sourceIndex = (this.#sourceIndex + 1) % sources.length;
      const source = sources[this.#sourceIndex] as WorkSource;
      if (!source.hasWorkItem) continue;
      if (this.#shouldYield()) return false;
      this.#runningCount++;
      source.startWorkItem(this.#releaseSlot);
      return true;
    }
    return false;
  }

  #tryStartExclusively(source: WorkSource): boolean {
    if (this.#runningCount > 0 && !this.#hasExclusiveWaitTimedOut) {
      this.#cancelExclusiveWait ??= this.#clock.after(exclusiveWaitTimeoutMs, () => {
        this.#hasExclusiveWaitTimedOut = true;
        this.startReadyWork();
      });
      return false;
    }
    this.#endExclusiveWait();
    this.#isRunningExclusively = true;
    this.#runningCount++;
    source.startWorkItem(() => {
      this.#isRunningExclusively = false;
      this.#releaseSlot();
    });
    return true;
  }

  #endExclusiveWait(): void {
    this.#cancelExclusiveWait?.();
    this.#cancelExclusiveWait = undefined;
    this.#hasExclusiveWaitTimedOut = false;
  }

  readonly #releaseSlot = (): void => {
    this.#runningCount--;
    this.startReadyWork();
  };

  /** Starts a time slice if none is in progress, and returns whether the current one has ended. */
  #shouldYield(): boolean {
    if (this.#remainingUntimedCount > 0) {
      this.#remainingUntimedCount--;
      return false;
    }
    const now = this.#clock.now();
    if (this.#isInTimeSlice && now > this.#timeSliceEndsAt) return true;
    if (now - this.#lastTimedStartAt < fastStartIntervalMs) this.#remainingUntimedCount = untimedStartCount;
    this.#lastTimedStartAt = now;
    if (this.#isInTimeSlice) return false;
    this.#isInTimeSlice = true;
    this.#timeSliceEndsAt = now + timeSliceMs;
    setImmediate(() => {
      this.#isInTimeSlice = false;
      this.startReadyWork();
    });
    return false;
  }
}
