import { context, propagation } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import { MeterProvider, MetricReader } from "@opentelemetry/sdk-metrics";
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import { openTelemetry } from "waybill/opentelemetry";

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
propagation.setGlobalPropagator(new W3CTraceContextPropagator());

class OnDemandMetricReader extends MetricReader {
  async onShutdown() {}
  async onForceFlush() {}
}

/** Sets up the OpenTelemetry SDK with in-memory exporters. */
export function createTelemetryFixture() {
  const exporter = new InMemorySpanExporter();
  const reader = new OnDemandMetricReader();
  const tracerProvider = new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] });
  const meterProvider = new MeterProvider({ readers: [reader] });
  return {
    tracer: tracerProvider.getTracer("test"),
    middleware: openTelemetry({ tracerProvider, meterProvider }),
    getSpans: () => exporter.getFinishedSpans(),
    async getDataPoints(metricName) {
      const { scopeMetrics } = (await reader.collect()).resourceMetrics;
      return scopeMetrics[0].metrics.find((metric) => metric.descriptor.name === metricName).dataPoints;
    },
  };
}
