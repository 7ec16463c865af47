import {
  type Attributes,
  type Context,
  type Counter,
  context as contextApi,
  type Histogram,
  type MeterProvider,
  metrics,
  propagation,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  SpanStatusCode,
  type TracerProvider,
  trace,
} from "@opentelemetry/api";
import { isWaybillError, type Middleware, type NextStep } from "waybill";
import { toError } from "#internal";
import { createInstruments, type Instruments } from "./instruments.ts";

export interface OpenTelemetryOptions {
  /** The value of the `messaging.system` attribute, such as "rabbitmq". Defaults to "waybill". */
  readonly system?: string;
  /** Defaults to the global tracer provider. */
  readonly tracerProvider?: TracerProvider;
  /** Defaults to the global meter provider. */
  readonly meterProvider?: MeterProvider;
}

/**
 * Records metrics, a producer span for each send and a consumer span for each processing attempt. The global propagator
 * injects the trace context into the envelope, so a trace continues across delays, retries, packing, the outbox and
 * replay.
 */
export function openTelemetry({
  system = "waybill",
  tracerProvider,
  meterProvider,
}: OpenTelemetryOptions = {}): Middleware {
  const tracer = (tracerProvider ?? trace).getTracer("waybill");
  let instruments: Instruments | undefined;
  // The instruments are created lazily: a meter that is obtained before its provider is registered stays a no-op.
  const getInstruments = (): Instruments => {
    instruments ??= createInstruments((meterProvider ?? metrics).getMeter("waybill"));
    return instruments;
  };
  const createMetricAttributes = (
    operationName: string,
    operationType: string,
    destination: string,
    messageType: string,
  ): Attributes => ({
    "messaging.system": system,
    "messaging.operation.name": operationName,
    "messaging.operation.type": operationType,
    "messaging.destination.name": destination,
    "waybill.message.type": messageType,
  });

  return {
    outgoing({ intent, to, type, topic, messageId, durability, baggage }, next) {
      // Topics and reply addresses have high cardinality, so they are excluded from span names and metric attributes.
      const destination = intent === "reply" ? "(reply)" : (to ?? type);
      const metricAttributes = createMetricAttributes(intent, "send", destination, type);
      const attributes = {
        "messaging.message.id": messageId,
        "waybill.durability": durability,
        "waybill.topic": topic,
        ...metricAttributes,
      };
      const parentContext = contextApi.active();
      const span = tracer.startSpan(`${intent} ${destination}`, { kind: SpanKind.PRODUCER, attributes }, parentContext);
      const activeContext = trace.setSpan(parentContext, span);
      propagation.inject(activeContext, baggage);
      const { sentMessages: counter, sendDuration: histogram } = getInstruments();
      return runInstrumented({ span, activeContext, metricAttributes, counter, histogram }, next);
    },
    incoming(_message, context, next) {
      const { endpointName, baggage } = context;
      const metricAttributes = createMetricAttributes("process", "process", endpointName, context.type);
      const attributes = {
        "messaging.message.id": context.messageId,
        "messaging.message.conversation_id": context.conversationId,
        "waybill.durability": context.durability,
        "waybill.topic": context.topic,
        "waybill.attempt": context.attempt,
        ...metricAttributes,
      };
      // A message from an external producer has its trace context in the headers.
      const carrier = Object.keys(baggage).length > 0 ? baggage : context.headers;
      const parentContext = propagation.extract(ROOT_CONTEXT, carrier);
      const span = tracer.startSpan(`process ${endpointName}`, { kind: SpanKind.CONSUMER, attributes }, parentContext);
      const activeContext = trace.setSpan(parentContext, span);
      const { consumedMessages: counter, processDuration: histogram } = getInstruments();
      return runInstrumented({ span, activeContext, metricAttributes, counter, histogram }, next);
    },
    parked({ type, error }) {
      getInstruments().failedMessages.add(1, {
        "messaging.system": system,
        "waybill.message.type": type,
        "error.type": error.code ?? error.name,
      });
    },
  };
}

interface InstrumentedOperation {
  readonly span: Span;
  /** The context in which `span` is active. */
  readonly activeContext: Context;
  readonly metricAttributes: Attributes;
  readonly counter: Counter;
  readonly histogram: Histogram;
}

async function runInstrumented(
  { span, activeContext, metricAttributes, counter, histogram }: InstrumentedOperation,
  next: NextStep,
): Promise<void> {
  const startedAt = performance.now();
  try {
    await contextApi.with(activeContext, next);
  } catch (thrownValue) {
    const error = toError(thrownValue);
    const errorType = isWaybillError(error) ? error.code : error.name;
    metricAttributes["error.type"] = errorType;
    span.setAttribute("error.type", errorType).setStatus({ code: SpanStatusCode.ERROR, message: error.message });
    span.recordException(error);
    throw thrownValue;
  } finally {
    span.end();
    counter.add(1, metricAttributes);
    histogram.record((performance.now() - startedAt) / 1000, metricAttributes);
  }
}
