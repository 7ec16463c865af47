import { addAbortListener } from "node:events";
import { type ErrorCode, WaybillError } from "../../common/errors.ts";
import { type Indexed, IndexedSet } from "../../common/indexed-set.ts";
import { continueWith, type MaybePromise } from "../../common/maybe-promise.ts";
import { quoteString } from "../../common/text.ts";
import { validateDuration } from "../../common/validation.ts";
import { findEnvelopeError } from "../../envelope/envelope-validation.ts";
import { getTypeHierarchy } from "../../envelope/topics.ts";
import { getWireNames, type MessageClass } from "../../messages/message-metadata.ts";
import type { RegisteredMessageType } from "../../messages/type-registry.ts";
import { consumedResult, type ProcessingResult } from "../../pipeline/processing-result.ts";
import type { RequestOptions } from "../../pipeline/send-options.ts";
import type { IncomingMessage } from "../../receiving/incoming-message.ts";
import type { InstanceQueue } from "../../receiving/instance-queue.ts";
import type { MessageProcessor } from "../../receiving/queue-policy.ts";
import type { SendTarget } from "../../sending/outgoing-envelope.ts";
import { validateOutgoingOptions } from "../../sending/validate-options.ts";
import type { TransportOperation } from "../../transport/transport-operation.ts";
import type { FeatureContext } from "../feature.ts";

export type RequestClientDependencies = Pick<
  FeatureContext,
  "typeRegistry" | "sendPipeline" | "dispatcher" | "messageReader" | "clock" | "createInstanceQueue"
>;

interface PendingRequest extends Indexed {
  readonly replyType: RegisteredMessageType;
  /** Set when the request is dispatched. */
  messageId: string | undefined;
  resolve(reply: object): void;
  reject(error: unknown): void;
}

const defaultTimeoutMs = 30_000;
const replyPrefetchCount = 1000;

const invalidMessageCode = "invalid-message";

/** Sends requests and correlates their replies. Replies arrive on an instance queue, and need no concurrency slot. */
export class RequestClient implements MessageProcessor {
  readonly replyQueue: InstanceQueue;
  readonly #dependencies: RequestClientDependencies;
  readonly #pendingRequests = new IndexedSet<PendingRequest>();
  readonly #requestsByMessageId = new Map<string, PendingRequest>();

  constructor(dependencies: RequestClientDependencies) {
    this.#dependencies = dependencies;
    this.replyQueue = dependencies.createInstanceQueue({ processor: this, fixedPrefetchCount: replyPrefetchCount });
  }

  request(message: object, replyClass: MessageClass, options: RequestOptions | undefined): Promise<object> {
    return new Promise((resolve, reject) => {
      const request = this.#registerRequest(replyClass, options, resolve, reject);
      const target: SendTarget = {
        replyTo: this.replyQueue.queue.name,
        addOperation: (operation) =>
          this.replyQueue.isOpen
            ? this.#dispatch(request, operation)
            : this.replyQueue.ensureOpen().then(() => this.#dispatch(request, operation)),
      };
      this.#dependencies.sendPipeline.execute("request", message, options, target).catch(request.reject);
    });
  }

  rejectAll(reason: Error): void {
    for (const request of this.#pendingRequests.toArray()) request.reject(reason);
  }

  /** Ignores a reply whose request is no longer pending. */
  preprocess(reply: IncomingMessage): ProcessingResult {
    const { details } = reply.envelope;
    const request = this.#requestsByMessageId.get(details?.inReplyTo ?? details?.correlationId ?? "");
    if (request === undefined) return consumedResult;
    try {
      void continueWith(this.#readReply(reply, request.replyType), request.resolve, request.reject);
    } catch (error) {
      request.reject(error);
    }
    return consumedResult;
  }

  /** Settling the returned request also removes it, with its timer and its abort listener. */
  #registerRequest(
    replyClass: MessageClass,
    options: RequestOptions | undefined,
    resolve: PendingRequest["resolve"],
    reject: PendingRequest["reject"],
  ): PendingRequest {
    const { typeRegistry, clock } = this.#dependencies;
    const replyType = typeRegistry.getByClass(replyClass, invalidMessageCode);
    if (options !== undefined) validateOutgoingOptions(options, "request");
    const timeoutMs = validateDuration(
      options?.timeoutMs ?? defaultTimeoutMs,
      "The option timeoutMs",
      1,
      invalidMessageCode,
    );
    const signal = options?.signal;
    const rejectRequest = (errorCode: ErrorCode, message: string, cause?: unknown): void =>
      request.reject(new WaybillError(errorCode, message, { cause, outcomeUnknown: request.messageId !== undefined }));
    const abortListener =
      signal && addAbortListener(signal, () => rejectRequest("aborted", "The request was aborted.", signal.reason));
    const cancelTimer = clock.after(timeoutMs, () => {
      const suggestion = "Check that the receiver is running and replies, or increase timeoutMs.";
      rejectRequest("timeout", `No ${replyType.name} was received within ${timeoutMs} ms. ${suggestion}`);
    });
    const settleOnce = <T>(settle: (outcome: T) => void, outcome: T): void => {
      if (!this.#pendingRequests.delete(request)) return;
      cancelTimer();
      abortListener?.[Symbol.dispose]();
      if (request.messageId !== undefined) this.#requestsByMessageId.delete(request.messageId);
      settle(outcome);
    };
    const request: PendingRequest = {
      replyType,
      messageId: undefined,
      index: -1,
      resolve: (reply) => settleOnce(resolve, reply),
      reject: (error) => settleOnce(reject, error),
    };
    this.#pendingRequests.add(request);
    return request;
  }

  #dispatch(request: PendingRequest, operation: TransportOperation): Promise<void> {
    if (!this.#pendingRequests.has(request)) return Promise.resolve();
    const { envelope } = operation;
    if (this.#requestsByMessageId.has(envelope.id)) {
      const problem = `Another request with the messageId ${quoteString(envelope.id)} is pending.`;
      throw new WaybillError(invalidMessageCode, `${problem} Use a unique messageId.`);
    }
    request.messageId = envelope.id;
    this.#requestsByMessageId.set(envelope.id, request);
    // The reply queue has a new name if it was recreated since the envelope was built.
    const replyTo = this.replyQueue.queue.name;
    return this.#dependencies.dispatcher.send(
      replyTo === envelope.replyTo ? operation : { ...operation, envelope: { ...envelope, replyTo } },
    );
  }

  #readReply(reply: IncomingMessage, type: RegisteredMessageType): MaybePromise<object> {
    const { envelope } = reply;
    const error = findEnvelopeError(envelope);
    if (error !== undefined) throw error;
    if (envelope.type !== type.name && !getTypeHierarchy(envelope).some((name) => getWireNames(type).includes(name))) {
      throw new WaybillError(
        invalidMessageCode,
        `Expected a reply of type ${type.name}, but received ${quoteString(envelope.type)}.`,
      );
    }
    return this.#dependencies.messageReader.read(reply, type);
  }
}
