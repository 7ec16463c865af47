import { randomUUID } from "node:crypto";
import { WaybillError } from "../../common/errors.ts";
import { quoteString } from "../../common/text.ts";
import { formatValue } from "../../common/validation.ts";
import type { Envelope } from "../../envelope/envelope.ts";
import { hashKeyParts } from "../../persistence/keys.ts";
import type { HashKey, SagaChange, StoreTransaction } from "../../persistence/store.ts";
import type { HandlerContext } from "../../pipeline/handler.ts";
import type { TransactionParticipant } from "../../pipeline/unit-of-work.ts";
import { UnrecoverableError } from "../../recoverability/policy.ts";
import type { TransportOperation } from "../../transport/transport-operation.ts";
import type { FeatureContext } from "../feature.ts";
import type { KeyedStep, SagaDefinition, SagaStep, TimeoutStep } from "./saga.ts";
import { ActiveSagaInstance, type SagaInstanceDependencies } from "./saga-instance.ts";
import { addMissingFields, getExpectedFields, recordRemovedFields, type SagaRecord } from "./saga-record.ts";
import { parseTimeoutHeader } from "./timeout-header.ts";

export type SagaUnitOfWorkDependencies = SagaInstanceDependencies & Pick<FeatureContext, "serializer" | "logger">;

/** A saga row that the transaction has locked. `undefined` data means that the instance does not exist. */
interface LoadedSaga {
  readonly id: HashKey;
  readonly name: string;
  readonly originalData: string | undefined;
  data: string | undefined;
}

/** The delivery of one message to one saga handler. */
export interface SagaStepCall<Step extends SagaStep = SagaStep> {
  readonly definition: SagaDefinition;
  readonly step: Step;
  readonly message: object;
  readonly context: HandlerContext;
}

/** Collects the changes of one attempt to all sagas, which are written when its transaction commits. */
export class SagaUnitOfWork implements TransactionParticipant {
  readonly #transaction: StoreTransaction;
  readonly #envelope: Envelope;
  readonly #handlerCount: number;
  readonly #dependencies: SagaUnitOfWorkDependencies;
  readonly #loadedSagas = new Map<HashKey, LoadedSaga>();
  /** Timeouts, and replies to originators. */
  readonly #operations: TransportOperation[] = [];
  /** The steps that match the message's class but not its kind, such as `onTimeout` for an ordinary message. */
  #skippedSteps: Set<SagaStep> | undefined;

  /** `handlerCount` is the number of the message's handlers, including saga steps. */
  constructor(
    transaction: StoreTransaction,
    envelope: Envelope,
    handlerCount: number,
    dependencies: SagaUnitOfWorkDependencies,
  ) {
    this.#transaction = transaction;
    this.#envelope = envelope;
    this.#handlerCount = handlerCount;
    this.#dependencies = dependencies;
  }

