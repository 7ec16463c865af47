// A promise per processing step costs about 10% of the in-memory throughput. These helpers stay synchronous unless
// the step itself is asynchronous.

export type MaybePromise<T> = T | Promise<T>;

/** Converts a thenable that user code returned to a native promise. Returns any other value unchanged. */
export function adoptThenable(value: unknown): MaybePromise<unknown> {
  const isThenable = typeof (value as Partial<PromiseLike<unknown>> | undefined)?.then === "function";
  return isThenable ? Promise.resolve(value) : value;
}

/**
 * Calls `onValue` synchronously, unless `value` is a native promise. Other thenables are not awaited, because a message
 * may have its own `then` method.
 */
export function continueWith<T, Result>(
  value: MaybePromise<T>,
  onValue: (value: T) => MaybePromise<Result>,
  onError?: (error: unknown) => MaybePromise<Result>,
): MaybePromise<Result> {
  return value instanceof Promise ? value.then(onValue, onError) : onValue(value);
}

/** Returns the value that `start` passes to its callback, or a promise of it if the callback is called later. */
export function fromCallback<T extends object>(start: (callback: (value: T) => void) => void): MaybePromise<T> {
  let synchronousValue: T | undefined;
  let resolvers: PromiseWithResolvers<T> | undefined;
  start((value) => {
    synchronousValue = value;
    resolvers?.resolve(value);
  });
  if (synchronousValue !== undefined) return synchronousValue;
  resolvers = Promise.withResolvers();
  return resolvers.promise;
}
