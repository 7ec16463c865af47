import type { Counter, Histogram, Meter } from "@opentelemetry/api";

export interface Instruments {
  readonly sentMessages: Counter;
  readonly sendDuration: Histogram;
  readonly consumedMessages: Counter;
  readonly processDuration: Histogram;
  readonly failedMessages: Counter;
}

/** Except for `waybill.parked.messages`, the names, units and buckets follow OpenTelemetry's messaging conventions. */
export function createInstruments(meter: Meter): Instruments {
  const advice = {
    explicitBucketBoundaries: [0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.25, 0.5, 0.75, 1, 2.5, 5, 7.5, 10],
  };
  const createMessageCounter = (name: string, description: string): Counter =>
    meter.createCounter(name, { description, unit: "{message}" });
  const createDurationHistogram = (name: string, description: string): Histogram =>
    meter.createHistogram(name, { description, unit: "s", advice });
  return {
    sentMessages: createMessageCounter("messaging.client.sent.messages", "Number of send and publish attempts"),
    sendDuration: createDurationHistogram("messaging.client.operation.duration", "Duration of a send or publish"),
    consumedMessages: createMessageCounter("messaging.client.consumed.messages", "Number of processing attempts"),
    processDuration: createDurationHistogram("messaging.process.duration", "Duration of a processing attempt"),
    failedMessages: createMessageCounter("waybill.parked.messages", "Number of messages moved to an error queue"),
  };
}
