import { trace } from "@opentelemetry/api";
import { pino } from "pino";
import { EndpointConfiguration } from "waybill";
import { openTelemetry } from "waybill/opentelemetry";
import { startTracing } from "./tracing.ts";
import { transport } from "./transport.ts";

/** Sets up tracing, a logger that adds the trace id to each line, and an endpoint configuration that uses both. */
export function createService(serviceName: string) {
  const logger = pino({ name: serviceName, mixin: () => ({ traceId: trace.getActiveSpan()?.spanContext().traceId }) });
  const tracerProvider = startTracing(logger);
  const config = new EndpointConfiguration(serviceName).useTransport(transport).useLogger(logger).use(openTelemetry());
  return { logger, tracerProvider, config };
}
