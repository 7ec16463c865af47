import type { Endpoint, HandlerContext, HandlerObject, ResolverScope } from "waybill";

type SyncOrAsyncDisposable = Partial<Disposable & AsyncDisposable>;

/** The handlers and disposable services that were resolved for one attempt to process a message. */
export class MessageScope implements ResolverScope {
  readonly context: HandlerContext;
  readonly endpoint: Endpoint;
  handlers: readonly HandlerObject<never>[] = [];
  #disposables: SyncOrAsyncDisposable[] | undefined;
  #isClosed = false;

  constructor(context: HandlerContext, endpoint: Endpoint) {
    this.context = context;
    this.endpoint = endpoint;
  }

  /**
   * Registers `value` for disposal if it is disposable. If the scope is closed, disposes `value` immediately: an
   * asynchronous binding can resolve after another binding has failed.
   */
  track(value: unknown): void {
    if (!isDisposable(value)) return;
    this.#disposables ??= [];
    if (!this.#disposables.includes(value)) this.#disposables.push(value);
    // A disposal error is ignored, because the attempt has already failed with the resolution error.
    if (this.#isClosed) this.close()?.catch(() => {});
  }

  /** Undefined if there is nothing to dispose, so that the endpoint does not allocate a promise per message. */
  get dispose(): ResolverScope["dispose"] {
    return this.#disposables === undefined ? undefined : this.close;
  }

  close(): Promise<void> | undefined {
    const disposables = this.#disposables;
    this.#isClosed = true;
    this.#disposables = undefined;
    return disposables && disposeInReverseOrder(disposables);
  }
}

export function isDisposable(value: unknown): value is SyncOrAsyncDisposable {
  const disposable = value as SyncOrAsyncDisposable | undefined;
  return (disposable?.[Symbol.asyncDispose] ?? disposable?.[Symbol.dispose]) !== undefined;
}

/**
 * Disposes dependents before their dependencies, and continues after an error. Rejects with the first error.
 * `AsyncDisposableStack` is not used, because it would wrap several errors in a `SuppressedError`.
 */
async function disposeInReverseOrder(disposables: SyncOrAsyncDisposable[]): Promise<void> {
  const errors: unknown[] = [];
  for (const disposable of disposables.reverse()) {
    try {
      await (disposable[Symbol.asyncDispose] ?? disposable[Symbol.dispose])?.call(disposable);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}
