import { quoteString } from "#internal";
import { MqError } from "../errors/mq-error.ts";
import { type Definition, formatLabel, getAttribute } from "../objects/definition.ts";
import type { ObjectRepository } from "../objects/object-repository.ts";
import type { LocalQueue } from "../queues/local-queue.ts";
import { type ChannelPair, findPartner, isFastChannel, type Partner, type PartnerCandidate } from "./channel-pair.ts";
import { type ChannelFailure, ChannelState, type ChannelStatus } from "./channel-state.ts";
import { findClusterChannel } from "./cluster.ts";
import type { CacheInvalidator, NetworkView } from "./network.ts";

/** A joined queue manager, reduced to the properties that determine whether a channel to it can run. */
export interface ChannelHost extends PartnerCandidate {
  readonly running: boolean;
  readonly channels: ChannelManager;
}

export interface RunningChannel<Host extends ChannelHost> extends ChannelPair<Host> {
  /** The transmission queue. */
  readonly queue: LocalQueue;
  /** For a cluster channel, the name of the destination queue manager. */
  readonly member: string | undefined;
  readonly partner: Partner<Host>;
  readonly state: ChannelState;
}

/** Pairs the channel ends of one queue manager with their partners, controls them, and reports their status. */
export class ChannelManager<Host extends ChannelHost = ChannelHost> {
  readonly #repository: ObjectRepository;
  readonly #network: NetworkView<Host> & CacheInvalidator;
  readonly #states = new Map<string, ChannelState>();
  /** Keyed by transmission queue name, then by channel name. */
  readonly #senders = new Map<string, Map<string, Definition>>();

  constructor(repository: ObjectRepository, network: NetworkView<Host> & CacheInvalidator) {
    this.#repository = repository;
    this.#network = network;
  }

  add(channel: Definition): void {
    const queueName = getAttribute(channel, "XMITQ");
    if (queueName !== "") this.#senders.getOrInsertComputed(queueName, () => new Map()).set(channel.name, channel);
  }

  remove(channel: Definition): void {
    this.#senders.get(getAttribute(channel, "XMITQ"))?.delete(channel.name);
  }

  /** Deletes a channel's state. `remove` does not delete it, because the state survives `ALTER` and `REPLACE`. */
  deleteState(name: string): void {
    this.#states.delete(name);
  }

