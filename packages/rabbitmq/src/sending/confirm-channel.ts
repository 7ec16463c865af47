import type { ConfirmChannel as DriverChannel, Message } from "amqplib";
import { LRUCache } from "lru-cache";
import { WaybillError } from "waybill";
import type { Connection } from "../connection/connection.ts";
import type { ReconnectingConnection } from "../connection/reconnecting-connection.ts";
import { getBrokerMessage, toWaybillError } from "../errors.ts";
import { PendingConfirms, type Publishable, type PublishResult } from "./pending-confirms.ts";

/** Publishes on one channel in confirm mode, and reports the result of each message. */
export class ConfirmChannel {
  readonly connection: Connection;
  readonly #channel: DriverChannel;
  /** In publish order. */
  readonly #pendingBatches: PendingConfirms[] = [];
  /** Keyed by header names. `maxSize`, unlike `max`, allocates nothing in advance. */
  readonly #headerObjects = new LRUCache<string, object>({ maxSize: 1000, sizeCalculation: () => 1 });
  #isClosed = false;
  #channelError: Error | undefined;

  constructor(connection: Connection, channel: DriverChannel) {
    this.connection = connection;
    this.#channel = channel;
    channel.on("return", (message) => this.#onReturn(message));
    channel.on("error", (error) => {
      this.#channelError = error;
      const maxMessageBytes = /larger than (?:configured )?max size (\d+)/.exec(error.message)?.[1];
      if (maxMessageBytes !== undefined) connection.maxMessageBytes = Number(maxMessageBytes);
    });
    // Must run before amqplib's listener, which fails the unconfirmed messages in the same way as it reports a nack.
    channel.prependListener("close", () => {
      this.#isClosed = true;
    });
  }

  get isOpen(): boolean {
    return !this.#isClosed && !this.connection.closeReason;
  }

  /** If `signal` aborts while no alarm blocks the connection, the connection is unresponsive and is destroyed. */
  publish(publications: readonly Publishable[], signal: AbortSignal): Promise<readonly PublishResult[]> {
    const { connection } = this;
    if (connection.blockedReason !== undefined) {
      return Promise.reject(createBlockedError(connection.blockedReason, false));
    }
    const { promise, resolve, reject } = Promise.withResolvers<readonly PublishResult[]>();
    const onAbort = (): void => {
      if (connection.blockedReason !== undefined) reject(createBlockedError(connection.blockedReason, true));
      else connection.destroy(new Error("the broker is unresponsive"));
    };
    const confirms = new PendingConfirms(publications, (results) => {
      this.#pendingBatches.splice(this.#pendingBatches.indexOf(confirms), 1);
      signal.removeEventListener("abort", onAbort);
      resolve(results);
    });
    this.#pendingBatches.push(confirms);
    signal.addEventListener("abort", onAbort);
    for (let index = 0; index < publications.length; index++) {
      this.#writeMessage(confirms, index, publications[index] as Publishable);
    }
    if (publications.length > 1) connection.coalesceWrites();
    return promise;
  }

  #writeMessage(confirms: PendingConfirms, index: number, publication: Publishable): void {
    const { content, options } = publication.encode();
    const { exchange, routingKey } = publication.route;
    const bytes = content.length;
    if (bytes > this.connection.maxMessageBytes) {
      confirms.settle(index, this.#createTooLargeError(bytes));
      return;
    }
    options.headers &&= this.#reuseHeaderObject(options.headers);
    try {
      this.#channel.publish(exchange, routingKey, content, options, (error) =>
        confirms.settle(index, error ? this.#getFailureResult(exchange, bytes) : "confirmed"),
      );
    } catch (error) {
      confirms.settle(index, translateWriteError(error));
    }
  }

  /**
   * amqplib uses each header table as a prototype. The first such use of an object costs V8 as much as the rest of the
   * publish. amqplib encodes the table synchronously, so all tables with the same header names can share one object.
   */
  #reuseHeaderObject(headers: object): object {
    const cacheKey = JSON.stringify(Object.keys(headers));
    let headerObject = this.#headerObjects.get(cacheKey);
    if (headerObject === undefined) {
      headerObject = {};
      this.#headerObjects.set(cacheKey, headerObject);
    }
    return Object.assign(headerObject, headers);
  }

  #getFailureResult(exchange: string, bytes: number): PublishResult {
    if (!this.#isClosed) return "nacked";
    if (bytes > this.connection.maxMessageBytes) return this.#createTooLargeError(bytes);
    const cause = this.#channelError ?? this.connection.closeReason ?? new Error("the connection was closed");
    const error = toWaybillError(cause, "confirm the message", true);
    // One failed publish closes the channel and fails all unconfirmed messages. Only a denied write to this message's
    // exchange is permanent. Every other failure, including a deleted exchange, is transient so that core retries.
    if (error.code === "access-denied" && cause.message.includes(`'${exchange || "amq.default"}'`)) return error;
    return error.code === "unavailable" ? error : new WaybillError("unavailable", error.message, error);
  }

  #createTooLargeError(bytes: number): Error {
    const limitBytes = this.connection.maxMessageBytes;
    const problem = `A message of ${bytes} bytes exceeds the broker's max_message_size of ${limitBytes}`;
    const suggestion = `Set option maxMessageBytes of RabbitMqTransport to ${limitBytes}`;
    return new WaybillError("too-large", `${problem}. ${suggestion}.`);
  }

  /** The broker returns messages in publish order, so no message of an earlier batch is returned after `message`. */
  #onReturn(message: Message): void {
    const batchIndex = this.#pendingBatches.findIndex((confirms) => confirms.markReturned(message));
    for (let index = 0; index < batchIndex; index++) this.#pendingBatches[index]?.markRouted();
  }
}

function translateWriteError(error: unknown): Error {
  if (!(error instanceof TypeError || error instanceof RangeError)) return toWaybillError(error, "accept the message");
  const message = `The message cannot be encoded in AMQP: ${getBrokerMessage(error)}.`;
  return new WaybillError("refused", message, { cause: error });
}

function createBlockedError(reason: string, outcomeUnknown: boolean): Error {
  const message = `RabbitMQ has blocked publishers: ${reason}. Publishing resumes when the alarm clears.`;
  return new WaybillError("throttled", message, { outcomeUnknown });
}

/** Provides the confirm channel of one connection, and replaces the channel after it closes. */
export class ConfirmChannelProvider {
  readonly #connection: ReconnectingConnection;
  #channel: ConfirmChannel | undefined;
  #pendingChannel: Promise<ConfirmChannel> | undefined;

  constructor(connection: ReconnectingConnection) {
    this.#connection = connection;
  }

  /** Undefined if no channel is open. Lets the publish path avoid an `await`. */
  get currentChannel(): ConfirmChannel | undefined {
    return this.#channel?.isOpen ? this.#channel : undefined;
  }

  /** Concurrent calls share one new channel. */
  openChannel(): Promise<ConfirmChannel> {
    this.#pendingChannel ??= this.#createChannel();
    return this.#pendingChannel;
  }

  async #createChannel(): Promise<ConfirmChannel> {
    try {
      const connection = await this.#connection.getConnection();
      this.#channel = new ConfirmChannel(connection, await connection.createConfirmChannel());
      return this.#channel;
    } catch (error) {
      throw toWaybillError(error, "open a channel");
    } finally {
      this.#pendingChannel = undefined;
    }
  }
}
