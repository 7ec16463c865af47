import type { Binding, Queue } from "../envelope/address.ts";
import type { Envelope } from "../envelope/envelope.ts";
import type { Failures } from "./failures.ts";
import type { Delivery, Receiver, ReceiverOptions } from "./receiver.ts";

/**
 * One endpoint instance's connection to its broker.
 *
 * Each method makes a single attempt, and first reconnects if the connection was lost. Core implements retries, backoff
 * and timeouts. A method reports an error as a `WaybillError`, whose code determines how core handles it. Core treats
 * any other error as `unavailable` with an unknown outcome.
 */
export interface Link {
  /**
   * Creates the queue if it does not exist. Idempotent, and safe to call concurrently from several replicas. Rejects
   * with `topology-mismatch` if the queue exists with different settings.
   */
  provision(queue: Queue): Promise<void>;
  /** Deletes the queue with its messages, bindings and lease. Succeeds if the queue does not exist. */
  remove(queue: Queue): Promise<void>;
  /** Adds bindings. Idempotent. The queue receives one copy of each later event that matches any of its bindings. */
  bind(queue: Queue, bindings: readonly Binding[]): Promise<void>;
  /** Removes bindings. Idempotent. */
  unbind(queue: Queue, bindings: readonly Binding[]): Promise<void>;
  /** Lists the queue's bindings, including those that other replicas added. Must not use a cache. */
  bindings?(queue: Queue): Promise<readonly Binding[]>;
  /**
   * Whether a subscription that an administrator created, and that names no message type, could deliver the events of
   * `binding` to `queue`. Implement it only if the broker supports such subscriptions.
   */
  mayFeed?(queue: Queue, binding: Binding): boolean;
  /**
   * Resolves once the broker has accepted or rejected each message. All messages of `batch` have the same durability.
   * A missing queue is never created, and a send to it fails with `no-such-destination`, even if the message is
   * delayed. Core aborts `signal` when it considers the connection unresponsive.
   */
  send(queue: Queue, batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures>;
  /** As `send`, to every queue that has a binding matching the envelope. Succeeds if no queue matches. */
  publish(batch: readonly Outgoing[], signal: AbortSignal): Promise<Failures>;
  /** Opens a receiver. Rejects with `no-such-destination` if the queue does not exist. */
  open(queue: Queue, options: ReceiverOptions): Promise<Receiver>;
  /** Opens a queue browser. Core calls `Scan.remove` only if `purpose` is `"take"`; `"look"` only peeks. */
  scan(queue: Queue, purpose: "look" | "take"): Promise<Scan>;
  /** Required if the broker cannot automatically delete the instance queue of a crashed process. */
  readonly leases?: Leases;
  /** The reason that the broker is blocking sends, or `undefined` while the broker accepts sends. */
  readonly blocked?: string | undefined;
  /**
   * Releases every socket and timer, without waiting for an unresponsive broker. Does not close a client that the user
   * provided.
   */
  close(): Promise<void>;
}

/** One entry of a `send` or `publish` batch. */
export interface Outgoing {
  readonly envelope: Envelope;
  /** An upper bound on the length of `encodeEnvelope(envelope)`. */
  readonly bytes: number;
  /** The delivery delay, as an integer. 0 means no delay. Always 0 in `publish`. */
  readonly delayMs: number;
  /**
   * The remaining time to live, after which the broker may discard the message. Never set together with a delay. An
   * adapter can ignore it, because core checks expiry on receipt.
   */
  readonly ttlMs: number | undefined;
  /**
   * Whether the message may share one broker message with others: true for a first, undelayed send of a string body.
   */
  readonly packable: boolean;
}

/** A queue browser: iterates over the messages that are waiting in a queue. */
export interface Scan<D extends Delivery = Delivery> {
  /**
   * Resolves with the next page, or with an empty array at the end. Never returns a message twice, and reaches the end
   * even if messages keep arriving.
   */
  next(): Promise<readonly D[]>;
  /** Deletes messages of the most recent page from the queue. */
  remove(batch: readonly D[]): Promise<Failures>;
  /**
   * Makes every message that was not removed available again. If the process crashes, those messages must also become
   * available eventually.
   */
  close(): Promise<void>;
}

/** Leases on instance queues, which let core delete the queue of a crashed process. */
export interface Leases {
  /**
   * Starts or extends the lease of an instance queue. Core first calls it immediately after `provision`. Resolves with
   * false if the queue has been deleted as expired.
   */
  renew(queue: Queue, leaseMs: number): Promise<boolean>;
  /** Lists the instance queues, of any endpoint, whose leases have expired. Core deletes them. */
  lapsed(): Promise<readonly Queue[]>;
}
