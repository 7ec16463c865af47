import { WaybillError } from "../common/errors.ts";
import type { MaybePromise } from "../common/maybe-promise.ts";
import { ObservedPromise } from "../common/observed-promise.ts";
import type { Envelope } from "../envelope/envelope.ts";
import type { HandlerContext } from "../pipeline/handler.ts";
import type { AnyOutgoingOptions } from "../pipeline/send-options.ts";
import type { TransportOperation } from "../transport/transport-operation.ts";
import type { SendTarget } from "./outgoing-envelope.ts";

const resolvedPromise = Promise.resolve();

/** Collects the outgoing messages of a handler, which are dispatched only if the attempt succeeds. */
export class PendingOperations implements SendTarget {
  readonly replyTo: string | undefined;
  readonly incomingMessage: NonNullable<SendTarget["incomingMessage"]>;
  readonly operations: TransportOperation[] = [];
  /** Sends that are still in the send pipeline, or whose outcome the handler has not observed. */
  #unobservedSends: Set<Promise<void>> | undefined;

  constructor(replyTo: string | undefined, envelope: Envelope, context: HandlerContext) {
    this.replyTo = replyTo;
    this.incomingMessage = { envelope, context };
  }

  addOperation(operation: TransportOperation, options: AnyOutgoingOptions): Promise<void> {
    if (options.transaction !== undefined) {
      const problem = "A handler's sends always use the handler's own transaction.";
      throw new WaybillError("invalid-message", `${problem} Remove option transaction.`);
    }
    this.operations.push(operation);
    return resolvedPromise;
  }

  /** Returns the promise for the handler. If the handler ignores a rejection, the attempt fails, not the process. */
  track(send: Promise<void>): Promise<void> {
    if (send === resolvedPromise) return send;
    this.#unobservedSends ??= new Set();
    this.#unobservedSends.add(send);
    return new ObservedPromise(send, () => this.#unobservedSends?.delete(send));
  }

  /** Returns the operations once all sends have left the pipeline. Rejects if an unobserved send has failed. */
  collect(): MaybePromise<readonly TransportOperation[]> {
    if (!this.#unobservedSends?.size) return this.operations;
    return Promise.all(this.#unobservedSends).then(() => this.operations);
  }

  /** Discards all operations except the first `retainedCount`, including those of sends that are still in progress. */
  async truncate(retainedCount: number): Promise<void> {
    await Promise.allSettled(this.#unobservedSends ?? []);
    this.operations.splice(retainedCount);
  }
}
