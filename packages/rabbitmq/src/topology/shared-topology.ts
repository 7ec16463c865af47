import type { Channel } from "amqplib";
import { isWaybillError, WaybillError } from "waybill";
import { quoteString } from "#internal";
import type { ChannelPool } from "../connection/channel-pool.ts";
import { applyDeclarations } from "./declaration.ts";
import { retryWhileQueueStarts } from "./declare-queue.ts";
import { createDelayDeclarations, createDueBinding, delayLevelCount, getDelayLevelName } from "./delay-levels.ts";
import { eventExchange } from "./names.ts";
import { eventExchangeDeclaration } from "./queue-topology.ts";

/** Long, because the first declaration in a vhost starts one quorum queue for each delay level. */
const declareLevelsTimeoutMs = 120_000;

/**
 * Declares the exchanges and queues that all endpoints of a vhost share, or only verifies them if provisioning is
 * disabled. Publishing to a missing exchange would close the channel and fail its other unconfirmed messages.
 */
export class SharedTopology {
  readonly #channelPool: ChannelPool;
  readonly #canProvision: boolean;
  #isEventExchangeVerified = false;
  #maxVerifiedLevel = -1;

  constructor(channelPool: ChannelPool, canProvision: boolean) {
    this.#channelPool = channelPool;
    this.#canProvision = canProvision;
  }

  get isEventExchangeVerified(): boolean {
    return this.#isEventExchangeVerified;
  }

  /** Forces a new verification. Call it when an exchange may have been deleted or the broker may have been replaced. */
  invalidate(): void {
    this.#isEventExchangeVerified = false;
    this.#maxVerifiedLevel = -1;
  }

  async ensureEventExchange(): Promise<void> {
    const operation = `${this.#canProvision ? "declare" : "find"} exchange "${eventExchange}"`;
    await this.#channelPool.withChannel(operation, async (channel) => {
      if (this.#canProvision) await applyDeclarations(channel, [eventExchangeDeclaration]);
      else await channel.checkExchange(eventExchange);
    });
    this.#isEventExchangeVerified = true;
  }

  /** Declares the event exchange and all delay levels, so that endpoints with provisioning disabled can use them. */
  async provision(): Promise<void> {
    await this.ensureEventExchange();
    const maxLevel = delayLevelCount - 1;
    await retryWhileQueueStarts(async () => {
      // The highest level is declared last, so its existence implies that all other levels exist.
      if (!(await this.#channelPool.hasQueue(getDelayLevelName(maxLevel)))) await this.#declareLevels(maxLevel);
    });
  }

  /**
   * Rejects with code `no-such-destination` if the queue does not exist. The broker would detect a missing queue only
   * after the delay.
   */
  async prepareDelayedSend(queueName: string, maxLevel: number): Promise<void> {
    const operation = `accept a delayed message for queue ${quoteString(queueName)}`;
    await this.#channelPool.withChannel(operation, (channel) => channel.checkQueue(queueName));
    if (maxLevel > this.#maxVerifiedLevel) {
      await (this.#canProvision ? this.#declareLevels(maxLevel) : this.#assertLevelsExist(maxLevel));
      this.#maxVerifiedLevel = Math.max(this.#maxVerifiedLevel, maxLevel);
    }
    if (!this.#canProvision) return;
    // The queue may belong to another application, in which case no endpoint has bound it.
    await this.#channelPool.withChannel(operation, (channel) =>
      applyDeclarations(channel, [createDueBinding(queueName)]),
    );
  }

  #declareLevels(maxLevel: number): Promise<void> {
    const declareLevels = (channel: Channel) => applyDeclarations(channel, createDelayDeclarations(maxLevel));
    return this.#channelPool.withChannel("declare the delay queues", declareLevels, declareLevelsTimeoutMs);
  }

  async #assertLevelsExist(maxLevel: number): Promise<void> {
    try {
      await this.#channelPool.withChannel("find the delay exchanges", async (channel) => {
        for (let level = 0; level <= maxLevel; level++) await channel.checkExchange(getDelayLevelName(level));
      });
    } catch (error) {
      // The destination queue exists, so `no-such-destination` would wrongly suggest a misspelled name.
      throw isWaybillError(error, "no-such-destination") ? new WaybillError("refused", error.message, error) : error;
    }
  }
}
