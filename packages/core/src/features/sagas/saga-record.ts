import { isPlainObject } from "../../common/validation.ts";

/** The stored form of a saga instance. Serialized like a message body. */
export interface SagaRecord {
  readonly key: string;
  /** A random id that distinguishes this instance from earlier and later ones with the same key. */
  readonly instance: string;
  /** The message that started the instance. */
  readonly origin: {
    readonly messageId: string;
    readonly replyTo: string | undefined;
    readonly correlationId: string;
    readonly conversationId: string;
  };
  readonly state: unknown;
  /** The fields of the initial state that a handler has deleted or set to `undefined`. */
  readonly removed?: readonly string[] | undefined;
}

/** Returns the fields that the state has unless a handler removes them. Call it before a handler modifies the state. */
export function getExpectedFields(initialState: unknown, { removed }: SagaRecord): readonly string[] {
  const fields = isPlainObject(initialState)
    ? Object.keys(initialState).filter((field) => initialState[field] !== undefined)
    : [];
  // A later release of the application may have removed a field that this release does not define.
  return removed === undefined ? fields : [...new Set([...fields, ...removed])];
}

/** Returns the stored state, with the fields that were added to the initial state after the record was written. */
export function addMissingFields({ state, removed }: SagaRecord, initialState: unknown): unknown {
  if (!isPlainObject(state) || !isPlainObject(initialState)) return state;
  const entries = Object.entries(initialState).filter(
    ([field]) => !hasValue(state, field) && !removed?.includes(field),
  );
  return entries.length === 0 ? state : { ...state, ...Object.fromEntries(entries) };
}

/** An `undefined` field is not serialized. Listing it in `removed` distinguishes it from a newly added field. */
export function recordRemovedFields(record: SagaRecord, expectedFields: readonly string[]): SagaRecord {
  const removed = expectedFields.filter((field) => !hasValue(Object(record.state), field));
  return { ...record, removed: removed.length === 0 ? undefined : removed };
}

function hasValue(state: Record<string, unknown>, field: string): boolean {
  return Object.hasOwn(state, field) && state[field] !== undefined;
}
