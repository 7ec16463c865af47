import type { Envelope } from "../../envelope/envelope.ts";
import type { HashKey } from "../../persistence/store.ts";

/** Identifies the saga instance that scheduled a timeout message. */
export interface SagaTimeoutHeader {
  readonly sagaName: string;
  readonly sagaId: HashKey;
  readonly instanceId: string;
}

const baggageKey = "waybill.saga";
const headerPattern = /^(\S+) ([0-9a-f]{32}) (\S+) (.+)$/s;

/**
 * Returns the baggage entry for a timeout. It includes the timeout's `messageId`, because middleware may copy baggage
 * to the messages that the timeout's handler sends.
 */
export function formatTimeoutHeader(messageId: string, header: SagaTimeoutHeader): Record<string, string> {
  return { [baggageKey]: `${messageId} ${header.sagaId} ${header.instanceId} ${header.sagaName}` };
}

/** Returns `undefined` if the message is not a saga timeout. */
export function parseTimeoutHeader({ id, details }: Envelope): SagaTimeoutHeader | undefined {
  const [, messageId, sagaId, instanceId, sagaName] = headerPattern.exec(details?.baggage?.[baggageKey] ?? "") ?? [];
  return messageId === id && sagaId && instanceId && sagaName ? { sagaId, instanceId, sagaName } : undefined;
}
