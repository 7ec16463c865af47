export { Backoff, retry, sleepUnlessAborted } from "./common/backoff.ts";
export { systemClock } from "./common/clock.ts";
export { getErrorMessage, ignoreNotFound, isTransient, toError } from "./common/errors.ts";
export { limits } from "./common/limits.ts";
export { Mutex, WaitGroup } from "./common/synchronization.ts";
export { escapeControlCharacters, quoteString } from "./common/text.ts";
export { AbortScope, openWithTimeout, withTimeout } from "./common/timeout.ts";
export {
  formatValue,
  isPlainObject,
  isRecord,
  validateBoolean,
  validateIntegerRange,
  validateOptionNames,
  validateWholeSeconds,
} from "./common/validation.ts";
export { getRestartGuarantees } from "./endpoint/durability-report.ts";
export { canCreateQueue, getEndpointQueue, parseAddress } from "./envelope/address.ts";
export { bodyToBuffer, bodyToString } from "./envelope/envelope.ts";
export { readEnvelope } from "./envelope/envelope-validation.ts";
export { estimateEnvelopeSize } from "./envelope/native-format.ts";
export { decodePack, encodePack } from "./envelope/pack.ts";
export { anyTopic, getTypeHierarchy, isTopicMatch } from "./envelope/topics.ts";
export { getBindingKey } from "./features/subscriptions/bindings.ts";
export { findComplianceRisks } from "./messages/compliance.ts";
export { type DurabilityDecision, resolveDurability } from "./messages/durability.ts";
export { createMessageType, type MessageType } from "./messages/message-metadata.ts";
export { TransactionRegistry } from "./persistence/transaction-registry.ts";
export { hashName } from "./transport/helpers/broker-name.ts";
export { initialLeaseMs } from "./transport/helpers/clock-leases.ts";
export { PendingReceives } from "./transport/helpers/pending-receives.ts";
export { getEndpointQueues } from "./transport/topology.ts";
