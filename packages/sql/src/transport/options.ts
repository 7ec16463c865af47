import type { Durability, StorageGuarantees, Traits } from "waybill";
import { validateIntegerRange } from "#internal";

export interface QueueOptions {
  /**
   * The lock duration of a received message. Locks are renewed while a handler runs, so this is the delay before the
   * messages of a crashed process are redelivered. Defaults to 30 seconds.
   */
  readonly lockMs?: number;
  /** Maximum interval between polls of an idle queue. Defaults to 1000 on SQL Server and 2000 on PostgreSQL. */
  readonly maxPollMs?: number;
}

export const queueOptionNames: readonly (keyof QueueOptions)[] = ["lockMs", "maxPollMs"];

const hourMs = 3_600_000;

export function validateQueueOptions(
  apiName: string,
  options: QueueOptions,
  defaultMaxPollMs: number,
): Required<QueueOptions> {
  return {
    lockMs: validateIntegerRange(apiName, "lockMs", options.lockMs ?? 30_000, 100, 24 * hourMs),
    maxPollMs: validateIntegerRange(apiName, "maxPollMs", options.maxPollMs ?? defaultMaxPollMs, 10, hourMs),
  };
}

const mebibyte = 1024 * 1024;

export function createTraits(poll: { readonly minMs: number; readonly maxMs: number }): Traits {
  return {
    expressQueue: false,
    delays: "native",
    filtering: "exact",
    maxMessageBytes: { queue: 32 * mebibyte, topic: 32 * mebibyte },
    send: { count: 1000, bytes: 4 * mebibyte, parallel: 2 },
    settle: { count: 1000, parallel: 2 },
    ackLingerMs: 4,
    receive: {
      count: 1000,
      parallel: 2,
      maxHeld: 4000,
      waitMs: 0,
      poll: { minMs: Math.min(poll.minMs, poll.maxMs), maxMs: poll.maxMs },
    },
  };
}

/** Every row is durable, so an express message is stored in the same way as a durable message. */
export function getStorageGuarantees(durability: Durability): StorageGuarantees {
  return { mapping: "a row", ignored: durability === "express", survivesRestart: true, survivesCrash: true };
}
