import type { Clock } from "waybill";

interface ScheduledTimer {
  readonly dueAt: number;
  readonly callback: () => void;
}

/** A clock whose time changes only when `step` is called. */
export class VirtualClock implements Clock {
  #now: number;
  readonly #timers = new Set<ScheduledTimer>();

  constructor(startAt: Date | number = Date.now()) {
    this.#now = Number(startAt);
  }

  now(): number {
    return this.#now;
  }

  after(delayMs: number, callback: () => void): () => void {
    const timer = { dueAt: this.#now + delayMs, callback };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /**
   * Advances to the earliest timer that is due at or before `maxTime`, and fires all timers due at that time. If no
   * timer is due by then, advances to `maxTime`. Returns true if a timer fired.
   */
  step(maxTime: number): boolean {
    let nextTime = maxTime;
    for (const { dueAt } of this.#timers) nextTime = Math.min(nextTime, dueAt);
    this.#now = Math.max(this.#now, nextTime);
    const dueTimers = [...this.#timers].filter(({ dueAt }) => dueAt <= this.#now);
    for (const timer of dueTimers) if (this.#timers.delete(timer)) timer.callback();
    return dueTimers.length > 0;
  }
}
