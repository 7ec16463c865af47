import type { Queue } from "../envelope/address.ts";
import type { Envelope, MessageBody } from "../envelope/envelope.ts";
import type { DeliveryState } from "./delivery-state.ts";
import type { DeliveryTracker } from "./delivery-tracker.ts";

/** The prefetch buffer that a message belongs to. */
export interface MessageSource {
  readonly queue: Queue;
  /** A blocked message waits for something other than a handler, and does not count toward the prefetch limit. */
  adjustBlockedCount(change: 1 | -1): void;
}

/** One message of a delivery, from its receipt until its `ProcessingResult` has been executed. */
export class IncomingMessage {
  envelope: Envelope;
  /** Replaces `envelope.body`, once it has been loaded from the claim check or converted from an external format. */
  body: MessageBody | undefined;
  /** The number of attempts that have started, including those before the message was re-enqueued. */
  attemptCount: number;
  readonly deliveryState: DeliveryState;
  readonly tracker: DeliveryTracker;
  readonly source: MessageSource;
  /** The prefetch window during which the message was received. */
  readonly windowIndex: number;

  constructor(
    envelope: Envelope,
    deliveryState: DeliveryState,
    tracker: DeliveryTracker,
    source: MessageSource,
    windowIndex: number,
  ) {
    this.envelope = envelope;
    this.attemptCount = envelope.details?.attempts ?? 0;
    this.deliveryState = deliveryState;
    this.tracker = tracker;
    this.source = source;
    this.windowIndex = windowIndex;
  }
}
