import type { Envelope } from "../envelope/envelope.ts";
import type { SagaChange, StoreTransaction } from "../persistence/store.ts";
import type { TransportOperation } from "../transport/transport-operation.ts";

/** Runs each attempt, and stores its outgoing messages, in one database transaction. Implemented by the outbox. */
export interface UnitOfWork {
  /**
   * Runs the attempt, or skips it if the message is a duplicate. Dispatches the outgoing messages itself, after the
   * commit. If it rejects with code `conflict`, the attempt is repeated without counting as a retry.
   */
  run(attempt: TransactionalAttempt): Promise<void>;
}

export interface TransactionalAttempt {
  readonly envelope: Envelope;
  readonly signal: AbortSignal;
  createParticipant(transaction: StoreTransaction): TransactionParticipant | undefined;
  /** Runs middleware and handlers, and resolves with their outgoing messages. */
  execute(scope: TransactionScope): Promise<readonly TransportOperation[]>;
}

/** The open transaction of one attempt. */
export interface TransactionScope {
  /** The value of `context.transaction`. */
  readonly handle: object;
  readonly participant: TransactionParticipant | undefined;
  /** Called with a handler's error before middleware receives it, because middleware may suppress it. */
  onHandlerError(error: unknown): void;
}

/** Adds its own changes to the transaction of one attempt. Implemented by sagas. */
export interface TransactionParticipant {
  /** Called after the handlers have succeeded. Throwing fails the attempt. */
  prepareCommit(): { readonly operations: readonly TransportOperation[]; readonly sagaChanges: readonly SagaChange[] };
}