  async runKeyedStep(call: SagaStepCall<KeyedStep>): Promise<void> {
    const { definition, step, message, context } = call;
    if (parseTimeoutHeader(this.#envelope) !== undefined) return this.#skipStep(step);
    const key = getValidatedKey(call);
    const sagaId = hashKeyParts(this.#dependencies.endpointName, definition.name, key);
    const saga = await this.#loadSaga(sagaId, definition.name);
    const record = this.#parseRecord(saga);
    if (record !== undefined) return this.#invokeHandler(call, saga, record);
    if (step.canStart) {
      const { messageId, replyTo, correlationId, conversationId } = context;
      const origin = { messageId, replyTo, correlationId, conversationId };
      return this.#invokeHandler(call, saga, { key, instance: randomUUID(), origin, state: undefined });
    }
    if (step.notFound !== undefined) return void (await step.notFound(message, context));
    const problem = `${context.type} found no saga ${quoteString(definition.name)} with the key ${quoteString(key)}.`;
    const suggestion = "If the saga has not started yet, replay the message later. Otherwise set the option notFound.";
    throw new WaybillError("saga-not-found", `${problem} ${suggestion}`);
  }

  async runTimeoutStep(call: SagaStepCall<TimeoutStep>): Promise<void> {
    const { definition, step, context } = call;
    const header = parseTimeoutHeader(this.#envelope);
    if (header?.sagaName !== definition.name) return this.#skipStep(step);
    const saga = await this.#loadSaga(header.sagaId, definition.name);
    const record = this.#parseRecord(saga);
    if (record?.instance === header.instanceId) return this.#invokeHandler(call, saga, record);
    const fields = { messageId: context.messageId, type: context.type, saga: definition.name };
    this.#dependencies.logger.debug(fields, "A timeout was discarded because its saga has completed");
  }

  prepareCommit(): ReturnType<TransactionParticipant["prepareCommit"]> {
    this.#assertMessageHandled();
    const sagaChanges = [...this.#loadedSagas.values()]
      .filter(({ originalData, data }) => originalData !== data)
      .map(({ id, name, originalData, data }): SagaChange => {
        const action = data === undefined ? "delete" : originalData === undefined ? "insert" : "update";
        return { action, id, name, data: data ?? "" };
      });
    return { operations: this.#operations, sagaChanges };
  }

  /** If all steps were skipped, an ordinary handler must have run. A timeout can be handled only by its own saga. */
  #assertMessageHandled(): void {
    if (this.#skippedSteps === undefined || this.#loadedSagas.size > 0) return;
    const problem = `${this.#dependencies.endpointName} has no handler for ${quoteString(this.#envelope.type)}`;
    const header = parseTimeoutHeader(this.#envelope);
    if (header !== undefined) {
      const suggestion = "Restore that saga's name and its onTimeout, and replay the message.";
      const sagaName = quoteString(header.sagaName);
      throw new WaybillError("no-handler", `${problem} as a timeout of the saga ${sagaName}. ${suggestion}`);
    }
    if (this.#handlerCount > this.#skippedSteps.size) return;
    const reason = "onTimeout receives only the messages that saga.timeout sent";
    throw new WaybillError("no-handler", `${problem}, because ${reason}. Add a handler and replay the message.`);
  }

  #skipStep(step: SagaStep): void {
    this.#skippedSteps ??= new Set();
    this.#skippedSteps.add(step);
  }

  async #loadSaga(id: HashKey, name: string): Promise<LoadedSaga> {
    let saga = this.#loadedSagas.get(id);
    if (saga === undefined) {
      const data = await this.#transaction.lockSaga(id);
      saga = { id, name, originalData: data, data };
      this.#loadedSagas.set(id, saga);
    }
    return saga;
  }

  #parseRecord({ data }: LoadedSaga): SagaRecord | undefined {
    return data === undefined ? undefined : (this.#dependencies.serializer.read(data) as SagaRecord);
  }

  async #invokeHandler(call: SagaStepCall, saga: LoadedSaga, storedRecord: SagaRecord): Promise<void> {
    const { definition, step, message, context } = call;
    const { serializer } = this.#dependencies;
    const isNew = saga.data === undefined;
    const initialState = definition.createInitialState(storedRecord.key);
    const expectedFields = getExpectedFields(initialState, storedRecord);
    const record = { ...storedRecord, state: isNew ? initialState : addMissingFields(storedRecord, initialState) };
    const invocation = { definition, sagaId: saga.id, record, isNew, envelope: this.#envelope, context };
    const result = await ActiveSagaInstance.invoke(invocation, this.#dependencies, (instance) =>
      step.handler(message, instance, context),
    );
    saga.data = result.record && serializer.write(recordRemovedFields(result.record, expectedFields), definition.name);
    this.#operations.push(...result.operations);
  }
}

function getValidatedKey({ definition, step, message, context }: SagaStepCall<KeyedStep>): string {
  const key = step.getKey(message);
  if ((typeof key === "string" && key !== "") || typeof key === "bigint" || Number.isFinite(key)) return String(key);
  const problem = `The key of ${context.type} for the saga ${quoteString(definition.name)} is ${formatValue(key)}.`;
  throw new UnrecoverableError(`${problem} A key must be a number, a bigint or a non-empty string.`);
}
