import {
  validateBoolean,
  validateDuration,
  validateMethods,
  validateOptionNames,
  validateTimeout,
} from "../../common/validation.ts";
import type { Store } from "../../persistence/store.ts";

export interface OutboxOptions {
  /** How long the inbox recognizes a duplicate of a handled message. Defaults to 7 days. */
  readonly inboxRetentionMs?: number;
  /** How long other instances wait before they dispatch the rows of an instance that has crashed. Defaults to 5 s. */
  readonly leaseMs?: number;
  /** If `false`, express messages bypass the inbox, and a handler's express messages bypass the outbox table. */
  readonly includeExpress?: boolean;
}

/** The validated arguments of `useOutbox`. */
export interface OutboxSettings extends Required<OutboxOptions> {
  readonly store: Store;
}

export function createOutboxSettings(store: Store, options: OutboxOptions): OutboxSettings {
  validateMethods(store, ["open", "plan"], "useOutbox()", "a store, such as new PostgresStore({ pool })");
  validateOptionNames("useOutbox()", options, ["inboxRetentionMs", "leaseMs", "includeExpress"]);
  const { inboxRetentionMs = 7 * 24 * 3600 * 1000, leaseMs = 5000, includeExpress = true } = options;
  return {
    store,
    includeExpress: validateBoolean(includeExpress, "The option includeExpress"),
    inboxRetentionMs: validateDuration(inboxRetentionMs, "The option inboxRetentionMs", 1, "invalid-configuration"),
    leaseMs: validateTimeout(leaseMs, "The option leaseMs", 100),
  };
}
