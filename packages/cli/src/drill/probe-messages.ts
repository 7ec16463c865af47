import { type Durability, Durable, Express, Message } from "waybill";

export interface Probe {
  /** Identifies the fault that the probe was sent for, so that late probes of an earlier fault are ignored. */
  readonly faultNumber: number;
  /** Starts at 1, except for the sentinel. */
  readonly sequenceNumber: number;
}

/** The sentinel probe is sent after the fault. It marks the end of the probes, and shows that delivery has resumed. */
export const sentinelSequenceNumber = 0;

export type ProbeClass = new (faultNumber: number, sequenceNumber: number) => Probe;

export type DeliveryPath = "send" | "durable subscription" | "non-durable subscription";

export const deliveryPaths: readonly DeliveryPath[] = ["send", "durable subscription", "non-durable subscription"];

/** Every drill uses the same wire names, so that topics do not accumulate on a broker with a topic per class. */
export function createProbeClass(durability: Durability, kind: "command" | "event"): ProbeClass {
  class ProbeMessage implements Probe {
    readonly faultNumber: number;
    readonly sequenceNumber: number;

    constructor(faultNumber: number, sequenceNumber: number) {
      this.faultNumber = faultNumber;
      this.sequenceNumber = sequenceNumber;
    }
  }
  Message(`waybill-drill-${durability}-${kind}`)(ProbeMessage);
  (durability === "express" ? Express : Durable)(ProbeMessage);
  return ProbeMessage;
}
