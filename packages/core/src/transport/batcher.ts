import Denque from "denque";
import { Backoff } from "../common/backoff.ts";
import { type Clock, startInterval } from "../common/clock.ts";
import { type ErrorCode, getErrorMessage, isTransient, isWaybillError, WaybillError } from "../common/errors.ts";
import { type Indexed, IndexedSet } from "../common/indexed-set.ts";
import type { Failures } from "./failures.ts";
import type { BatchLimits } from "./transport.ts";

export interface BatcherOptions<T> {
  /** The subject of error messages, such as `The send to "sales"`. */
  readonly operation: string;
  readonly limits: BatchLimits;
  /** The timeout of each item, measured from `add` and including retries. */
  readonly timeoutMs: number;
  readonly clock: Clock;
  /** Delays a batch by up to `linger.ms` to collect more items, unless `isBatchFull` returns true first. */
  readonly linger?: { readonly ms: number; isBatchFull(itemCount: number): boolean };
  sendBatch(items: readonly T[], signal: AbortSignal): Promise<Failures>;
  /** Called exactly once for each item. */
  onComplete(item: T, error: WaybillError | undefined): void;
  /** Called, possibly several times, for an item that waits because the broker fails or is unresponsive. */
  onDelayed?(item: T): void;
  /** Returns the broker's reason for applying backpressure, or `undefined` if the broker is not blocked. */
  getBlockedReason?(): string | undefined;
}

export class BatchEntry<T> {
  readonly item: T;
  readonly bytes: number;
  readonly deadline: number;
  state: "queued" | "in-flight" | "completed" = "queued";
  /** True if an earlier attempt may have reached the broker. */
  outcomeUnknown = false;

  constructor(item: T, bytes: number, deadline: number) {
    this.item = item;
    this.bytes = bytes;
    this.deadline = deadline;
  }
}

interface InFlightBatch<T> extends Indexed {
  readonly entries: readonly BatchEntry<T>[];
  readonly startedAt: number;
}

const maxWatchdogIntervalMs = 500;

/**
 * Combines the items added during one event loop iteration into batches within the broker's limits. Retries an item
 * that fails with a transient error until it succeeds, fails permanently or times out.
 */
export class Batcher<T> {
  readonly #options: BatcherOptions<T>;
  readonly #queued = new Denque<BatchEntry<T>>();
  readonly #awaitingRetry: BatchEntry<T>[] = [];
  readonly #readyForRetry = new Denque<BatchEntry<T>>();
  readonly #inFlightBatches = new IndexedSet<InFlightBatch<T>>();
  readonly #backoff = new Backoff();
  #abortController: AbortController | undefined;
  /**
   * A batching window lasts from the first `add` until the scheduled flush. Its entries share a deadline, which saves
   * one clock read per entry.
   */
  #isWindowOpen = false;
  #windowDeadline = 0;
  #pendingCount = 0;
  #hasProgressed = false;
  #delayCause: Error | "unresponsive" | undefined;
  #cancelLinger: (() => void) | undefined;
  #cancelWatchdog: (() => void) | undefined;
  #cancelRetry: (() => void) | undefined;

  constructor(options: BatcherOptions<T>) {
    this.#options = options;
  }

  get isIdle(): boolean {
    return this.#pendingCount === 0 && this.#inFlightBatches.size === 0;
  }

