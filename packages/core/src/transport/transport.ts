import type { Clock } from "../common/clock.ts";
import type { Logger } from "../common/logger.ts";
import type { Binding, Queue } from "../envelope/address.ts";
import type { Durability } from "../envelope/envelope.ts";
import type { Link } from "./link.ts";

/**
 * The configuration of a broker, and the factory of its connections. A transport owns no connection, so one instance
 * can serve many endpoints, and every member except `connect` works while the broker is unreachable.
 */
export interface Transport {
  /** The display name, such as "RabbitMQ". */
  readonly name: string;
  readonly traits: Traits;
  /** For a broker that cannot peek: a description of the side effects of a scan, shown to the user before browsing. */
  readonly lookingCost?: string;
  /**
   * Returns the guarantees for a message with `durability` that is sent to `queue`, or published if `queue` is omitted.
   */
  storage(durability: Durability, queue?: Queue): StorageGuarantees;
  /** Throws `invalid-configuration` if this transport cannot meet the endpoint's requirements. */
  check?(endpoint: EndpointRequirements): void;
  /** Returns what provisioning `topology` would create, as descriptions or statements for an administrator. */
  plan(topology: readonly QueueTopology[]): readonly string[];
  /** Must contact the broker, so that an invalid address or invalid credentials fail the endpoint's start. */
  connect(context: LinkContext): Promise<Link>;
}

/** How a broker actually stores a message. The durability report and the audit are based on it. */
export interface StorageGuarantees {
  /** A description in the broker's terms, such as "delivery mode 1, classic queue". */
  readonly mapping: string;
  /** True if express was requested, but the message is stored like a durable one. */
  readonly ignored: boolean;
  /** Whether a queued message survives a graceful restart of the broker. */
  readonly survivesRestart: boolean;
  /** Whether a queued message survives a crash of the broker. */
  readonly survivesCrash: boolean;
  /** True if the failure of an intermediate hop, such as an IBM MQ fast channel, can lose the message. */
  readonly lossInTransit?: boolean;
  /** Other limits that can cause loss, such as a maximum retention period. One sentence each. */
  readonly notes?: readonly string[];
}

/** The endpoint settings that `Transport.check` validates. */
export interface EndpointRequirements {
  readonly name: string;
  /** False under `disableTransactions()`. */
  readonly transactions: boolean;
  /**
   * The outgoing express types that are known when the endpoint starts. `"*"` represents `disableDurableMessages()`.
   */
  readonly expressTypes: readonly string[];
}

export interface QueueTopology {
  readonly queue: Queue;
  readonly bindings: readonly Binding[];
}

/** The settings and services that an endpoint passes to `Transport.connect`. */
export interface LinkContext {
  /** The endpoint's name. */
  readonly endpoint: string;
  readonly logger: Logger;
  /** The endpoint's clock, which a test may have replaced with a virtual clock. */
  readonly clock: Clock;
  /** False under `disableTransactions()`. An acknowledgement must then have taken effect when `settle` resolves. */
  readonly transactions: boolean;
  /** False under `disableProvisioning()`. The link must then create nothing except instance queues. */
  readonly provisioning: boolean;
}

/** The capabilities and limits of a transport, which determine how core batches, polls, delays and filters. */
export interface Traits {
  /** If true, express messages use a separate queue, which core provisions, binds and reads with the input queue. */
  readonly expressQueue: boolean;
  /**
   * - `native`: the broker delays a message for the full duration, measured by its own clock.
   * - `stepped`: the broker delays it for the longest supported duration that does not exceed the requested delay.
   *   Core re-enqueues a message that arrives early.
   */
  readonly delays: "native" | "stepped";
  /**
   * - `exact`: a queue receives only events that match one of its bindings.
   * - `coarse`: a queue may also receive other events, which core discards. Requires `Link.bindings`.
   */
  readonly filtering: "exact" | "coarse";
  /** The largest `Outgoing.bytes` that the broker always accepts, allowing for the adapter's own encoding. */
  readonly maxMessageBytes: { readonly queue: number; readonly topic: number };
  /** Limits on `send` and `publish`, per destination and durability. */
  readonly send: BatchLimits;
  /** Limits on `settle` and `lock.renew`, per receiver. */
  readonly settle: BatchLimits;
  /**
   * How long core delays an acknowledgement to batch it with others, for a broker on which each `settle` call costs one
   * write regardless of its size. The batch is sent earlier once it reaches a quarter of the receiver's prefetch count.
   */
  readonly ackLingerMs?: number;
  readonly receive: ReceiveTraits;
}

export interface BatchLimits {
  /** The maximum number of entries per call. */
  readonly count: number;
  /** The maximum total size per call. A larger entry is sent in a batch of its own. */
  readonly bytes?: number;
  /** The maximum number of concurrent calls. */
  readonly parallel: number;
}

export interface ReceiveTraits {
  /** The maximum number of deliveries requested per `receive` call. */
  readonly count: number;
  /** The maximum number of concurrent `receive` calls. Core makes only one call at a time while the queue is idle. */
  readonly parallel: number;
  /** The maximum number of unsettled deliveries per receiver. */
  readonly maxHeld: number;
  /**
   * How long `receive` may wait for the first message: 0 if it returns immediately, or `Infinity` if the driver itself
   * detects a lost connection. Core treats a call that takes much longer as a stalled poll.
   */
  readonly waitMs: number;
  /**
   * The delay after an empty `receive`, which doubles from `minMs` to `maxMs`. With `Infinity`, core polls again only
   * after `ReceiverOptions.wake`.
   */
  readonly poll?: { readonly minMs: number; readonly maxMs: number };
}
