export { type HeapMetrics, measureLiveHeapMb, startHeapSampler } from "./heap-sampler.ts";
export { measureLatency } from "./latency.ts";
export { getMedian } from "./percentile.ts";
export { ReceivedCounter } from "./received-counter.ts";
export { createOrderFactory, type OnReceived, type OpenSession, type OrderFields, type Session } from "./session.ts";
export type { Benchmark, BenchmarkRun, BenchmarkSubject, Metrics, Suite, Target } from "./suite.ts";
export { type LoadOptions, measureThroughput, sendRange } from "./throughput.ts";
export { createWaybillOpener, Order } from "./waybill-session.ts";