  /** Finds the channel that serves a transmission queue. Prefers a started channel. */
  findPair(queue: LocalQueue, member: string | undefined): ChannelPair<Host> | undefined {
    if (member !== undefined) return this.#findClusterPair(member);
    const senders = [...(this.#senders.get(queue.definition.name)?.values() ?? [])];
    const sender =
      senders.find(({ name }) => this.#getState(name).mode === "started") ??
      senders.find(({ name }) => name === getAttribute(queue.definition, "TRIGDATA")) ??
      senders[0];
    return sender && this.#createPair(sender);
  }

  /**
   * True if a message for the cluster member `member` would be transferred immediately. A `member` of `undefined` means
   * the local queue manager, which is always reachable.
   */
  isMemberReachable(member: string | undefined): boolean {
    const pair = member === undefined ? undefined : this.#findClusterPair(member);
    if (!pair) return member === undefined;
    const { mode } = this.#getState(pair.sender.name);
    return mode !== "stopped" && mode !== "failed" && this.#getConnectionProblem(pair) === undefined;
  }

  /**
   * Returns the channel that can transfer a batch from `queue` now, if any. Starts a triggered or cluster channel, and
   * resolves an in-doubt batch.
   */
  activateChannel(queue: LocalQueue, member: string | undefined): RunningChannel<Host> | undefined {
    const pair = this.findPair(queue, member);
    if (!pair) return undefined;
    const { sender, partner } = pair;
    const state = this.#getState(sender.name);
    const { TRIGGER, INITQ, GET } = queue.definition.attributes;
    const startsAutomatically = member !== undefined || (TRIGGER === "YES" && INITQ !== "");
    if (state.mode === "inactive" && startsAutomatically) state.mode = "started";
    if (state.mode !== "started" || GET === "DISABLED") return undefined;
    if (typeof partner === "string" || this.#getConnectionProblem(pair) !== undefined) return undefined;
    state.resynchronize();
    return { queue, member, sender, partner, state };
  }

  start(name: string): void {
    const pair = this.#getSendingPair(name);
    const state = this.#getState(name);
    state.mode = pair ? "started" : "inactive";
    if (pair && this.#getConnectionProblem(pair) === undefined) state.resynchronize();
    // A requester channel starts its sender from the receiving end.
    if (this.#repository.find("CHANNEL", name)?.attributes.CHLTYPE === "RQSTR")
      this.#findSendingQueueManager(name)?.channels.start(name);
    this.#network.invalidateCaches();
  }

  stop(name: string, mode: "stopped" | "inactive"): void {
    // Throws if the channel does not exist.
    this.#getSendingPair(name);
    this.#getState(name).mode = mode;
    this.#network.invalidateCaches();
  }

  scheduleFailure(name: string, { afterMessages = 0, moment = "in-transit" }: ChannelFailure): void {
    if (
      !Number.isInteger(afterMessages) ||
      afterMessages < 0 ||
      !["in-transit", "before-confirmation"].includes(moment)
    ) {
      const problem = `Invalid channel failure: afterMessages is ${afterMessages} and moment is ${moment}.`;
      const suggestion =
        'afterMessages must be a non-negative integer, and moment must be "in-transit" or "before-confirmation".';
      throw new MqError("MQRC_OPTIONS_ERROR", `${problem} ${suggestion}`);
    }
    if (!this.#getSendingPair(name)) {
      throw new MqError(
        "MQRCCF_OBJECT_WRONG_TYPE",
        `${name} is not a sending channel. Call failChannel on the sending queue manager.`,
      );
    }
    this.#getState(name).failure = { remainingCount: afterMessages, moment };
  }

  restartFailedChannels(): void {
    for (const state of this.#states.values()) if (state.mode === "failed") state.mode = "started";
  }

  getStatus(name: string): ChannelStatus {
    const pair = this.#getSendingPair(name);
    const { mode, inDoubt, messageCount: messages, lostCount: lost, blockedReason } = this.#getState(name);
    if (!pair) {
      const sendingQueueManager = this.#findSendingQueueManager(name);
      const senderStatus = sendingQueueManager?.channels.getStatus(name);
      const status = mode === "stopped" ? "STOPPED" : senderStatus?.status === "RUNNING" ? "RUNNING" : "INACTIVE";
      const senderFields = {
        fast: senderStatus?.fast ?? false,
        messages: senderStatus?.messages ?? 0,
        lost: senderStatus?.lost ?? 0,
      };
      return { name, status, reason: undefined, partner: sendingQueueManager?.name, inDoubt: false, ...senderFields };
    }
    const problem =
      mode === "failed"
        ? "A failure was injected by failChannel."
        : (this.#getConnectionProblem(pair) ?? blockedReason);
    const activeStatus = problem === undefined ? "RUNNING" : "RETRYING";
    const status = mode === "inactive" ? "INACTIVE" : mode === "stopped" ? "STOPPED" : activeStatus;
    const reason = status === "RETRYING" ? problem : undefined;
    const partner = typeof pair.partner === "string" ? undefined : pair.partner.host.name;
    return { name, status, reason, partner, fast: isFastChannel(pair), inDoubt: inDoubt !== undefined, messages, lost };
  }

  /** Returns the channel names, including those of auto-defined cluster-sender channels. */
  listNames(): string[] {
    const repository = this.#repository;
    const autoDefinedChannels = this.#network.getPeers().flatMap((peer) => findClusterChannel(repository, peer) ?? []);
    return [...new Set([...repository.list("CHANNEL"), ...autoDefinedChannels].map((channel) => channel.name))];
  }

  #getState(name: string): ChannelState {
    return this.#states.getOrInsertComputed(name, () => new ChannelState());
  }

  #createPair(sender: Definition): ChannelPair<Host> {
    return { sender, partner: findPartner(this.#repository.queueManagerName, this.#network.getPeers(), sender) };
  }

  #findClusterPair(member: string): ChannelPair<Host> | undefined {
    const host = this.#network.findMember(member);
    const receiver = host && findClusterChannel(this.#repository, host);
    return receiver && { sender: receiver, partner: { host, receiver } };
  }

  /** Returns `undefined` if the local end is not a sending channel. Throws if the channel does not exist. */
  #getSendingPair(name: string): ChannelPair<Host> | undefined {
    const repository = this.#repository;
    const definition = repository.find("CHANNEL", name);
    const type = definition?.attributes.CHLTYPE;
    if (definition && (type === "SDR" || type === "SVR")) return this.#createPair(definition);
    if (definition && type !== "CLUSSDR") return undefined;
    const host = this.#network.getPeers().find((peer) => findClusterChannel(repository, peer)?.name === name);
    if (host) return this.#findClusterPair(host.name);
    if (definition) {
      return { sender: definition, partner: `No joined cluster member has a receiver for ${formatLabel(definition)}.` };
    }
    throw new MqError(
      "MQRC_UNKNOWN_OBJECT_NAME",
      `${repository.queueManagerName} has no channel ${quoteString(name)}. Create it with DEFINE CHANNEL.`,
    );
  }

  /** Finds the queue manager that has the sending end of the local receiving channel `name`. */
  #findSendingQueueManager(name: string): Host | undefined {
    const isClusterReceiver = this.#repository.find("CHANNEL", name)?.attributes.CHLTYPE === "CLUSRCVR";
    return this.#network.getPeers().find(({ repository, channels }) => {
      const hasChannel = repository.find("CHANNEL", name) ?? (isClusterReceiver && channels.listNames().includes(name));
      const partner = hasChannel ? channels.#getSendingPair(name)?.partner : undefined;
      return typeof partner === "object" && partner.host.repository === this.#repository;
    });
  }

  /** Returns the reason that the sender cannot connect to its partner, or `undefined` if it can. */
  #getConnectionProblem({ partner }: ChannelPair<Host>): string | undefined {
    if (typeof partner === "string") return partner;
    const { host, receiver } = partner;
    if (!host.running) return `${host.name} is not running.`;
    return host.channels.#getState(receiver.name).mode === "stopped"
      ? `The channel is stopped on ${host.name}.`
      : undefined;
  }
}
