import {
  type Binding,
  type Envelope,
  eachEntrySync,
  type Failures,
  type Link,
  lookingScan,
  type Outgoing,
  type Queue,
  type Receiver,
  type ReceiverOptions,
  type Scan,
  storedDurably,
  takingScan,
  WaybillError,
} from "waybill";
import { quoteString } from "#internal";
import type { MsmqMachine, MsmqSender } from "../emulator/msmq-machine.ts";
import { toDelivery, toSendOptions } from "./codec.ts";
import type { MsmqSettings } from "./options.ts";
import { MsmqReceiver } from "./receiver.ts";
import { getQueueSettings } from "./topology.ts";
import { createTransactionalDestinationError, createTransactionalSenderError } from "./validate-endpoint.ts";

export class MsmqLink implements Link {
  readonly #machine: MsmqMachine;
  readonly #settings: MsmqSettings;
  readonly #endpointName: string;
  readonly #receivers = new Set<MsmqReceiver>();
  readonly #instanceQueueNames = new Set<string>();

  constructor(machine: MsmqMachine, settings: MsmqSettings, endpointName: string) {
    this.#machine = machine;
    this.#settings = settings;
    this.#endpointName = endpointName;
  }

  async provision(queue: Queue): Promise<void> {
    this.#assertQueueType(queue);
    this.#machine.createQueue(queue.name, getQueueSettings(queue, this.#settings));
    if (queue.role === "instance") this.#instanceQueueNames.add(queue.name);
  }

  async remove(queue: Queue): Promise<void> {
    this.#machine.deleteQueue(queue.name);
    this.#instanceQueueNames.delete(queue.name);
  }

  async bind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    // Throws if the machine is stopped or the queue does not exist.
    this.#machine.openSender(queue.name);
    for (const binding of bindings) this.#machine.subscriptions.add(queue.name, binding);
  }

  async unbind(queue: Queue, bindings: readonly Binding[]): Promise<void> {
    this.#machine.assertRunning();
    for (const binding of bindings) this.#machine.subscriptions.remove(queue.name, binding);
  }

  async bindings(queue: Queue): Promise<readonly Binding[]> {
    this.#machine.assertRunning();
    return this.#machine.subscriptions.getBindings(queue.name);
  }

  async send(queue: Queue, batch: readonly Outgoing[]): Promise<Failures> {
    const sender = this.#machine.openSender(queue.name);
    return eachEntrySync(batch, (entry) => {
      const recoverable = storedDurably(entry.envelope.durability, queue);
      if (!recoverable) this.#assertExpressAllowed(entry.envelope, [[queue.name, sender]]);
      sender.send(entry.envelope.body, toSendOptions(entry, recoverable, sender.transactional));
    });
  }

  async publish(batch: readonly Outgoing[]): Promise<Failures> {
    this.#machine.assertRunning();
    const sendersByAddress = new Map<string, MsmqSender>();
    return eachEntrySync(batch, (entry) => {
      const subscribers = this.#getSubscribers(entry.envelope, sendersByAddress);
      const recoverable = storedDurably(entry.envelope.durability);
      // Checked before any copy is sent, so that a rejected event reaches no subscriber.
      if (!recoverable) this.#assertExpressAllowed(entry.envelope, subscribers);
      const options = toSendOptions(entry, recoverable, false);
      for (const [, sender] of subscribers) {
        sender.send(entry.envelope.body, { ...options, transactional: sender.transactional });
      }
    });
  }

  async open(queue: Queue, options: ReceiverOptions): Promise<Receiver> {
    if (queue.role !== "external") this.#assertQueueType(queue);
    return this.#openReceiver(queue, () => options.wake());
  }

  async scan(queue: Queue, purpose: "look" | "take"): Promise<Scan> {
    const machine = this.#machine;
    machine.assertRunning();
    if (purpose === "take") return takingScan(this.#openReceiver(queue), machine.depth(queue.name));
    return lookingScan(machine.peek(queue.name), (message) => toDelivery(message, queue, machine.name));
  }

  async close(): Promise<void> {
    for (const receiver of this.#receivers) await receiver.close();
    for (const name of this.#instanceQueueNames) this.#deleteInstanceQueue(name);
  }

  #openReceiver(queue: Queue, wake?: () => void): MsmqReceiver {
    const receiver = new MsmqReceiver(this.#machine, queue, wake, () => {
      if (this.#receivers.delete(receiver) && wake) this.#deleteInstanceQueue(queue.name);
    });
    this.#receivers.add(receiver);
    return receiver;
  }

  #deleteInstanceQueue(name: string): void {
    // A stopped machine has already deleted its temporary queues.
    if (this.#instanceQueueNames.delete(name) && this.#machine.running) this.#machine.deleteQueue(name);
  }

  #getSubscribers(event: Envelope, sendersByAddress: Map<string, MsmqSender>): [string, MsmqSender][] {
    const subscribers: [string, MsmqSender][] = [];
    for (const machine of this.#machine.network.machines) {
      for (const queueName of machine.subscriptions.getMatchingQueues(event)) {
        const address = `${queueName}@${machine.name}`;
        const sender = sendersByAddress.getOrInsertComputed(address, () => this.#machine.openSender(address));
        subscribers.push([address, sender]);
      }
    }
    return subscribers;
  }

  #assertExpressAllowed({ type }: Envelope, destinations: readonly [string, MsmqSender][]): void {
    if (this.#settings.useTransactionalQueues)
      throw createTransactionalSenderError(this.#endpointName, quoteString(type));
    for (const [address, { transactional }] of destinations) {
      if (transactional) throw createTransactionalDestinationError(address, type);
    }
  }

  #assertQueueType({ name }: Queue): void {
    const isTransactional = this.#machine.queues().get(name)?.transactional;
    if (isTransactional === undefined || isTransactional === this.#settings.useTransactionalQueues) return;
    throw new WaybillError(
      "topology-mismatch",
      `The MSMQ queue ${quoteString(name)} is ${isTransactional ? "" : "not "}transactional, ` +
        `but the connection string implies useTransactionalQueues=${!isTransactional}. ` +
        `Set useTransactionalQueues=${isTransactional}` +
        `${isTransactional ? "" : " and call disableTransactions()"}, or drain and delete the queue first.`,
    );
  }
}
