import { isWaybillError } from "waybill";

export interface LedgerTotals {
  /** Sends that were started. */
  readonly sent: number;
  /** Sends that resolved. */
  readonly accepted: number;
  /** Sends that rejected. */
  readonly rejected: number;
  /** Messages that were handled at least once. */
  readonly handled: number;
  /** Handler calls after the first for each message. */
  readonly duplicates: number;
  /** Messages that are in the error queue and were never handled. */
  readonly parked: number;
  /** Accepted messages whose time to live elapsed before they were handled or moved to the error queue. */
  readonly expired: number;
  /** Accepted messages that have not yet been handled, moved to the error queue or expired. */
  readonly lost: number;
  /** Unexpected deliveries: messages that were never sent, or whose send failed with `outcomeUnknown` false. */
  readonly phantoms: number;
}

const acceptedFlag = 1;
const rejectedFlag = 2;
const outcomeUnknownFlag = 4;
const handledFlag = 8;
const failedFlag = 16;

const isOutstanding = (state: number): boolean => (state & (acceptedFlag | handledFlag | failedFlag)) === acceptedFlag;

/** Tracks the delivery of sequentially numbered messages, using about one byte per message. */
export class Ledger {
  #states = new Uint8Array(1024);
  #sentCount = 0;
  #duplicateCount = 0;
  #outstandingCount = 0;
  readonly #unknownSequences = new Set<number>();
  readonly #expiryTimes = new Map<number, number>();

  /** The number of accepted messages that are neither handled nor in the error queue. Unlike `totals`, this is O(1). */
  get outstanding(): number {
    return this.#outstandingCount;
  }

  /**
   * Calls `send` with the next sequence number, and records the outcome. Resolves with true if the send succeeded.
   * Never rejects.
   */
  async send(
    send: (sequence: number) => Promise<unknown>,
    options: { readonly ttlMs?: number } = {},
  ): Promise<boolean> {
    const sequence = this.#sentCount++;
    if (sequence === this.#states.length) {
      const resizedStates = new Uint8Array(sequence * 2);
      resizedStates.set(this.#states);
      this.#states = resizedStates;
    }
    if (options.ttlMs !== undefined) this.#expiryTimes.set(sequence, Date.now() + options.ttlMs);
    try {
      await send(sequence);
      this.#setFlag(sequence, acceptedFlag);
      return true;
    } catch (error) {
      this.#setFlag(sequence, isWaybillError(error) && !error.outcomeUnknown ? rejectedFlag : outcomeUnknownFlag);
      return false;
    }
  }

  /** Records a handler call for a message. */
  handled(sequence: number): void {
    if ((this.#states[sequence] ?? 0) & handledFlag) this.#duplicateCount++;
    this.#setFlag(sequence, handledFlag);
  }

  /** Records that a message is in the error queue. */
  parked(sequence: number): void {
    this.#setFlag(sequence, failedFlag);
  }

  totals(): LedgerTotals {
    const totals = { sent: this.#sentCount, accepted: 0, rejected: 0, handled: 0, parked: 0, expired: 0, lost: 0 };
    let phantoms = this.#unknownSequences.size;
    for (let sequence = 0; sequence < this.#sentCount; sequence++) {
      const state = this.#states[sequence] ?? 0;
      if (state & acceptedFlag) totals.accepted++;
      if (state & (rejectedFlag | outcomeUnknownFlag)) totals.rejected++;
      if (state & rejectedFlag && state & (handledFlag | failedFlag)) phantoms++;
      const outcome = this.#getOutcome(sequence);
      if (outcome) totals[outcome]++;
    }
    return { ...totals, duplicates: this.#duplicateCount, phantoms };
  }

  /** Returns the sequence numbers that `totals` counts as lost. */
  lost(): number[] {
    const lostSequences: number[] = [];
    for (let sequence = 0; sequence < this.#sentCount; sequence++) {
      if (this.#getOutcome(sequence) === "lost") lostSequences.push(sequence);
    }
    return lostSequences;
  }

  #getOutcome(sequence: number): "handled" | "parked" | "expired" | "lost" | undefined {
    const state = this.#states[sequence] ?? 0;
    if (state & handledFlag) return "handled";
    if (state & failedFlag) return "parked";
    if (!isOutstanding(state)) return undefined;
    const expiresAt = this.#expiryTimes.get(sequence);
    return expiresAt !== undefined && expiresAt <= Date.now() ? "expired" : "lost";
  }

  #setFlag(sequence: number, flag: number): void {
    if (Number.isInteger(sequence) && sequence >= 0 && sequence < this.#sentCount) {
      const previousState = this.#states[sequence] ?? 0;
      this.#states[sequence] = previousState | flag;
      this.#outstandingCount += Number(isOutstanding(previousState | flag)) - Number(isOutstanding(previousState));
    } else this.#unknownSequences.add(sequence);
    if (flag !== acceptedFlag) this.#expiryTimes.delete(sequence);
  }
}
