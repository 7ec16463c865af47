import { Backoff, sleepUnlessAborted } from "../common/backoff.ts";
import type { Clock } from "../common/clock.ts";
import { type ErrorCode, getErrorMessage, isTransient, isWaybillError } from "../common/errors.ts";
import type { Logger } from "../common/logger.ts";
import { quoteString } from "../common/text.ts";
import type { Queue } from "../envelope/address.ts";
import type { HealthProblem } from "../monitoring/health.ts";
import { ProblemRegistry } from "../monitoring/problem-registry.ts";
import { consumedResult, releasedResult, type SettlementResult } from "../pipeline/processing-result.ts";
import type { IncomingMessage } from "../receiving/incoming-message.ts";
import type { Dispatcher } from "../sending/dispatcher.ts";
import type { TopologyManager } from "../transport/topology.ts";
import type { TransportOperation } from "../transport/transport-operation.ts";

export interface MessageForwarderDependencies {
  readonly settings: { readonly provisioning: boolean };
  readonly dispatcher: Pick<Dispatcher, "send" | "sendBestEffort">;
  readonly topology: Pick<TopologyManager, "provision">;
  readonly stopSignal: AbortSignal;
  readonly monotonicClock: Clock;
  readonly logger: Logger;
}

export interface MoveRequest {
  readonly destination: Queue;
  /** Makes one attempt to send the copy. */
  sendCopy(): Promise<void>;
  /** The error codes that are not retried. */
  readonly permanentErrorCodes?: readonly ErrorCode[];
}

const operationRetryDelayMs = 500;
const maxMoveRetryDelayMs = 10_000;

/**
 * Sends what the broker must accept before a message can be acknowledged: its handlers' messages, or its own copy.
 * Retries until the delivery is lost or the endpoint stops, so that a broker outage does not repeat a handler.
 */
export class MessageForwarder {
  readonly #dependencies: MessageForwarderDependencies;
  readonly #failedMoves: ProblemRegistry<IncomingMessage>;

  constructor(dependencies: MessageForwarderDependencies) {
    this.#dependencies = dependencies;
    this.#failedMoves = new ProblemRegistry(dependencies.monotonicClock);
  }

  /** Reports only the oldest failed move, because an outage affects every prefetched message. */
  getProblems(): HealthProblem[] {
    return this.#failedMoves.getProblems().slice(0, 1);
  }

  /** Waits for all sends, and rejects with the first error. */
  async sendOperations(message: IncomingMessage, operations: readonly TransportOperation[]): Promise<void> {
    if (operations.length === 1) return await this.#sendOperation(message, operations[0] as TransportOperation);
    const outcomes = await Promise.allSettled(operations.map((operation) => this.#sendOperation(message, operation)));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  /** Resolves with `consumed` once the copy is sent, `failed` on a permanent error, and `released` if aborted. */
  async move(message: IncomingMessage, request: MoveRequest): Promise<SettlementResult> {
    const { destination, sendCopy, permanentErrorCodes } = request;
    const backoff = new Backoff(maxMoveRetryDelayMs);
    try {
      // Not `retry()`: one more attempt follows a stop, because an already acknowledged message would be lost.
      while (true) {
        try {
          await sendCopy();
          return consumedResult;
        } catch (error) {
          if (isWaybillError(error) && permanentErrorCodes?.includes(error.code)) return { kind: "failed", error };
          if (this.#isAborted(message)) return releasedResult;
          this.#reportFailedMove(message, destination, error);
          if (isWaybillError(error, "no-such-destination")) await this.#recreateQueue(destination);
          await sleepUnlessAborted(backoff.getNextDelayMs(), this.#dependencies.stopSignal);
        }
      }
    } finally {
      if (this.#failedMoves.clear(message)) message.source.adjustBlockedCount(-1);
    }
  }

  #sendOperation(message: IncomingMessage, operation: TransportOperation): Promise<void> {
    const { dispatcher, stopSignal } = this.#dependencies;
    if (operation.envelope.durability === "express") return dispatcher.sendBestEffort(operation);
    return dispatcher.send(operation).catch(async (error) => {
      if (!isTransient(error) || this.#isAborted(message)) throw error;
      await sleepUnlessAborted(operationRetryDelayMs, stopSignal);
      return this.#sendOperation(message, operation);
    });
  }

  #reportFailedMove(message: IncomingMessage, { name: queue }: Queue, error: unknown): void {
    const description = `A message cannot be moved to ${quoteString(queue)}: ${getErrorMessage(error)}`;
    if (this.#failedMoves.report(message, { kind: "move-failed", queue, message: description })) return;
    message.source.adjustBlockedCount(1);
    const fields = { err: error, queue, messageId: message.envelope.id };
    this.#dependencies.logger.error(fields, "Failed to move a message; retrying");
  }

  async #recreateQueue(queue: Queue): Promise<void> {
    const { settings, topology, logger } = this.#dependencies;
    if (!settings.provisioning) return;
    await topology
      .provision(queue)
      .catch((error) => logger.warn({ err: error, queue: queue.name }, "Failed to recreate a missing queue"));
  }

  #isAborted(message: IncomingMessage): boolean {
    return message.deliveryState.isAborted || this.#dependencies.stopSignal.aborted;
  }
}
