import { quoteString } from "#internal";
import { MqError } from "../errors/mq-error.ts";
import type { Subscription } from "../pubsub/subscription.ts";
import type { SubscriptionRegistry } from "../pubsub/subscription-registry.ts";
import type { MqMessage } from "../queues/message.ts";
import type { GetOptions } from "./get.ts";
import { QueueHandle, type QueueHandleDependencies } from "./queue-handle.ts";
import type { Session } from "./session.ts";

export interface SubscriptionHandleDependencies extends QueueHandleDependencies {
  readonly subscriptions: SubscriptionRegistry;
}

/** An open subscription. A subscription has at most one handle at a time. */
export class SubscriptionHandle {
  readonly name: string;
  readonly durable: boolean;
  /** The queue that receives the publications. */
  readonly destination: string;
  readonly #session: Session;
  readonly #dependencies: SubscriptionHandleDependencies;
  readonly #subscription: Subscription;
  #queueHandle: QueueHandle | undefined;
  #isOpen = true;

  constructor(
    session: Session,
    dependencies: SubscriptionHandleDependencies,
    subscription: Subscription,
    onMessage: (() => void) | undefined,
  ) {
    this.name = subscription.definition.name;
    this.durable = subscription.durable;
    this.destination = subscription.destination;
    this.#session = session;
    this.#dependencies = dependencies;
    this.#subscription = subscription;
    subscription.state.inUse = true;
    session.releaseCallbacks.add(this.#release);
    try {
      if (onMessage || subscription.requiresConsumer)
        this.#queueHandle = new QueueHandle(session, dependencies, this.destination, { onMessage });
    } catch (error) {
      this.#release();
      throw error;
    }
  }

  get(options?: GetOptions): MqMessage | undefined {
    return this.#getQueueHandle().get(options);
  }

  browse(): MqMessage[] {
    return this.#getQueueHandle().browse();
  }

  /** Removes a non-durable subscription. A durable subscription continues to receive publications. Idempotent. */
  close(): void {
    this.#release();
  }

  /** Removes the subscription, even if it is durable. A managed queue is deleted with its remaining messages. */
  unsubscribe(): void {
    this.#assertOpen();
    this.#release();
    this.#removeSubscription();
  }

  readonly #release = (): void => {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#session.releaseCallbacks.delete(this.#release);
    this.#queueHandle?.close();
    this.#subscription.state.inUse = false;
    if (!this.durable && !this.#subscription.requiresConsumer) this.#removeSubscription();
  };

  #removeSubscription(): void {
    const { subscriptions } = this.#dependencies;
    const current = subscriptions.find(this.name);
    if (current?.state === this.#subscription.state) subscriptions.remove(current);
  }

  #assertOpen(): void {
    this.#session.assertOpen();
    if (!this.#isOpen)
      throw new MqError(
        "MQRC_HOBJ_ERROR",
        `The handle for subscription ${quoteString(this.name)} is closed. Subscribe again.`,
      );
  }

  #getQueueHandle(): QueueHandle {
    this.#assertOpen();
    this.#queueHandle ??= new QueueHandle(this.#session, this.#dependencies, this.destination, {});
    return this.#queueHandle;
  }
}
