import { Socket } from "node:net";
import type { Channel, ChannelModel, ConfirmChannel } from "amqplib";
import { withTimeout } from "#internal";

const closeTimeoutMs = 1000;
const defaultMaxFrameBytes = 131_072;

/**
 * Private fields of amqplib's connection. Without `stream`, writes are not coalesced and the socket of an unresponsive
 * broker stays open. Without `frameMax`, the broker's default is assumed. Neither fallback is reported, so
 * test/rabbitmq/driver-internals.suite.ts covers each use.
 */
interface DriverInternals {
  readonly stream?: unknown;
  readonly frameMax?: unknown;
}

/** An AMQP connection that never emits an unhandled error, and can be closed while the broker is unresponsive. */
export class Connection {
  /** The broker closes the connection if a message's properties exceed one frame. */
  readonly maxFrameBytes: number;
  /** The broker's `max_message_size`. Infinite until the broker closes a channel because a message exceeds it. */
  maxMessageBytes: number = Number.POSITIVE_INFINITY;
  /** The version that the broker reported in the handshake, such as "4.2.5". */
  readonly brokerVersion: string;
  readonly #model: ChannelModel;
  readonly #socket: Socket | undefined;
  #closeReason: Error | undefined;
  #blockedReason: string | undefined;

  constructor(model: ChannelModel) {
    const { stream, frameMax } = (model.connection ?? {}) as DriverInternals;
    this.maxFrameBytes = typeof frameMax === "number" ? frameMax : defaultMaxFrameBytes;
    this.brokerVersion = model.connection?.serverProperties.version ?? "";
    this.#model = model;
    this.#socket = stream instanceof Socket ? stream.setNoDelay(true) : undefined;
    this.#socket?.prependListener("drain", () => this.#corkSocket(process.nextTick));
    model.on("blocked", (reason) => {
      this.#blockedReason = reason;
    });
    model.on("unblocked", () => {
      this.#blockedReason = undefined;
    });
    model.on("error", (error) => {
      this.#closeReason ??= error;
    });
    model.on("close", (error) => {
      this.#closeReason ??= error ?? new Error("The connection was closed");
      this.#blockedReason = undefined;
      // amqplib only half-closes the socket, which then stays open while the broker is unresponsive.
      setImmediate(() => this.#socket?.destroy());
    });
  }

  /** Undefined while the connection is open. */
  get closeReason(): Error | undefined {
    return this.#closeReason;
  }

  /** The reason for the resource alarm that blocks this connection. Undefined if the connection is not blocked. */
  get blockedReason(): string | undefined {
    return this.#blockedReason;
  }

  async createChannel(): Promise<Channel> {
    return ignoreErrorEvents(await this.#model.createChannel());
  }

  async createConfirmChannel(): Promise<ConfirmChannel> {
    return ignoreErrorEvents(await this.#model.createConfirmChannel());
  }

  /**
   * Combines the frames just queued into one socket write. amqplib writes frames individually, in the next check phase
   * and on each "drain" event, and a system call and a packet per frame cost both peers more than processing the frame.
   */
  coalesceWrites(): void {
    this.#corkSocket((uncork) => process.nextTick(setImmediate, uncork));
  }

  /** Closes the socket without a close handshake, which fails all pending operations. */
  destroy(reason: Error): void {
    this.#closeReason ??= reason;
    if (this.#socket) this.#socket.destroy(reason);
    else this.#model.close().catch(ignoreError);
  }

  async close(): Promise<void> {
    if (this.#closeReason === undefined) {
      await withTimeout(this.#model.close(), closeTimeoutMs, "Closing the connection").catch(ignoreError);
    }
    this.destroy(new Error("The connection was closed"));
  }

  #corkSocket(scheduleUncork: (uncork: () => void) => void): void {
    const socket = this.#socket;
    if (socket === undefined || socket.writableCorked > 0) return;
    socket.cork();
    scheduleUncork(() => socket.uncork());
  }
}

/** Resolves within `closeTimeoutMs`, even if the channel is already closed or the broker is unresponsive. */
export async function closeChannel(channel: Channel): Promise<void> {
  await withTimeout(channel.close(), closeTimeoutMs, "Closing the channel").catch(ignoreError);
}

/** An "error" event without a listener is thrown. Ignoring the event is safe, because the failed call also rejects. */
function ignoreErrorEvents<C extends Channel>(channel: C): C {
  return channel.on("error", ignoreError);
}

function ignoreError(): void {}
