import { Backoff, sleepUnlessAborted } from "../common/backoff.ts";
import type { Clock } from "../common/clock.ts";
import { getErrorMessage, isTransient, isWaybillError } from "../common/errors.ts";
import type { Logger } from "../common/logger.ts";
import { markPromiseAsHandled } from "../common/observed-promise.ts";
import { quoteString } from "../common/text.ts";
import { closeTimeoutMs, openWithTimeout, withTimeout } from "../common/timeout.ts";
import type { Queue } from "../envelope/address.ts";
import type { HealthProblem } from "../monitoring/health.ts";
import { ProblemRegistry } from "../monitoring/problem-registry.ts";
import type { Receiver, ReceiverOptions } from "../transport/receiver.ts";
import type { Traits } from "../transport/transport.ts";
import type { ConcurrencyLimiter } from "./concurrency-limiter.ts";
import { DeliveryTracker } from "./delivery-tracker.ts";
import { PrefetchBuffer } from "./prefetch-buffer.ts";
import type { MessageSettler, QueuePolicy } from "./queue-policy.ts";
import { ReceiveLoop } from "./receive-loop.ts";

/** Opens a receiver on a queue: at startup, and again after each failure. */
export interface ReceiverFactory {
  readonly queue: Queue;
  openReceiver(options: ReceiverOptions): Promise<Receiver>;
}

export interface MessagePumpDependencies {
  readonly traits: Traits;
  readonly concurrency: number;
  /** `traits.ackLingerMs`, or `undefined` if handlers wait for acknowledgements. */
  readonly ackLingerMs: number | undefined;
  readonly brokerTimeoutMs: number;
  readonly limiter: ConcurrencyLimiter;
  readonly settler: MessageSettler;
  /** Resolves when the endpoint has started. No message is received before that. */
  readonly started: Promise<void>;
  readonly monotonicClock: Clock;
  readonly logger: Logger;
  onLockLost(): void;
}

interface ReceiverSession {
  readonly tracker: DeliveryTracker;
  readonly receiveLoop: ReceiveLoop;
}

/** How long startup waits for an optional queue, whose broker node may be down, before it continues without it. */
const optionalQueueOpenTimeoutMs = 5000;

/** A receiver that stays open for this long resets the reconnection backoff. */
const stableReceiverMs = 5000;

/** Receives from one queue from `start` until `drain`, and reopens the receiver after any failure. */
export class MessagePump {
  readonly #factory: ReceiverFactory;
  readonly #policy: QueuePolicy;
  readonly #dependencies: MessagePumpDependencies;
  readonly #buffer: PrefetchBuffer;
  readonly #problems: ProblemRegistry<"receiver">;
  /** The tracker of the current receiver, and those of failed receivers that still have unsettled deliveries. */
  readonly #trackers = new Set<DeliveryTracker>();
  readonly #stopController = new AbortController();
  #receiveLoop: ReceiveLoop | undefined;
  #isRefillScheduled = false;

