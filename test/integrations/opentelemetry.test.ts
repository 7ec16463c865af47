import { SpanKind, SpanStatusCode } from "@opentelemetry/api";
import { expect, test } from "vitest";
import { createSalesConfig, createTestHarness } from "../core/fixtures.ts";
import { createTelemetryFixture } from "./telemetry-fixture.ts";

class Order {}
class Shipped {}

test("a trace continues across a delay, a retry, the error queue, a replay and a publish, and metrics record each step", async () => {
  const { tracer, middleware, getSpans, getDataPoints } = createTelemetryFixture();
  const harness = createTestHarness();
  let isInStock = false;
  const receivedHeaders: object[] = [];
  const config = createSalesConfig().use(middleware).recoverability({ immediate: 0, delayed: 1 });
  config.handle(Order, (_, context) =>
    isInStock ? context.publish(new Shipped(), { topic: "eu" }) : Promise.reject(new RangeError("no stock")),
  );
  const endpoint = await harness.start(
    config.subscribe(Shipped, (_, context) => receivedHeaders.push(context.headers)),
  );
  await tracer.startActiveSpan("POST /orders", (span) =>
    endpoint.send(new Order(), { to: "sales", delayMs: 5000, messageId: "m1" }).finally(() => span.end()),
  );
  await harness.advance(60_000);
  isInStock = true;
  await endpoint.failedMessages.replay();
  await harness.idle();

  const findSpanName = (spanId) => getSpans().find((span) => span.spanContext().spanId === spanId)?.name;
  expect(
    getSpans().map((span) => [span.name, span.kind, findSpanName(span.parentSpanContext?.spanId), span.status.code]),
  ).toEqual([
    ["send sales", SpanKind.PRODUCER, "POST /orders", SpanStatusCode.UNSET],
    ["POST /orders", SpanKind.INTERNAL, undefined, SpanStatusCode.UNSET],
    ["process sales", SpanKind.CONSUMER, "send sales", SpanStatusCode.ERROR],
    ["process sales", SpanKind.CONSUMER, "send sales", SpanStatusCode.ERROR],
    ["publish Shipped", SpanKind.PRODUCER, "process sales", SpanStatusCode.UNSET],
    ["process sales", SpanKind.CONSUMER, "send sales", SpanStatusCode.UNSET],
    ["process sales", SpanKind.CONSUMER, "publish Shipped", SpanStatusCode.UNSET],
  ]);
  expect(new Set(getSpans().map((span) => span.spanContext().traceId)).size).toBe(1);
  expect(getSpans()[3].attributes).toMatchObject({
    "messaging.operation.type": "process",
    "messaging.message.id": "m1",
    "waybill.attempt": 2,
    "error.type": "RangeError",
  });
  expect(receivedHeaders).toEqual([{}]);

  const getMetricTotal = async (metricName) =>
    (await getDataPoints(metricName)).reduce((sum, point) => sum + (point.value.count ?? point.value), 0);
  const metricNames = [
    "messaging.client.sent.messages",
    "messaging.client.operation.duration",
    "messaging.client.consumed.messages",
    "messaging.process.duration",
    "waybill.parked.messages",
  ];
  expect(await Promise.all(metricNames.map(getMetricTotal))).toEqual([2, 2, 4, 4, 1]);
});
