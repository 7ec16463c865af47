import type { Clock } from "../common/clock.ts";
import type { HealthProblem } from "./health.ts";

/** The active health problems of one component, by key. */
export class ProblemRegistry<Key> {
  readonly #clock: Clock;
  readonly #entries = new Map<Key, { readonly problem: HealthProblem; readonly expiresAt: number }>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /**
   * Returns the problem that `problem` replaces, so that the caller can log a recurring problem only once. The problem
   * expires unless it is reported again within `ttlMs`, for cases where the successful retry may run on another replica.
   */
  report(key: Key, problem: HealthProblem, ttlMs: number = Number.POSITIVE_INFINITY): HealthProblem | undefined {
    if (Number.isFinite(ttlMs)) this.#removeExpired();
    const previousProblem = this.#entries.get(key)?.problem;
    this.#entries.set(key, { problem, expiresAt: this.#clock.now() + ttlMs });
    return previousProblem;
  }

  /** Returns whether a problem was registered under `key`. */
  clear(key: Key): boolean {
    return this.#entries.size > 0 && this.#entries.delete(key);
  }

  has(key: Key): boolean {
    return this.#entries.has(key);
  }

  getProblems(): HealthProblem[] {
    this.#removeExpired();
    return Array.from(this.#entries.values(), ({ problem }) => problem);
  }

  #removeExpired(): void {
    const now = this.#clock.now();
    for (const [key, { expiresAt }] of this.#entries) if (expiresAt < now) this.#entries.delete(key);
  }
}
