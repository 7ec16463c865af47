import { AbortScope, Backoff, retry } from "#internal";
import { statementTimeoutMs } from "./database.ts";

const maxAttempts = 8;
const initialRetryDelayMs = 2;
const maxRetryDelayMs = 128;

/**
 * Applies a timeout and retries to autocommit statements. Neither driver can abort a wait for a pooled connection or
 * for an unresponsive server. Each statement is a complete transaction, so a deadlock victim can be executed again, as
 * both servers' manuals recommend.
 */
export class StatementRunner {
  readonly #scope: AbortScope;
  readonly #shouldRetry: (error: unknown, attempt: number) => boolean;

  /** `isRetryable` accepts the driver errors after which nothing is committed and an immediate retry can succeed. */
  constructor(productName: string, isRetryable: (driverError: unknown) => boolean) {
    this.#scope = new AbortScope(productName);
    this.#shouldRetry = (error, attempt) => attempt < maxAttempts && isRetryable((error as Error).cause);
  }

  /**
   * `execute` must reject with the driver's error as `cause`, and must release its connection when its signal aborts:
   * on a timeout, when `callerSignal` aborts, or on `close`.
   */
  run<T>(execute: (signal: AbortSignal) => Promise<T>, callerSignal?: AbortSignal): Promise<T> {
    return this.#scope.run(
      (signal) =>
        retry(() => execute(signal), {
          shouldRetry: this.#shouldRetry,
          backoff: new Backoff(maxRetryDelayMs, initialRetryDelayMs),
          signal,
        }),
      statementTimeoutMs,
      callerSignal,
    );
  }

  close(): void {
    this.#scope.close();
  }
}
