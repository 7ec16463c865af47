import type { Clock } from "../../common/clock.ts";
import { getErrorMessage } from "../../common/errors.ts";
import type { Logger } from "../../common/logger.ts";
import type { HealthProblem } from "../../monitoring/health.ts";
import { ProblemRegistry } from "../../monitoring/problem-registry.ts";

/** An activity of the outbox, or the id of a destination partition. */
type ProblemKey = "transactions" | "relay" | "row-updates" | bigint;

/** The outbox's active problems. Logs each problem when it starts, and not when it recurs. */
export class OutboxHealth {
  readonly #problems: ProblemRegistry<ProblemKey>;
  readonly #logger: Logger;

  constructor(clock: Clock, logger: Logger) {
    this.#problems = new ProblemRegistry(clock);
    this.#logger = logger;
  }

  report(key: ProblemKey, description: string, error: unknown, ttlMs?: number, queue?: string): void {
    const message = `${description}: ${getErrorMessage(error)}`;
    if (this.#problems.report(key, { kind: "outbox-delayed", queue, message }, ttlMs)) return;
    this.#logger.warn({ err: error, queue }, `${description}; retrying`);
  }

  clear(key: ProblemKey): void {
    this.#problems.clear(key);
  }

  getProblems(): HealthProblem[] {
    return this.#problems.getProblems();
  }
}
