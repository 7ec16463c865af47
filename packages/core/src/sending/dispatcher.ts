import { addAbortListener } from "node:events";
import type { Clock } from "../common/clock.ts";
import { type ErrorCode, WaybillError } from "../common/errors.ts";
import type { Logger } from "../common/logger.ts";
import { WaitGroup } from "../common/synchronization.ts";
import { quoteString } from "../common/text.ts";
import type { Queue } from "../envelope/address.ts";
import type { Durability, Envelope } from "../envelope/envelope.ts";
import type { MessageCounters } from "../monitoring/counters.ts";
import type { HealthProblem, ProblemKind } from "../monitoring/health.ts";
import { type BatchEntry, Batcher } from "../transport/batcher.ts";
import type { Link } from "../transport/link.ts";
import type { Traits } from "../transport/transport.ts";
import { TransportOperation } from "../transport/transport-operation.ts";

export interface DispatcherDependencies {
  readonly link: Pick<Link, "send" | "publish" | "blocked">;
  readonly traits: Traits;
  readonly brokerTimeoutMs: number;
  readonly clock: Clock;
  readonly monotonicClock: Clock;
  readonly logger: Logger;
  readonly counters: MessageCounters;
}

class PendingSend {
  readonly operation: TransportOperation;
  readonly resolve: () => void;
  readonly reject: (error: WaybillError) => void;
  readonly resolvesWhenDelayed: boolean;

  constructor(
    operation: TransportOperation,
    resolve: () => void,
    reject: (error: WaybillError) => void,
    resolvesWhenDelayed = false,
  ) {
    this.operation = operation;
    this.resolve = resolve;
    this.reject = reject;
    this.resolvesWhenDelayed = resolvesWhenDelayed;
  }
}

/** The batchers of one durability. */
interface DestinationBatchers {
  /** Publications have the key `undefined`. */
  readonly byQueueName: Map<string | undefined, Batcher<PendingSend>>;
  pendingBytes: number;
  /** The size of `byQueueName` at which idle batchers are removed. */
  pruneThreshold: number;
}

/** Above this total of pending sends for one durability, a send to a delayed destination is rejected. */
const maxPendingBytes = 64 * 1024 * 1024;

/** The approximate memory of a pending send apart from its message: the promise, batch entry and envelope. */
const pendingSendOverheadBytes = 700;

const minPruneThreshold = 256;

/** The errors of a best-effort send that indicate a defect in the application or its configuration. */
const applicationErrorCodes: readonly ErrorCode[] = ["no-such-destination", "too-large", "access-denied"];

