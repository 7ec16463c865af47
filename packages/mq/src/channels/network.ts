import { MqError } from "../errors/mq-error.ts";
import type { LocalQueue } from "../queues/local-queue.ts";

/** Read access to the joined queue managers. `Member` is the part of a queue manager that the reader uses. */
export interface NetworkView<Member> {
  /** The number of members, including the local queue manager. */
  readonly size: number;
  /** A token that is replaced by a new object whenever a definition or a channel's mode changes on any member. */
  readonly revision: object;
  findMember(name: string): Member | undefined;
  /** Returns every member except the local queue manager. */
  getPeers(): Member[];
  /** Returns every member, with the local queue manager first. */
  getMembers(): Member[];
}

export interface CacheInvalidator {
  /** Invalidates the cached routes and topic settings of every member. */
  invalidateCaches(): void;
}

export interface ChannelRunner {
  /**
   * Runs every channel until no channel can transfer a message. Must be called after each operation that could unblock
   * a channel.
   */
  runChannels(): void;
}

export interface NetworkMember {
  readonly name: string;
  readonly running: boolean;
  readonly channelAgent: { transferBatch(queue: LocalQueue, member: string | undefined): boolean };
}

interface SharedState<Member extends NetworkMember> {
  revision: object;
  readonly networksByMemberName: Map<string, Network<Member>>;
  /** Transmission queues that may contain messages, each with the queue manager that owns it. */
  readonly pendingQueues: Map<LocalQueue, Member>;
}

/**
 * One queue manager's access to the queue managers that are joined to it. Initially the local queue manager is the only
 * member.
 */
export class Network<Member extends NetworkMember> implements NetworkView<Member>, CacheInvalidator, ChannelRunner {
  readonly #localMember: Member;
  #shared: SharedState<Member>;

  constructor(localMember: Member) {
    this.#localMember = localMember;
    this.#shared = {
      revision: {},
      networksByMemberName: new Map([[localMember.name, this]]),
      pendingQueues: new Map(),
    };
  }

  get size(): number {
    return this.#shared.networksByMemberName.size;
  }

  get revision(): object {
    return this.#shared.revision;
  }

  findMember(name: string): Member | undefined {
    const network = this.#shared.networksByMemberName.get(name);
    return network ? network.#localMember : undefined;
  }

  getPeers(): Member[] {
    const peers: Member[] = [];
    for (const network of this.#shared.networksByMemberName.values())
      if (network !== this) peers.push(network.#localMember);
    return peers;
  }

  getMembers(): Member[] {
    return [this.#localMember, ...this.getPeers()];
  }

  invalidateCaches(): void {
    this.#shared.revision = {};
  }

  /** Throws, and changes nothing, if both networks have a member of the same name. */
  merge(other: Network<Member>): void {
    const source = other.#shared;
    const target = this.#shared;
    if (source === target) return;
    const duplicateName = source.networksByMemberName.keys().find((name) => target.networksByMemberName.has(name));
    if (duplicateName !== undefined) {
      throw new MqError(
        "MQRC_Q_MGR_NAME_ERROR",
        `Cannot join two queue managers that are both named ${duplicateName}. Use unique names.`,
      );
    }
    for (const [queue, owner] of source.pendingQueues) target.pendingQueues.set(queue, owner);
    for (const [name, network] of source.networksByMemberName) {
      target.networksByMemberName.set(name, network);
      network.#shared = target;
    }
    this.invalidateCaches();
  }

  /** Registers a local transmission queue that contains a message, for the next `runChannels`. */
  addPendingQueue(queue: LocalQueue): void {
    this.#shared.pendingQueues.set(queue, this.#localMember);
  }

  runChannels(): void {
    const { pendingQueues } = this.#shared;
    for (let madeProgress = true; madeProgress && pendingQueues.size > 0;) {
      madeProgress = false;
      for (const [queue, owner] of pendingQueues) {
        const pendingMembers = queue.deleted ? [] : queue.getPendingMembers();
        if (pendingMembers.length === 0) pendingQueues.delete(queue);
        if (!owner.running) continue;
        for (const member of pendingMembers)
          madeProgress = owner.channelAgent.transferBatch(queue, member) || madeProgress;
      }
    }
  }
}
