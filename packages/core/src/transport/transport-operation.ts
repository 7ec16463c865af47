import type { Clock } from "../common/clock.ts";
import type { Queue } from "../envelope/address.ts";
import { type Envelope, withDetails } from "../envelope/envelope.ts";
import { estimateEnvelopeSize } from "../envelope/native-format.ts";
import type { Outgoing } from "./link.ts";
import type { Traits } from "./transport.ts";

export interface DeliveryOptions {
  /** `undefined` publishes the envelope. */
  readonly queue: Queue | undefined;
  readonly delayMs: number;
  readonly packable: boolean;
}

export const noOperations: readonly TransportOperation[] = Object.freeze([]);

/** An envelope with its destination, ready to be passed to the transport. */
export class TransportOperation implements Outgoing {
  /** `undefined` for a publication. */
  readonly queue: Queue | undefined;
  readonly envelope: Envelope;
  readonly bytes: number;
  readonly delayMs: number;
  readonly ttlMs: number | undefined;
  readonly packable: boolean;

  /** Computes the remaining time to live, and the delivery time of a multi-hop delay, relative to `now`. */
  constructor(envelope: Envelope, { queue, delayMs, packable }: DeliveryOptions, traits: Traits, now: number) {
    const isMultiHop = delayMs > 0 && traits.delays === "stepped";
    const expiresAt = envelope.details?.expiresAt;
    const canExpire = expiresAt !== undefined && delayMs === 0 && queue?.role !== "error" && queue?.role !== "suspect";
    this.queue = queue;
    this.envelope = isMultiHop ? withDetails(envelope, { dueAt: now + delayMs }) : envelope;
    this.bytes = estimateEnvelopeSize(this.envelope);
    this.delayMs = delayMs;
    this.ttlMs = canExpire ? Math.max(1, Math.ceil(expiresAt - now)) : undefined;
    this.packable = packable && delayMs === 0;
  }
}

/** The delay that remains until `dueAt`, as a non-negative integer. */
export function getRemainingDelayMs(dueAt: number | undefined, clock: Clock): number {
  return dueAt === undefined ? 0 : Math.max(0, Math.ceil(dueAt - clock.now()));
}
