import type { Clock } from "../common/clock.ts";
import { isWaybillError } from "../common/errors.ts";
import type { Logger } from "../common/logger.ts";
import { continueWith, type MaybePromise } from "../common/maybe-promise.ts";
import { isExpired } from "../envelope/envelope-validation.ts";
import type { RegisteredMessageType } from "../messages/type-registry.ts";
import type { MessageCounters } from "../monitoring/counters.ts";
import {
  type CompletedResult,
  expiredResult,
  type ProcessingResult,
  unsubscribedResult,
} from "../pipeline/processing-result.ts";
import type { TransactionalAttempt } from "../pipeline/unit-of-work.ts";
import type { IncomingMessage } from "../receiving/incoming-message.ts";
import type { ResultCallback } from "../receiving/queue-policy.ts";
import { ConflictRetryState, conflictTimeoutMs } from "../recoverability/conflict-retry.ts";
import type { FailureClassifier } from "../recoverability/failure-classifier.ts";
import { noOperations } from "../transport/transport-operation.ts";
import type { ProcessingExtensions } from "./extensions.ts";
import { AttemptContext, type AttemptContextDependencies } from "./handler-context.ts";
import type { AttemptCallbacks, HandlerInvoker } from "./handler-invoker.ts";
import type { HandlerSet } from "./handler-registry.ts";
import type { MessageReader } from "./message-reader.ts";

export interface AttemptExecutorDependencies extends AttemptContextDependencies {
  readonly messageReader: MessageReader;
  readonly invoker: HandlerInvoker;
  readonly failureClassifier: FailureClassifier;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly counters: MessageCounters;
}

/** One message and the handlers that must process it. */
export interface HandlerTask {
  readonly message: IncomingMessage;
  readonly type: RegisteredMessageType;
  readonly handlerSet: HandlerSet;
  /** Absent for a non-durable subscription, which runs outside the outbox. */
  readonly extensions?: ProcessingExtensions;
  /** A non-durable subscriber. No attempt starts after it has closed. */
  readonly subscriber?: { readonly isClosed: boolean };
}

interface TaskState extends AttemptCallbacks {
  readonly task: HandlerTask;
  readonly onResult: ResultCallback<ProcessingResult>;
  immediateRetryCount: number;
  /** The deserialized message of the current attempt, once it has been read. */
  payload: object | undefined;
  conflictRetryState: ConflictRetryState | undefined;
}

const completedResult: CompletedResult = { kind: "completed", operations: noOperations };

/** Runs the first attempt at a delivered message, its immediate retries, and its retries after transaction conflicts. */
export class AttemptExecutor {
  readonly #dependencies: AttemptExecutorDependencies;

  constructor(dependencies: AttemptExecutorDependencies) {
    this.#dependencies = dependencies;
  }

  /** Calls `onResult` exactly once, synchronously if the first attempt succeeds and none of its steps is asynchronous. */
  execute(task: HandlerTask, onResult: ResultCallback<ProcessingResult>): void {
    const state: TaskState = {
      task,
      onResult,
      immediateRetryCount: 0,
      payload: undefined,
      conflictRetryState: undefined,
      onSuccess: (operations) =>
        onResult(task.message, operations.length === 0 ? completedResult : { kind: "completed", operations }),
      onError: (error) => void this.#recover(state, error),
    };
    this.#startAttempt(state);
  }

  #startAttempt(state: TaskState): void {
    const { message, type } = state.task;
    message.attemptCount = (message.envelope.details?.attempts ?? 0) + state.immediateRetryCount + 1;
    state.payload = undefined;
    let readResult: MaybePromise<object>;
    try {
      // Deserialized for each attempt, so that a retry does not see a failed attempt's changes to the message.
      readResult = this.#dependencies.messageReader.read(message, type);
    } catch (error) {
      state.onError(error);
      return;
    }
    void continueWith(readResult, (payload) => this.#invokeHandlers(state, payload), state.onError);
  }

  #invokeHandlers(state: TaskState, payload: object): void {
    const { message, handlerSet, extensions, subscriber } = state.task;
    state.payload = payload;
    if (subscriber?.isClosed) state.onResult(message, unsubscribedResult);
    else if (extensions?.unitOfWork === undefined) {
      this.#dependencies.invoker.invoke(handlerSet, payload, new AttemptContext(this.#dependencies, message), state);
    } else {
      extensions.unitOfWork
        .run(this.#createTransactionalAttempt(state.task, payload))
        .then(() => state.onSuccess(noOperations), state.onError);
    }
  }

  #createTransactionalAttempt({ message, handlerSet, extensions }: HandlerTask, payload: object): TransactionalAttempt {
    const { envelope, deliveryState } = message;
    return {
      envelope,
      signal: deliveryState.signal,
      createParticipant: (transaction) => extensions?.createParticipant?.(transaction, envelope, handlerSet),
      execute: (scope) =>
        new Promise((onSuccess, onError) => {
          const context = new AttemptContext(this.#dependencies, message, scope);
          this.#dependencies.invoker.invoke(handlerSet, payload, context, { onSuccess, onError });
        }),
    };
  }

  async #recover(state: TaskState, error: unknown): Promise<void> {
    const result = await this.#prepareRetry(state, error);
    const { message, subscriber } = state.task;
    if (result !== undefined) state.onResult(message, result);
    else if (message.deliveryState.isAborted || subscriber?.isClosed)
      state.onResult(message, { kind: "failed", error });
    else if (isExpired(message.envelope, this.#dependencies.clock)) state.onResult(message, expiredResult);
    else this.#startAttempt(state);
  }

  /** Resolves with `undefined` when the next attempt is due, or with the task's result if no attempt follows. */
  async #prepareRetry(state: TaskState, error: unknown): Promise<ProcessingResult | undefined> {
    const { failureClassifier, clock, counters, logger } = this.#dependencies;
    const { message } = state.task;
    const { envelope, deliveryState } = message;
    const isInvalid =
      state.payload === undefined &&
      (isWaybillError(error, "unreadable-message") || isWaybillError(error, "invalid-message"));
    if (isInvalid || deliveryState.isAborted) return { kind: "failed", error };
    const fields = { err: error, messageId: envelope.id, type: envelope.type };
    if (isWaybillError(error, "conflict") && deliveryState.status !== "returned") {
      state.conflictRetryState ??= new ConflictRetryState(clock);
      if (await state.conflictRetryState.waitBeforeRetry(error, deliveryState.signal)) return undefined;
      logger.warn(fields, `A message has had transaction conflicts for ${conflictTimeoutMs} ms`);
      return { kind: "retry", reason: "conflict", delayMs: conflictTimeoutMs };
    }
    const result = failureClassifier.classify(message, error, state.immediateRetryCount, state.payload);
    if (result !== undefined) return result;
    counters.retried++;
    logger.debug({ ...fields, attempt: message.attemptCount }, "An attempt failed; retrying");
    state.immediateRetryCount++;
    state.conflictRetryState = undefined;
    await new Promise(setImmediate);
    return undefined;
  }
}