  /** The reason that items are delayed, or `undefined` unless the broker is failing or unresponsive. */
  get delayReason(): string | undefined {
    const cause = this.#delayCause;
    if (cause === undefined || this.#pendingCount === 0) return undefined;
    return (
      this.#options.getBlockedReason?.() ??
      (cause === "unresponsive" ? "the broker is unresponsive" : getErrorMessage(cause))
    );
  }

  add(item: T, bytes = 0): BatchEntry<T> {
    if (!this.#isWindowOpen) this.#openWindow();
    if (this.#cancelLinger !== undefined && this.#options.linger?.isBatchFull(this.#queued.length + 1)) {
      this.#cancelLinger();
      this.#cancelLinger = undefined;
      setImmediate(this.#closeWindow);
    }
    const entry = new BatchEntry(item, bytes, this.#windowDeadline);
    this.#queued.push(entry);
    if (this.#pendingCount++ === 0) this.#hasProgressed = true;
    this.#cancelWatchdog ??= this.#startWatchdog();
    if (this.#delayCause !== undefined) this.#options.onDelayed?.(item);
    return entry;
  }

  /** Completes `entry` with an error that states whether the broker may have received it. */
  fail(entry: BatchEntry<T>, code: ErrorCode, reason: string, cause?: unknown): void {
    if (entry.state === "completed") return;
    const outcomeUnknown = entry.outcomeUnknown || entry.state === "in-flight";
    const outcome = outcomeUnknown
      ? "The outcome is unknown: the broker may have received it."
      : "The broker did not receive it.";
    const message = `${this.#options.operation} ${reason.replace(/\.$/, "")}. ${outcome}`;
    this.#complete(entry, new WaybillError(code, message, { cause, outcomeUnknown }));
  }

  /** Fails all pending items, and aborts the batches in flight. */
  close(): void {
    for (const entry of this.#iterateEntries())
      this.fail(entry, "stopped", "was canceled because the endpoint stopped");
    if (this.#inFlightBatches.size > 0) this.#abortController?.abort();
    for (const batch of this.#inFlightBatches.toArray()) this.#inFlightBatches.delete(batch);
    this.#cancelLinger?.();
    this.#cancelRetry?.();
    this.#stopWatchdog();
  }

  #openWindow(): void {
    const { linger, clock, timeoutMs } = this.#options;
    this.#isWindowOpen = true;
    this.#windowDeadline = clock.now() + timeoutMs;
    if (linger === undefined) setImmediate(this.#closeWindow);
    else this.#cancelLinger = clock.after(linger.ms, this.#closeWindow);
  }

  readonly #closeWindow = (): void => {
    this.#isWindowOpen = false;
    this.#cancelLinger = undefined;
    this.#flush();
  };

  #flush(): void {
    const { limits, clock } = this.#options;
    while (this.#inFlightBatches.size < limits.parallel) {
      const entries = this.#takeBatch();
      if (entries.length === 0) return;
      void this.#sendBatch({ entries, startedAt: clock.now(), index: -1 });
    }
  }

  #takeBatch(): BatchEntry<T>[] {
    const { count: maxCount, bytes: maxBytes = Number.POSITIVE_INFINITY } = this.#options.limits;
    const entries: BatchEntry<T>[] = [];
    let bytes = 0;
    while (entries.length < maxCount) {
      const queue = this.#readyForRetry.isEmpty() ? this.#queued : this.#readyForRetry;
      const entry = queue.peekFront();
      if (entry === undefined || (entries.length > 0 && bytes + entry.bytes > maxBytes)) break;
      queue.shift();
      if (entry.state === "completed") continue;
      entry.state = "in-flight";
      bytes += entry.bytes;
      entries.push(entry);
    }
    return entries;
  }

  async #sendBatch(batch: InFlightBatch<T>): Promise<void> {
    const { entries } = batch;
    this.#inFlightBatches.add(batch);
    this.#abortController ??= new AbortController();
    let entryErrors: Failures | undefined;
    let batchError: unknown;
    try {
      entryErrors = await this.#options.sendBatch(entries.map(getItem), this.#abortController.signal);
    } catch (error) {
      batchError = error ?? new Error("The transport rejected without an error value.");
    }
    if (!this.#inFlightBatches.delete(batch)) return;
    const wasDelayed = this.#delayCause !== undefined;
    let hasFinalOutcome = false;
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index] as BatchEntry<T>;
      const error = batchError ?? (entryErrors?.size === 0 ? undefined : entryErrors?.get(index));
      if (error !== undefined && isTransient(error)) this.#scheduleRetry(entry, error as Error);
      else {
        hasFinalOutcome = true;
        this.#complete(entry, error === undefined ? undefined : toFinalError(entry, error as WaybillError));
      }
    }
    if (hasFinalOutcome) {
      this.#hasProgressed = true;
      if (this.#awaitingRetry.length === 0) this.#delayCause = undefined;
      if (wasDelayed) this.#backoff.reset();
    }
    // An open window has a flush scheduled, which may form a larger batch.
    if (!this.#isWindowOpen) this.#flush();
  }

  #scheduleRetry(entry: BatchEntry<T>, error: Error): void {
    this.#delayCause = error;
    if (entry.state === "completed") return;
    entry.state = "queued";
    entry.outcomeUnknown ||= !isWaybillError(error) || error.outcomeUnknown;
    this.#awaitingRetry.push(entry);
    this.#options.onDelayed?.(entry.item);
    this.#cancelRetry ??= this.#options.clock.after(this.#backoff.getNextDelayMs(), () => {
      this.#cancelRetry = undefined;
      for (const dueEntry of this.#awaitingRetry.splice(0)) this.#readyForRetry.push(dueEntry);
      this.#flush();
    });
  }

  #complete(entry: BatchEntry<T>, error: WaybillError | undefined): void {
    if (entry.state === "completed") return;
    entry.state = "completed";
    this.#pendingCount--;
    this.#options.onComplete(entry.item, error);
  }

  #startWatchdog(): () => void {
    const { clock, timeoutMs } = this.#options;
    return startInterval(clock, Math.min(maxWatchdogIntervalMs, timeoutMs / 4), () => {
      if (this.isIdle) this.#stopWatchdog();
      else this.#enforceTimeouts();
    });
  }

  #stopWatchdog(): void {
    this.#cancelWatchdog?.();
    this.#cancelWatchdog = undefined;
  }

  #enforceTimeouts(): void {
    const { clock, timeoutMs } = this.#options;
    const isUnresponsive = !this.#hasProgressed;
    this.#hasProgressed = false;
    if (isUnresponsive) this.#delayCause ??= "unresponsive";
    const now = clock.now();
    for (const entry of this.#iterateEntries()) {
      if (entry.deadline <= now) this.#failWithTimeout(entry);
      else if (isUnresponsive && entry.state !== "completed") this.#options.onDelayed?.(entry.item);
    }
    while (this.#queued.peekFront()?.state === "completed") this.#queued.shift();
    for (const batch of this.#inFlightBatches.toArray()) {
      if (now - batch.startedAt < timeoutMs) continue;
      this.#inFlightBatches.delete(batch);
      this.#abortController?.abort();
      this.#abortController = undefined;
    }
    this.#flush();
  }

  #failWithTimeout(entry: BatchEntry<T>): void {
    const cause = this.#delayCause instanceof Error ? this.#delayCause : undefined;
    const code = this.#options.getBlockedReason?.() ? "throttled" : isWaybillError(cause) ? cause.code : "timeout";
    const reason = this.delayReason ?? "the send rate exceeded the broker's throughput";
    this.fail(entry, code, `was not confirmed within ${this.#options.timeoutMs} ms: ${reason}`, cause);
  }

  *#iterateEntries(): Generator<BatchEntry<T>> {
    for (const batch of this.#inFlightBatches.toArray()) yield* batch.entries;
    yield* this.#awaitingRetry;
    yield* this.#readyForRetry.toArray();
    yield* this.#queued.toArray();
  }
}

function toFinalError(entry: BatchEntry<unknown>, error: WaybillError): WaybillError {
  if (!entry.outcomeUnknown) return error;
  const message = `${error.message} The outcome is unknown, because an earlier attempt may have reached the broker.`;
  return new WaybillError(error.code, message, { cause: error, outcomeUnknown: true });
}

function getItem<T>(entry: BatchEntry<T>): T {
  return entry.item;
}
