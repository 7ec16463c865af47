import type pg from "pg";
import { WaybillError } from "waybill";
import { createTransactionControlError } from "../../store/errors.ts";

/**
 * Matches the statements that a query builder's transaction API sends. If a handler ends the transaction with any other
 * statement, that is detected when Waybill commits.
 */
const transactionControlPattern =
  /^\s*(begin|start\s+transaction|commit|end|abort|prepare\s+transaction|rollback(?!(\s+(work|transaction))?\s+to\b))\b/i;

/**
 * Returns the proxy of `client` that a handler receives as `context.transaction`. The proxy rejects transaction
 * control statements. Once `isOpen` returns false it rejects all queries, because the connection may then be in another
 * message's transaction.
 */
export function createTransactionClient(client: pg.PoolClient, isOpen: () => boolean): pg.PoolClient {
  const query = (...parameters: unknown[]): unknown => {
    const [textOrConfig] = parameters as [string | { text?: string; submit?: unknown } | undefined];
    const config = typeof textOrConfig === "string" ? { text: textOrConfig } : textOrConfig;
    const error = isOpen() ? findTransactionControlError(config?.text ?? "") : createTransactionEndedError();
    if (error === undefined) return Reflect.apply(client.query, client, parameters);
    const callback = parameters.at(-1);
    if (typeof callback === "function") return process.nextTick(callback, error);
    if (config?.submit !== undefined) throw error;
    return Promise.reject(error);
  };
  // A query builder releases its client after each statement.
  const overrides: Record<PropertyKey, unknown> = { query, release: noop, end: rejectTransactionControl };
  return new Proxy(client, {
    get: (target, key) => (Object.hasOwn(overrides, key) ? overrides[key] : Reflect.get(target, key)),
  });
}

function noop(): void {}

function findTransactionControlError(statementText: string): Error | undefined {
  return transactionControlPattern.test(statementText) ? createTransactionControlError() : undefined;
}

function rejectTransactionControl(): Promise<never> {
  return Promise.reject(createTransactionControlError());
}

function createTransactionEndedError(): WaybillError {
  const message = "context.transaction has ended. Await every query that uses it before the handler returns.";
  return new WaybillError("invalid-message", message);
}
