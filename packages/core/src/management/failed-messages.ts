import { randomUUID } from "node:crypto";
import type { Clock } from "../common/clock.ts";
import { configurationError } from "../common/errors.ts";
import { Mutex } from "../common/synchronization.ts";
import { getEndpointQueue, parseAddress, type Queue } from "../envelope/address.ts";
import { type Envelope, type EnvelopeMetadata, withDetails } from "../envelope/envelope.ts";
import { type FailedMessage, toFailedMessage } from "../envelope/failed-message.ts";
import type { Dispatcher } from "../sending/dispatcher.ts";
import { getRemainingDelayMs } from "../transport/transport-operation.ts";
import {
  createPredicate,
  createStrictPredicate,
  type EnvelopePredicate,
  type FailedSelection,
} from "./failed-message-filter.ts";
import { browseQueue, type QueueBrowserDependencies } from "./queue-browser.ts";

export interface FailedMessageOperationOptions {
  /** Called after each page, with the number of messages replayed or discarded so far. */
  readonly onProgress?: (count: number) => void;
  /** Ends the operation after the current page. The result counts the messages processed until then. */
  readonly signal?: AbortSignal;
}

/** The endpoint's error queue. */
export interface FailedMessages {
  list(selection?: FailedSelection): Promise<FailedMessage[]>;
  /** As `list`, in constant memory. Every other method rejects until the iteration has ended. */
  iterate(selection?: FailedSelection): AsyncGenerator<FailedMessage>;
  /**
   * Sends messages to the endpoint's input queue, with their retry counters and time to live removed, and resolves with
   * their number. A message that the outbox failed to dispatch is sent to its original destination. Each message is
   * deleted only after the broker has accepted its copy, so an interrupted replay loses nothing.
   */
  replay(selection?: FailedSelection, options?: FailedMessageOperationOptions): Promise<number>;
  /** Permanently deletes messages, and resolves with their number. The empty filter, `{}`, selects all messages. */
  discard(selection: FailedSelection, options?: FailedMessageOperationOptions): Promise<number>;
}

export interface ErrorQueueClientDependencies extends QueueBrowserDependencies {
  readonly endpointName: string;
  readonly dispatcher: Pick<Dispatcher, "sendEnvelope">;
  readonly clock: Clock;
}

const clearedMetadata: EnvelopeMetadata = {
  attempts: undefined,
  rounds: undefined,
  failure: undefined,
  defect: undefined,
  expiresAt: undefined,
  unsent: undefined,
};

export class ErrorQueueClient implements FailedMessages {
  readonly #dependencies: ErrorQueueClientDependencies;
  readonly #errorQueue: Queue;
  /** On most brokers a scan makes its messages invisible to other scans, so this instance's scans are serialized. */
  readonly #scanMutex = new Mutex();
  #isIterating = false;

  constructor(dependencies: ErrorQueueClientDependencies) {
    this.#dependencies = dependencies;
    this.#errorQueue = getEndpointQueue(dependencies.endpointName, "error");
  }

  list(selection: FailedSelection = {}): Promise<FailedMessage[]> {
    return this.#runExclusive(() => Array.fromAsync(this.#peekMessages(selection)));
  }

  async *iterate(selection: FailedSelection = {}): AsyncGenerator<FailedMessage> {
    this.#assertNotIterating();
    this.#isIterating = true;
    try {
      await this.#scanMutex.runExclusive(() => {});
      yield* this.#peekMessages(selection);
    } finally {
      this.#isIterating = false;
    }
  }

  async replay(selection: FailedSelection = {}, options: FailedMessageOperationOptions = {}): Promise<number> {
    const isSelected = createStrictPredicate(selection);
    // A replayed message that fails again returns to the queue with this id, and is not replayed a second time.
    const replayId = randomUUID();
    return this.#removeMessages(
      (envelope) => envelope.details?.replay !== replayId && isSelected(envelope),
      (envelope) => this.#sendCopy(envelope, replayId),
      options,
    );
  }

  async discard(selection: FailedSelection, options: FailedMessageOperationOptions = {}): Promise<number> {
    return this.#removeMessages(createStrictPredicate(selection), async () => {}, options);
  }

  #sendCopy(envelope: Envelope, replayId: string): Promise<void> {
    const { endpointName, dispatcher, clock } = this.#dependencies;
    const copy = withDetails(envelope, { ...clearedMetadata, replay: replayId });
    const unsent = envelope.details?.unsent;
    if (unsent === undefined) return dispatcher.sendEnvelope(copy, getEndpointQueue(endpointName, "input"));
    const destination = unsent.to === undefined ? undefined : parseAddress(unsent.to);
    return dispatcher.sendEnvelope(copy, destination, getRemainingDelayMs(unsent.dueAt, clock));
  }

  async *#peekMessages(selection: FailedSelection): AsyncGenerator<FailedMessage> {
    const isSelected = createPredicate(selection);
    for await (const { deliveries } of browseQueue(this.#dependencies, this.#errorQueue, "look")) {
      for (const { envelopes } of deliveries) yield* envelopes.filter(isSelected).map(toFailedMessage);
    }
  }

  /** Deletes each selected message for which `beforeRemove` resolves. */
  #removeMessages(
    isSelected: EnvelopePredicate,
    beforeRemove: (envelope: Envelope) => Promise<void>,
    options: FailedMessageOperationOptions,
  ): Promise<number> {
    return this.#runExclusive(async () => {
      let removedCount = 0;
      for await (const { deliveries, remove } of browseQueue(this.#dependencies, this.#errorQueue, "take")) {
        const selected = deliveries.filter(({ envelopes }) => envelopes.every(isSelected));
        const outcomes = await Promise.allSettled(
          selected.map(({ envelopes }) => Promise.all(envelopes.map(beforeRemove))),
        );
        const removable = selected.filter((_, index) => outcomes[index]?.status === "fulfilled");
        await remove(removable);
        for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
        removedCount += removable.length;
        options.onProgress?.(removedCount);
        if (options.signal?.aborted) break;
      }
      return removedCount;
    });
  }

  async #runExclusive<T>(operation: () => Promise<T>): Promise<T> {
    this.#assertNotIterating();
    return this.#scanMutex.runExclusive(operation);
  }

  /** A call from the body of the loop would deadlock. */
  #assertNotIterating(): void {
    if (!this.#isIterating) return;
    const problem = "The error queue is in use by a loop over failedMessages.iterate().";
    throw configurationError(`${problem} Collect the ids and make this call after the loop, or loop over list().`);
  }
}
