export type { ChannelFailure, ChannelStatus } from "./channels/channel-state.ts";
export type { Connection, ConnectOptions } from "./client/connection.ts";
export type { GetOptions } from "./client/get.ts";
export {
  MQPER_NOT_PERSISTENT,
  MQPER_PERSISTENCE_AS_Q_DEF,
  MQPER_PERSISTENCE_AS_TOPIC_DEF,
  MQPER_PERSISTENT,
  type Persistence,
  type PutOptions,
  type PutResult,
} from "./client/put-options.ts";
export type { OpenOptions, QueueHandle, UncommittedMessage } from "./client/queue-handle.ts";
export type { SubscribeOptions } from "./client/subscribe.ts";
export type { SubscriptionHandle } from "./client/subscription-handle.ts";
export { MqError } from "./errors/mq-error.ts";
export { type Reason, reasonCodes } from "./errors/reason-codes.ts";
export type { DisplayRow } from "./mqsc/command.ts";
export { mqscValue } from "./mqsc/mqsc-value.ts";
export type { RejectedDefinition } from "./mqsc/rejected-definition.ts";
export { type CommandResult, MqscError, type ScriptOptions, type ScriptResult } from "./mqsc/run-script.ts";
export type { Platform } from "./objects/definition.ts";
export {
  type Attributes,
  type Definition,
  formatLabel as mqscLabel,
  type ObjectType,
  type SourceLine,
} from "./objects/definition.ts";
export type { SubscriptionStatus } from "./pubsub/subscription.ts";
export type { TopicSubtree } from "./pubsub/topic-subtrees.ts";
export { QueueManager, type QueueManagerOptions, type TraceOptions } from "./queue-manager.ts";
export type { QueueStatus } from "./queues/local-queue.ts";
export type {
  DeadLetterHeader,
  MessageProperties,
  MqBody,
  MqMessage,
  PropertyValue,
  QueueAddress,
  TransmissionHeader,
} from "./queues/message.ts";
export type { Path } from "./routing/path.ts";
export type { PathStep, StepRole } from "./routing/route.ts";
export type { Destination } from "./routing/trace-cache.ts";
export { mqQueueName } from "./transport/names.ts";
export type { MqTransportOptions } from "./transport/options.ts";
export { MqTransport } from "./transport/transport.ts";
