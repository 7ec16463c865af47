/** Totals since the endpoint started. */
export interface MessageCounters {
  handled: number;
  /** Failed attempts that are followed by an immediate or delayed retry. */
  retried: number;
  /** Messages moved to the error queue. */
  parked: number;
  expired: number;
  /** Messages that the inbox recognized as duplicates, so that no handler ran. Also included in `handled`. */
  duplicates: number;
  /** Events that a non-durable subscription discarded because its handler failed. */
  nonDurableFailed: number;
  /** Express messages that a handler sent and the broker did not accept. */
  expressSendsFailed: number;
}

export function createCounters(): MessageCounters {
  return { handled: 0, retried: 0, parked: 0, expired: 0, duplicates: 0, nonDurableFailed: 0, expressSendsFailed: 0 };
}
