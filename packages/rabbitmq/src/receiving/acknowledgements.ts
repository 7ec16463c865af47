import type { Channel, Message } from "amqplib";

type AckChannel = Pick<Channel, "ack" | "nack">;

/** Tracks a channel's unacknowledged deliveries, so that one cumulative frame can settle the oldest deliveries. */
export class UnackedDeliveryTags {
  readonly #channel: AckChannel;
  /** In delivery order, which is ascending. */
  readonly #tags = new Set<number>();

  constructor(channel: AckChannel) {
    this.#channel = channel;
  }

  get size(): number {
    return this.#tags.size;
  }

  add(tag: number): void {
    this.#tags.add(tag);
  }

  /** Skips deliveries that are already settled, because the broker closes the channel on an unknown delivery tag. */
  settle(batch: readonly { readonly tag: number }[], outcome: "ack" | "release"): void {
    const settledTags: number[] = [];
    for (const { tag } of batch) if (this.#tags.delete(tag)) settledTags.push(tag);
    const minUnackedTag = this.#tags.values().next().value ?? Number.POSITIVE_INFINITY;
    let cumulativeTag = 0;
    for (const tag of settledTags) {
      if (tag < minUnackedTag) cumulativeTag = Math.max(cumulativeTag, tag);
      else this.#writeFrame(tag, false, outcome);
    }
    if (cumulativeTag > 0) this.#writeFrame(cumulativeTag, true, outcome);
  }

  #writeFrame(deliveryTag: number, isCumulative: boolean, outcome: "ack" | "release"): void {
    const message = { fields: { deliveryTag } } as Message;
    if (outcome === "ack") this.#channel.ack(message, isCumulative);
    else this.#channel.nack(message, isCumulative, true);
  }
}
