import { context, propagation, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import { BatchSpanProcessor, type SpanExporter, TracerProvider } from "@opentelemetry/sdk-trace";
import type { Logger } from "pino";

/** Writes each span to the log. A production service would use an OTLP exporter instead. */
function createLogExporter(logger: Logger): SpanExporter {
  return {
    export(spans, onResult) {
      for (const span of spans) {
        const { traceId, spanId } = span.spanContext();
        logger.info({ span: span.name, traceId, spanId, parentId: span.parentSpanContext?.spanId }, "span");
      }
      onResult({ code: 0 });
    },
    async shutdown() {},
  };
}

/** Registers a global tracer provider, the W3C propagator, and an `AsyncLocalStorage` context manager. */
export function startTracing(logger: Logger): TracerProvider {
  const provider = new TracerProvider({
    spanProcessors: [new BatchSpanProcessor({ exporter: createLogExporter(logger) })],
  });
  trace.setGlobalTracerProvider(provider);
  propagation.setGlobalPropagator(new W3CTraceContextPropagator());
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  return provider;
}
