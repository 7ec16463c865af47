/**
 * Suppresses the unhandled rejection of `promise`. `util.markPromiseAsHandled` is missing from early Node 26 releases.
 */
export function markPromiseAsHandled(promise: Promise<unknown>): void {
  promise.catch(ignoreError);
}

function ignoreError(): void {}

/**
 * A promise that is returned to user code. Calls `onObserved` after it has settled and user code has attached a
 * callback to it. A native promise cannot report whether it was awaited.
 */
export class ObservedPromise implements Promise<void> {
  readonly #promise: Promise<void>;
  readonly #onObserved: () => void;

  /** The caller must handle a rejection that is never observed: it is not reported as an unhandled rejection. */
  constructor(promise: Promise<void>, onObserved: () => void) {
    this.#promise = promise;
    this.#onObserved = onObserved;
    markPromiseAsHandled(promise);
  }

  get [Symbol.toStringTag](): string {
    return "Promise";
  }

  // biome-ignore lint/suspicious/noThenProperty: the class is intentionally thenable
  then<Fulfilled = void, Rejected = never>(
    onFulfilled?: (() => Fulfilled | PromiseLike<Fulfilled>) | null,
    onRejected?: ((error: unknown) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<Fulfilled | Rejected> {
    this.#promise.then(this.#onObserved, this.#onObserved);
    return this.#promise.then(onFulfilled, onRejected);
  }

  catch<Rejected = never>(
    onRejected?: ((error: unknown) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<undefined | Rejected> {
    return this.then<undefined, Rejected>(undefined, onRejected);
  }

  finally(onFinally?: (() => void) | null): Promise<void> {
    return this.then().finally(onFinally);
  }
}
