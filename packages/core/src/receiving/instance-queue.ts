import { randomBytes } from "node:crypto";
import { WaybillError } from "../common/errors.ts";
import { runPeriodically } from "../common/periodic-task.ts";
import { closeTimeoutMs, withTimeout } from "../common/timeout.ts";
import type { Queue } from "../envelope/address.ts";
import type { Leases, Link } from "../transport/link.ts";
import type { Receiver, ReceiverOptions } from "../transport/receiver.ts";
import type { TopologyManager } from "../transport/topology.ts";
import { MessagePump, type MessagePumpDependencies, type ReceiverFactory } from "./message-pump.ts";
import type { QueuePolicy } from "./queue-policy.ts";
import { FifoReadyQueue } from "./ready-queue.ts";

export interface InstanceQueueDependencies extends MessagePumpDependencies {
  readonly endpointName: string;
  readonly link: Link;
  readonly leaseMs: number;
}

export interface InstanceQueueOptions extends Pick<QueuePolicy, "processor" | "fixedPrefetchCount"> {
  /** Called before each receiver is opened, because the queue may have been recreated. */
  bindQueue?(queue: Queue): Promise<void>;
  /** Called when a receiver has been reopened. Messages may have been lost in the meantime. */
  onReopened?(): void;
}

/** A queue that belongs to one running instance. Created on first use, recreated if lost, and deleted on `close`. */
export class InstanceQueue implements ReceiverFactory {
  readonly pump: MessagePump;
  readonly #dependencies: InstanceQueueDependencies;
  readonly #options: InstanceQueueOptions;
  readonly #closeController = new AbortController();
  #queue: Queue;
  #isCreated = false;
  #hasStarted = false;
  #startPromise: Promise<void> | undefined;
  #reopened: PromiseWithResolvers<void> | undefined;

  constructor(options: InstanceQueueOptions, dependencies: InstanceQueueDependencies) {
    const { processor, fixedPrefetchCount } = options;
    this.#dependencies = dependencies;
    this.#options = options;
    this.#queue = this.#createQueueAddress();
    this.pump = new MessagePump(
      this,
      { processor, fixedPrefetchCount, readyQueue: new FifoReadyQueue() },
      dependencies,
    );
  }

  get queue(): Queue {
    return this.#queue;
  }

  get isOpen(): boolean {
    return this.#hasStarted && !this.pump.isReconnecting;
  }

  /** Resolves once the queue exists and has a receiver. */
  async ensureOpen(): Promise<void> {
    this.#startPromise ??= this.#start();
    await this.#startPromise;
    if (!this.pump.isReconnecting) return;
    this.#reopened ??= Promise.withResolvers();
    const { brokerTimeoutMs } = this.#dependencies;
    await withTimeout(
      this.#reopened.promise,
      brokerTimeoutMs,
      "Reopening the instance queue",
      this.#closeController.signal,
    );
  }

  async openReceiver(options: ReceiverOptions): Promise<Receiver> {
    const { link, leaseMs } = this.#dependencies;
    // A leased queue survives the failure of its receiver. Reusing it preserves the replies that are in flight.
    if (this.#isCreated && !(await link.leases?.renew(this.#queue, leaseMs))) {
      void this.#deleteQueue();
      this.#queue = this.#createQueueAddress();
    }
    const queue = this.#queue;
    this.#isCreated = true;
    await link.provision(queue);
    await link.leases?.renew(queue, leaseMs);
    await this.#options.bindQueue?.(queue);
    const receiver = await link.open(queue, options);
    if (this.#hasStarted) this.#options.onReopened?.();
    this.#reopened?.resolve();
    this.#reopened = undefined;
    return receiver;
  }

  async close(reason: Error): Promise<void> {
    this.#closeController.abort(reason);
    await this.pump.close(reason);
    if (this.#isCreated) await this.#deleteQueue();
  }

  async #start(): Promise<void> {
    const { link, logger, leaseMs } = this.#dependencies;
    try {
      await this.pump.start();
    } catch (error) {
      this.#startPromise = undefined;
      throw error;
    }
    this.#hasStarted = true;
    const { leases } = link;
    if (leases === undefined) return;
    const run = (): Promise<void> => this.#renewLease(leases);
    const task = { operation: "renew the lease of the instance queue", intervalMs: leaseMs / 4, run };
    void runPeriodically(task, logger, this.#closeController.signal);
  }

  async #renewLease(leases: Leases): Promise<void> {
    if (!this.isOpen) return;
    const { leaseMs } = this.#dependencies;
    const queue = this.#queue;
    const isRenewed = await withTimeout(leases.renew(queue, leaseMs), leaseMs / 3, "Renewing a lease");
    if (isRenewed || queue !== this.#queue) return;
    this.pump.reopen(new WaybillError("unavailable", "The instance queue was deleted because its lease had expired."));
  }

  async #deleteQueue(): Promise<void> {
    const { link, logger } = this.#dependencies;
    const queue = this.#queue;
    await withTimeout(link.remove(queue), closeTimeoutMs, "Deleting the instance queue").catch((error) =>
      logger.debug({ err: error, queue: queue.name }, "Failed to delete an instance queue; it will expire"),
    );
  }

  #createQueueAddress(): Queue {
    return { name: `${this.#dependencies.endpointName}.instance.${randomBytes(8).toString("hex")}`, role: "instance" };
  }
}

export interface QueueCleanupDependencies
  extends Pick<InstanceQueueDependencies, "link" | "leaseMs" | "brokerTimeoutMs" | "logger"> {
  readonly topology: TopologyManager;
  readonly stopSignal: AbortSignal;
}

/** Deletes the queues of crashed instances, if the broker does not. Replicas may race: deletion is idempotent. */
export function startExpiredQueueCleanup(dependencies: QueueCleanupDependencies): void {
  const { link, topology, leaseMs, brokerTimeoutMs, logger, stopSignal } = dependencies;
  const { leases } = link;
  if (leases === undefined) return;
  const run = async (): Promise<void> => {
    for (const queue of await withTimeout(leases.lapsed(), brokerTimeoutMs, "Listing expired leases")) {
      if (stopSignal.aborted) return;
      await topology.deleteQueue(queue);
      logger.info({ queue: queue.name }, "Deleted an instance queue whose lease had expired");
    }
  };
  void runPeriodically({ operation: "delete expired instance queues", intervalMs: leaseMs, run }, logger, stopSignal);
}
