export type { BodyStore } from "./claim-check/body-store.ts";
export { FolderBodyStore } from "./claim-check/file-system-body-store.ts";
export type { Clock } from "./common/clock.ts";
export { DelayHeap } from "./common/delay-heap.ts";
export { configurationError, type ErrorCode, isWaybillError, WaybillError } from "./common/errors.ts";
export { type Logger, silentLogger } from "./common/logger.ts";
export type {
  DurabilityReport,
  MessageReport,
  OutboxReport,
  ReceivedReport,
  RestartGuarantees,
  SentReport,
  SubscriptionReport,
} from "./endpoint/durability-report.ts";
export { Endpoint } from "./endpoint/endpoint.ts";
export { type Conventions, EndpointConfiguration } from "./endpoint/endpoint-configuration.ts";
export type { StopOptions } from "./endpoint/lifecycle.ts";
export { checkConfiguration, durabilityReport, Operator, provisioningPlan } from "./endpoint/operator.ts";
export type { Resolver } from "./endpoint/resolver.ts";
export type { Settings, Timeouts } from "./endpoint/settings.ts";
export { type Binding, type Queue, type QueueRole, storedDurably } from "./envelope/address.ts";
export {
  type Durability,
  type Envelope,
  type EnvelopeMetadata,
  type FailureDetails,
  type MessageBody,
  type NativeProperties,
  rawEnvelope,
} from "./envelope/envelope.ts";
export type { FailedMessage, StoredMessage } from "./envelope/failed-message.ts";
export { decodeEnvelope, decodeHead, encodeEnvelope, encodeHead } from "./envelope/native-format.ts";
export { bindingMatches } from "./envelope/topics.ts";
export type { ExternalMessageDecoder } from "./features/external-queues/external-queues-feature.ts";
export type { OutboxOptions } from "./features/outbox/options.ts";
export {
  Saga,
  type SagaHandler,
  type SagaHandlerOptions,
  type SagaInstance,
  type SagaKey,
  type SagaSubscriptionOptions,
  type TimeoutOptions,
} from "./features/sagas/saga.ts";
export type { Subscription } from "./features/subscriptions/non-durable-subscriptions.ts";
export type { FailedFilter, FailedSelection } from "./management/failed-message-filter.ts";
export type { FailedMessageOperationOptions, FailedMessages } from "./management/failed-messages.ts";
export type { ComplianceRisk, Risk } from "./messages/compliance.ts";
export {
  Compliance,
  Durable,
  Express,
  Message,
  type MessageDecorator,
  type MessageOptions,
  type SchemaDecorator,
} from "./messages/decorators.ts";
export type { DurabilityRule, ExpressConvention } from "./messages/durability.ts";
export type { MessageClass } from "./messages/message-metadata.ts";
export type { Schema } from "./messages/schema.ts";
export type { MessageCounters } from "./monitoring/counters.ts";
export type { Health, HealthProblem, InFlightCounts, ProblemKind } from "./monitoring/health.ts";
export { MemoryStore } from "./persistence/memory/memory-store.ts";
export { MemoryTransaction } from "./persistence/memory/memory-transaction.ts";
export type {
  ClaimedRow,
  HashKey,
  OutboxRow,
  RollbackResult,
  RowKey,
  SagaChange,
  Store,
  StoreContext,
  StoreSession,
  StoreTransaction,
} from "./persistence/store.ts";
export type { Handler, HandlerClass, HandlerContext, HandlerFunction, HandlerObject } from "./pipeline/handler.ts";
export type { NonDurableSubscribeOptions, SubscribeOptions } from "./pipeline/handler-registration.ts";
export type { ResolverScope } from "./pipeline/handler-resolver.ts";
export type { IncomingStep, Middleware, NextStep, OutgoingMessage, OutgoingStep } from "./pipeline/middleware.ts";
export type {
  MessageIntent,
  OutgoingOptions,
  PublishOptions,
  RequestOptions,
  SendOptions,
} from "./pipeline/send-options.ts";
export {
  type AttemptFailure,
  type FailurePolicy,
  type Recoverability,
  type RecoverabilityAction,
  UnrecoverableError,
} from "./recoverability/policy.ts";
export type { Codec } from "./serialization/codecs.ts";
export { type Failures, noFailures } from "./transport/failures.ts";
export { eachEntry, eachEntrySync } from "./transport/helpers/batch-results.ts";
export { brokerName, type NameRules } from "./transport/helpers/broker-name.ts";
export { ClockLeases, firstLease, type Lease, type LeaseStore } from "./transport/helpers/clock-leases.ts";
export { lookingScan, takingScan } from "./transport/helpers/memory-scans.ts";
export { PushBuffer } from "./transport/helpers/push-buffer.ts";
export {
  HidingScan,
  type InvisibleDelivery,
  type Receipt,
  type VisibilityTimeoutQueue,
} from "./transport/helpers/visibility-timeout-scan.ts";
export type { Leases, Link, Outgoing, Scan } from "./transport/link.ts";
export type { Delivery, Receiver, ReceiverOptions } from "./transport/receiver.ts";
export type {
  BatchLimits,
  EndpointRequirements,
  LinkContext,
  QueueTopology,
  ReceiveTraits,
  StorageGuarantees,
  Traits,
  Transport,
} from "./transport/transport.ts";
