import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** A metric at the end of the run, compared with a bound that is derived from its baseline. */
export interface ThresholdResult {
  readonly name: string;
  readonly baseline: number;
  readonly actual: number;
  readonly bound: number;
  readonly isWithinBound: boolean;
}

export interface ResourceUsage {
  readonly heapMb: number;
  readonly handleCount: number;
}

export function evaluateUpperBound(
  name: string,
  baseline: number,
  actual: number,
  factor: number,
  tolerance: number,
): ThresholdResult {
  const bound = baseline * factor + tolerance;
  return { name, baseline, actual, bound, isWithinBound: actual <= bound };
}

export function evaluateLowerBound(name: string, baseline: number, actual: number, factor: number): ThresholdResult {
  const bound = baseline * factor;
  return { name, baseline, actual, bound, isWithinBound: actual > 0 && actual >= bound };
}

/** Samples the idle process five times and returns the minimums, so that a poll in progress is not counted. */
export async function measureResourceUsage(): Promise<ResourceUsage> {
  setFlagsFromString("--expose-gc");
  const collectGarbage: () => void = runInNewContext("gc");
  let [heapMb, handleCount] = [Infinity, Infinity];
  for (let sampleIndex = 0; sampleIndex < 5; sampleIndex++) {
    await sleep(200);
    collectGarbage();
    heapMb = Math.min(heapMb, process.memoryUsage().heapUsed / 2 ** 20);
    // Active resources exclude the idle sockets of a driver's pool, whose count depends on the load.
    handleCount = Math.min(handleCount, process.getActiveResourcesInfo().length);
  }
  return { heapMb, handleCount };
}

/** Counts all file descriptors, including idle sockets. */
export function countOpenFiles(): number {
  return readdirSync("/dev/fd").length;
}