/** Passes operations to the transport. Each destination and durability has its own batcher, so none blocks another. */
export class Dispatcher {
  readonly pendingSends: WaitGroup = new WaitGroup();
  readonly #dependencies: DispatcherDependencies;
  readonly #batchers: Record<Durability, DestinationBatchers> = {
    durable: { byQueueName: new Map(), pendingBytes: 0, pruneThreshold: minPruneThreshold },
    express: { byQueueName: new Map(), pendingBytes: 0, pruneThreshold: minPruneThreshold },
  };
  #isClosed = false;

  constructor(dependencies: DispatcherDependencies) {
    this.#dependencies = dependencies;
  }

  /** Resolves once the broker has accepted the message. */
  send(operation: TransportOperation, signal?: AbortSignal): Promise<void> {
    if (signal !== undefined) return this.#sendUnlessAborted(operation, signal);
    return new Promise((resolve, reject) => {
      this.#enqueue(new PendingSend(operation, resolve, reject));
    });
  }

  /** As `send`, for an envelope that was received or stored earlier. Publishes it if `queue` is `undefined`. */
  sendEnvelope(envelope: Envelope, queue: Queue | undefined, delayMs = 0, packable = false): Promise<void> {
    const { traits, clock } = this.#dependencies;
    return this.send(new TransportOperation(envelope, { queue, delayMs, packable }, traits, clock.now()));
  }

  /**
   * Sends a handler's express message, which must not block the incoming message. Resolves as soon as the send is
   * delayed. Logs and counts every failure, but rejects only for `applicationErrorCodes`.
   */
  sendBestEffort(operation: TransportOperation): Promise<void> {
    const { counters, logger } = this.#dependencies;
    return new Promise((resolve, reject) => {
      const onError = (error: WaybillError): void => {
        counters.expressSendsFailed++;
        logger.warn({ err: error, type: operation.envelope.type }, "Failed to send a handler's express message");
        if (applicationErrorCodes.includes(error.code)) reject(error);
        else resolve();
      };
      this.#enqueue(new PendingSend(operation, resolve, onError, true));
    });
  }

  getProblems(): HealthProblem[] {
    const { blocked } = this.#dependencies.link;
    if (blocked !== undefined) return [{ kind: "broker-blocked", message: `The broker is blocking sends: ${blocked}` }];
    return [
      ...this.#getDelayProblems("durable", "sends-delayed", "Durable"),
      ...this.#getDelayProblems("express", "express-unavailable", "Express"),
    ];
  }

  /** Rejects all pending and later sends with code `stopped`. */
  close(): void {
    this.#isClosed = true;
    for (const { byQueueName } of Object.values(this.#batchers)) {
      for (const batcher of byQueueName.values()) batcher.close();
    }
  }

  #getDelayProblems(durability: Durability, kind: ProblemKind, label: string): HealthProblem[] {
    return [...this.#batchers[durability].byQueueName].flatMap(([queue, { delayReason }]) =>
      delayReason === undefined ? [] : [{ kind, queue, message: `${label} sends are waiting: ${delayReason}` }],
    );
  }

  async #sendUnlessAborted(operation: TransportOperation, signal: AbortSignal): Promise<void> {
    const { promise, resolve, reject } = Promise.withResolvers<void>();
    const entry = this.#enqueue(new PendingSend(operation, resolve, reject));
    using _abortListener =
      entry &&
      addAbortListener(signal, () => this.#getBatcher(operation).fail(entry, "aborted", "was aborted", signal.reason));
    await promise;
  }

  #enqueue(send: PendingSend): BatchEntry<PendingSend> | undefined {
    const { operation } = send;
    const batchers = this.#batchers[operation.envelope.durability];
    const batcher = this.#getBatcher(operation);
    if (this.#isClosed) {
      send.reject(new WaybillError("stopped", "The endpoint has stopped, so the message was not sent."));
    } else if (batchers.pendingBytes > maxPendingBytes && batcher.delayReason !== undefined) {
      const problem = `${describeSend(operation.queue)} was rejected because too many sends are pending`;
      send.reject(
        new WaybillError("throttled", `${problem}: ${batcher.delayReason}. Await each send, or retry later.`),
      );
    } else {
      batchers.pendingBytes += operation.bytes + pendingSendOverheadBytes;
      this.pendingSends.add();
      return batcher.add(send, operation.bytes);
    }
    return undefined;
  }

  #getBatcher({ queue, envelope }: TransportOperation): Batcher<PendingSend> {
    const batchers = this.#batchers[envelope.durability];
    const { byQueueName } = batchers;
    let batcher = byQueueName.get(queue?.name);
    if (batcher === undefined) {
      // Replies are sent to instance queues, so the number of destinations grows without bound.
      if (byQueueName.size >= batchers.pruneThreshold) {
        for (const [queueName, { isIdle }] of byQueueName) if (isIdle) byQueueName.delete(queueName);
        batchers.pruneThreshold = 2 * byQueueName.size + minPruneThreshold;
      }
      batcher = this.#createBatcher(queue, batchers);
      byQueueName.set(queue?.name, batcher);
    }
    return batcher;
  }

  #createBatcher(queue: Queue | undefined, batchers: DestinationBatchers): Batcher<PendingSend> {
    const { link, traits, brokerTimeoutMs, monotonicClock } = this.#dependencies;
    return new Batcher<PendingSend>({
      operation: describeSend(queue),
      limits: traits.send,
      timeoutMs: brokerTimeoutMs,
      clock: monotonicClock,
      getBlockedReason: () => link.blocked,
      sendBatch: (sends, signal) => {
        const operations = sends.map((send) => send.operation);
        return queue === undefined ? link.publish(operations, signal) : link.send(queue, operations, signal);
      },
      onDelayed: (send) => {
        if (send.resolvesWhenDelayed) send.resolve();
      },
      onComplete: (send, error) => {
        batchers.pendingBytes -= send.operation.bytes + pendingSendOverheadBytes;
        this.pendingSends.remove();
        // A reply to an instance that has stopped is not an error of the replying handler.
        if (error === undefined || (error.code === "no-such-destination" && queue?.role === "instance")) send.resolve();
        else send.reject(error);
      },
    });
  }
}

function describeSend(queue: Queue | undefined): string {
  return queue === undefined ? "The publication" : `The send to ${quoteString(queue.name)}`;
}
