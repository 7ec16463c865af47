import type { Channel } from "amqplib";
import { isWaybillError } from "waybill";
import { withTimeout } from "#internal";
import { toWaybillError } from "../errors.ts";
import { type Connection, closeChannel } from "./connection.ts";
import type { ReconnectingConnection } from "./reconnecting-connection.ts";

const defaultCommandTimeoutMs = 30_000;

type Command<T> = (channel: Channel, connection: Connection) => Promise<T>;

/**
 * Provides channels on the receiving connection, which never publishes and is therefore never blocked by an alarm.
 * Concurrent commands never share a channel: a failed command closes its channel, and a command for a queue whose node
 * is down blocks its channel for a minute.
 */
export class ChannelPool {
  readonly #connection: ReconnectingConnection;
  #idleChannel: { readonly channel: Channel; readonly connection: Connection } | undefined;

  constructor(connection: ReconnectingConnection) {
    this.#connection = connection;
  }

  /** Returns the channel to the pool after `command`. `operation` completes the sentence "RabbitMQ could not …". */
  withChannel<T>(operation: string, command: Command<T>, timeoutMs?: number): Promise<T> {
    return this.#runCommand(operation, command, timeoutMs, true);
  }

  /** Like `withChannel`, but if `initialize` succeeds, the caller owns the channel and must close it. */
  acquireChannel<T>(operation: string, initialize: Command<T>, timeoutMs?: number): Promise<T> {
    return this.#runCommand(operation, initialize, timeoutMs, false);
  }

  async hasQueue(queueName: string, timeoutMs?: number): Promise<boolean> {
    const operation = `find queue ${JSON.stringify(queueName)}`;
    try {
      await this.withChannel(operation, (channel) => channel.checkQueue(queueName), timeoutMs);
      return true;
    } catch (error) {
      if (isWaybillError(error, "no-such-destination")) return false;
      throw error;
    }
  }

  async #runCommand<T>(
    operation: string,
    command: Command<T>,
    timeoutMs: number | undefined,
    shouldReturnToPool: boolean,
  ): Promise<T> {
    const connection = await this.#connection.getConnection();
    const channelPromise = this.#getChannel(connection);
    try {
      const result = await withTimeout(
        channelPromise.then((channel) => command(channel, connection)),
        timeoutMs ?? defaultCommandTimeoutMs,
        `The request to RabbitMQ to ${operation}`,
      );
      if (shouldReturnToPool) this.#returnToPool(await channelPromise, connection);
      return result;
    } catch (error) {
      channelPromise.then(closeChannel, () => {});
      throw toWaybillError(connection.closeReason ?? error, operation);
    }
  }

  async #getChannel(connection: Connection): Promise<Channel> {
    const idleChannel = this.#idleChannel;
    this.#idleChannel = undefined;
    return idleChannel?.connection === connection ? idleChannel.channel : connection.createChannel();
  }

  #returnToPool(channel: Channel, connection: Connection): void {
    if (this.#idleChannel) void closeChannel(channel);
    else this.#idleChannel = { channel, connection };
  }
}
