import type { ClaimCheck } from "../claim-check/claim-check.ts";
import type { Clock } from "../common/clock.ts";
import type { Logger } from "../common/logger.ts";
import type { MaybePromise } from "../common/maybe-promise.ts";
import type { MessageTypeRegistry } from "../messages/type-registry.ts";
import type { MessageCounters } from "../monitoring/counters.ts";
import type { HealthProblem } from "../monitoring/health.ts";
import type { AttemptExecutor } from "../processing/attempt-executor.ts";
import type { ProcessingExtensions } from "../processing/extensions.ts";
import type { MessageReader } from "../processing/message-reader.ts";
import type { InstanceQueue, InstanceQueueOptions } from "../receiving/instance-queue.ts";
import type { ErrorQueueSender } from "../recoverability/error-queue-sender.ts";
import type { MessageForwarder } from "../recoverability/message-forwarder.ts";
import type { Dispatcher } from "../sending/dispatcher.ts";
import type { SendPipeline } from "../sending/send-pipeline.ts";
import type { Serializer } from "../serialization/serializer.ts";
import type { Link } from "../transport/link.ts";
import type { TopologyManager } from "../transport/topology.ts";
import type { QueueTopology, Traits } from "../transport/transport.ts";

/**
 * An optional capability of an endpoint. A feature imports no other feature. It is constructed from the settings, and
 * the methods before `start` work without a connection.
 */
export interface Feature {
  /** Throws `invalid-configuration` if the endpoint cannot start with the feature's settings. */
  validate?(): void;
  /** Returns the permanent queues and bindings that the feature needs. Entries for the same queue are merged. */
  getTopology?(): readonly QueueTopology[];
  /** Returns the statements that `provision` would run. */
  getProvisioningPlan?(): readonly string[];
  /** Creates the feature's resources outside the broker, for `Operator.provision`. */
  provision?(): Promise<void>;
  /** Called before the endpoint opens its queues. Returns the extension points that the feature implements. */
  start(context: FeatureContext): MaybePromise<ProcessingExtensions>;
  /** Called after the endpoint has opened its queues, and before any handler runs. */
  afterQueuesOpened?(): Promise<void>;
  getProblems?(): readonly HealthProblem[];
  /** Returns the number of unsettled deliveries on the feature's own queues. */
  getUnsettledCount?(): number;
  /** Accepts no more work, and resolves once the work in progress has ended. */
  drain?(reason: Error): Promise<void>;
  /** Releases all resources. Called even if `start` failed or `drain` has not resolved. Never rejects. */
  stop?(reason: Error): Promise<void>;
}

/** The core services from which `Feature.start` constructs the feature's classes. */
export interface FeatureContext {
  readonly endpointName: string;
  /** The reply address of this endpoint's outgoing messages. `undefined` if it is send-only. */
  readonly replyTo: string | undefined;
  readonly traits: Traits;
  readonly link: Link;
  readonly topology: TopologyManager;
  readonly typeRegistry: MessageTypeRegistry;
  readonly serializer: Serializer;
  readonly claimCheck: ClaimCheck;
  readonly messageReader: MessageReader;
  readonly sendPipeline: SendPipeline;
  readonly dispatcher: Dispatcher;
  readonly forwarder: MessageForwarder;
  readonly errorQueueSender: ErrorQueueSender;
  readonly attemptExecutor: AttemptExecutor;
  readonly brokerTimeoutMs: number;
  /** The lease duration of instance queues. */
  readonly leaseMs: number;
  readonly clock: Clock;
  readonly monotonicClock: Clock;
  readonly logger: Logger;
  readonly counters: MessageCounters;
  /** Resolves once the endpoint has started and handlers can run. */
  readonly started: Promise<void>;
  /** Aborts when the endpoint begins to stop. */
  readonly stopSignal: AbortSignal;
  createInstanceQueue(options: InstanceQueueOptions): InstanceQueue;
}
