import type { Clock } from "waybill";
import { getMqErrorOrRethrow, MqError } from "../errors/mq-error.ts";
import { type Definition, formatLabel, getAttribute } from "../objects/definition.ts";
import type { Publisher } from "../pubsub/publisher.ts";
import type { LocalQueue } from "../queues/local-queue.ts";
import { isLongerThan, type StoredMessage } from "../queues/message.ts";
import { UnitOfWork } from "../queues/unit-of-work.ts";
import { createChannelLoopError, getDestinationKey } from "../routing/channel-loop.ts";
import type { DeadLetterQueue } from "../routing/dead-letter-queue.ts";
import type { Router } from "../routing/router.ts";
import type { ChannelHost, ChannelManager, RunningChannel } from "./channel-manager.ts";
import { getBatchSize, getMaxMessageBytes, isFastChannel } from "./channel-pair.ts";

/** The components of a receiving queue manager that deliver an incoming message. */
export interface ReceivingHost extends ChannelHost {
  readonly router: Router;
  readonly publisher: Publisher;
  readonly deadLetterQueue: DeadLetterQueue;
}

/** The message channel agent (MCA) of one queue manager: transfers messages over its sending channels. */
export class ChannelAgent {
  readonly #channels: ChannelManager<ReceivingHost>;
  readonly #deadLetterQueue: DeadLetterQueue;
  readonly #clock: Clock;

  constructor(channels: ChannelManager<ReceivingHost>, deadLetterQueue: DeadLetterQueue, clock: Clock) {
    this.#channels = channels;
    this.#deadLetterQueue = deadLetterQueue;
    this.#clock = clock;
  }

  /**
   * Transfers one batch if the channel can run. Returns true if any message left the transmission queue. `member` is
   * the destination queue manager of a cluster channel, and `undefined` for any other channel.
   */
  transferBatch(queue: LocalQueue, member: string | undefined): boolean {
    const channel = this.#channels.activateChannel(queue, member);
    return channel !== undefined && new BatchTransfer(channel, this.#deadLetterQueue, this.#clock.now()).run();
  }
}

/** Transfers one batch from a transmission queue to the remote queue manager. */
class BatchTransfer {
  readonly #channel: RunningChannel<ReceivingHost>;
  readonly #localDeadLetterQueue: DeadLetterQueue;
  readonly #now: number;
  readonly #isFastChannel: boolean;
  readonly #maxMessageBytes: number;
  readonly #unitOfWork = new UnitOfWork();

  constructor(channel: RunningChannel<ReceivingHost>, localDeadLetterQueue: DeadLetterQueue, now: number) {
    this.#channel = channel;
    this.#localDeadLetterQueue = localDeadLetterQueue;
    this.#now = now;
    this.#isFastChannel = isFastChannel(channel);
    this.#maxMessageBytes = getMaxMessageBytes(channel);
  }

  run(): boolean {
    const { state, queue, member } = this.#channel;
    if (!queue.peekForMember(member, this.#now)) return false;
    const { failure } = state;
    const shouldFail = failure?.remainingCount === 0;
    const batchSize = Math.min(getBatchSize(this.#channel), failure?.remainingCount || Infinity);
    const transferredCount =
      shouldFail && failure.moment !== "before-confirmation" ? this.#dropBatch(batchSize) : this.#sendBatch(batchSize);
    if (shouldFail) {
      state.mode = "failed";
      state.failure = undefined;
      if (this.#unitOfWork.size > 0) state.inDoubt = this.#unitOfWork;
    } else {
      if (failure) failure.remainingCount -= transferredCount;
      this.#unitOfWork.commit();
    }
    return transferredCount > 0;
  }

  #isOutsideSyncpoint(message: StoredMessage): boolean {
    return this.#isFastChannel && !message.persistent;
  }

  /**
   * Simulates a batch that is lost in transit. Gets under syncpoint are backed out, and the other messages are lost.
   */
  #dropBatch(batchSize: number): number {
    const { state, queue, member } = this.#channel;
    for (let messageCount = 0; messageCount < batchSize; messageCount++) {
      const entry = queue.dequeueForMember(member, this.#now);
      if (!entry) break;
      if (this.#isOutsideSyncpoint(entry.message)) {
        queue.commitGet();
        state.lostCount++;
      } else this.#unitOfWork.addGet(queue, entry);
    }
    this.#unitOfWork.backout();
    return 0;
  }

  #sendBatch(batchSize: number): number {
    const { state, queue, member } = this.#channel;
    state.blockedReason = undefined;
    for (let messageCount = 0; messageCount < batchSize; messageCount++) {
      const entry = queue.peekForMember(member, this.#now);
      if (!entry || !this.#sendMessage(entry.message)) return messageCount;
      queue.dequeueEntry(entry);
      if (this.#isOutsideSyncpoint(entry.message)) queue.commitGet();
      else this.#unitOfWork.addGet(queue, entry);
    }
    return batchSize;
  }

  /** Returns false if `message` must remain on the transmission queue, which blocks the channel. */
  #sendMessage(message: StoredMessage): boolean {
    const { sender, partner, state, queue } = this.#channel;
    const header = message.transmission;
    if (!header) {
      const problem = `A message that was put directly on ${formatLabel(queue.definition)} has no transmission header.`;
      const error = new MqError("MQRC_XQH_ERROR", `${problem} Put messages to a remote queue instead.`);
      return this.#handleUndeliverable(this.#localDeadLetterQueue, sender, message, error);
    }
    if (isLongerThan(message.body, this.#maxMessageBytes)) {
      const problem = `A message exceeds the limit of ${this.#maxMessageBytes} bytes on ${formatLabel(sender)}.`;
      const error = new MqError("MQRC_MSG_TOO_BIG_FOR_CHANNEL", `${problem} Increase MAXMSGL at both ends.`);
      return this.#handleUndeliverable(this.#localDeadLetterQueue, sender, message, error);
    }
    const { host, receiver } = partner;
    try {
      const destinationKey = getDestinationKey(host.name, header);
      const visitedDestinations = [...(message.visitedDestinations ?? []), destinationKey];
      if (message.visitedDestinations?.includes(destinationKey)) throw createChannelLoopError(visitedDestinations);
      if (header.queue === "") {
        host.publisher.publish(
          { ...message, visitedDestinations, transmission: undefined },
          { forwardToCluster: false },
        );
      } else {
        const route = host.router.selectRoute(header.queue, header.queueManager, "put");
        host.publisher.deliver(route, { ...message, visitedDestinations });
      }
    } catch (error) {
      if (!this.#handleUndeliverable(host.deadLetterQueue, receiver, message, getMqErrorOrRethrow(error))) return false;
    }
    state.messageCount++;
    return true;
  }

  /** Dead-letters or discards `message`. Returns false if the message can be neither dead-lettered nor discarded. */
  #handleUndeliverable(
    deadLetterQueue: DeadLetterQueue,
    channelEnd: Definition,
    message: StoredMessage,
    error: MqError,
  ): boolean {
    const { state, queue } = this.#channel;
    if (message.discardIfUndeliverable) return true;
    const address = message.transmission ?? { queue: queue.definition.name };
    if (getAttribute(channelEnd, "USEDLQ") === "YES" && deadLetterQueue.tryPut(message, address, error)) return true;
    if (this.#isOutsideSyncpoint(message)) {
      state.lostCount++;
      return true;
    }
    state.blockedReason = `${error.message} No dead-letter queue on ${deadLetterQueue.queueManagerName} accepted the message.`;
    return false;
  }
}
