import { getErrorMessage, isWaybillError, WaybillError } from "../../common/errors.ts";
import type { Envelope } from "../../envelope/envelope.ts";
import { getInboxKey } from "../../persistence/keys.ts";
import type { RollbackResult, StoreSession, StoreTransaction } from "../../persistence/store.ts";
import type { TransactionalAttempt, TransactionParticipant, UnitOfWork } from "../../pipeline/unit-of-work.ts";
import { StoreUnavailableError } from "../../recoverability/conflict-retry.ts";
import { UnrecoverableError } from "../../recoverability/policy.ts";
import type { TransportOperation } from "../../transport/transport-operation.ts";
import type { FeatureContext } from "../feature.ts";
import type { OutboxDispatcher } from "./outbox-dispatcher.ts";
import type { OutboxHealth } from "./outbox-health.ts";
import { type OutboxMessage, type RowWriter, toOutboxMessage } from "./row-codec.ts";

export interface OutboxUnitOfWorkDependencies
  extends Pick<FeatureContext, "endpointName" | "dispatcher" | "logger" | "counters"> {
  readonly session: StoreSession;
  readonly outboxDispatcher: OutboxDispatcher;
  readonly rowWriter: RowWriter;
  readonly health: OutboxHealth;
  readonly includeExpress: boolean;
}

/** After this many lost connections, the message is assumed to be their cause, and further losses count as failures. */
const maxConnectionLossCount = 10;

const storeProblemTtlMs = 15_000;

/** Commits a handler's writes, its outgoing messages and its inbox record together, and then dispatches the messages. */
export class OutboxUnitOfWork implements UnitOfWork {
  readonly #dependencies: OutboxUnitOfWorkDependencies;
  readonly #connectionLossCounts = new WeakMap<Envelope, number>();

  constructor(dependencies: OutboxUnitOfWorkDependencies) {
    this.#dependencies = dependencies;
  }

  async run(attempt: TransactionalAttempt): Promise<void> {
    const { counters, logger } = this.#dependencies;
    const { envelope } = attempt;
    const transaction = await this.#beginTransaction(envelope, attempt.signal);
    if (transaction === undefined) {
      counters.duplicates++;
      logger.debug({ messageId: envelope.id, type: envelope.type }, "A duplicate message was skipped");
      return;
    }
    const participant = attempt.createParticipant(transaction);
    let suppressed: { readonly error: unknown } | undefined;
    const onHandlerError = (error: unknown): void => {
      suppressed = { error };
    };
    let operations: readonly TransportOperation[];
    try {
      // The commit proceeds even if the delivery was lost, because the inbox will recognize the redelivery.
      operations = await attempt.execute({ handle: transaction.handle, participant, onHandlerError });
      if (suppressed === undefined) return await this.#commit(transaction, operations, participant);
    } catch (error) {
      throw this.#toAttemptError(await transaction.rollback(error), error, envelope);
    }
    // Middleware suppressed a handler's error. Roll back the handler's writes, and commit only the middleware's messages.
    const rollbackResult = await transaction.rollback(suppressed.error);
    if (rollbackResult !== "failed") throw this.#toAttemptError(rollbackResult, suppressed.error, envelope);
    return this.run({ ...attempt, execute: async () => operations });
  }

  #usesOutbox({ durability }: Envelope): boolean {
    return durability === "durable" || this.#dependencies.includeExpress;
  }

  /** Resolves with `undefined` if the message is a duplicate. */
  async #beginTransaction(envelope: Envelope, signal: AbortSignal): Promise<StoreTransaction | undefined> {
    const { endpointName, session, health } = this.#dependencies;
    const inboxKey = this.#usesOutbox(envelope) ? getInboxKey(endpointName, envelope) : undefined;
    try {
      const transaction = await session.begin(inboxKey, signal);
      health.clear("transactions");
      return transaction;
    } catch (error) {
      if (signal.aborted || isWaybillError(error, "conflict")) throw error;
      health.report("transactions", "Handlers are waiting for the database", error, storeProblemTtlMs);
      throw new StoreUnavailableError(error);
    }
  }

  async #commit(
    transaction: StoreTransaction,
    handlerOperations: readonly TransportOperation[],
    participant: TransactionParticipant | undefined,
  ): Promise<void> {
    const { rowWriter, outboxDispatcher, dispatcher } = this.#dependencies;
    const changes = participant?.prepareCommit();
    const operations = changes === undefined ? handlerOperations : [...handlerOperations, ...changes.operations];
    const messages = operations.filter(({ envelope }) => this.#usesOutbox(envelope)).map(toOutboxMessage);
    const rows = messages.map((message) => rowWriter.write(message));
    await transaction.commit(rows, changes?.sagaChanges ?? []);
    for (const [index, row] of rows.entries())
      outboxDispatcher.dispatchCommitted(row, messages[index] as OutboxMessage);
    for (const operation of operations) {
      // The dispatcher logs and counts a failure, which cannot undo the commit.
      if (!this.#usesOutbox(operation.envelope)) dispatcher.sendBestEffort(operation).catch(() => {});
    }
  }

  /** Returns the error with which the attempt fails. An error with code `conflict` does not count against the retry limit. */
  #toAttemptError(rollbackResult: RollbackResult, cause: unknown, envelope: Envelope): unknown {
    if (rollbackResult === "failed") return cause;
    if (rollbackResult === "conflict") {
      const problem = `The transaction conflicted with another transaction: ${getErrorMessage(cause)}`;
      return new WaybillError("conflict", problem, { cause });
    }
    if (rollbackResult === "ended") {
      const problem = `A handler of ${envelope.type} ended context.transaction itself, so its messages were not sent.`;
      const effect = "Any writes that it committed remain, and a replay repeats them.";
      return new UnrecoverableError(`${problem} ${effect} Remove COMMIT and ROLLBACK from the handler.`, { cause });
    }
    const lossCount = (this.#connectionLossCounts.get(envelope) ?? 0) + 1;
    this.#connectionLossCounts.set(envelope, lossCount);
    if (lossCount > maxConnectionLossCount) return cause;
    this.#dependencies.health.report(
      "transactions",
      "A handler's database connection was lost",
      cause,
      storeProblemTtlMs,
    );
    return new StoreUnavailableError(cause);
  }
}
