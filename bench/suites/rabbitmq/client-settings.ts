import type { Durability } from "waybill";
import type { BenchmarkRun, OpenSession } from "../../harness/index.ts";

export interface Workload {
  readonly durability: Durability;
  readonly bodyBytes?: number;
  /** Publishes through a topic exchange instead of sending directly to the queue. */
  readonly publish?: boolean;
}

/** The session sends to and consumes from the queue `run.name`. */
export type RabbitMqOpenerFactory = (run: BenchmarkRun, workload: Workload) => OpenSession;

export const prefetch = 2000;

export const socketOptions = { noDelay: true };

/** Selects the queue type that Waybill uses for `durability`. */
export function getQueueOptions({ durability }: Workload) {
  return { durable: true, arguments: { "x-queue-type": durability === "durable" ? "quorum" : "classic" } };
}
