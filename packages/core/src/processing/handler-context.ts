import { WaybillError } from "../common/errors.ts";
import type { Durability, Envelope } from "../envelope/envelope.ts";
import type { HandlerContext } from "../pipeline/handler.ts";
import type { AnyOutgoingOptions, MessageIntent } from "../pipeline/send-options.ts";
import type { TransactionScope } from "../pipeline/unit-of-work.ts";
import type { DeliveryState } from "../receiving/delivery-state.ts";
import type { IncomingMessage } from "../receiving/incoming-message.ts";
import { PendingOperations } from "../sending/pending-operations.ts";
import type { SendPipeline } from "../sending/send-pipeline.ts";

export interface AttemptContextDependencies {
  readonly endpointName: string;
  /** The reply address of this endpoint's outgoing messages. */
  readonly replyTo: string | undefined;
  readonly sendPipeline: SendPipeline;
}

/**
 * The `HandlerContext` of one attempt. Its members are created on first use. Core accesses its internal state through
 * static methods, so that handlers do not see them.
 */
export class AttemptContext implements HandlerContext {
  readonly #dependencies: AttemptContextDependencies;
  readonly #envelope: Envelope;
  readonly #deliveryState: DeliveryState;
  readonly #attempt: number;
  readonly #transactionScope: TransactionScope | undefined;
  #headers: Record<string, string> | undefined;
  #pendingOperations: PendingOperations | undefined;
  #isClosed = false;

  constructor(dependencies: AttemptContextDependencies, message: IncomingMessage, transactionScope?: TransactionScope) {
    this.#dependencies = dependencies;
    this.#envelope = message.envelope;
    this.#deliveryState = message.deliveryState;
    this.#attempt = message.attemptCount;
    this.#transactionScope = transactionScope;
  }

  /** Makes later sends on `context` reject. */
  static close(context: AttemptContext): void {
    context.#isClosed = true;
  }

  /** Returns `undefined` if nothing has been sent. */
  static getPendingOperations(context: AttemptContext): PendingOperations | undefined {
    return context.#pendingOperations;
  }

  static getTransactionScope(context: HandlerContext): TransactionScope | undefined {
    return (context as AttemptContext).#transactionScope;
  }

  get messageId(): string {
    return this.#envelope.id;
  }

  get attempt(): number {
    return this.#attempt;
  }

  get type(): string {
    return this.#envelope.type;
  }

  get headers(): Readonly<Record<string, string>> {
    this.#headers ??= { ...this.#envelope.details?.headers };
    return this.#headers;
  }

  get durability(): Durability {
    return this.#envelope.durability;
  }

  get topic(): string | undefined {
    return this.#envelope.details?.topic;
  }

  get signal(): AbortSignal {
    return this.#deliveryState.signal;
  }

  get correlationId(): string {
    return this.#envelope.details?.correlationId ?? this.#envelope.id;
  }

  get conversationId(): string {
    return this.#envelope.details?.conversationId ?? this.#envelope.id;
  }

  get replyTo(): string | undefined {
    return this.#envelope.replyTo;
  }

  get endpointName(): string {
    return this.#dependencies.endpointName;
  }

  get baggage(): Readonly<Record<string, string>> {
    return { ...this.#envelope.details?.baggage };
  }

  get transaction(): unknown {
    return this.#transactionScope?.handle;
  }

  // These are getters, so that a handler can destructure them: `async (order, { send }) => …`.
  get send(): HandlerContext["send"] {
    return (message, options) => this.#addMessage("send", message, options);
  }

  get publish(): HandlerContext["publish"] {
    return (message, options) => this.#addMessage("publish", message, options);
  }

  get reply(): HandlerContext["reply"] {
    return (message, options) => this.#addMessage("reply", message, options);
  }

  #addMessage(intent: MessageIntent, message: object, options: AnyOutgoingOptions | undefined): Promise<void> {
    if (this.#isClosed) {
      const problem = `A handler of ${this.type} called context.${intent} after it had returned, so nothing was sent.`;
      const suggestion = "Await the call in the handler, or use the endpoint.";
      return Promise.reject(new WaybillError("invalid-message", `${problem} ${suggestion}`));
    }
    const { replyTo, sendPipeline } = this.#dependencies;
    this.#pendingOperations ??= new PendingOperations(replyTo, this.#envelope, this);
    return this.#pendingOperations.track(sendPipeline.execute(intent, message, options, this.#pendingOperations));
  }
}