  constructor(factory: ReceiverFactory, policy: QueuePolicy, dependencies: MessagePumpDependencies) {
    const { traits, concurrency, limiter, settler, monotonicClock } = dependencies;
    const { isExclusive, fixedPrefetchCount } = policy;
    const max = isExclusive ? 1 : Math.min(fixedPrefetchCount ?? Number.POSITIVE_INFINITY, traits.receive.maxHeld);
    this.#factory = factory;
    this.#policy = policy;
    this.#dependencies = dependencies;
    this.#problems = new ProblemRegistry(monotonicClock);
    this.#buffer = new PrefetchBuffer({
      policy,
      limits: { min: Math.min(fixedPrefetchCount ?? concurrency, max), max },
      limiter,
      settler,
      clock: monotonicClock,
      getQueue: () => factory.queue,
      onCapacityChanged: (isExact) => this.#refill(isExact),
    });
  }

  get isReconnecting(): boolean {
    return this.#problems.has("receiver");
  }

  get unsettledCount(): number {
    return this.#buffer.unsettledCount;
  }

  getProblems(): HealthProblem[] {
    return this.#problems.getProblems();
  }

  /** Rejects if the queue cannot be opened, unless the queue is optional and only unavailable. */
  async start(): Promise<void> {
    const openPromise = this.#openSession();
    if (!this.#policy.isOptional) await openPromise;
    else {
      await withTimeout(openPromise, optionalQueueOpenTimeoutMs, this.#describeOpenOperation()).catch((error) => {
        if (!isTransient(error) && !isWaybillError(error, "no-such-destination")) throw error;
        this.#reportFailure(error, false);
      });
    }
    void this.#runUntilStopped(openPromise);
  }

  /** Polls immediately, because a message is available. */
  wake(): void {
    this.#receiveLoop?.wake();
  }

  /** Replaces the current receiver as if it had failed with `cause`. */
  reopen(cause: Error): void {
    this.#receiveLoop?.fail(cause);
  }

  /** Stops receiving, returns the unstarted messages to the broker, and resolves once the others are settled. */
  async drain(): Promise<void> {
    this.#stopController.abort();
    const unstartedMessages = this.#buffer.stop();
    if (this.#receiveLoop !== undefined) {
      await withTimeout(this.#receiveLoop.stop(), closeTimeoutMs, "Stopping a receiver").catch(() => {});
    }
    this.#buffer.returnUnstarted(unstartedMessages);
    await this.#buffer.pendingWork.waitUntilIdle();
  }

  /** Aborts the running handlers, releases all unsettled deliveries and closes the receivers. */
  async close(reason: Error): Promise<void> {
    this.#stopController.abort();
    this.#buffer.stop();
    this.#receiveLoop?.fail(reason);
    const trackers = [...this.#trackers];
    const releasePromise = Promise.all(trackers.map((tracker) => tracker.releaseAll(reason)));
    await withTimeout(releasePromise, closeTimeoutMs, "Releasing messages").catch(() => {});
    await Promise.all(trackers.map((tracker) => tracker.close(reason)));
  }

  async #runUntilStopped(firstOpenPromise: Promise<ReceiverSession>): Promise<void> {
    const { logger, monotonicClock } = this.#dependencies;
    const { signal } = this.#stopController;
    const backoff = new Backoff();
    for (let openPromise = firstOpenPromise; ; openPromise = this.#openSession()) {
      let session: ReceiverSession | undefined;
      let openedAt = Number.POSITIVE_INFINITY;
      try {
        session = await openPromise;
        openedAt = monotonicClock.now();
        if (this.#problems.clear("receiver")) logger.info({ queue: this.#factory.queue.name }, "Receiving has resumed");
        return await session.receiveLoop.completion;
      } catch (error) {
        this.#receiveLoop = undefined;
        session?.tracker.markReceiverFailed(error);
        if (!signal.aborted) this.#reportFailure(error, session !== undefined);
      }
      if (monotonicClock.now() - openedAt > stableReceiverMs) backoff.reset();
      await sleepUnlessAborted(backoff.getNextDelayMs(), signal);
      if (signal.aborted) return;
    }
  }

  async #openSession(): Promise<ReceiverSession> {
    const { traits, brokerTimeoutMs, monotonicClock, started } = this.#dependencies;
    const buffer = this.#buffer;
    const initialPrefetchCount = buffer.prefetchCount;
    let receiveLoop: ReceiveLoop | undefined;
    // A transport may announce a delayed message while the receiver is still opening.
    let initialWakeDelayMs: number | undefined;
    const wake = (delayMs?: number): void => {
      if (receiveLoop !== undefined) receiveLoop.wake(delayMs);
      else if (delayMs) initialWakeDelayMs = Math.min(delayMs, initialWakeDelayMs ?? delayMs);
    };
    const openPromise = this.#factory.openReceiver({ prefetch: initialPrefetchCount, wake });
    const receiver = await openWithTimeout(
      openPromise,
      brokerTimeoutMs,
      this.#describeOpenOperation(),
      this.#stopController.signal,
    );
    const tracker = this.#createTracker(receiver);
    receiveLoop = new ReceiveLoop({
      receiver,
      traits: traits.receive,
      buffer,
      initialPrefetchCount,
      brokerTimeoutMs,
      clock: monotonicClock,
      onDeliveries: (deliveries) => {
        if (!tracker.isClosed) buffer.addDeliveries(deliveries, tracker);
      },
    });
    markPromiseAsHandled(receiveLoop.completion);
    this.#receiveLoop = receiveLoop;
    if (initialWakeDelayMs !== undefined) receiveLoop.wake(initialWakeDelayMs);
    void started.then(() => receiveLoop.startReceives());
    return { tracker, receiveLoop };
  }

  #createTracker(receiver: Receiver): DeliveryTracker {
    const { traits, ackLingerMs, brokerTimeoutMs, monotonicClock, logger, onLockLost } = this.#dependencies;
    const tracker = new DeliveryTracker({
      receiver,
      queue: this.#factory.queue,
      limits: traits.settle,
      ackLingerMs,
      brokerTimeoutMs,
      clock: monotonicClock,
      logger,
      getPrefetchCount: () => this.#buffer.prefetchCount,
      onDeliveryEnded: () => this.#buffer.onDeliveryEnded(),
      onLockLost,
    });
    for (const earlierTracker of this.#trackers) if (earlierTracker.isClosed) this.#trackers.delete(earlierTracker);
    this.#trackers.add(tracker);
    return tracker;
  }

  /** Deferred to a microtask, so that one receive call requests the capacity freed by a whole settlement batch. */
  #refill(isExact: boolean): void {
    if (isExact) this.#receiveLoop?.updatePrefetch(true);
    if (this.#isRefillScheduled) return;
    this.#isRefillScheduled = true;
    queueMicrotask(() => {
      this.#isRefillScheduled = false;
      this.#receiveLoop?.startReceives();
    });
  }

  #describeOpenOperation(): string {
    return `Opening queue ${quoteString(this.#factory.queue.name)}`;
  }

  #reportFailure(error: unknown, wasOpen: boolean): void {
    const queue = this.#factory.queue.name;
    const isStalled = wasOpen && isWaybillError(error, "timeout");
    const kind = this.#policy.isOptional ? "express-unavailable" : isStalled ? "poll-stalled" : "consumer-lost";
    const message = `Not receiving from ${quoteString(queue)}: ${getErrorMessage(error)}`;
    if (this.#problems.report("receiver", { kind, queue, message })?.message === message) return;
    this.#dependencies.logger.warn({ err: error, queue }, "Not receiving; retrying");
  }
}
