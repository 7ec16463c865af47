import type { EndpointConfiguration, HandlerContext } from "waybill";
import { type OnReceived, Order } from "../../harness/index.ts";

/** Enables one feature on `config`. Imports its libraries lazily, so that other subjects do not load them. */
type EnableFeature = (config: EndpointConfiguration, onReceived: OnReceived) => Promise<void>;

const enableMiddleware: EnableFeature = async (config) => {
  config.use({ incoming: (_message, _context, next) => next(), outgoing: (_outgoing, next) => next() });
};

const enableValidation: EnableFeature = async () => {
  const [{ Message }, { z }] = await Promise.all([import("waybill"), import("zod")]);
  const [stringSchema, numberSchema] = [z.string(), z.number()];
  const schema = z.object({
    n: z.int(),
    customer: stringSchema,
    sku: stringSchema,
    quantity: z.int(),
    price: numberSchema,
    note: stringSchema,
  });
  Message("Order", { schema })(Order);
};

const enableLogging: EnableFeature = async (config) => {
  const { pino } = await import("pino");
  config.useLogger(pino());
};

const enableFailurePolicy: EnableFeature = async (config) => {
  config.recoverability({ growth: "exponential", jitter: 0.2, policy: () => undefined }).use({ parked() {} });
};

/** The real SDK records every span and metric, and the exporter and the reader discard them. */
const enableTelemetry: EnableFeature = async (config) => {
  const { context, propagation, trace } = await import("@opentelemetry/api");
  const { AsyncLocalStorageContextManager } = await import("@opentelemetry/context-async-hooks");
  const { W3CTraceContextPropagator } = await import("@opentelemetry/core");
  const { BatchSpanProcessor, TracerProvider } = await import("@opentelemetry/sdk-trace");
  const { MeterProvider, MetricReader } = await import("@opentelemetry/sdk-metrics");
  const { openTelemetry } = await import("waybill/opentelemetry");
  class NoopMetricReader extends MetricReader {
    protected async onShutdown(): Promise<void> {}
    protected async onForceFlush(): Promise<void> {}
  }
  const processor = new BatchSpanProcessor({
    exporter: { export: (_spans, onResult) => onResult({ code: 0 }), async shutdown() {} },
  });
  trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors: [processor] }));
  propagation.setGlobalPropagator(new W3CTraceContextPropagator());
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  config.use(openTelemetry({ meterProvider: new MeterProvider({ readers: [new NoopMetricReader()] }) }));
};

/** Resolves a handler per message, with one singleton dependency and one dependency of the specified `scope`. */
async function enableInversify(
  config: EndpointConfiguration,
  onReceived: OnReceived,
  scope: "singleton" | "request",
): Promise<void> {
  const { Container, decorate, inject, injectable } = await import("inversify");
  const { handlerContextId, inversifyResolver } = await import("waybill/inversify");
  class ScopedService {
    readonly context: HandlerContext;
    constructor(context: HandlerContext) {
      this.context = context;
    }
  }
  class OrderHandler {
    readonly onReceived: OnReceived;
    readonly dependency: unknown;
    constructor(onReceived: OnReceived, dependency: unknown) {
      this.onReceived = onReceived;
      this.dependency = dependency;
    }
    handle(order: Order): void {
      this.onReceived(order.n);
    }
  }
  // Node does not support decorator syntax, so the decorators are applied explicitly.
  for (const type of [ScopedService, OrderHandler]) decorate(injectable(), type);
  decorate(inject(handlerContextId), ScopedService, 0);
  decorate(inject("onReceived"), OrderHandler, 0);
  decorate(inject(scope === "request" ? ScopedService : "settings"), OrderHandler, 1);
  const container = new Container();
  container.bind("onReceived").toConstantValue(onReceived);
  container.bind("settings").toConstantValue({});
  container.bind(ScopedService).toSelf().inRequestScope();
  container.bind(OrderHandler).toSelf();
  config.useContainer(inversifyResolver(container)).handle(Order, OrderHandler);
}

export const features = {
  inversify: (config, onReceived) => enableInversify(config, onReceived, "singleton"),
  "inversify-scoped": (config, onReceived) => enableInversify(config, onReceived, "request"),
  middleware: enableMiddleware,
  zod: enableValidation,
  pino: enableLogging,
  "failure-policy": enableFailurePolicy,
  opentelemetry: enableTelemetry,
} satisfies Record<string, EnableFeature>;

export type FeatureName = keyof typeof features;
