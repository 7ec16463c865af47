import { getMedian } from "./percentile.ts";

const bytesPerMb = 1024 * 1024;
const minSampleCount = 6;

function getUsedHeapMb(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / bytesPerMb;
}

/** Runs a full garbage collection and returns the size of the live objects and buffers. */
export function measureLiveHeapMb(): number {
  if (!globalThis.gc) throw new Error("globalThis.gc is undefined. Run Node with --expose-gc to measure the heap.");
  globalThis.gc();
  return getUsedHeapMb();
}

export type HeapMetrics = {
  /** Peak heap size, including garbage. */
  readonly heapMb: number;
  /** Median live heap size in the last third of the samples, minus the median in the first third. */
  readonly growthMb: number;
};

export interface HeapSampler {
  /** Records the live heap size. Must be called at least six times, at regular intervals during the workload. */
  sample(): void;
  stop(): HeapMetrics;
}

export function startHeapSampler(): HeapSampler {
  const samplesMb: number[] = [];
  let peakMb = 0;
  const updatePeak = (): void => {
    peakMb = Math.max(peakMb, getUsedHeapMb());
  };
  const timer = setInterval(updatePeak, 20).unref();
  return {
    sample() {
      updatePeak();
      samplesMb.push(measureLiveHeapMb());
    },
    stop() {
      clearInterval(timer);
      if (samplesMb.length < minSampleCount) {
        throw new Error(`Heap growth requires at least ${minSampleCount} calls of sample(), got ${samplesMb.length}.`);
      }
      const windowSize = Math.floor(samplesMb.length / 3);
      const growthMb = getMedian(samplesMb.slice(-windowSize)) - getMedian(samplesMb.slice(0, windowSize));
      return { heapMb: peakMb, growthMb };
    },
  };
}
