import { ClaimCheck } from "../claim-check/claim-check.ts";
import { monotonicClock } from "../common/clock.ts";
import { WaybillError } from "../common/errors.ts";
import { createSafeLogger } from "../common/logger.ts";
import { openWithTimeout, withTimeout } from "../common/timeout.ts";
import type { FeatureContext } from "../features/feature.ts";
import { ErrorQueueClient, type FailedMessages } from "../management/failed-messages.ts";
import type { MessageTypeRegistry } from "../messages/type-registry.ts";
import { createCounters } from "../monitoring/counters.ts";
import { AttemptExecutor } from "../processing/attempt-executor.ts";
import { HandlerInvoker } from "../processing/handler-invoker.ts";
import { MessageReader } from "../processing/message-reader.ts";
import { ConcurrencyLimiter } from "../receiving/concurrency-limiter.ts";
import { ErrorQueueSender } from "../recoverability/error-queue-sender.ts";
import { FailureClassifier } from "../recoverability/failure-classifier.ts";
import { MessageForwarder } from "../recoverability/message-forwarder.ts";
import { ResultExecutor } from "../recoverability/result-executor.ts";
import { Dispatcher } from "../sending/dispatcher.ts";
import { SendPipeline } from "../sending/send-pipeline.ts";
import { Serializer } from "../serialization/serializer.ts";
import { TopologyManager } from "../transport/topology.ts";
import type { ValidatedSettings } from "./settings.ts";

export type ConnectionComponents = Omit<FeatureContext, "forwarder" | "attemptExecutor" | "createInstanceQueue"> & {
  readonly settings: ValidatedSettings;
  readonly failedMessages: FailedMessages;
  /** Resolves `started`. */
  markStarted(): void;
  /** Aborts `stopSignal`. */
  markStopping(): void;
  /** Rejects the calls in progress, and closes the connection. Never rejects. */
  close(): Promise<void>;
};

export interface ProcessingComponents {
  readonly limiter: ConcurrencyLimiter;
  readonly failureClassifier: FailureClassifier;
  readonly forwarder: MessageForwarder;
  readonly resultExecutor: ResultExecutor;
  readonly attemptExecutor: AttemptExecutor;
}

const linkCloseTimeoutMs = 5000;

/** Connects to the broker, and constructs the components that both `Endpoint` and `Operator` need. */
export async function createConnectionComponents(
  settings: ValidatedSettings,
  typeRegistry: MessageTypeRegistry,
): Promise<ConnectionComponents> {
  const { name: endpointName, transport, clock, transactions, provisioning, timeouts } = settings;
  const { traits } = transport;
  const { sendMs: brokerTimeoutMs, leaseMs } = timeouts;
  const serializer = new Serializer(settings.codecs);
  const logger = createSafeLogger(settings.logger);
  const connectPromise = transport.connect({ endpoint: endpointName, logger, clock, transactions, provisioning });
  const link = await openWithTimeout(connectPromise, brokerTimeoutMs, `Connecting to ${transport.name}`);

  const startResolvers = Promise.withResolvers<void>();
  const stopController = new AbortController();
  const closeController = new AbortController();
  const stopSignal = stopController.signal;
  const counters = createCounters();
  const claimCheck = new ClaimCheck(settings.bodyStore, brokerTimeoutMs);
  const dispatcher = new Dispatcher({ link, traits, brokerTimeoutMs, clock, monotonicClock, logger, counters });
  const sharedDependencies = {
    endpointName,
    settings,
    traits,
    link,
    brokerTimeoutMs,
    dispatcher,
    claimCheck,
    clock,
    logger,
  };
  return {
    ...sharedDependencies,
    replyTo: settings.sendOnly ? undefined : endpointName,
    leaseMs,
    typeRegistry,
    serializer,
    monotonicClock,
    counters,
    stopSignal,
    started: startResolvers.promise,
    topology: new TopologyManager({ link, brokerTimeoutMs, closeSignal: closeController.signal }),
    messageReader: new MessageReader(serializer, claimCheck),
    sendPipeline: new SendPipeline({ settings, typeRegistry, serializer, claimCheck, clock }),
    errorQueueSender: new ErrorQueueSender({ ...sharedDependencies, counters }),
    failedMessages: new ErrorQueueClient({ ...sharedDependencies, stopSignal }),
    // Deferred by one event loop iteration, so that the caller's `await Endpoint.start()` returns before any handler runs.
    markStarted: () => void setImmediate(startResolvers.resolve),
    markStopping: () => stopController.abort(),
    async close() {
      stopController.abort();
      closeController.abort(createStoppedError(endpointName));
      dispatcher.close();
      claimCheck.close();
      await withTimeout(link.close(), linkCloseTimeoutMs, "Closing the connection").catch((error) =>
        logger.warn({ err: error }, "Failed to close the connection to the broker"),
      );
    },
  };
}

/** Constructs the components that run handlers and settle messages. `endpoint` is passed to `settings.resolver`. */
export function createProcessingComponents(components: ConnectionComponents, endpoint: object): ProcessingComponents {
  const { settings, logger } = components;
  const failureClassifier = new FailureClassifier(components);
  const forwarder = new MessageForwarder(components);
  const invoker = new HandlerInvoker({
    middleware: settings.middleware,
    logger,
    createScope: (classes, context) => settings.resolver?.createScope(classes, context, endpoint),
  });
  return {
    limiter: new ConcurrencyLimiter(settings.concurrency, monotonicClock),
    failureClassifier,
    forwarder,
    resultExecutor: new ResultExecutor({ ...components, forwarder, failureClassifier }),
    attemptExecutor: new AttemptExecutor({ ...components, invoker, failureClassifier }),
  };
}

export function createStoppedError(endpointName: string): WaybillError {
  return new WaybillError("stopped", `The endpoint ${endpointName} has stopped.`);
}
