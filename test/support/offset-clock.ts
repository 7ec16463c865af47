import type { Clock } from "waybill";
import { systemClock } from "#internal";

/** The system clock, with an offset that a test can increase. Timers are unaffected by the offset. */
export class OffsetClock implements Clock {
  offsetMs = 0;
  readonly after = systemClock.after;

  now(): number {
    return Date.now() + this.offsetMs;
  }
}
