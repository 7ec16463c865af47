import type { MaybePromise } from "../common/maybe-promise.ts";
import type { Binding, Queue } from "../envelope/address.ts";
import type { Envelope, MessageBody, NativeProperties } from "../envelope/envelope.ts";
import type { StoreTransaction } from "../persistence/store.ts";
import type { ProcessingResult } from "../pipeline/processing-result.ts";
import type { TransactionParticipant, UnitOfWork } from "../pipeline/unit-of-work.ts";
import type { HandlerSet } from "./handler-registry.ts";

/** The extension points of the endpoint's permanent queues. Each member is provided by at most one feature. */
export interface ProcessingExtensions {
  readonly unitOfWork?: UnitOfWork;
  readonly eventFilter?: EventFilter;
  readonly externalAdapter?: ExternalAdapter;
  /** Joins the transaction that `unitOfWork` has opened for an attempt at `envelope`. */
  createParticipant?(transaction: StoreTransaction, envelope: Envelope, handlerSet: HandlerSet): TransactionParticipant;
  /** Returns the bindings that are created whenever an input queue is opened. */
  getInputBindings?(): readonly Binding[];
}

/** Discards the events that a transport with approximate filtering delivers without a matching subscription. */
export interface EventFilter {
  /** Returns `undefined`, or a promise of it, if the event must be processed. */
  filter(envelope: Envelope, handlerSet: HandlerSet): MaybePromise<ProcessingResult | undefined>;
}

/** Converts the messages of other systems' queues. */
export interface ExternalAdapter {
  readonly queues: readonly Queue[];
  /** Adds the metadata with which a raw message can be retried, moved to the error queue and replayed. */
  wrap(rawEnvelope: Envelope, queue: Queue, properties: NativeProperties): Envelope;
  /** Returns the envelope with its type set, and the body in Waybill's format. */
  decode(envelope: Envelope): Promise<{ readonly envelope: Envelope; readonly body: MessageBody }>;
}
