import { type Clock, configurationError, type MessageBody, WaybillError } from "waybill";
import { quoteString, systemClock } from "#internal";
import { parseAddress, validateName } from "./address.ts";
import { createMessage } from "./create-message.ts";
import { LocalQueue, type MsmqQueueSettings } from "./local-queue.ts";
import type { DeadLetter, MsmqMessage, MsmqSendOptions } from "./message.ts";
import { type OutgoingQueue, OutgoingQueueManager } from "./outgoing-queues.ts";
import { type MsmqReader, QueueReader } from "./queue-reader.ts";
import { SubscriptionStore } from "./subscription-store.ts";

// `MsmqMachine` and `MsmqNetwork` share this module because the public type of each refers to the other.

export interface MsmqMachineOptions {
  /** Defaults to a new network that contains only this machine. */
  readonly network?: MsmqNetwork;
  /** Controls delays and expiry. Defaults to the system clock. */
  readonly clock?: Clock;
}

/** Sends any number of messages to a queue whose address was resolved once. */
export interface MsmqSender extends MsmqQueueSettings {
  send(body: MessageBody, options?: MsmqSendOptions): void;
}

/** Emulates one machine's MSMQ service in memory. Recoverable messages survive `restart()`, but not a process exit. */
export class MsmqMachine {
  readonly name: string;
  readonly network: MsmqNetwork;
  readonly clock: Clock;
  /** @internal */
  readonly subscriptions: SubscriptionStore = new SubscriptionStore();
  readonly #queues = new Map<string, LocalQueue>();
  readonly #outgoingQueues: OutgoingQueueManager;
  #isRunning = true;
  #sentCount = 0;

  constructor(name: string, { network = new MsmqNetwork(), clock = systemClock }: MsmqMachineOptions = {}) {
    this.name = validateName("machine", name);
    this.network = network;
    this.clock = clock;
    this.#outgoingQueues = new OutgoingQueueManager(clock);
    network.registerMachine(this, () => this.#outgoingQueues.forwardMessages());
  }

  get running(): boolean {
    return this.#isRunning;
  }

  /** Discards all express messages, including those in outgoing queues. In MSMQ, a crash has the same effect. */
  async stop(): Promise<void> {
    this.#isRunning = false;
    const error = this.#createStoppedError();
    for (const [name, queue] of this.#queues) {
      queue.shutDown(error);
      if (queue.settings.temporary) this.#unregisterQueue(name);
    }
    this.#outgoingQueues.discardExpressMessages();
  }

  /** Forwards the messages in outgoing queues, both from this machine and to this machine. */
  async start(): Promise<void> {
    this.#isRunning = true;
    this.network.notifyConnectivityChange();
  }

  /** Takes effect synchronously, so the returned promise need not be awaited. */
  async restart(): Promise<void> {
    await Promise.all([this.stop(), this.start()]);
  }

  /** Throws an error with code `unavailable` while the machine is stopped. */
  assertRunning(): void {
    if (!this.#isRunning) throw this.#createStoppedError();
  }

  /** Does nothing if the queue exists with the same settings. `transactional` and `temporary` default to false. */
  createQueue(name: string, { transactional = false, temporary = false }: Partial<MsmqQueueSettings> = {}): void {
    this.assertRunning();
    const existingSettings = this.#queues.get(validateName("queue", name))?.settings;
    if (!existingSettings) this.#queues.set(name, new LocalQueue({ transactional, temporary }, this.clock));
    else if (existingSettings.transactional !== transactional || existingSettings.temporary !== temporary) {
      const settingsJson = JSON.stringify(existingSettings);
      const problem = `${this.#describeQueue(name)} exists with the immutable settings ${settingsJson}`;
      throw new WaybillError("topology-mismatch", `${problem}. Use those settings, or drain and delete the queue.`);
    }
  }

  /** Also deletes the queue's messages and subscriptions. Does nothing if the queue does not exist. */
  deleteQueue(name: string): void {
    this.assertRunning();
    this.#queues.get(name)?.shutDown(new WaybillError("unavailable", `${this.#describeQueue(name)} was deleted.`));
    this.#unregisterQueue(name);
  }

  /** Returns the settings of each local queue, by queue name. */
  queues(): Map<string, MsmqQueueSettings> {
    return new Map(Array.from(this.#queues, ([name, queue]) => [name, { ...queue.settings }]));
  }

  /** Sends to `queue` or `queue@machine`. While that machine is unreachable, the message is in an outgoing queue. */
  send(address: string, body: MessageBody, options?: MsmqSendOptions): void {
    this.openSender(address).send(body, options);
  }

  /** The network's directory lists every queue, so `address` resolves even while its machine is unreachable. */
  openSender(address: string): MsmqSender {
    this.assertRunning();
    const { queue: queueName, machine: machineName } = parseAddress(address);
    const machine = machineName === undefined ? this : this.#getMachine(machineName);
    const { transactional, temporary } = machine.#getQueue(queueName).settings;
    const destination = {
      address: `${queueName}@${machine.name}`,
      temporary,
      isReachable: () => machine === this || this.network.canReach(this, machine),
      findQueue: () => machine.#queues.get(queueName),
    };
    const send = (body: MessageBody, options: MsmqSendOptions = {}): void => {
      this.assertRunning();
      this.#outgoingQueues.send(destination, createMessage(this, ++this.#sentCount, body, options));
    };
    return { transactional, temporary, send };
  }

  /** Removes and returns the next message of a local queue. */
  receive(queueName: string): MsmqMessage | undefined {
    this.assertRunning();
    return this.#getQueue(queueName).dequeue(1)[0];
  }

  /**
   * After `take` has returned fewer messages than requested, `onChange` is called when more may be available.
   * `onChange` is also called when the machine stops or the queue is deleted.
   */
  openReader(queueName: string, onChange?: () => void): MsmqReader {
    this.assertRunning();
    return new QueueReader(this.#getQueue(queueName), this.clock, onChange);
  }

  /** Returns the ready messages of a local queue, followed by its delayed messages. */
  peek(queueName: string): MsmqMessage[] {
    return this.#getQueue(queueName).peek();
  }

  /** Includes delayed messages and uncommitted messages. */
  depth(queueName: string): number {
    return this.#getQueue(queueName).depth;
  }

  /** Returns the messages that this machine stores for unreachable machines, by destination. */
  outgoingQueues(): OutgoingQueue[] {
    return this.#outgoingQueues.listQueues();
  }

  /** Returns the messages from this machine whose destination queue was deleted or rejected them. */
  deadLetters(): DeadLetter[] {
    return this.#outgoingQueues.listDeadLetters();
  }

  #getQueue(name: string): LocalQueue {
    const queue = this.#queues.get(name);
    if (queue) return queue;
    const suggestion = 'Check the name, start its endpoint once, or address a remote queue as "name@machine"';
    throw new WaybillError("no-such-destination", `${this.#describeQueue(name)} does not exist. ${suggestion}.`);
  }

  #getMachine(name: string): MsmqMachine {
    const machine = this.network.find(name);
    if (machine) return machine;
    const problem = `The network of ${quoteString(this.name)} has no machine named ${quoteString(name)}`;
    const suggestion = "Check the name, and pass the same MsmqNetwork to both machines";
    throw new WaybillError("no-such-destination", `${problem}. ${suggestion}.`);
  }

  #unregisterQueue(name: string): void {
    this.#queues.delete(name);
    for (const binding of this.subscriptions.getBindings(name)) this.subscriptions.remove(name, binding);
  }

  #describeQueue(name: string): string {
    return `The queue ${quoteString(name)} on the MSMQ machine ${quoteString(this.name)}`;
  }

  #createStoppedError(): WaybillError {
    const message = `The MSMQ machine ${quoteString(this.name)} was stopped. Call its start() method, and retry.`;
    return new WaybillError("unavailable", message);
  }
}

