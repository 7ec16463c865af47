import type { Definition } from "../objects/definition.ts";
import type { Expression } from "../selectors/expression.ts";

/** The status of a subscription, for administration. */
export interface SubscriptionStatus {
  readonly name: string;
  /** The full topic string: the topic object's `TOPICSTR`, followed by the subscription's `TOPICSTR`. */
  readonly topic: string;
  readonly durable: boolean;
  /** `ADMIN` if created by `DEFINE SUB`, and `API` if created through a connection. */
  readonly type: "ADMIN" | "API";
  readonly destination: string;
  /** Empty for the local queue manager. */
  readonly destinationQueueManager: string;
  readonly managed: boolean;
  /** True if a subscriber has the subscription open, or a consumer has its destination open. */
  readonly connected: boolean;
  /** The number of publications delivered. */
  readonly messages: number;
  readonly definition: Definition;
}

/** A parsed `SUB` definition. */
export interface Subscription {
  readonly definition: Definition;
  readonly topic: string;
  readonly destination: string;
  readonly destinationQueueManager: string;
  readonly durable: boolean;
  /** True for `DURSUB(NO) SUBTYPE(ADMIN)`, which receives publications only while its destination is open for input. */
  readonly requiresConsumer: boolean;
  readonly grouped: boolean;
  readonly selector: Expression | undefined;
  readonly expiresAt: number | undefined;
  /** Shared with the replacement `Subscription` after an `ALTER`. */
  readonly state: { messageCount: number; inUse: boolean };
}
