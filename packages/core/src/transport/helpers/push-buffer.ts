/** Adapts a push consumer to `Receiver.receive`. The buffer is bounded only by the broker's prefetch count. */
export class PushBuffer<D> {
  #items: D[] = [];
  #error: Error | undefined;
  #resolveWaiter: (() => void) | undefined;
  #observedSignal: AbortSignal | undefined;

  push(item: D): void {
    this.#items.push(item);
    this.#notifyWaiter();
  }

  /** Rejects the pending `take` call and all later calls with `error`. */
  fail(error: Error): void {
    this.#error ??= error;
    this.#notifyWaiter();
  }

  /**
   * Waits until an item is buffered or `signal` aborts, then removes up to `maxCount` items. Allows one call at a time.
   */
  async take(maxCount: number, signal: AbortSignal): Promise<D[]> {
    if (this.#observedSignal !== signal) {
      this.#observedSignal = signal;
      signal.addEventListener("abort", () => this.#notifyWaiter(), { once: true });
    }
    if (this.#items.length === 0 && !this.#error && !signal.aborted) {
      await new Promise<void>((resolve) => {
        this.#resolveWaiter = resolve;
      });
    }
    if (this.#error) throw this.#error;
    return this.#items.splice(0, maxCount);
  }

  #notifyWaiter(): void {
    this.#resolveWaiter?.();
    this.#resolveWaiter = undefined;
  }
}
