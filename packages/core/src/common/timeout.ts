import { addAbortListener } from "node:events";
import { isWaybillError, WaybillError } from "./errors.ts";

/** Timeout of the last calls to the broker during shutdown, such as closing a receiver. */
export const closeTimeoutMs = 2000;

/**
 * Rejects with code `timeout` after `timeoutMs`, or with the abort reason of `signal`. Does not cancel `promise`.
 * `operation` is the subject of the error message, such as `Creating queue "sales"`.
 */
export function withTimeout<T>(
  promise: Promise<T>,
  timeoutMs: number,
  operation: string,
  signal?: AbortSignal,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const cleanUp = (): void => {
      clearTimeout(timer);
      abortListener?.[Symbol.dispose]();
    };
    const fail = (error: unknown): void => {
      cleanUp();
      reject(error);
    };
    const timer = setTimeout(() => fail(createTimeoutError(`${operation} timed out after ${timeoutMs} ms`)), timeoutMs);
    const abortListener = signal && addAbortListener(signal, () => fail(signal.reason));
    promise.then((value) => {
      cleanUp();
      resolve(value);
    }, fail);
  });
}

/** As `withTimeout`, for a resource that is being opened: closes the resource if it opens after the rejection. */
export async function openWithTimeout<T extends { close(): Promise<void> }>(
  openPromise: Promise<T>,
  timeoutMs: number,
  operation: string,
  signal?: AbortSignal,
): Promise<T> {
  try {
    const resource = await withTimeout(openPromise, timeoutMs, operation, signal);
    signal?.throwIfAborted();
    return resource;
  } catch (error) {
    openPromise.then((resource) => resource.close()).catch(() => {});
    throw error;
  }
}

/**
 * Applies a timeout to the calls of a driver that would wait indefinitely for an unresponsive server. `close` aborts
 * the calls in progress.
 */
export class AbortScope {
  readonly #controllers = new Set<AbortController>();
  readonly #serviceName: string;
  #isClosed = false;

  constructor(serviceName: string) {
    this.#serviceName = serviceName;
  }

  /**
   * Rejects, and aborts the signal passed to `call`, after `timeoutMs` (code `timeout`), when `signal` aborts (code
   * `timeout`, because core aborts a call that has timed out) or when the scope closes (code `stopped`).
   */
  async run<T>(call: (signal: AbortSignal) => Promise<T>, timeoutMs: number, signal?: AbortSignal): Promise<T> {
    const operation = `The request to ${this.#serviceName}`;
    if (this.#isClosed) throw this.#createStoppedError(false);
    if (signal?.aborted) throw createTimeoutError(`${operation} timed out`, false);
    const controller = new AbortController();
    using _abortListener =
      signal && addAbortListener(signal, () => controller.abort(createTimeoutError(`${operation} timed out`)));
    this.#controllers.add(controller);
    try {
      return await withTimeout(call(controller.signal), timeoutMs, operation, controller.signal);
    } catch (error) {
      if (isWaybillError(error, "timeout")) controller.abort(error);
      throw controller.signal.aborted ? controller.signal.reason : error;
    } finally {
      this.#controllers.delete(controller);
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const controller of this.#controllers) controller.abort(this.#createStoppedError(true));
  }

  #createStoppedError(outcomeUnknown: boolean): WaybillError {
    return new WaybillError("stopped", `The connection to ${this.#serviceName} is closed.`, { outcomeUnknown });
  }
}

function createTimeoutError(problem: string, outcomeUnknown = true): WaybillError {
  const message = `${problem}. Check the server's status and the network connection.`;
  return new WaybillError("timeout", message, { outcomeUnknown });
}
