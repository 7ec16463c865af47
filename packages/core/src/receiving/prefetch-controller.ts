import type { Clock } from "../common/clock.ts";

export interface PrefetchLimits {
  readonly min: number;
  readonly max: number;
}

/** The processing time that the prefetched messages should cover, and the interval of the saturation check. */
export const prefetchWindowMs = 500;

const maxPrefetchBytes = 16 * 1024 * 1024;
const maxGrowthFactor = 4;

/**
 * Adapts the prefetch count to the handlers' throughput and the message size, so that fast handlers never wait for
 * the broker and a slow instance does not withhold messages from an idle replica.
 */
export class PrefetchController {
  readonly #limits: PrefetchLimits;
  readonly #clock: Clock;
  #limitByThroughput: number;
  #limitBySize = Number.POSITIVE_INFINITY;
  #averageBytes = 0;
  #sampleCount = 0;
  #sampleStartedAt: number;

  constructor(limits: PrefetchLimits, clock: Clock) {
    this.#limits = limits;
    this.#clock = clock;
    this.#limitByThroughput = limits.min;
    this.#sampleStartedAt = clock.now();
  }

  get prefetchCount(): number {
    return Math.max(this.#limits.min, Math.min(this.#limitByThroughput, this.#limitBySize));
  }

  recordReceived(deliveryCount: number, totalBytes: number): void {
    // The average rises quickly and falls slowly, because prefetching too much is the more expensive error.
    const meanBytes = totalBytes / deliveryCount;
    const weight = Math.min(1, deliveryCount / (meanBytes > this.#averageBytes ? 4 : 64));
    this.#averageBytes += (meanBytes - this.#averageBytes) * weight;
    this.#limitBySize = Math.floor(maxPrefetchBytes / Math.max(1, this.#averageBytes));
  }

  /** The prefetch count can grow each time that `prefetchCount` deliveries have been settled. */
  recordSettled(): void {
    if (++this.#sampleCount < this.prefetchCount) return;
    const targetCount = Math.min(this.#finishSample(), this.prefetchCount * maxGrowthFactor, this.#limits.max);
    this.#limitByThroughput = Math.max(this.#limitByThroughput, targetCount);
  }

  /** Called when a message has waited for a full window, during which `settledCount` deliveries were settled. */
  recordSaturation(settledCount: number): void {
    this.#finishSample();
    this.#limitByThroughput = Math.min(this.#limitByThroughput, this.#limits.min + settledCount);
  }

  /** Returns the prefetch count for the sampled throughput, and starts the next sample. */
  #finishSample(): number {
    const now = this.#clock.now();
    const countPerWindow = (this.#sampleCount * prefetchWindowMs) / Math.max(0.01, now - this.#sampleStartedAt);
    this.#sampleCount = 0;
    this.#sampleStartedAt = now;
    return this.#limits.min + Math.floor(countPerWindow);
  }
}
