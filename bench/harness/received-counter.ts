const stallTimeoutMs = 30_000;

/** Counts distinct received sequence numbers in a bit set, so a duplicate cannot mask a lost message. */
export class ReceivedCounter {
  readonly #receivedBits: Uint8Array;
  readonly #capacity: number;
  #distinctCount = 0;
  #waiter: { readonly expectedCount: number; resolve(): void } | undefined;

  constructor(capacity: number) {
    this.#capacity = capacity;
    this.#receivedBits = new Uint8Array(Math.ceil(capacity / 8));
  }

  get distinctCount(): number {
    return this.#distinctCount;
  }

  readonly onReceived = (sequence: number): void => {
    if (!(sequence >= 0 && sequence < this.#capacity)) {
      throw new Error(`Received sequence number ${sequence}, which was never sent (capacity: ${this.#capacity}).`);
    }
    const byte = this.#receivedBits[sequence >> 3] as number;
    const mask = 1 << (sequence & 7);
    if (byte & mask) return;
    this.#receivedBits[sequence >> 3] = byte | mask;
    if (++this.#distinctCount === this.#waiter?.expectedCount) this.#waiter.resolve();
  };

  /**
   * Resolves when `expectedCount` distinct messages have been received. Rejects if the count does not change during a
   * 30 s interval. Only one call may be pending at a time.
   */
  async waitForCount(expectedCount: number): Promise<void> {
    if (this.#distinctCount >= expectedCount) return;
    let stallTimer: NodeJS.Timeout | undefined;
    try {
      await new Promise<void>((resolve, reject) => {
        this.#waiter = { expectedCount, resolve };
        let previousCount = this.#distinctCount;
        stallTimer = setInterval(() => {
          if (this.#distinctCount === previousCount) {
            const progress = `Only ${previousCount} of ${expectedCount} messages were received`;
            reject(new Error(`${progress}, and none in the last ${stallTimeoutMs} ms.`));
          }
          previousCount = this.#distinctCount;
        }, stallTimeoutMs);
      });
    } finally {
      clearInterval(stallTimer);
    }
  }
}
