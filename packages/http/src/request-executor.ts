import pMap from "p-map";
import { type ErrorCode, isWaybillError, type WaybillError } from "waybill";
import { AbortScope, retry } from "#internal";

export interface HttpService {
  /** Display name, such as "Azure Storage". */
  readonly name: string;
  /** Timeout of each attempt. */
  readonly requestTimeoutMs: number;
  /** Converts an SDK error. `operation` is a verb phrase that follows "Could not" in the error message. */
  toWaybillError(error: unknown, operation: string): WaybillError;
}

export type HttpRequest<T> = (abortSignal: AbortSignal) => Promise<T>;

/** With the default backoff, the delays total about 0.5 s for `unavailable` and 6 s for `throttled`. */
const maxAttemptsByCode: Partial<Record<ErrorCode, number>> = { unavailable: 6, throttled: 10 };

/** Executes one link's HTTP requests. Every request has a timeout, and every rejection is a `WaybillError`. */
export class HttpRequestExecutor {
  readonly #service: HttpService;
  readonly #scope: AbortScope;
  readonly #closeController = new AbortController();

  constructor(service: HttpService) {
    this.#service = service;
    this.#scope = new AbortScope(service.name);
  }

  /** Makes a single attempt. For a send or a receive, which may have taken effect although it failed. */
  async execute<T>(operation: string, request: HttpRequest<T>, signal?: AbortSignal): Promise<T> {
    try {
      return await this.#scope.run(request, this.#service.requestTimeoutMs, signal);
    } catch (error) {
      throw isWaybillError(error) ? error : this.#service.toWaybillError(error, operation);
    }
  }

  /**
   * For an idempotent request. Retries transient errors, so that an endpoint start or a scan does not fail because the
   * server closed a keep-alive connection, or throttled the requests of replicas that start simultaneously.
   */
  executeWithRetry<T>(operation: string, request: HttpRequest<T>, signal?: AbortSignal): Promise<T> {
    const attempt = (): Promise<T> => this.execute(operation, request, signal);
    const closeSignal = this.#closeController.signal;
    return retry(attempt, { shouldRetry, signal: closeSignal }).catch((error) => {
      // If `close` interrupted the backoff, `error` is transient. The closed scope rejects with `stopped` instead.
      if (closeSignal.aborted && shouldRetry(error, 1)) return attempt();
      throw error;
    });
  }

  /** Rejects the requests in flight, and all later ones, with code `stopped`. */
  close(): void {
    this.#closeController.abort();
    this.#scope.close();
  }
}

function shouldRetry(error: unknown, attempt: number): boolean {
  return isWaybillError(error) && attempt < (maxAttemptsByCode[error.code] ?? 1);
}

/**
 * Calls `request` for each item, with at most `concurrency` calls in flight. After a failure, starts no further call
 * and rejects only when those in flight have settled, so that none can take effect after the caller's cleanup.
 */
export async function runRequests<T>(
  items: readonly T[],
  concurrency: number,
  request: (item: T) => Promise<unknown>,
): Promise<void> {
  const errors: unknown[] = [];
  await pMap(items, (item) => errors.length === 0 && request(item).catch((error) => errors.push(error)), {
    concurrency,
  });
  if (errors.length > 0) throw errors[0];
}
