/** Counts operations in progress, and lets callers wait until the count is zero. */
export class WaitGroup {
  #count = 0;
  #waiters: (() => void)[] = [];

  get count(): number {
    return this.#count;
  }

  add(): void {
    this.#count++;
  }

  remove(): void {
    if (--this.#count > 0 || this.#waiters.length === 0) return;
    for (const resolve of this.#waiters.splice(0)) resolve();
  }

  async track<T>(operation: Promise<T>): Promise<T> {
    this.add();
    try {
      return await operation;
    } finally {
      this.remove();
    }
  }

  async waitUntilIdle(): Promise<void> {
    if (this.#count > 0) await new Promise<void>((resolve) => this.#waiters.push(resolve));
  }
}

/** Runs operations one at a time, in call order. A failed operation does not block the next. */
export class Mutex {
  #lastOperation: Promise<unknown> = Promise.resolve();

  runExclusive<T>(operation: () => T | Promise<T>): Promise<T> {
    const result = this.#lastOperation.then(operation);
    this.#lastOperation = result.catch(() => {});
    return result;
  }
}
