import { canCreateQueue, type Queue } from "../envelope/address.ts";
import type { HealthProblem } from "../monitoring/health.ts";
import type { ProcessingExtensions } from "../processing/extensions.ts";
import type { HandlerRegistry } from "../processing/handler-registry.ts";
import { InputProcessor } from "../processing/input-processor.ts";
import {
  InstanceQueue,
  type InstanceQueueDependencies,
  type InstanceQueueOptions,
} from "../receiving/instance-queue.ts";
import { MessagePump } from "../receiving/message-pump.ts";
import type { QueuePolicy } from "../receiving/queue-policy.ts";
import { FifoReadyQueue } from "../receiving/ready-queue.ts";
import { PoisonMessageDetector } from "../recoverability/poison-message-detector.ts";
import { RequeueRetryStrategy } from "../recoverability/requeue-retry-strategy.ts";
import type { Receiver, ReceiverOptions } from "../transport/receiver.ts";
import type { ConnectionComponents, ProcessingComponents } from "./create-components.ts";

/** Creates the message pumps of an endpoint, and owns those of its permanent queues. */
export class ReceiveComponent {
  readonly #components: ConnectionComponents & ProcessingComponents;
  readonly #poisonDetector: PoisonMessageDetector;
  readonly #pumpDependencies: InstanceQueueDependencies;
  readonly #pumps: MessagePump[] = [];
  #quarantinePump: MessagePump | undefined;

  constructor(components: ConnectionComponents & ProcessingComponents) {
    const { settings, traits, resultExecutor, monotonicClock } = components;
    this.#components = components;
    this.#poisonDetector = new PoisonMessageDetector(monotonicClock, () => this.#quarantinePump?.wake());
    this.#pumpDependencies = {
      ...components,
      concurrency: settings.concurrency,
      // With disableTransactions(), a handler waits for the acknowledgement, so it must not be delayed.
      ackLingerMs: settings.transactions ? traits.ackLingerMs : undefined,
      settler: resultExecutor,
      onLockLost: () => this.#poisonDetector.recordLockLoss(),
    };
  }

  /** The caller owns the queue, and must close it. */
  createInstanceQueue(options: InstanceQueueOptions): InstanceQueue {
    return new InstanceQueue(options, this.#pumpDependencies);
  }

  /** Opens a receiver on each of `queues`, and on each external queue. Only provisions the error queue. */
  async start(
    queues: readonly Queue[],
    handlerRegistry: HandlerRegistry,
    extensions: ProcessingExtensions,
  ): Promise<void> {
    const components = this.#components;
    const processor = new InputProcessor({
      ...components,
      handlerRegistry,
      extensions,
      poisonDetector: this.#poisonDetector,
    });
    const retryStrategy = new RequeueRetryStrategy(components);
    for (const queue of [...queues, ...(extensions.externalAdapter?.queues ?? [])]) {
      if (queue.role === "error") {
        await this.#provisionQueue(queue, extensions);
        continue;
      }
      const policy: QueuePolicy = {
        processor,
        readyQueue: new FifoReadyQueue(),
        retryStrategy,
        isExclusive: queue.role === "suspect",
        isOptional: queue.role === "express",
        acknowledgesFirst: !components.settings.transactions,
      };
      const openReceiver = async (options: ReceiverOptions): Promise<Receiver> => {
        await this.#provisionQueue(queue, extensions);
        return components.link.open(queue, options);
      };
      const pump = new MessagePump({ queue, openReceiver }, policy, this.#pumpDependencies);
      this.#pumps.push(pump);
      if (queue.role === "suspect") this.#quarantinePump = pump;
      await pump.start();
    }
  }

  getProblems(): HealthProblem[] {
    return [...this.#pumps.flatMap((pump) => pump.getProblems()), ...this.#components.forwarder.getProblems()];
  }

  getUnsettledCount(): number {
    return this.#pumps.reduce((sum, pump) => sum + pump.unsettledCount, 0);
  }

  async drain(): Promise<void> {
    await Promise.all(this.#pumps.map((pump) => pump.drain()));
  }

  async stop(reason: Error): Promise<void> {
    await Promise.all(this.#pumps.map((pump) => pump.close(reason)));
    this.#components.limiter.close();
  }

  async #provisionQueue(queue: Queue, extensions: ProcessingExtensions): Promise<void> {
    const { settings, topology } = this.#components;
    if (!canCreateQueue(queue, settings.provisioning)) return;
    await topology.provision(queue);
    // The bindings are read after the queue exists, so that a concurrent `unsubscribe` is not undone.
    if (queue.role === "input" || queue.role === "express")
      await topology.bind(queue, extensions.getInputBindings?.() ?? []);
  }
}
