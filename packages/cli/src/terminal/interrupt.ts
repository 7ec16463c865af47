/** Reports that a signal interrupted the command. After cleanup, the process raises the same signal again. */
export class InterruptedError extends Error {
  readonly signal: NodeJS.Signals;

  constructor(signal: NodeJS.Signals) {
    super(`Interrupted by ${signal}.`);
    this.signal = signal;
  }
}

const terminationSignals = ["SIGINT", "SIGTERM"] as const;

/**
 * The first SIGINT or SIGTERM aborts the `AbortSignal` passed to `operation`, and the returned promise rejects with
 * `InterruptedError` once `operation` has settled. A second SIGINT or SIGTERM terminates the process immediately.
 */
export async function runWithInterruptSignal<T>(operation: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const removeListeners = (): void => {
    for (const signalName of terminationSignals) process.off(signalName, onSignal);
  };
  const onSignal = (signalName: NodeJS.Signals): void => {
    removeListeners();
    controller.abort(new InterruptedError(signalName));
  };
  for (const signalName of terminationSignals) process.on(signalName, onSignal);
  try {
    return await operation(controller.signal);
  } finally {
    removeListeners();
    controller.signal.throwIfAborted();
  }
}