/**
 * Connects the machines that were created with this network, and simulates network partitions.
 * Machine names are case-insensitive.
 */
export class MsmqNetwork {
  readonly #machines = new Map<string, MsmqMachine>();
  readonly #disconnectedPairs = new Set<string>();
  readonly #connectivityListeners: (() => void)[] = [];

  get machines(): MsmqMachine[] {
    return [...this.#machines.values()];
  }

  find(name: string): MsmqMachine | undefined {
    return this.#machines.get(name.toLowerCase());
  }

  /** Disconnects two machines in both directions. An omitted argument matches every machine. */
  cut(machine?: MsmqMachine, otherMachine?: MsmqMachine): void {
    for (const pairKey of this.#getPairKeys(machine, otherMachine)) this.#disconnectedPairs.add(pairKey);
  }

  /** Reverses `cut` for the same arguments, and synchronously forwards the messages in outgoing queues. */
  restore(machine?: MsmqMachine, otherMachine?: MsmqMachine): void {
    for (const pairKey of this.#getPairKeys(machine, otherMachine)) this.#disconnectedPairs.delete(pairKey);
    this.notifyConnectivityChange();
  }

  /** True if both machines are running and connected. Messages are never relayed through a third machine. */
  canReach(source: MsmqMachine, destination: MsmqMachine): boolean {
    if (!source.running || !destination.running) return false;
    return this.#disconnectedPairs.size === 0 || !this.#disconnectedPairs.has(toPairKey(source, destination));
  }

  /** @internal */
  registerMachine(machine: MsmqMachine, onConnectivityChange: () => void): void {
    if (this.find(machine.name)) {
      const problem = `The network already has a machine named ${quoteString(machine.name)}`;
      throw configurationError(`${problem}. Choose another name.`);
    }
    this.#machines.set(machine.name.toLowerCase(), machine);
    this.#connectivityListeners.push(onConnectivityChange);
  }

  /** @internal */
  notifyConnectivityChange(): void {
    for (const listener of this.#connectivityListeners) listener();
  }

  #getPairKeys(machine: MsmqMachine | undefined, otherMachine: MsmqMachine | undefined): string[] {
    return this.#selectMachines(machine).flatMap((first) =>
      this.#selectMachines(otherMachine).flatMap((second) => (first === second ? [] : [toPairKey(first, second)])),
    );
  }

  #selectMachines(machine: MsmqMachine | undefined): MsmqMachine[] {
    if (machine === undefined) return this.machines;
    if (machine.network === this) return [machine];
    const suggestion = "Pass a machine that was created with new MsmqMachine(name, { network })";
    throw configurationError(`An argument of cut() or restore() is not a machine of this network. ${suggestion}.`);
  }
}

/** The key does not depend on the order of the arguments. */
function toPairKey(first: MsmqMachine, second: MsmqMachine): string {
  return first.name < second.name ? `${first.name}@${second.name}` : `${second.name}@${first.name}`;
}
